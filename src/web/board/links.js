// What the links of both queens games hold: a size, the marks, and which puzzle it is.

import { formatLink, parseAll, wholeNumber } from "../link.js";
import { LARGEST_SIZE, union } from "./squares.js";

/** @typedef {import("../link.js").Link} Link */
/** @typedef {import("./squares.js").Square} Square */

/**
 * @param {Link} link
 * @param {number} smallest
 */
export const readSize = (link, smallest) =>
  link.read("n", (text) => {
    const n = wholeNumber(text);
    return n !== undefined && n >= smallest && n <= LARGEST_SIZE ? n : undefined;
  });

/**
 * @param {Link} link
 * @param {number} n
 * @returns {import("./squares.js").Board}
 */
export function readBoard(link, n) {
  /** @param {string} name */
  const squares = (name) => union([], link.list(name, (text) => parsePair(text, n)));
  return { n, queens: squares("queens"), blocked: squares("blocked") };
}

/** @param {Link} link */
export const readDay = (link) =>
  link.read("day", (text) => (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined));

/**
 * @param {string} text
 * @param {number} bound
 * @returns {[number, number] | undefined}
 */
export function parsePair(text, bound) {
  const parts = parseAll(text.split("-"), wholeNumber);
  return parts?.length === 2 && parts.every((part) => part < bound) ? [parts[0], parts[1]] : undefined;
}

/**
 * @param {string} game
 * @param {import("./squares.js").Setup} setup
 * @param {Parameters<typeof formatLink>[1]} fields The game's own.
 */
export function boardLink(game, { n, queens, blocked, puzzle }, fields) {
  if (puzzle?.isAwaited) return formatLink(game, { daily: "on" });
  /** @param {Square[]} squares */
  const list = (squares) => squares.map((square) => square.join("-")).join(",");
  const kind = { puzzle: puzzle?.difficulty, day: puzzle?.day };
  return formatLink(game, { n, ...kind, ...fields, queens: list(queens), blocked: list(blocked) });
}
