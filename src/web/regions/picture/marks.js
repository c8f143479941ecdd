// Reads the queens and crosses that a player has put on a board.

import { allSquares } from "../../board/squares.js";
import { distance, labAt } from "./cells.js";

/** @typedef {import("../../board/squares.js").Square} Square */

/** In cells. Where a mark is looked for, along each axis: clear of the borders, and of a letter in a corner. */
const SAMPLES = Array.from({ length: 21 }, (_, index) => 0.25 + index / 40);
/** In OKLab. A mark is at least this far from its cell's colour. */
const LEAST_CONTRAST = 14;
/** Of the samples in a line. A crown's base and a star's arms are wider than this, and a cross's strokes and a dot are not. */
const QUEEN_WIDTH = 0.7;
/** Of the samples in the middle, which a cross or a dot covers in part. */
const CROSS_INK = 0.07;

/**
 * @template T
 * @param {T[]} line
 */
const middleOf = (line) => line.slice(line.length / 4, (3 * line.length) / 4 + 1);

/**
 * @param {import("./pixels.js").Pixels} pixels
 * @param {import("./lattice.js").Lattice} lattice
 * @param {import("../palette.js").Lab[]} colours Each cell's.
 */
export function readMarks(pixels, lattice, colours) {
  /** @type {{queens: Square[], blocked: Square[]}} */
  const marks = { queens: [], blocked: [] };
  for (const [cell, [row, column]] of allSquares(lattice.x.n).entries()) {
    const contrasts = SAMPLES.map((down) =>
      SAMPLES.map((across) => distance(labAt(pixels, lattice, row + down, column + across), colours[cell])),
    );
    // Half of the mark's own contrast parts it from its blur.
    const threshold = Math.max(LEAST_CONTRAST, Math.max(...contrasts.flat()) / 2);
    /** @param {number[]} samples */
    const inkOf = (samples) => samples.filter((contrast) => contrast > threshold).length / samples.length;
    const isMarked = inkOf(middleOf(contrasts).flatMap(middleOf)) > CROSS_INK;
    const isWide = contrasts.some((line) => inkOf(line) > QUEEN_WIDTH);
    if (isMarked) marks[isWide ? "queens" : "blocked"].push([row, column]);
  }
  return marks;
}
