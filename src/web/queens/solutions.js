// Completes one board, or steps through its solutions.

import { post } from "../api.js";
import { element, setEnabled, setText } from "../dom.js";
import { clearNotice, report } from "../notice.js";
import { Latest } from "../tasks.js";
import { t } from "../text/language.js";
import { questionOf } from "./setup.js";

const PAGE_SIZE = 20;
const PAGE_TIME_LIMIT_MS = 3000;

export class Solutions {
  #work = new Latest();
  /** @type {number[][]} */
  #found = [];
  #index = -1;
  #attempts = 0;
  /** @type {string | null | undefined} Undefined before the first page, and null after the last. */
  #cursor;
  /** @type {"searching" | "impossible" | "timedOut" | undefined} */
  #message;
  #question;
  #onChange;
  #onComplete;

  /**
   * @param {import("./setup.js").Board} board
   * @param {() => void} onChange
   * @param {(solution: number[]) => void} onComplete
   */
  constructor(board, onChange, onComplete) {
    this.#question = questionOf(board);
    this.#onChange = onChange;
    this.#onComplete = onComplete;
  }

  /** @returns {number[] | undefined} */
  get shown() {
    return this.#found[this.#index];
  }

  get #hasNextInHand() {
    return this.#index + 1 < this.#found.length;
  }

  stop() {
    this.#work.stop();
  }

  complete() {
    this.#search(async (signal) => {
      // Another seed gives a search that ran out of time a new chance.
      const question = { ...this.#question, seed: this.#attempts++ || undefined };
      const { outcome, solution } = await post("nqueens/solve", question, signal);
      if (solution) this.#onComplete(solution);
      else this.#message = outcome === "impossible" ? "impossible" : "timedOut";
    });
  }

  previous() {
    this.#step(-1);
  }

  next() {
    if (this.#hasNextInHand) return this.#step(1);
    this.#search(async (signal) => {
      const paging = { limit: PAGE_SIZE, cursor: this.#cursor, time_limit_ms: PAGE_TIME_LIMIT_MS };
      const page = await post("nqueens/solutions", { ...this.#question, ...paging }, signal);
      this.#found.push(...page.solutions);
      this.#cursor = page.next_cursor;
      if (this.#hasNextInHand) this.#step(1);
      else if (this.#cursor) this.#message = "timedOut";
      else this.#message = this.shown ? undefined : "impossible";
    });
  }

  draw() {
    const idle = this.#message !== "searching";
    setEnabled(element("complete"), idle);
    setEnabled(element("previous"), idle && this.#index > 0);
    setEnabled(element("next"), idle && (this.#hasNextInHand || this.#cursor !== null));
    setText("next", t(this.shown ? "next" : "first"));
    element("keep").hidden = !this.shown;
    const place = { number: this.#index + 1, total: this.#found.length };
    const caption = this.shown ? t(this.#cursor ? "solutionNumber" : "solutionOf", place) : "";
    setText("solution-text", this.#message ? t(this.#message) : caption);
  }

  /** @param {number} distance */
  #step(distance) {
    this.#index += distance;
    this.#message = undefined;
    this.#onChange();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} ask */
  async #search(ask) {
    clearNotice();
    this.#message = "searching";
    this.#onChange();
    try {
      await ask(this.#work.restart());
    } catch (error) {
      this.#message = undefined;
      report(error, () => this.#search(ask));
    }
    this.#onChange();
  }
}
