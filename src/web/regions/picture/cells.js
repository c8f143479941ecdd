// The colours of the cells of a lattice in a picture.

import { toLab } from "../palette.js";
import { colourAt } from "./pixels.js";

/** @typedef {import("./pixels.js").Pixels} Pixels */
/** @typedef {import("./lattice.js").Lattice} Lattice */
/** @typedef {import("../palette.js").Lab} Lab */

/** Where a cell is sampled, along each axis: clear of its borders. */
const SAMPLES = [0.15, 0.2, 0.26, 0.33, 0.41, 0.5, 0.59, 0.67, 0.74, 0.8, 0.85];
/** In OKLab. Samples this close are one colour with noise on it. */
const NOISE = 4;

/** @type {(a: number[], b: number[]) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** @param {Lab[]} colours */
export const mean = (colours) =>
  /** @type {Lab} */ ([0, 1, 2].map((axis) => colours.reduce((sum, colour) => sum + colour[axis], 0) / colours.length));

/**
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {number} row In cells, with a fraction.
 * @param {number} column
 */
export const labAt = (pixels, { x, y }, row, column) => toLab(colourAt(pixels, x.start + column * x.pitch, y.start + row * y.pitch));

/**
 * The colour that most of a cell has. The middle counts for little, since a queen or a cross may cover it.
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {import("../../board/squares.js").Square} square
 */
export function background(pixels, lattice, [row, column]) {
  const samples = SAMPLES.flatMap((down) =>
    SAMPLES.map((across) => ({
      colour: labAt(pixels, lattice, row + down, column + across),
      weight: Math.hypot(down - 0.5, across - 0.5) ** 3,
    })),
  );
  /** @param {typeof samples} some */
  const weigh = (some) => some.reduce((sum, { weight }) => sum + weight, 0);
  const crowds = samples
    .filter((_, index) => index % 3 === 0)
    .map(({ colour }) => samples.filter((other) => distance(colour, other.colour) < NOISE));
  const largest = crowds.reduce((best, crowd) => (weigh(crowd) > weigh(best) ? crowd : best));
  return { colour: mean(largest.map(({ colour }) => colour)), flatness: weigh(largest) / weigh(samples) };
}
