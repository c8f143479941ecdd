// A region puzzle, or a draft of one, as the URL holds it.

import { boardLink, readBoard, readDay, readSize } from "../board/links.js";
import { DEFAULT_SIZE, LARGEST_SIZE, among } from "../board/squares.js";
import { parseAll, wholeNumber } from "../link.js";
import { MOST_STARS, SMALLEST_SIZE, UNPAINTED, isWhole } from "./map.js";
import { colourApart, extended } from "./palette.js";

/** @typedef {import("./map.js").Setup} Setup */

export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard", "expert"]);
/** A link's case is not safe from mail programs, so after z come digits. The first stands for an unpainted square. */
const SYMBOLS = "0abcdefghijklmnopqrstuvwxyz123456";

/** @param {number[]} values */
const encode = (values) => values.map((value) => SYMBOLS[value + 1]).join("");

/**
 * @param {string} text
 * @param {number} least
 * @param {number} bound
 */
const decode = (text, least, bound) =>
  parseAll([...text], (symbol) => {
    const value = SYMBOLS.indexOf(symbol) - 1;
    return value >= least && value < bound ? value : undefined;
  });

/**
 * @param {number} n
 * @returns {Setup}
 */
export const blank = (n) => ({ n, queens: [], blocked: [], regions: Array(n * n).fill(UNPAINTED), colours: extended([], n) });

/**
 * @param {import("../link.js").Link} link
 * @returns {Setup}
 */
export function readSetup(link) {
  const text = link.read("map", String) ?? "";
  const side = Math.sqrt(text.length);
  const isSize = Number.isInteger(side) && side >= SMALLEST_SIZE && side <= LARGEST_SIZE;
  const n = readSize(link, SMALLEST_SIZE) ?? (isSize ? side : DEFAULT_SIZE);
  const painted = decode(text, UNPAINTED, n) ?? [];
  if (text && painted.length !== n * n) link.markDamaged();
  const map = { n, regions: blank(n).regions.map((unpainted, cell) => painted[cell] ?? unpainted) };
  const colours = link.read("colours", (list) => {
    const read = decode(list, 0, LARGEST_SIZE);
    return read?.length === n && new Set(read).size === n ? read : undefined;
  });
  const stars = link.read("stars", (digits) => {
    const read = wholeNumber(digits);
    return read && read <= MOST_STARS ? read : undefined;
  });
  const { queens, blocked } = readBoard(link, n);
  const isQueen = among(queens);
  const marks = { queens, blocked: blocked.filter((square) => !isQueen(square)) };
  const draft = { ...map, ...marks, stars, colours: colours ?? colourApart(map) };
  // A finished draft stays in the editor for its painter, and opens to be played for whoever follows its link.
  if (link.choice("make", ["on"]) || (link.choice("draft", ["on"]) && link.isRevisited)) return draft;

  const puzzle = { difficulty: link.choice("puzzle", DIFFICULTIES), day: readDay(link), queens: 0, blocked: 0 };
  if (isWhole(map)) return { ...draft, puzzle };
  // What is left of the puzzle opens in the editor.
  if (text || puzzle.difficulty) link.markDamaged();
  return draft;
}

/** @param {Setup} setup */
export function setupLink(setup) {
  const { puzzle, stars = 1, colours, regions } = setup;
  const editing = puzzle ? {} : { [isWhole(setup) ? "draft" : "make"]: "on" };
  return boardLink("regions", setup, { ...editing, colours: encode(colours), stars: stars > 1 && stars, map: encode(regions) });
}
