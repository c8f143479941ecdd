// Work that a game's state calls for. It starts when its question appears, and stops when that changes or goes.

import { Task } from "./task.js";

export class Query {
  /** @type {string | undefined} */
  #asked;
  #isStarting = false;
  #task;

  /** @param {() => void} onChange Called when the work ends, fails or is tried again. */
  constructor(onChange) {
    this.#task = new Task(() => this.#isStarting || onChange());
  }

  get state() {
    return this.#task.state;
  }

  /**
   * @template {object} Question
   * @param {Question | false | null | undefined} question
   * @param {(client: import("./task.js").Client, question: Question) => Promise<void>} work
   */
  follow(question, work) {
    const asked = question ? JSON.stringify(question) : undefined;
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (!question) return this.#task.stop();
    this.#isStarting = true;
    this.#task.run((client) => work(client, question));
    this.#isStarting = false;
  }

  /** Lets a question that failed be asked again, as when its button is pressed again. */
  forgetFailure() {
    if (this.state !== "failed") return;
    this.#asked = undefined;
    this.#task.stop();
  }
}
