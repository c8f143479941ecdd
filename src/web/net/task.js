// The owner of every request. It drops stale answers, sets time-outs, retries, and reports what still fails.

import { clearFailure, showFailure } from "../notice.js";
import { exchange } from "./api.js";
import { Failure } from "./failure.js";

/** On top of the time that the question allows the server. */
const NETWORK_TIMEOUT_MS = 10_000;
/** Every call is safe to repeat. */
const RETRY_DELAYS_MS = [250, 750];
const PERSISTENT_RETRY_MS = 3000;

/** @typedef {{quiet?: boolean, timeoutMs?: number}} Options A `timeoutMs` of 0 waits for ever. */
/** @typedef {(client: Client) => Promise<void>} Work */

/** What a task's work talks to the server with. Once the work is stale, every method throws. */
export class Client {
  #signal;
  #onAnswer;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onAnswer
   */
  constructor(signal, onAnswer) {
    this.#signal = signal;
    this.#onAnswer = onAnswer;
  }

  get isStale() {
    return this.#signal.aborted;
  }

  /**
   * @template {import("./api.js").Route} R
   * @param {R} path
   * @param {import("./api.js").Question<R> & {time_limit_ms?: number | null}} body
   * @param {Options} [options]
   */
  post(path, body, options) {
    const timeoutMs = NETWORK_TIMEOUT_MS + (body.time_limit_ms ?? 0);
    return /** @type {Promise<import("./api.js").Answer<R>>} */ (this.#send({ method: "POST", path, body, timeoutMs, ...options }));
  }

  /** @param {string} id */
  getJob(id) {
    const answer = this.#send({ method: "GET", path: `jobs/${id}`, timeoutMs: NETWORK_TIMEOUT_MS, quiet: true });
    return /** @type {Promise<import("./api.js").Schemas["Job"]>} */ (answer);
  }

  /** @param {string} id */
  deleteJob(id) {
    return this.#send({ method: "DELETE", path: `jobs/${id}`, timeoutMs: NETWORK_TIMEOUT_MS });
  }

  /** @param {number} milliseconds */
  async pause(milliseconds) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    this.#signal.throwIfAborted();
  }

  /**
   * @param {import("./api.js").Exchange} request
   * @returns {Promise<unknown>}
   */
  async #send(request) {
    for (let retries = 0; ; retries++) {
      try {
        const answer = await exchange({ ...request, signal: this.#signal });
        this.#onAnswer();
        return answer;
      } catch (error) {
        // After a time-out the player has waited long enough to be told.
        const isBrief = error instanceof Failure && error.isTransient && error.reason !== "noAnswer";
        if (!isBrief || retries === RETRY_DELAYS_MS.length) throw error;
        await this.pause(RETRY_DELAYS_MS[retries]);
      }
    }
  }
}

/** One piece of work at a time. Newer work, or `stop`, ends the older and withdraws its failure. */
export class Task {
  /** @type {"idle" | "running" | "failed"} */
  state = "idle";
  #controller = new AbortController();
  /** @type {number | undefined} */
  #retryTimer;
  #onChange;
  #persistent;

  /**
   * @param {() => void} onChange Called when work starts, ends, fails or recovers.
   * @param {{persistent?: boolean}} [options] A persistent task keeps trying while the network is down.
   */
  constructor(onChange, { persistent = false } = {}) {
    this.#onChange = onChange;
    this.#persistent = persistent;
  }

  /** @param {Work} work "Try again" runs it again from its start. */
  run(work) {
    this.stop();
    this.state = "running";
    this.#attempt(work);
    this.#onChange();
  }

  stop() {
    this.#controller.abort();
    clearTimeout(this.#retryTimer);
    clearFailure(this);
    this.state = "idle";
  }

  /** @param {Work} work */
  async #attempt(work) {
    const controller = (this.#controller = new AbortController());
    try {
      await work(new Client(controller.signal, () => this.#recover()));
      if (controller.signal.aborted) return;
      this.stop();
    } catch (error) {
      if (controller.signal.aborted) return;
      controller.abort();
      this.#fail(error, work);
    }
    this.#onChange();
  }

  /**
   * @param {unknown} error
   * @param {Work} work
   */
  #fail(error, work) {
    // Anything else is an answer that the page could not make sense of.
    if (!(error instanceof Failure)) reportError(error);
    const failure = error instanceof Failure ? error : new Failure("serverFault");
    this.state = "failed";
    showFailure(this, failure.reason, () => this.run(work));
    if (this.#persistent && failure.isTransient) {
      this.#retryTimer = setTimeout(() => this.#attempt(work), PERSISTENT_RETRY_MS);
    }
  }

  #recover() {
    if (this.state !== "failed") return;
    this.state = "running";
    clearFailure(this);
    this.#onChange();
  }
}

/**
 * A last request from a page that is closing. Nobody is left to hear how it went.
 * @param {string} path
 */
export function deleteOnLeaving(path) {
  exchange({ method: "DELETE", path, quiet: true }).catch(() => {});
}
