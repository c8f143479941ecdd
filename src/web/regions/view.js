// What each square of a region puzzle looks like, in play and in the editor.

import { hintPicture, isInLine } from "../board/hint.js";
import { among, cellOf } from "../board/squares.js";
import { applicable } from "../dom.js";
import { Switch } from "../setting.js";
import { t } from "../text/language.js";
import { LETTERS, UNPAINTED, conflictsOf, inOrder, isSolved, ruledOutBy } from "./map.js";
import { squareName } from "./names.js";
import { PALETTE } from "./palette.js";

/** @typedef {import("../board/view.js").BoardView} BoardView */
/** @typedef {import("../board/view.js").Picture} Picture */
/** @typedef {import("../board/squares.js").Square} Square */
/** @typedef {import("./map.js").Setup} Setup */

/** Each conflict is marked on its squares, but more lines than this would hide the board. */
const MOST_LINES = 40;

export const settings = {
  autoCross: new Switch("auto-cross", "on"),
  letters: new Switch("letters", "off"),
};

/** @param {number} index */
const fromOne = (index) => String(index + 1);

/**
 * @param {BoardView} view
 * @param {Setup} setup
 * @param {(square: Square) => Partial<import("../board/view.js").Look> & {isNamed?: boolean}} detailsOf
 * @param {Partial<Picture>} picture
 */
function drawMap(view, { n, stars, regions, colours }, detailsOf, picture) {
  /** @param {Square} square */
  const regionAt = (square) => regions[cellOf(square, n)];
  /** @param {Square} square */
  function lookOf(square) {
    const { isNamed, ...details } = detailsOf(square);
    const letter = LETTERS[regionAt(square)];
    return {
      marks: [],
      classes: "",
      title: squareName(square),
      region: regionAt(square) === UNPAINTED ? t("unpainted") : t("regionNamed", { list: letter }),
      letter: settings.letters.isOn || isNamed ? letter : undefined,
      colour: PALETTE[colours[regionAt(square)]],
      ...details,
    };
  }
  const outlines = { border: regionAt, ...picture.outlines };
  view.draw({ n, stars, lookOf, coordinates: { rank: fromOne, file: fromOne }, ...picture, outlines });
}

/**
 * @param {BoardView} view
 * @param {Setup} setup
 * @param {import("../board/hint.js").Part | undefined} part
 */
export function drawPuzzle(view, setup, part) {
  const { n, regions, queens } = setup;
  const { step, supposed = { queens: [], blocked: [] } } = part ?? {};
  const conflicts = conflictsOf(setup);
  const [isQueen, isCrossed, isInConflict] = [queens, setup.blocked, conflicts.flatMap(({ a, b }) => [a, b])].map(among);
  const order = inOrder(regions);
  /** @type {(square: Square, unit: import("../board/hint.js").Unit) => boolean} */
  const isIn = (square, unit) =>
    unit.kind === "region" ? regions[cellOf(square, n)] === order[unit.index] : isInLine(square, unit);
  const { outlines, marksAt, orderAt } = hintPicture(part, isIn);
  const isRuledOut = ruledOutBy({ ...setup, queens: [...queens, ...supposed.queens] });
  const isSupposedOut = among(supposed.blocked);
  const isSupposed = among(supposed.queens);
  const units = step ? [step.line ?? [], step.units, step.within, step.forced_by].flat() : [];
  const named = units.filter(({ kind }) => kind === "region");
  const isOver = isSolved(setup);
  // A hint's reason rests on which squares are free, so it always shows them.
  const crossesOut = (settings.autoCross.isOn || step) && !isOver;

  /** @param {Square} square */
  function detailsOf(square) {
    const hinted = applicable(marksAt(square));
    const isEmpty = !isQueen(square) && !isCrossed(square) && !isSupposed(square);
    const marks = applicable({
      queen: isQueen(square),
      crossed: isCrossed(square) && !isOver,
      ruledOut: crossesOut && isEmpty && (isRuledOut(square) || isSupposedOut(square)),
      inConflict: isInConflict(square),
    });
    const isNamed = named.some((unit) => isIn(square, unit));
    const figure = orderAt(square) ? String(orderAt(square)) : undefined;
    const isAside = step && (step.squares.length > 0 || step.claim) && hinted.length === 0 && !isNamed;
    return { marks: [...marks, ...hinted], classes: isAside ? "aside" : "", figure, remark: figure, isNamed };
  }
  drawMap(view, setup, detailsOf, { outlines, conflicts: conflicts.slice(0, MOST_LINES), isWhole: Boolean(step) });
}

/**
 * @param {BoardView} view
 * @param {import("./state.js").State} state
 */
export function drawDraft(view, { setup, verdict, repainted, showsSolution }) {
  // The only solution is kept back, because a puzzle that was brought in is usually there to be played.
  const hasSeveral = verdict?.other_squares && !verdict.likely_stars;
  const solution = hasSeveral || showsSolution ? verdict?.solution_squares : undefined;
  // Otherwise the marks that were read from a picture show, so that they can be checked too.
  const isQueen = among(solution ?? setup.queens);
  const isCrossed = among(solution ? [] : setup.blocked);
  const isOther = among((hasSeveral && verdict.other_squares) || []);
  const isRepainted = among(repainted);
  /** @param {Square} square */
  const marksAt = (square) =>
    applicable({
      queen: isQueen(square),
      crossed: isCrossed(square),
      otherQueen: isOther(square) && !isQueen(square),
      repainted: isRepainted(square),
    });
  drawMap(view, setup, (square) => ({ marks: marksAt(square) }), {});
}
