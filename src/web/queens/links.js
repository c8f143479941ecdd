// An N-Queens board as the URL holds it.

import { boardLink, parsePair, readBoard, readDay, readSize } from "../board/links.js";
import { DEFAULT_SIZE } from "../board/squares.js";

/** @typedef {import("../board/squares.js").Setup} Setup */

export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * @param {import("../link.js").Link} link
 * @returns {Setup}
 */
export function readSetup(link) {
  const board = readBoard(link, readSize(link, 1) ?? DEFAULT_SIZE);
  const difficulty = link.choice("puzzle", DIFFICULTIES);
  if (!difficulty) return board;

  const day = readDay(link);
  const [queens, blocked] = link.read("given", (text) => parsePair(text, Infinity)) ?? [Infinity, Infinity];
  if (queens <= board.queens.length && blocked <= board.blocked.length) {
    return { ...board, puzzle: { difficulty, day, queens, blocked } };
  }
  // With givens missing, it is no longer that puzzle.
  link.markDamaged();
  return board;
}

/**
 * @param {Setup} setup
 * @param {Record<string, string | undefined>} [overrides]
 */
export const setupLink = (setup, overrides) =>
  boardLink("queens", setup, { ...overrides, given: setup.puzzle && `${setup.puzzle.queens}-${setup.puzzle.blocked}` });
