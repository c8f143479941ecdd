// What the server could not read in a pasted board, for either queens game.

import { problemOf } from "./failure.js";

/** Far more than the largest board needs, however it is spaced. */
export const LONGEST_TEXT = 50_000;

/** The keys of the texts for the faults that any grid can have. */
export const GRID_FAULTS = /** @type {const} */ ({ several: "severalBoards", ragged: "raggedGrid", not_square: "notSquare" });

/**
 * The fault in the text, with its row and column counted from 1. Any other error is thrown on.
 * @param {unknown} error
 */
export function misreadIn(error) {
  const problem = problemOf(error);
  if (problem?.code !== "invalid_value" && problem?.code !== "missing_field") throw error;
  const { fault = "", row, column, character, regions, n } = problem.notation ?? {};
  return { fault, row: (row ?? 0) + 1, column: (column ?? 0) + 1, character: character ?? "#", regions: regions ?? 0, n: n ?? 0 };
}
