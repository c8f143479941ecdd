// Runs a count on the server, and never leaves its job running for nobody.

import { ApiError, post, request } from "../api.js";
import { pause } from "../tasks.js";

/** @typedef {{count: string, unique: string | null}} Count */
/**
 * @typedef {object} Job
 * @property {string} id
 * @property {"queued" | "running" | "done" | "cancelled" | "failed"} state
 * @property {number} progress
 * @property {number | null} eta_seconds
 * @property {Count | null} result
 * @property {import("../api.js").Problem | null} error
 */

const WAIT_MS = 300;
const POLL_MS = 400;

/** @type {Promise<unknown>} The same question joins the same job, so a count waits for this. */
let lastCleanup = Promise.resolve();

/**
 * Resolves to null if someone else cancels the job.
 * @param {object} question
 * @param {AbortSignal} signal
 * @param {(job: Job) => void} onProgress
 * @returns {Promise<Count | null>}
 */
export async function runCount(question, signal, onProgress) {
  await lastCleanup;
  signal.throwIfAborted();
  /** @type {Job | undefined} */
  let job;
  // This call is never aborted: its answer holds the id that cancelling needs.
  /** @type {Promise<Count | Job>} */
  const started = post("nqueens", { ...question, wait_ms: WAIT_MS });
  const cancel = () => {
    const deleted = started.then((answer) =>
      "id" in answer ? request(`jobs/${answer.id}`, { method: "DELETE", quiet: !job }) : null,
    );
    // A job that cannot be reached ends at the server's own limit.
    lastCleanup = deleted.catch(() => {});
  };
  signal.addEventListener("abort", cancel);

  const answer = await started.finally(() => signal.throwIfAborted());
  if (!("id" in answer)) return answer;
  job = answer;
  while (job.state === "queued" || job.state === "running") {
    onProgress(job);
    await pause(POLL_MS, signal);
    job = /** @type {Job} */ (await request(`jobs/${answer.id}`, { signal, quiet: true }));
  }
  signal.removeEventListener("abort", cancel);
  if (job.error) throw new ApiError(job.error);
  return job.result;
}
