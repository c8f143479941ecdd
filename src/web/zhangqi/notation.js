// A game, or a list of numbers, as people write it.

import { parseAll, readLinkIn, wholeNumber } from "../link.js";
import { t } from "../text/language.js";
import { readGame } from "./links.js";
import { LEVELS, SIDES } from "./players.js";
import { LARGEST_NUMBER, MOST_NUMBERS, ascending, boardFault, numbersOf, play, scoreOf } from "./rules.js";

/** @typedef {import("./links.js").Game} Game */
/** @typedef {{complaint: () => string}} Refusal It is worded when shown, in the language of the moment. */

/** @param {string} text */
export function parseList(text) {
  // NFKC turns the full-width digits and commas of a Chinese keyboard into plain ones.
  const plain = text.normalize("NFKC").replace(/[.。]\s*$/, "");
  return parseAll(plain.match(/[^\s,;、[\]{}()"]+/g) ?? [], wholeNumber);
}

/**
 * @param {number[] | undefined} numbers
 * @returns {{numbers: number[]} | Refusal}
 */
export function checkBoard(numbers) {
  if (!numbers) return { complaint: () => t("notNumbers") };
  const fault = boardFault(numbers);
  const number = numbers.find((candidate) => boardFault([candidate])) ?? 0;
  return fault ? { complaint: () => t(fault, { number, most: MOST_NUMBERS, largest: LARGEST_NUMBER }) } : { numbers };
}

/** @param {Game} game */
export function formatGame({ you, level, numbers, picks }) {
  const fields = { you, level, numbers: numbers?.join(" "), moves: numbersOf(picks).join(" ") };
  return Object.entries(fields)
    .flatMap(([label, value]) => (value === undefined ? [] : `${label}: ${value}`.trim()))
    .join("\n");
}

/**
 * Reads what `formatGame` writes, the same fields as JSON, a bare list of moves, or a link.
 * @param {string} text
 * @param {Game} current It supplies what the text leaves out.
 * @param {import("./links.js").Defaults} defaults
 * @returns {Game | Refusal}
 */
export function parseGame(text, current, defaults) {
  const linked = readLinkIn(text, "zhangqi", (link) => {
    link.read("analysis", String);
    return readGame(link, defaults);
  });
  if (linked) return linked.link.isDamaged ? { complaint: () => t("pastedLinkDamaged") } : linked.value;
  const [bare, ...labelled] = text.normalize("NFKC").toLowerCase().split(/(numbers|moves|you|level)"?\s*[:=]?/);
  const fields = new Map(labelled.flatMap((label, index) => (index % 2 === 0 ? [[label, labelled[index + 1]]] : [])));
  /** @param {"you" | "level"} label */
  const wordAfter = (label) => fields.get(label)?.replace(/\W/g, "") ?? current[label];
  const you = SIDES.find((side) => side === wordAfter("you"));
  const level = LEVELS.find((name) => name === wordAfter("level"));
  const moves = parseList(fields.get("moves") ?? bare);
  const isClear = fields.size === 0 ? moves?.length : parseList(bare)?.length === 0 && 2 * fields.size === labelled.length;
  if (!moves || !you || !level || !isClear) return { complaint: () => t("notAGame") };

  const written = fields.get("numbers");
  const chosen = written === undefined ? undefined : checkBoard(parseList(written));
  if (chosen && "complaint" in chosen) return chosen;
  // A bare list is most likely meant for the board in view. A copied game names any board but the standard one.
  const boards = chosen ? [chosen.numbers] : fields.size === 0 ? [current.numbers, undefined] : [undefined, current.numbers];
  const readings = boards.map((numbers) => {
    const board = ascending(numbers ?? defaults.board);
    const picks = play(board, [], moves).map((pick) => ({ ...pick, atPerfect: level === "perfect" }));
    return { you, level, numbers, board, picks, played: moves.length, seed: 0 };
  });
  const whole = readings.find(({ picks }) => picks.length === moves.length);
  if (whole) return whole;
  const { board, picks } = readings.reduce((best, next) => (next.picks.length > best.picks.length ? next : best));
  const number = moves[picks.length];
  const fault = scoreOf(board, picks).result ? "pickAfterEnd" : board.includes(number) ? "pickTaken" : "pickMissing";
  return { complaint: () => t(fault, { number, pick: picks.length + 1 }) };
}
