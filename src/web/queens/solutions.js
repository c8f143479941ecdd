// Completes one board, or steps through its solutions.

import { element, setEnabled, setText } from "../dom.js";
import { Task } from "../net/task.js";
import { t } from "../text/language.js";
import { questionOf } from "./chess.js";

const PAGE_SIZE = 20;
const PAGE_TIME_LIMIT_MS = 3000;
const SOLVE_TIME_LIMIT_MS = 10_000;

export class Solutions {
  /** @type {number[][]} */
  #found = [];
  /** The solution that the player has asked for, which may still be on its way. */
  #wanted = -1;
  #attempts = 0;
  /** @type {string | null | undefined} Undefined before the first page, and null after the last. */
  #cursor;
  /** @type {"impossible" | "timedOut" | undefined} */
  #message;
  #question;
  #onChange;
  #onComplete;
  #solver;
  #pager;

  /**
   * @param {import("../board/squares.js").Board} board
   * @param {() => void} onChange
   * @param {(solution: number[]) => void} onComplete
   */
  constructor(board, onChange, onComplete) {
    this.#question = questionOf(board);
    this.#onChange = onChange;
    this.#onComplete = onComplete;
    this.#solver = new Task(onChange);
    this.#pager = new Task(onChange);
  }

  get #index() {
    return Math.min(this.#wanted, this.#found.length - 1);
  }

  /** @returns {number[] | undefined} */
  get shown() {
    return this.#found[this.#index];
  }

  stop() {
    this.#solver.stop();
    this.#pager.stop();
  }

  /** Takes the solution that is shown off the board. */
  hide() {
    this.stop();
    this.#wanted = -1;
  }

  complete() {
    if (this.shown) return this.#onComplete(this.shown);
    this.hide();
    this.#message = undefined;
    this.#solver.run(async (client) => {
      // Another seed gives a search that ran out of time a new chance.
      const question = { ...this.#question, seed: this.#attempts++ || undefined, time_limit_ms: SOLVE_TIME_LIMIT_MS };
      const { outcome, solution } = await client.post("nqueens/solve", question);
      if (solution) this.#onComplete(solution);
      else this.#message = outcome === "impossible" ? "impossible" : "timedOut";
    });
  }

  previous() {
    this.stop();
    this.#wanted = this.#index - 1;
    this.#message = undefined;
    this.#onChange();
  }

  next() {
    const isFetching = this.#pager.state === "running";
    this.#solver.stop();
    this.#wanted = (isFetching ? this.#wanted : this.#index) + 1;
    this.#message = undefined;
    if (isFetching || this.#wanted < this.#found.length) return this.#onChange();
    this.#pager.run(async (client) => {
      const paging = { limit: PAGE_SIZE, cursor: this.#cursor, time_limit_ms: PAGE_TIME_LIMIT_MS };
      const page = await client.post("nqueens/solutions", { ...this.#question, ...paging });
      this.#found.push(...page.solutions);
      this.#cursor = page.next_cursor;
      if (page.solutions.length > 0) return;
      if (this.#cursor) this.#message = "timedOut";
      else if (!this.shown) this.#message = "impossible";
    });
  }

  draw() {
    setEnabled(element("complete"), this.#solver.state !== "running");
    setEnabled(element("previous"), this.#index > 0);
    setEnabled(element("next"), this.#index + 1 < this.#found.length || this.#cursor !== null);
    setText("next", t(this.shown ? "next" : "first"));
    setEnabled(element("keep"), Boolean(this.shown));
    const place = { number: this.#index + 1, total: this.#found.length };
    const caption = this.shown ? t(this.#cursor ? "solutionNumber" : "solutionOf", place) : "";
    const states = [this.#solver.state, this.#pager.state];
    const message = states.includes("running") ? "searching" : states.includes("failed") ? "solveFailed" : this.#message;
    setText("solution-text", message ? t(message) : caption);
  }
}
