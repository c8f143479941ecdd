// Finds where a finished game was decided.

import { analyze } from "./server.js";
import { positionOf } from "./setup.js";

/**
 * @typedef {object} Mistake
 * @property {number} index Its place among the moves.
 * @property {number} number
 * @property {import("./setup.js").Color} player
 * @property {import("./server.js").Result} lost What the player had before it.
 * @property {number[]} better
 */
/** @typedef {{mistakes: Mistake[], proved: boolean}} Review */

/**
 * Walks back from the end to the last pick that changed the outcome. If that pick only gave a
 * draw away, the walk goes on, since the same side may have given a win away before it.
 * @param {import("./setup.js").Setup} setup
 * @param {import("./server.js").Result} result
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export async function reviewGame(setup, result, signal) {
  /** @type {Mistake[]} */
  const mistakes = [];
  for (let index = setup.moves.length - 1; index >= 0; index--) {
    const analysis = await analyze(positionOf(setup, index), signal);
    const { to_move: player, best_play: before } = analysis;
    if (before === "unknown") return { mistakes, proved: false };
    if (!player || before === (mistakes[0]?.lost ?? result)) continue;
    if (mistakes.length > 0 && mistakes[0].player !== player) break;
    const better = analysis.options
      .filter((option) => option.best_play === before)
      .map((option) => option.number);
    mistakes.unshift({ index, number: setup.moves[index], player, lost: before, better });
    if (before !== "draw") break;
  }
  return { mistakes, proved: true };
}
