// Shares a few workers among the calls.

import { EngineWorker } from "./worker.js";

/** @typedef {import("./worker.js").StartThread} StartThread */

/** Enough for quick calls to pass a few long ones. */
const MAX_WORKERS = 4;

export class Pool {
  /** @type {EngineWorker[]} The one that worked last is last. */
  #idle = [];
  #busy = 0;
  /** @type {Set<() => void>} The calls that wait for a worker, in order. */
  #waiting = new Set();
  #start;

  /** @param {StartThread} start */
  constructor(start) {
    this.#start = start;
  }

  /**
   * Lends a worker. If the work fails or is aborted, the worker may still be running, so it is ended.
   * @template T
   * @param {(worker: EngineWorker) => Promise<T>} work
   * @param {AbortSignal} [signal]
   * @returns {Promise<T>}
   */
  use(work, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      /** @type {EngineWorker | undefined} */
      let worker;
      let hasEnded = false;

      const finish = () => {
        if (hasEnded) return;
        hasEnded = true;
        signal?.removeEventListener("abort", abort);
        if (!this.#waiting.delete(begin)) this.#release(worker);
      };
      const fail = (/** @type {unknown} */ error) => {
        worker?.end();
        finish();
        reject(error);
      };
      const abort = () => fail(signal?.reason);
      const begin = async () => {
        try {
          worker = this.#take();
          resolve(await work(worker));
          finish();
        } catch (error) {
          fail(error);
        }
      };

      signal?.addEventListener("abort", abort);
      this.#waiting.add(begin);
      this.#beginNext();
    });
  }

  #beginNext() {
    for (const begin of this.#waiting) {
      if (this.#busy === MAX_WORKERS) return;
      this.#waiting.delete(begin);
      this.#busy++;
      begin();
    }
  }

  #take() {
    this.#idle = this.#idle.filter((worker) => worker.isAlive);
    const worker = this.#idle.pop() ?? new EngineWorker(this.#start);
    worker.wake();
    return worker;
  }

  /** @param {EngineWorker | undefined} worker */
  #release(worker) {
    this.#busy--;
    if (worker?.isAlive) {
      worker.rest();
      this.#idle.push(worker);
    }
    // Later, so that calls which one signal aborts together do not each start a worker for the next.
    queueMicrotask(() => this.#beginNext());
  }
}
