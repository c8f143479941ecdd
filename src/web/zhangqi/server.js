// What the page asks the server about Zhangqi.

import { post } from "../api.js";

/** @typedef {import("./setup.js").Color} Color */
/** @typedef {Color | "draw"} Result */
/** @typedef {Result | "unknown"} Outcome */
/** @typedef {{numbers?: number[], moves?: number[]}} Position */
/** @typedef {Record<Color, number[]> & {to_move: Color | null}} Holdings */
/** @typedef {{totals: Record<Color, number>, result: Result | null}} Score */
/** @typedef {{to_move: Color | null, best_play: Outcome, options: {number: number, best_play: Outcome}[]}} Analysis */

/** Shorter than the API's default, because a person is waiting. */
const TIME_LIMIT_MS = 5000;

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Promise<Score & {position: Holdings, to_move: Color | null, free: number[]}>}
 */
export const describe = (position, signal) => post("zhangqi/position", position, signal);

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Promise<Analysis>}
 */
export const analyze = (position, signal) =>
  post("zhangqi/analyze", { ...position, time_limit_ms: TIME_LIMIT_MS }, signal);

/**
 * @param {Position & {level: string, seed: number}} question
 * @param {AbortSignal} signal
 * @returns {Promise<Score & {player: Color, turn: number[], after: Holdings}>}
 */
export const chooseTurn = (question, signal) =>
  post("zhangqi/move", { ...question, time_limit_ms: TIME_LIMIT_MS }, signal);
