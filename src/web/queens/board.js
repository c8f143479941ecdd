// An N-Queens board, and the geometry of its squares.

/** @typedef {[row: number, column: number]} Square */
/** @typedef {{n: number, queens: Square[], blocked: Square[]}} Board */
/**
 * @typedef {object} Puzzle
 * @property {(typeof DIFFICULTIES)[number]} difficulty
 * @property {number} queens How many of the board's queens are given; they come first.
 * @property {number} blocked Likewise.
 * @property {string} [day] For a daily puzzle, as YYYY-MM-DD.
 */
/** @typedef {Board & {puzzle?: Puzzle}} Setup */

export const LARGEST_SIZE = 32;
export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * The API's board, with empty lists left out to keep the curl command short.
 * @param {Board} board
 */
export function questionOf({ n, queens, blocked }) {
  return { n, ...(queens.length > 0 && { queens }), ...(blocked.length > 0 && { blocked }) };
}

/**
 * What the player cannot change: a puzzle's givens, or else nothing.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function givensOf({ n, queens, blocked, puzzle }) {
  return { n, queens: queens.slice(0, puzzle?.queens ?? 0), blocked: blocked.slice(0, puzzle?.blocked ?? 0), puzzle };
}

/**
 * @param {number[]} solution
 * @returns {Square[]}
 */
export const squaresOf = (solution) => solution.map((column, row) => [row, column]);

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
export const includes = (squares, [row, column]) => squares.some((other) => other[0] === row && other[1] === column);

/**
 * The first list, and then what is new in the second.
 * @param {Square[]} squares
 * @param {Square[]} more
 */
export const union = (squares, more) => [...new Map([...squares, ...more].map((one) => [`${one}`, one])).values()];

/**
 * @param {number} n
 * @returns {Square[]}
 */
export const allSquares = (n) => Array.from({ length: n * n }, (_, cell) => [Math.floor(cell / n), cell % n]);

/**
 * @param {Square} a
 * @param {Square} b
 */
export function attacks(a, b) {
  const [down, across] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

/**
 * A column's letter, as in chess. After z come aa, ab and so on.
 * @param {number} column
 */
export const fileName = (column) => (column >= 26 ? "a" : "") + String.fromCharCode(97 + (column % 26));

/**
 * As in chess, rank 1 is the bottom row.
 * @param {Square} square
 * @param {number} n
 */
export const squareName = ([row, column], n) => `${fileName(column)}${n - row}`;
