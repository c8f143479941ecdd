// Reads the queens and crosses that a player has put on a board.
//
// Apps draw them at many sizes, so they are told apart by shape. A cross or a dot keeps to the two diagonals through its
// own middle. A crown or a star also has ink between them.

import { allSquares } from "../../board/squares.js";
import { distance, labAt } from "./cells.js";

/** @typedef {import("../../board/squares.js").Square} Square */
/** @typedef {[down: number, across: number]} Point In cells, from the middle of a cell. */

/** In cells. Where a mark is looked for, along each axis: clear of the borders, and of a letter in a corner. */
const STEP = 0.02;
const OFFSETS = Array.from({ length: 25 }, (_, index) => (index - 12) * STEP);
const WINDOW = OFFSETS.flatMap((down) => OFFSETS.map((across) => /** @type {Point} */ ([down, across])));
/** The eight half sides of a square around that window. Hatching crosses all of them, and even a large queen does not. */
const RIM = 0.34;
const HALF_SIDES = [-1, 1].map((sign) => Array.from({ length: 18 }, (_, index) => sign * index * STEP));
const RIMS = [-RIM, RIM].flatMap((rim) =>
  HALF_SIDES.flatMap((half) => [
    half.map((along) => /** @type {Point} */ ([rim, along])),
    half.map((along) => /** @type {Point} */ ([along, rim])),
  ]),
);
/** In OKLab. A mark is at least this far from its cell's colour, and this many times as far as the cell's hatching. */
const LEAST_CONTRAST = 10;
const OVER_HATCHING = 1.4;
/** In cells. A mark has ink this near to the middle of its cell, along both axes. */
const MIDDLE = 0.13;
/** In cells. A thick frame shifts the lattice, and so a mark, by less than this. A letter in a corner is further out. */
const MOST_SHIFT = 0.185;
/** In cells. A point is between the diagonals if it is this much further out along one axis than along the other. */
const OFF_DIAGONAL = 0.1;
/** As shares of a cell's area: the ink that a mark has in the middle, and that a queen has between the diagonals. */
const MARK_INK = 0.002;
const QUEEN_INK = 0.005;

/** @param {Point[]} points */
const areaOf = (points) => points.length * STEP ** 2;

/** @param {Point} point */
const isInMiddle = (point) => point.every((offset) => Math.abs(offset) < MIDDLE);

/**
 * The points of a cell that a mark covers.
 * @param {(point: Point) => number} contrastAt
 */
function inkOf(contrastAt) {
  const contrasts = WINDOW.map(contrastAt);
  const hatching = Math.min(...RIMS.map((rim) => Math.max(...rim.map(contrastAt))));
  // Half of the mark's own contrast parts it from its blur.
  const threshold = Math.max(LEAST_CONTRAST, OVER_HATCHING * hatching, Math.max(...contrasts) / 2);
  return WINDOW.filter((_, index) => contrasts[index] > threshold);
}

/** @param {Point[]} ink */
function kindOf(ink) {
  if (areaOf(ink.filter(isInMiddle)) < MARK_INK) return undefined;
  const centre = [0, 1].map((axis) => ink.reduce((sum, point) => sum + point[axis], 0) / ink.length);
  if (Math.hypot(...centre) > MOST_SHIFT) return undefined;
  const between = ink.filter(([down, across]) => Math.abs(Math.abs(down - centre[0]) - Math.abs(across - centre[1])) > OFF_DIAGONAL);
  return areaOf(between) > QUEEN_INK ? "queens" : "blocked";
}

/**
 * @param {import("./pixels.js").Pixels} pixels
 * @param {import("./lattice.js").Lattice} lattice
 * @param {import("../palette.js").Lab[]} colours Each cell's.
 */
export function readMarks(pixels, lattice, colours) {
  /** @type {{queens: Square[], blocked: Square[]}} */
  const marks = { queens: [], blocked: [] };
  for (const [cell, [row, column]] of allSquares(lattice.x.n).entries()) {
    const ink = inkOf(([down, across]) => distance(labAt(pixels, lattice, row + 0.5 + down, column + 0.5 + across), colours[cell]));
    const kind = kindOf(ink);
    if (kind) marks[kind].push([row, column]);
  }
  return marks;
}
