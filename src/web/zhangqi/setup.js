// A game of Zhangqi as the URL holds it.

import { formatLink, wholeNumber } from "../link.js";

/** @typedef {(typeof COLORS)[number]} Color */
/**
 * @typedef {object} Setup
 * @property {number[] | undefined} numbers Undefined for the standard board.
 * @property {number[]} moves
 * @property {Color} you
 * @property {(typeof LEVELS)[number]} level
 * @property {number} seed
 * @property {boolean} analysis
 */

export const COLORS = /** @type {const} */ (["black", "white"]);
export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "perfect"]);

/** @param {Color} color */
export const opponent = (color) => (color === "black" ? "white" : "black");

/**
 * @param {import("../link.js").Link} link
 * @returns {Setup}
 */
export function readSetup(link) {
  return {
    numbers: link.list("numbers", wholeNumber),
    moves: link.list("moves", wholeNumber) ?? [],
    you: link.choice("you", COLORS) ?? "black",
    level: link.choice("level", LEVELS) ?? "medium",
    seed: link.read("seed", wholeNumber) ?? 0,
    analysis: link.flag("analysis"),
  };
}

/** @param {Setup} setup */
export function setupLink({ numbers, moves, you, level, seed, analysis }) {
  return formatLink("zhangqi", {
    numbers: numbers?.join(","),
    you: you !== "black" && you,
    level: level !== "medium" && level,
    seed,
    analysis: analysis && "on",
    moves: moves.join(","),
  });
}

/**
 * The API's position after the first `picks` moves.
 * @param {Setup} setup
 * @param {number} [picks]
 */
export const positionOf = ({ numbers, moves }, picks) => ({ numbers, moves: moves.slice(0, picks) });
