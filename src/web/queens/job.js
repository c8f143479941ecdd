// A count on the server. It is followed through a bad network, and never left running for nobody.
//
// Everyone who asks the same question shares one job, and any of them can cancel it. So the page also keeps
// a request waiting for the answer, which keeps the count itself alive, and asks for a new job if it loses one.

import { Failure, failureOf, problemOf } from "../net/failure.js";
import { deleteOnLeaving } from "../net/task.js";
import { parseStoredList, recall, remember } from "../storage.js";

/** @typedef {import("../net/task.js").Client} Client */
/** @typedef {import("../net/api.js").Schemas["Counted"]} Answer */
/** @typedef {import("../net/api.js").Schemas["Job"]} Job */
/**
 * @typedef {object} Count
 * @property {ReturnType<typeof import("./chess.js").questionOf>} question
 * @property {boolean} isWanted False once it is to be cancelled.
 * @property {string | null} [jobId] Null if a job was asked for, and its id has not arrived.
 */

const POLL_MS = 400;
const WAIT_AGAIN_MS = 2000;

/** @type {Set<Count>} Those that may be running on the server. They are stored, to outlast a reload. */
export const openCounts = new Set(parseStoredList(recall("sessionStorage", "counts")).filter((count) => count?.question));

const store = () => remember("sessionStorage", "counts", JSON.stringify([...openCounts]));

/**
 * @param {Count} count
 * @param {Partial<Count>} changes
 */
export function track(count, changes) {
  openCounts.add(Object.assign(count, changes));
  store();
}

/** @param {Count} count */
export function forget(count) {
  openCounts.delete(count);
  store();
}

/**
 * Whether the server would not run the count.
 * @param {unknown} error
 */
export const isRefusal = (error) => error instanceof Failure && ["overLimit", "tooManyJobs"].includes(error.reason);

/**
 * @param {Client} client
 * @param {Count} count
 * @param {(job: Job) => void} onProgress
 * @returns {Promise<Answer>}
 */
export const follow = (client, count, onProgress) =>
  Promise.race([waitForAnswer(client, count), poll(client, count, onProgress)]);

/**
 * @param {Client} client
 * @param {Count} count
 */
async function waitForAnswer(client, { question }) {
  for (let quiet = false; ; quiet = true) {
    try {
      return await client.post("nqueens", question, { timeoutMs: 0, quiet });
    } catch (error) {
      // Proxies cut off a silent request. If the network is really down, the polls say so.
      if (!(error instanceof Failure && error.isTransient)) throw error;
      await client.pause(WAIT_AGAIN_MS);
    }
  }
}

/**
 * @param {Client} client
 * @param {Count} count
 * @param {(job: Job) => void} onProgress
 * @returns {Promise<Answer>}
 */
async function poll(client, count, onProgress) {
  for (;;) {
    // Pausing first spares a short count its job.
    await client.pause(POLL_MS);
    const known = count.jobId ? await unlessGone(client.getJob(count.jobId)) : undefined;
    const job = known && known.state !== "cancelled" ? known : await join(client, count);
    if ("count" in job) return job;
    if (job.result) return job.result;
    if (job.error) {
      track(count, { jobId: undefined });
      throw failureOf(job.error);
    }
    onProgress(job);
  }
}

/**
 * The count's job, which is made if it has none; or the answer, if it has ended.
 * @param {Client} client
 * @param {Count} count
 * @returns {Promise<Job | Answer>}
 */
async function join(client, count) {
  track(count, { jobId: null });
  /** @type {Job | Answer} */
  const answer = await client.post("nqueens", { ...count.question, wait_ms: 0 }, { quiet: true });
  track(count, { jobId: "id" in answer ? String(answer.id) : undefined });
  return answer;
}

/**
 * A restarted server has forgotten its jobs.
 * @template T
 * @param {Promise<T>} request
 */
function unlessGone(request) {
  return request.catch((error) => {
    if (problemOf(error)?.code !== "not_found") throw error;
    return undefined;
  });
}

/**
 * Resolves once the server has confirmed it: to the answer, if the count ended first.
 * @param {Client} client
 * @param {Count} count
 * @returns {Promise<Answer | undefined>}
 */
export async function cancel(client, count) {
  if (count.jobId === null) {
    try {
      const job = await join(client, count);
      if ("count" in job) return job;
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  // With no job, hanging up has stopped it.
  if (!count.jobId) return undefined;
  await unlessGone(client.deleteJob(count.jobId));
  return (await unlessGone(client.getJob(count.jobId)))?.result ?? undefined;
}

/** The page may never come back. If it does, it finds the counts in the store. */
export function cancelAllOnLeaving() {
  for (const { jobId } of openCounts) if (jobId) deleteOnLeaving(`jobs/${jobId}`);
}
