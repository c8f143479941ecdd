// Counts, with the part of the server's jobs that the page uses to follow and cancel them.

import { nqueens } from "../lib/browser.js";
import { failureOf } from "./failure.js";

/** @typedef {import("../lib/index.js").CountRequest} Board */
/** @typedef {{controller: AbortController, answer: Promise<unknown>, startedAt: number, progress: number}} Count */

/** It is the visitor's own device, so only a count of over a day is estimated instead. */
const LIMIT_SECONDS = 86_400;
/** No board up to this size comes near that. */
const LARGEST_SAFE_SIZE = 22;

/** @type {Map<string, Count>} Those that are running, by their jobs' ids. */
const running = new Map();

/**
 * A count runs for as long as the request that waits for it.
 * @param {Board & {wait_ms?: number}} request
 * @param {AbortSignal} [signal]
 */
export function count({ wait_ms, ...board }, signal) {
  const id = encodeURIComponent(JSON.stringify(board));
  const { answer, controller } = running.get(id) ?? start(id, board);
  signal?.addEventListener("abort", () => controller.abort(), { once: true });
  return wait_ms === undefined ? answer : jobOf(id);
}

/** @param {string} id */
export function jobOf(id) {
  const found = running.get(id);
  if (!found) throw failureOf({ code: "not_found" }, 404);
  const { progress, startedAt } = found;
  const seconds = (performance.now() - startedAt) / 1000;
  return { id, state: "running", progress, eta_seconds: progress > 0 ? (seconds * (1 - progress)) / progress : null };
}

/** @param {string} id */
export function cancelJob(id) {
  running.get(id)?.controller.abort();
  return null;
}

/**
 * @param {string} id
 * @param {Board} board
 */
function start(id, board) {
  const controller = new AbortController();
  const { signal } = controller;
  const run = async () => {
    await checkCost(board, signal);
    started.startedAt = performance.now();
    return nqueens.count(board, { signal, onProgress: (done) => (started.progress = done) });
  };
  /** @type {Count} */
  const started = { controller, answer: run(), startedAt: 0, progress: 0 };
  const forget = () => running.get(id) === started && running.delete(id);
  running.set(id, started);
  started.answer.then(forget, forget);
  signal.addEventListener("abort", forget);
  return started;
}

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 */
async function checkCost(board, signal) {
  if ((board.n ?? 0) <= LARGEST_SAFE_SIZE) return;
  const { seconds } = await nqueens.estimate(board, { signal });
  if (seconds > LIMIT_SECONDS) throw failureOf({ code: "too_expensive", estimated_seconds: seconds }, 422);
}
