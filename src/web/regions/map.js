// A map of regions, and the rules that are played on it. The page applies them itself, so a move never waits.

import { allSquares, cellOf, squareAt } from "../board/squares.js";

/** @typedef {import("../board/squares.js").Square} Square */
/**
 * @typedef {object} Painting
 * @property {number[]} regions Each square's region, row by row, or `UNPAINTED`.
 * @property {number[]} colours Each region's place in the palette.
 */
/** @typedef {import("../board/squares.js").Setup & Painting} Setup */
/** @typedef {{n: number, regions: number[]}} RegionMap */
/** @typedef {"row" | "column" | "region" | "touching"} Clash */

export const UNPAINTED = -1;
export const SMALLEST_SIZE = 4;
export const MOST_STARS = 3;
/** As the API letters them. */
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

/** @param {RegionMap} map */
export const rowsOf = ({ n, regions }) =>
  Array.from({ length: n }, (_, row) => regions.slice(row * n, (row + 1) * n).map((region) => LETTERS[region] ?? ".").join(""));

/** @param {string[]} rows */
export const regionsOf = (rows) => [...rows.join("")].map((letter) => LETTERS.indexOf(letter));

/**
 * The regions that have squares, in order of first appearance, which is how the API counts them.
 * @param {number[]} regions
 */
export const inOrder = (regions) => [...new Set(regions)].filter((region) => region !== UNPAINTED);

/** @param {RegionMap} map */
export const isWhole = ({ n, regions }) => !regions.includes(UNPAINTED) && inOrder(regions).length === n;

/**
 * The cells that share a side with that one.
 * @param {number} cell
 * @param {number} n
 */
export function neighbours(cell, n) {
  const [row, column] = squareAt(cell, n);
  return [row > 0 && cell - n, column > 0 && cell - 1, column < n - 1 && cell + 1, row < n - 1 && cell + n].filter(
    (other) => other !== false,
  );
}

const UNITS = /** @type {const} */ (["row", "column", "region"]);

/**
 * The row, column and region that a square is in.
 * @param {RegionMap} map
 * @param {Square} square
 */
const unitsOf = ({ n, regions }, square) => ({ row: square[0], column: square[1], region: regions[cellOf(square, n)] });

/**
 * How many queens share each of a square's units.
 * @param {Setup} setup
 * @returns {(square: Square, unit: (typeof UNITS)[number]) => number}
 */
function tally(setup) {
  const placed = setup.queens.map((queen) => unitsOf(setup, queen));
  return (square, unit) => {
    const index = unitsOf(setup, square)[unit];
    return placed.filter((units) => units[unit] === index).length;
  };
}

/**
 * @param {Square} a
 * @param {Square} b
 */
const touch = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;

/**
 * A test of whether a square touches a queen, or is in a unit that has all of its own.
 * @param {Setup} setup
 */
export function ruledOutBy(setup) {
  const queensIn = tally(setup);
  return (/** @type {Square} */ square) =>
    setup.queens.some((queen) => touch(queen, square)) || UNITS.some((unit) => queensIn(square, unit) >= (setup.stars ?? 1));
}

/**
 * The pairs of queens that touch, or share a unit that has too many.
 * @param {Setup} setup
 * @returns {{a: Square, b: Square, line: Clash}[]}
 */
export function conflictsOf(setup) {
  const queensIn = tally(setup);
  return setup.queens.flatMap((a, index) => {
    const overfull = UNITS.filter((unit) => queensIn(a, unit) > (setup.stars ?? 1));
    return setup.queens.slice(index + 1).flatMap((b) => {
      const shared = overfull.find((unit) => unitsOf(setup, a)[unit] === unitsOf(setup, b)[unit]);
      return shared || touch(a, b) ? { a, b, line: shared ?? /** @type {Clash} */ ("touching") } : [];
    });
  });
}

/** @param {Setup} setup */
export const isSolved = (setup) => setup.queens.length === setup.n * (setup.stars ?? 1) && conflictsOf(setup).length === 0;

/**
 * Grows the regions, a square at a time, over what is unpainted.
 * @param {RegionMap} map
 */
export function filled({ n, regions }) {
  const grown = [...regions];
  const edge = [...grown.keys()].filter((cell) => grown[cell] !== UNPAINTED);
  for (const cell of edge) {
    for (const next of neighbours(cell, n).filter((other) => grown[other] === UNPAINTED)) {
      grown[next] = grown[cell];
      edge.push(next);
    }
  }
  return grown;
}

/**
 * Keeps the top left corner, without the regions that a smaller board has no use for.
 * @param {RegionMap} map
 * @param {number} size
 */
export const resized = ({ n, regions }, size) =>
  allSquares(size).map((square) => {
    const region = square.every((index) => index < n) ? regions[cellOf(square, n)] : UNPAINTED;
    return region < size ? region : UNPAINTED;
  });

/**
 * The server's regions, under the names that the painter gave them.
 * @param {RegionMap} before
 * @param {number[]} after
 * @param {Square[]} changed
 */
export function renamedAsBefore({ n, regions }, after, changed) {
  const repainted = new Set(changed.map((square) => cellOf(square, n)));
  const names = new Map(after.flatMap((region, cell) => (repainted.has(cell) ? [] : [[region, regions[cell]]])));
  // A region that is new, or has moved altogether, takes a name that is left over.
  const spare = [...Array(n).keys()].filter((name) => ![...names.values()].includes(name));
  for (const region of inOrder(after)) if (!names.has(region)) names.set(region, spare.shift() ?? UNPAINTED);
  return after.map((region) => names.get(region) ?? UNPAINTED);
}
