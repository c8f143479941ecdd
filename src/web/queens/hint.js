// The next deduction on a board, and its reason in the player's language.

import { element, setText } from "../dom.js";
import { Task } from "../net/task.js";
import { formatList, limitText, sentences, t } from "../text/language.js";
import { allSquares, givensOf, includes, questionOf, squareName, squaresOf, union } from "./board.js";

/** @typedef {import("./board.js").Setup} Setup */
/** @typedef {import("./board.js").Square} Square */
/**
 * @typedef {object} Step
 * @property {"place" | "block" | "choose" | "impossible"} kind
 * @property {string} reason
 * @property {Square[]} squares
 * @property {Square[]} because
 * @property {{kind: "row" | "column", index: number} | null} line
 */
/** @typedef {import("../text/language.js").Limited & {solved: boolean, step: Step | null}} Explanation */

const TIME_LIMIT_MS = 5000;
const MOST_NAMES = 6;

/** @type {Record<string, import("../text/language.js").Key>} By kind and reason, or else by kind alone. */
const TEXTS = {
  "place last_free_square": "hintLastFree",
  "block would_empty_line": "hintWouldEmpty",
  "block forced_chain": "hintChain",
  "impossible queens_attack": "blameAttack",
  "impossible queen_on_blocked_square": "blameBlocked",
  "impossible empty_line": "blameEmptyLine",
  "impossible wrong_cross": "blameCross",
  place: "hintPlace",
  block: "hintBlock",
  choose: "hintChoose",
  impossible: "blameQueens",
};

export class Hint {
  /** @type {Explanation | undefined} */
  #answer;
  #setup;

  /**
   * @param {Setup} setup
   * @param {() => void} onChange
   */
  constructor(setup, onChange) {
    this.#setup = setup;
    this.task = new Task(onChange);
  }

  get step() {
    return this.#answer?.step ?? undefined;
  }

  /** The squares of the row or column that the step is about. */
  get line() {
    const line = this.step?.line;
    const axis = line?.kind === "row" ? 0 : 1;
    return line ? allSquares(this.#setup.n).filter((square) => square[axis] === line.index) : [];
  }

  ask() {
    if (this.step || this.task.state === "running") return;
    this.task.run(async (client) => {
      const question = { ...questionOf(this.#setup), time_limit_ms: TIME_LIMIT_MS };
      /** @type {Explanation} */
      const answer = await client.post("nqueens/explain", question);
      if (answer.step?.kind === "impossible") answer.step = await this.#blamePlayer(client, answer.step);
      this.#answer = answer;
    });
  }

  /**
   * The server cannot tell a puzzle's givens from the player's marks, and only the marks can be wrong.
   * @param {import("../net/task.js").Client} client
   * @param {Step} step
   * @returns {Promise<Step>}
   */
  async #blamePlayer(client, step) {
    const givens = givensOf(this.#setup);
    const crosses = this.#setup.blocked.slice(givens.blocked.length);
    if (this.#setup.puzzle && crosses.length > 0) {
      const { solution } = await client.post("nqueens/solve", { ...questionOf(givens), time_limit_ms: TIME_LIMIT_MS });
      const squares = crosses.filter((cross) => includes(squaresOf(solution ?? []), cross));
      if (squares.length > 0) return { ...step, reason: "wrong_cross", squares, because: [], line: null };
    }
    const given = step.squares.filter((square) => includes(givens.queens, square));
    const squares = step.squares.filter((square) => !includes(given, square));
    return { ...step, squares, because: union(step.because, given) };
  }

  /** The board after the step. */
  applied() {
    const { queens, blocked } = this.#setup;
    const { kind, squares = [] } = this.step ?? {};
    if (kind === "block") return { blocked: union(blocked, squares) };
    if (kind !== "impossible") return { queens: union(queens, squares) };
    /** @param {Square} square */
    const isBlameless = (square) => !includes(squares, square);
    if (this.step?.reason === "wrong_cross") return { blocked: blocked.filter(isBlameless) };
    return { queens: queens.filter(isBlameless) };
  }

  draw() {
    const text = this.#text();
    element("hint-box").classList.toggle("shown", Boolean(text));
    element("apply-hint").hidden = !this.step?.squares.length;
    setText("apply-hint", t(this.step?.kind === "impossible" ? "takeOff" : "applyHint"));
    setText("hint-text", text);
  }

  #text() {
    if (this.task.state !== "idle") return t(this.task.state === "running" ? "thinking" : "hintFailed");
    if (!this.#answer) return "";
    if (!this.step) return this.#answer.solved ? t("nothingLeft") : sentences(t("noHint"), limitText(this.#answer));
    const { kind, reason, squares } = this.step;
    if (squares.length === 0) return t("blameNobody");
    /** @param {Square} square */
    const name = (square) => squareName(square, this.#setup.n);
    const names = squares.slice(0, MOST_NAMES).map(name);
    if (squares.length > MOST_NAMES) names.push(t("otherSquares"));
    const ends = this.line.length > 0 ? [this.line[0], this.line[this.line.length - 1]].map(name).join("–") : "";
    return t(TEXTS[`${kind} ${reason}`] ?? TEXTS[kind], {
      squares: formatList(names, kind === "block" ? "disjunction" : "conjunction"),
      line: this.step.line ? t(`${this.step.line.kind}Name`, { ends }) : t("someLine"),
    });
  }
}
