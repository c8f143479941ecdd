// Who plays a game of Zhangqi.

/**
 * @typedef {object} Players They belong to a game. The stored ones only start a game that no link describes.
 * @property {(typeof SIDES)[number]} you The sides that people play.
 * @property {(typeof LEVELS)[number]} level
 */

export const SIDES = /** @type {const} */ (["black", "white", "both", "none"]);
export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "perfect"]);

/**
 * @param {Players["you"]} you
 * @param {import("./rules.js").Colour | null} colour
 */
export const isPerson = (you, colour) => colour !== null && (you === colour || you === "both");
