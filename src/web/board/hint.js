// The next deduction on a board of either queens game, and the marks that show it.

import { Task } from "../net/task.js";
import { limitText, sentences, t } from "../text/language.js";
import { stepText } from "./hint-text.js";
import { among, includes, playedOf, withMarks } from "./squares.js";

/** @typedef {import("./squares.js").Square} Square */
/** @typedef {{kind: "row" | "column" | "region", index: number}} Unit */
/**
 * @typedef {object} Step
 * @property {"place" | "block" | "choose" | "impossible"} kind
 * @property {string} reason
 * @property {Square[]} squares
 * @property {Square[]} because
 * @property {Unit | null} line
 * @property {Unit[]} units
 * @property {Unit[]} within
 * @property {Unit[]} forced_by
 */
/** @typedef {import("../text/language.js").Limited & {solved: boolean, step: Step | null}} Explanation */

const TIME_LIMIT_MS = 5000;

export class Hint {
  /** @type {Explanation | undefined} */
  #answer;
  #setup;

  /**
   * @param {import("./squares.js").Setup} setup
   * @param {() => void} onChange
   */
  constructor(setup, onChange) {
    this.#setup = setup;
    this.task = new Task(onChange);
  }

  get step() {
    return this.#answer?.step ?? undefined;
  }

  /**
   * @param {string} route
   * @param {{played: object}} question The clues, and apart from them the player's marks, which alone can be wrong.
   */
  ask(route, question) {
    if (this.step || this.task.state === "running") return;
    this.task.run(async (client) => {
      /** @type {Explanation} */
      const answer = await client.post(`${route}/explain`, { ...question, time_limit_ms: TIME_LIMIT_MS });
      if (answer.step?.kind === "impossible") {
        const { queens, blocked } = playedOf(this.#setup);
        answer.step.squares = answer.step.squares.filter(among([...queens, ...blocked]));
      }
      this.#answer = answer;
    });
  }

  dismiss() {
    this.task.stop();
    this.#answer = undefined;
  }

  /** The board's marks after the step. */
  applied() {
    const { kind, squares = [] } = this.step ?? {};
    return withMarks(this.#setup, squares, kind === "impossible" ? undefined : kind === "block" ? "blocked" : "queens");
  }

  /**
   * How the step shows on the board.
   * @param {(square: Square, unit: Unit) => boolean} isIn
   */
  picture(isIn) {
    const { kind, reason, squares = [], because = [], line, units = [], within = [] } = this.step ?? {};
    const [isTarget, isReason] = [among(squares), among(because)];
    const isChain = reason === "forced_chain";
    /** @param {Unit[]} list */
    const inAny = (list) => (/** @type {Square} */ square) => list.some((unit) => isIn(square, unit));
    const [isInUnits, isWithin] = [inAny(line ? [line] : units), inAny(within)];
    return {
      outlines: { within: isWithin, units: isInUnits },
      /** @param {Square} square */
      marksAt: (square) => ({
        hintQueen: isTarget(square) && (kind === "place" || kind === "choose"),
        hintCross: isTarget(square) && kind === "block",
        toBlame: isTarget(square) && kind === "impossible",
        hintReason: isReason(square) && !isTarget(square),
        hintLine: isInUnits(square),
        hintWithin: isWithin(square),
      }),
      /**
       * The square's place, from 1, among the queens that a chain forces; or else 0.
       * @param {Square} square
       */
      orderAt: (square) => (isChain ? because.findIndex((forced) => includes([forced], square)) + 1 : 0),
    };
  }

  /** @param {import("./hint-text.js").Names} names */
  text(names) {
    if (this.task.state !== "idle") return t(this.task.state === "running" ? "thinking" : "hintFailed");
    if (!this.#answer) return "";
    if (!this.step) return this.#answer.solved ? t("nothingLeft") : sentences(t("noHint"), limitText(this.#answer));
    return stepText(this.step, this.#setup, names);
  }
}

/**
 * Whether a square is in a row or a column.
 * @param {Square} square
 * @param {Unit} unit
 */
export const isInLine = ([row, column], { kind, index }) => (kind === "row" ? row : column) === index;
