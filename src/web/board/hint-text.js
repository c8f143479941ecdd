// A hint's sentence, in the player's language.

import { formatList, phrases, t } from "../text/language.js";
import { among } from "./squares.js";

/** @typedef {import("./squares.js").Square} Square */
/** @typedef {import("./hint.js").Unit} Unit */
/**
 * @typedef {object} Names What a game calls the parts of its board.
 * @property {(square: Square) => string} square
 * @property {(units: Unit[]) => string} units They are all of one kind.
 * @property {(region: Unit) => string} [label] Just its letter.
 */

const MOST_NAMES = 4;

/** @type {Record<string, import("../text/language.js").Key>} By kind and reason, or else by kind alone. */
const TEXTS = {
  "place last_free_square": "hintLastFree",
  "block confined": "hintConfined",
  "block crowded": "hintCrowded",
  "block would_empty_line": "hintWouldEmpty",
  "block forced_chain": "hintChain",
  "impossible mistake": "blameMistake",
  "impossible queens_attack": "blameAttack",
  "impossible queen_on_blocked_square": "blameBlocked",
  "impossible empty_line": "blameEmptyLine",
  "impossible too_many_stars": "blameTooMany",
  place: "hintPlace",
  block: "hintBlock",
  choose: "hintChoose",
  impossible: "blameQueens",
};

/**
 * @param {Square[]} squares
 * @param {Names} names
 * @param {Intl.ListFormatType} type
 */
export const squaresText = (squares, names, type) =>
  squares.length > MOST_NAMES ? t("markedSquares", { count: squares.length }) : formatList(squares.map(names.square), type);

/**
 * @param {import("./hint.js").Step} step
 * @param {import("./squares.js").Board} board
 * @param {Names} names
 */
export function stepText({ kind, reason, squares, because, line, units, within, forced_by: forcedBy }, board, names) {
  if (squares.length === 0) return t("blameNobody");
  /** @param {Square[]} some */
  const list = (some) => squaresText(some, names, kind === "block" ? "disjunction" : "conjunction");
  const isQueen = among(board.queens);
  const [queens, crosses] = [squares.filter(isQueen), squares.filter((square) => !isQueen(square))];
  const marks = [
    ...(queens.length > 0 ? [t(queens.length > 1 ? "queensOn" : "queenOn", { squares: list(queens) })] : []),
    ...(crosses.length > 0 ? [t(crosses.length > 1 ? "crossesOn" : "crossOn", { squares: list(crosses) })] : []),
  ];
  const forced = forcedBy.map((unit, index) => {
    const cause = unit.kind === "region" ? names.units([unit]) : t(unit.kind === "row" ? "itsRow" : "itsColumn");
    return t("forcedQueen", { square: names.square(because[index]), unit: cause });
  });
  const isLongChain = forced.length > MOST_NAMES;
  return t(isLongChain ? "hintLongChain" : (TEXTS[`${kind} ${reason}`] ?? TEXTS[kind]), {
    squares: list(squares),
    marks: formatList(marks, "conjunction"),
    line: line ? names.units([line]) : t("someLine"),
    units: units.length > 0 ? names.units(units) : "",
    within: within.length > 0 ? names.units(within) : "",
    count: units.length,
    forced: phrases(...forced),
  });
}
