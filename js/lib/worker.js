// A worker, as the calling thread sees it. It does one call at a time, so that ending it stops that call and no other.

import { notLoaded } from "./error.js";

/** @typedef {import("./engine.js").Order} Order */
/** @typedef {import("./engine.js").Report} Report */
/**
 * @typedef {object} Thread A worker, as Node or a browser gives it.
 * @property {(order: Order) => void} post
 * @property {() => void} terminate
 * @property {(isBusy: boolean) => void} [holdProcess] Only a busy worker keeps a Node script from exiting.
 */
/** @typedef {(onReport: (report: Report) => void, onError: (error: unknown) => void) => Thread} StartThread */

/** WebAssembly's memory never shrinks, so ending a worker is the only way to give it back. */
const IDLE_MS = 30_000;

export class EngineWorker {
  isAlive = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;
  /** @type {(report: Report) => void} */
  #onReport = () => {};
  /** @type {(error: unknown) => void} */
  #onError = () => {};
  /** @type {Error | undefined} It may fail before it is asked anything. */
  #failure;
  #thread;

  /** @param {StartThread} start */
  constructor(start) {
    const fail = (/** @type {unknown} */ error) => {
      this.end();
      this.#failure = notLoaded("the worker", error);
      this.#onError(this.#failure);
    };
    this.#thread = start((report) => this.isAlive && this.#onReport(report), fail);
  }

  /**
   * @param {Order} order
   * @param {(done: number) => void} [onProgress]
   * @returns {Promise<Exclude<Report, {kind: "progress"}>>}
   */
  ask(order, onProgress) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#onError = reject;
      this.#onReport = (report) => {
        if (report.kind !== "progress") return resolve(report);
        try {
          onProgress?.(report.done);
        } catch (error) {
          reject(error);
        }
      };
      this.#thread.post(order);
    });
  }

  wake() {
    clearTimeout(this.#idleTimer);
    this.#thread.holdProcess?.(true);
  }

  rest() {
    this.#thread.holdProcess?.(false);
    this.#idleTimer = setTimeout(() => this.end(), IDLE_MS);
    // In a browser a timer is a number.
    Object(this.#idleTimer).unref?.();
  }

  end() {
    this.isAlive = false;
    clearTimeout(this.#idleTimer);
    this.#thread.terminate();
  }
}
