// A hint on a board of either queens game: the parts that it is told in, and the marks that show each.

import { t, withStars } from "../text/language.js";
import { claimText, sumText } from "./claim-text.js";
import { squaresText, stepText } from "./hint-text.js";
import { among, includes } from "./squares.js";

/** @typedef {import("./squares.js").Square} Square */
/** @typedef {import("./hint-text.js").Names} Names */
/** @typedef {import("../net/api.js").Schemas["StepLine"]} Unit */
/** @typedef {import("../net/api.js").Schemas["Step"]} Step */
/**
 * @typedef {object} Part As much as fits above the board.
 * @property {string} text
 * @property {Step} step What is drawn with it.
 * @property {Square[][]} [tiles] Groups of squares that have room for only so many stars.
 * @property {{queens: Square[], blocked: Square[]}} [supposed] What a supposition has led to so far.
 */
/** @typedef {Part & {number: number, count: number}} ShownPart */

export const HINT_TIME_LIMIT_MS = 5000;

/**
 * @param {import("./state.js").BoardState<import("./squares.js").Setup>} state
 * @param {Names} names
 * @returns {ShownPart | undefined}
 */
export function shownPart({ hint, setup }, names) {
  if (!hint?.answer?.step) return undefined;
  const parts = partsOf(hint.answer.step, setup, names);
  const index = hint.presses % parts.length;
  return { ...parts[index], text: withStars(parts[index].text, setup.stars), number: index + 1, count: parts.length };
}

/**
 * @param {Step} step
 * @param {import("./squares.js").Board} board
 * @param {Names} names
 * @returns {Part[]}
 */
function partsOf(step, board, names) {
  const { claim } = step;
  if (step.steps?.length) return suppositionParts(step, board, names);
  if (!claim) return [{ text: stepText(step, board, names), step }];
  const groups = claim.groups.map(({ squares }) => squares);
  const isGrouped = among(groups.flat());
  // The claim's squares are ringed, unless a group has them.
  const free = claim.rest.length > 0 ? claim.rest : step.because;
  const shown = { ...step, because: free.filter((square) => !isGrouped(square)) };
  const proof = { text: claimText(step, claim, names), step: shown, tiles: groups };
  if (!claim.sum) return [proof];
  const tiles = claim.sum.shares.flatMap((share) => share.groups.map(({ squares }) => squares));
  const regions = [claim.sum.region, ...claim.sum.shares.map(({ region }) => region)];
  const sum = { text: sumText(step, claim, claim.sum, names), step: { ...step, squares: [], within: [], forced_by: regions }, tiles };
  return [sum, { ...proof, step: { ...shown, forced_by: [claim.sum.region] } }];
}

/**
 * @param {Step} step
 * @param {import("./squares.js").Board} board
 * @param {Names} names
 * @returns {Part[]}
 */
function suppositionParts(step, board, names) {
  const squares = squaresText(step.squares, names, "conjunction");
  const bare = { ...step, because: [], line: null, units: [], within: [], forced_by: [] };
  /** @type {Part[]} */
  const parts = [{ text: t("hintSuppose", { squares }), step: bare }];
  /** @type {NonNullable<Part["supposed"]>} */
  let supposed = { queens: step.squares, blocked: [] };
  for (const next of step.steps ?? []) {
    for (const part of partsOf({ ...next, line: null, forced_by: [] }, board, names)) parts.push({ ...part, supposed });
    const list = next.kind === "block" ? "blocked" : "queens";
    supposed = { ...supposed, [list]: [...supposed[list], ...next.squares] };
  }
  return [...parts, { text: t("hintSupposeEnd", { squares }), step: bare }];
}

/**
 * How a part shows on the board.
 * @param {Part | undefined} part
 * @param {(square: Square, unit: Unit) => boolean} isIn
 */
export function hintPicture(part, isIn) {
  const { kind, reason, squares = [], because = [], line, units = [], within = [] } = part?.step ?? {};
  const isTarget = among(squares);
  const isReason = among(because);
  const isSupposed = among(part?.supposed?.queens ?? []);
  /** @param {Unit[]} list */
  const inAny = (list) => (/** @type {Square} */ square) => list.some((unit) => isIn(square, unit));
  const isInUnits = inAny(line ? [line] : units);
  const isWithin = inAny(within);
  /** @param {Square} square */
  const tileAt = (square) => (part?.tiles ?? []).findIndex((tile) => includes(tile, square)) + 1 || false;
  return {
    outlines: { within: isWithin, units: isInUnits, tiles: tileAt },
    /** @param {Square} square */
    marksAt: (square) => ({
      hintQueen: isTarget(square) && (kind === "place" || kind === "choose"),
      hintCross: isTarget(square) && kind === "block",
      toBlame: isTarget(square) && kind === "impossible",
      supposed: isSupposed(square),
      hintReason: isReason(square) && !isTarget(square),
      hintTile: tileAt(square),
      hintLine: isInUnits(square),
      hintWithin: isWithin(square),
    }),
    /**
     * The square's place, from 1, among the queens that a chain forces; or else 0.
     * @param {Square} square
     */
    orderAt: (square) => (reason === "forced_chain" ? because.findIndex((forced) => includes([forced], square)) + 1 : 0),
  };
}

/**
 * Whether a square is in a row or a column.
 * @param {Square} square
 * @param {Unit} unit
 */
export const isInLine = ([row, column], { kind, index }) => (kind === "row" ? row : column) === index;
