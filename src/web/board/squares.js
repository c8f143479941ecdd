// A board of either queens game, and its squares.

/** @typedef {[row: number, column: number]} Square */
/** @typedef {{n: number, queens: Square[], blocked: Square[]}} Board */
/**
 * @typedef {object} Puzzle
 * @property {Difficulty} [difficulty] A drawn puzzle may have none.
 * @property {number} queens How many of the board's queens are given; they come first.
 * @property {number} blocked Likewise.
 * @property {string} [day] For a daily puzzle, as YYYY-MM-DD.
 * @property {boolean} [isAwaited] It stands for today's puzzle, which has not come yet.
 */
/**
 * @typedef {object} Extras
 * @property {Puzzle} [puzzle] Without it, the board is there to explore or to paint.
 * @property {number} [stars] How many go in each row, column and region, if not one.
 * @property {string} [uncropped] The link of the larger board that this one was cut from.
 */
/** @typedef {Board & Extras} Setup */
/** @typedef {"easy" | "medium" | "hard" | "expert"} Difficulty */

export const LARGEST_SIZE = 32;
export const DEFAULT_SIZE = 8;
export const PUZZLE_TIME_LIMIT_MS = 15_000;

/**
 * The board with only what the player cannot change: a puzzle's givens, or else nothing.
 * @template {Setup} S
 * @param {S} setup
 * @returns {S}
 */
export function givensOf(setup) {
  const { queens = 0, blocked = 0 } = setup.puzzle ?? {};
  return { ...setup, queens: setup.queens.slice(0, queens), blocked: setup.blocked.slice(0, blocked) };
}

/**
 * The player's own queens and crosses.
 * @param {Setup} setup
 */
export const playedOf = ({ queens, blocked, puzzle }) => ({
  queens: queens.slice(puzzle?.queens ?? 0),
  blocked: blocked.slice(puzzle?.blocked ?? 0),
});

/**
 * The board's marks, with those squares made queens or blocked, or else emptied. Givens stay as they are.
 * @param {Setup} setup
 * @param {Square[]} squares
 * @param {"queens" | "blocked"} [kind]
 */
export function withMarks(setup, squares, kind) {
  const givens = givensOf(setup);
  const played = playedOf(setup);
  const [isGiven, isChanged] = [among([...givens.queens, ...givens.blocked]), among(squares)];
  const added = squares.filter((square) => !isGiven(square));
  /** @param {"queens" | "blocked"} list */
  const listOf = (list) =>
    list === kind ? union(setup[list], added) : [...givens[list], ...played[list].filter((square) => !isChanged(square))];
  return { queens: listOf("queens"), blocked: listOf("blocked") };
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
 * A fast test for being one of those squares.
 * @param {Square[]} squares
 */
export function among(squares) {
  const names = new Set(squares.map(String));
  return (/** @type {Square} */ square) => names.has(String(square));
}

/**
 * The first list, and then what is new in the second.
 * @param {Square[]} squares
 * @param {Square[]} more
 */
export const union = (squares, more) => [...new Map([...squares, ...more].map((one) => [`${one}`, one])).values()];

/**
 * @param {number} cell Squares are counted row by row.
 * @param {number} n
 * @returns {Square}
 */
export const squareAt = (cell, n) => [Math.floor(cell / n), cell % n];

/**
 * @param {Square} square
 * @param {number} n
 */
export const cellOf = ([row, column], n) => row * n + column;

/** @param {number} n */
export const allSquares = (n) => Array.from({ length: n * n }, (_, cell) => squareAt(cell, n));
