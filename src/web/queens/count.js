// Has the server count a board's solutions, or estimate them when a count is too expensive.

import { problemOf } from "../net/failure.js";
import { Task } from "../net/task.js";
import { questionOf } from "./chess.js";
import { cancel, cancelAllOnLeaving, follow, forget, isRefusal, openCounts, track } from "./job.js";

/** @typedef {import("./job.js").Count} Count */
/**
 * @typedef {{phase: "idle" | "cancelling" | "cancelled" | "overtaken" | "estimating"}
 *   | {phase: "counting", job?: import("./job.js").Job}
 *   | {phase: "counted", answer: import("./job.js").Answer}
 *   | {phase: "estimated", answer: import("../net/api.js").Schemas["Estimate"], seconds: number}} Phase
 */

const ESTIMATE_TIMEOUT_MS = 30_000;

export class Counter {
  /** @type {Map<Count, Task>} A cancel goes on until it is confirmed, whatever the board is by then. */
  #cancellers = new Map();
  /** @type {Count["question"] | undefined} */
  #question;
  #task;
  #enter;
  #onChange;

  /**
   * @param {(phase: Phase) => void} enter
   * @param {() => void} onChange
   */
  constructor(enter, onChange) {
    this.#enter = enter;
    this.#onChange = onChange;
    this.#task = new Task(onChange, { persistent: true });
    window.addEventListener("pagehide", () => {
      if (this.#task.state === "running" && !this.#count) enter({ phase: "idle" });
      this.#task.stop();
      cancelAllOnLeaving();
    });
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#takeUp());
  }

  get hasFailed() {
    const count = this.#count;
    return ((count && this.#cancellers.get(count)) ?? this.#task).state === "failed";
  }

  /** @param {import("../board/squares.js").Board} board A count of any other is cancelled. */
  setBoard(board) {
    const question = questionOf(board);
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    const wasBusy = this.#task.state !== "idle";
    this.#question = question;
    this.#task.stop();
    this.#enter({ phase: wasBusy ? "overtaken" : "idle" });
    this.#takeUp();
  }

  start() {
    const question = this.#question;
    if (!question || this.#task.state === "running") return;
    const count = this.#count ?? { question, isWanted: true };
    this.#cancellers.get(count)?.stop();
    this.#cancellers.delete(count);
    this.#task.run(async (client) => {
      track(count, { isWanted: true });
      this.#enter({ phase: "counting" });
      try {
        const answer = await follow(client, count, (job) => this.#enter({ phase: "counting", job }));
        forget(count);
        this.#enter({ phase: "counted", answer });
      } catch (error) {
        const mayBeRunning = count.jobId !== undefined && !isRefusal(error);
        if (mayBeRunning || client.isStale) throw error;
        forget(count);
        this.#enter({ phase: "idle" });
        if (problemOf(error)?.code !== "too_expensive") throw error;
        this.#estimate(question, problemOf(error)?.estimated_seconds);
      }
    });
  }

  cancel() {
    const count = this.#count;
    this.#task.stop();
    if (count) this.#abandon(count);
    else this.#enter({ phase: "cancelled" });
  }

  /** This board's count, if it may be running. */
  get #count() {
    return [...openCounts].find((count) => this.#isOfThisBoard(count));
  }

  /** @param {Count} count */
  #isOfThisBoard(count) {
    return JSON.stringify(count.question) === JSON.stringify(this.#question);
  }

  /** Goes on with a count of this board that a reload interrupted, and cancels the rest. */
  #takeUp() {
    for (const count of [...openCounts]) {
      if (count.isWanted && this.#isOfThisBoard(count)) this.start();
      else this.#abandon(count);
    }
  }

  /**
   * @param {Count["question"]} question
   * @param {number | null | undefined} seconds The two samples differ a little, and it is this one that passed the limit.
   */
  #estimate(question, seconds) {
    this.#enter({ phase: "estimating" });
    this.#task.run(async (client) => {
      const answer = await client.post("nqueens/estimate", question, { timeoutMs: ESTIMATE_TIMEOUT_MS });
      this.#enter({ phase: "estimated", answer, seconds: seconds ?? answer.seconds });
    });
  }

  /** @param {Count} count */
  #abandon(count) {
    if (this.#isOfThisBoard(count)) this.#enter({ phase: "cancelling" });
    if (this.#cancellers.has(count)) return;
    const canceller = new Task(this.#onChange, { persistent: true });
    this.#cancellers.set(count, canceller);
    track(count, { isWanted: false });
    canceller.run(async (client) => {
      const answer = await cancel(client, count);
      forget(count);
      this.#cancellers.delete(count);
      if (this.#isOfThisBoard(count)) this.#enter(answer ? { phase: "counted", answer } : { phase: "cancelled" });
    });
  }
}
