// Who was winning after each pick, and which pick decided the game.

import { Task } from "../net/task.js";
import { heldBy, numbersOf } from "./rules.js";

/** @typedef {import("./links.js").Game} Game */
/** @typedef {import("./rules.js").Outcome} Outcome */
/**
 * @typedef {object} Verdict
 * @property {import("./rules.js").Colour} player
 * @property {number} number
 * @property {Outcome} best_play_before
 * @property {Outcome} best_play_after
 * @property {number[] | null} better
 */

const TIME_LIMIT_MS = 10_000;
const LONGER_TIME_LIMIT_MS = 45_000;

/** @param {Verdict} verdict */
const isProved = (verdict) => verdict.best_play_before !== "unknown" && verdict.best_play_after !== "unknown";

/** @param {Verdict | undefined} verdict */
export const isMistake = (verdict) =>
  verdict !== undefined && isProved(verdict) && verdict.best_play_before !== verdict.best_play_after;

export class Review {
  /** @type {Verdict[]} For the game's first picks; the rest have not been asked about yet. */
  verdicts = [];
  /** @type {import("../text/language.js").Limited | undefined} */
  lastAnswer;
  #board = "";
  #line = "";

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.task = new Task(onChange);
  }

  get isProved() {
    return this.verdicts.every(isProved);
  }

  /**
   * Keeps what still holds for that game.
   * @param {Game} game
   */
  follow({ board, picks }) {
    if (`${board}` === this.#board && `${numbersOf(picks)}` === this.#line) return;
    this.task.stop();
    if (`${board}` !== this.#board) this.verdicts = [];
    this.#dropFrom(this.verdicts.findIndex((verdict, index) => verdict.number !== picks[index]?.number));
    [this.#board, this.#line] = [`${board}`, `${numbersOf(picks)}`];
  }

  /**
   * Asks about the picks that have no verdict.
   * @param {Game} game
   */
  complete({ numbers, picks }, timeLimitMs = TIME_LIMIT_MS) {
    const known = picks.slice(0, this.verdicts.length);
    const rest = picks.slice(known.length);
    if (rest.length === 0 || this.task.state !== "idle") return;
    const start = known.length > 0 && {
      black: heldBy(known, "black"),
      white: heldBy(known, "white"),
      to_move: rest[0].player,
    };
    const question = { numbers, ...start, moves: numbersOf(rest), time_limit_ms: timeLimitMs };
    this.task.run(async (client) => {
      const answer = await client.post("zhangqi/review", question, { quiet: Boolean(start) });
      this.verdicts.push(...answer.picks);
      if (answer.limited_by) this.lastAnswer = answer;
    });
  }

  /** @param {Game} game */
  tryForLonger(game) {
    this.task.stop();
    this.#dropFrom(this.verdicts.findIndex((verdict) => !isProved(verdict)));
    this.complete(game, LONGER_TIME_LIMIT_MS);
  }

  /**
   * The indices of the picks that decided a finished game: the last that changed the outcome, and, if
   * that only gave a draw away, the one with which the same side gave the win away before it.
   */
  decisivePicks() {
    /** @type {number[]} */
    const found = [];
    for (const [index, verdict] of [...this.verdicts.entries()].reverse()) {
      if (!isProved(verdict)) break;
      if (!isMistake(verdict)) continue;
      if (found.length > 0 && this.verdicts[found[0]].player !== verdict.player) break;
      found.unshift(index);
      if (verdict.best_play_before !== "draw") break;
    }
    return found;
  }

  /** @param {number} index -1 drops nothing. */
  #dropFrom(index) {
    if (index >= 0) this.verdicts.length = index;
  }
}
