// An N-Queens board as the URL holds it.

import { formatLink, parseAll, wholeNumber } from "../link.js";

/** @typedef {[row: number, column: number]} Square */
/** @typedef {{n: number, queens: Square[], blocked: Square[]}} Board */
/** @typedef {Board & {hints: boolean}} Setup */

export const LARGEST_SIZE = 32;
const DEFAULT_SIZE = 8;

/**
 * @param {import("../link.js").Link} link
 * @returns {Setup}
 */
export function readSetup(link) {
  const n = link.read("n", parseSize) ?? DEFAULT_SIZE;
  /** @param {string} name */
  const squares = (name) => {
    const listed = link.list(name, (text) => parseSquare(text, n)) ?? [];
    return [...new Map(listed.map((square) => [`${square}`, square])).values()];
  };
  return { n, queens: squares("queens"), blocked: squares("blocked"), hints: link.flag("hints") };
}

/** @param {string} text */
function parseSize(text) {
  const n = wholeNumber(text);
  return n && n <= LARGEST_SIZE ? n : undefined;
}

/**
 * @param {string} text
 * @param {number} n
 * @returns {Square | undefined}
 */
function parseSquare(text, n) {
  const parts = parseAll(text.split("-"), wholeNumber);
  return parts?.length === 2 && parts.every((part) => part < n) ? [parts[0], parts[1]] : undefined;
}

/** @param {Setup} setup */
export function setupLink({ n, queens, blocked, hints }) {
  /** @param {Square[]} squares */
  const list = (squares) => squares.map((square) => square.join("-")).join(",");
  return formatLink("queens", { n, hints: hints && "on", queens: list(queens), blocked: list(blocked) });
}

/**
 * The API's board, with empty lists left out to keep the curl command short.
 * @param {Board} board
 */
export function questionOf({ n, queens, blocked }) {
  return { n, ...(queens.length > 0 && { queens }), ...(blocked.length > 0 && { blocked }) };
}

/**
 * @param {number[]} solution
 * @returns {Square[]}
 */
export const squaresOf = (solution) => solution.map((column, row) => [row, column]);
