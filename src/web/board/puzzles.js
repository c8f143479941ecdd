// Asks for puzzles of the size and difficulty chosen, and remembers the days whose puzzle was solved.

import { create, element, offerSizes, radioButton, setText } from "../dom.js";
import { Task } from "../net/task.js";
import { Setting } from "../setting.js";
import { recallList, remember } from "../storage.js";
import { sentences, t } from "../text/language.js";
import { DEFAULT_SIZE } from "./squares.js";

/** @typedef {import("./squares.js").Difficulty} Difficulty */
/**
 * @typedef {object} Range The puzzles that a game offers.
 * @property {string} route
 * @property {[smallest: number, largest: number]} sizes
 * @property {readonly Difficulty[]} difficulties
 * @property {string} storePrefix
 */

const TIME_LIMIT_MS = 15_000;
const SEEDS = 1e9;

/**
 * A date on the player's own calendar, as YYYY-MM-DD.
 * @param {number} daysAgo
 */
function dayName(daysAgo) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

export class Puzzles {
  #ranOutOfTime = false;
  #game;
  #range;
  #size;
  #difficulty;

  /**
   * @param {string} game
   * @param {Range} range
   * @param {() => void} onChange
   */
  constructor(game, range, onChange) {
    const { sizes, difficulties, storePrefix } = range;
    const group = `${game}-difficulty`;
    for (const difficulty of difficulties) {
      const face = create("span", "");
      face.dataset.text = difficulty;
      element(group).append(radioButton(group, difficulty, face));
    }
    const menu = `${game}-puzzle-size`;
    this.#size = new Setting(menu, String(DEFAULT_SIZE), offerSizes(menu, ...sizes), `${storePrefix}puzzle-size`);
    this.#difficulty = new Setting(group, difficulties[0], difficulties, `${storePrefix}difficulty`);
    this.#game = game;
    this.#range = range;
    this.task = new Task(onChange);
  }

  get size() {
    return Number(this.#size.value);
  }

  /** Why there is no new puzzle yet, if one was asked for. */
  get text() {
    if (this.task.state === "idle") return this.#ranOutOfTime ? t("timedOut") : "";
    return t(this.task.state === "running" ? "makingPuzzle" : "puzzleFailed");
  }

  /** @param {import("./squares.js").Setup} setup */
  isTodays({ n, puzzle }) {
    return puzzle?.day === dayName(0) && n === this.size && puzzle.difficulty === this.#difficulty.value;
  }

  /**
   * @param {"daily" | "random"} kind
   * @param {(answer: any, name: {difficulty: Difficulty, day?: string}) => void} onPuzzle
   */
  fetch(kind, onPuzzle) {
    this.stop();
    this.task.run(async (client) => {
      const day = kind === "daily" ? dayName(0) : undefined;
      const seed = day ? Number(day.replaceAll("-", "")) : Math.floor(Math.random() * SEEDS);
      const difficulty = this.#difficulty.value;
      const question = { n: this.size, difficulty, seed, time_limit_ms: TIME_LIMIT_MS };
      const answer = await client.post(`${this.#range.route}/puzzle`, question);
      if (answer.solution) onPuzzle(answer, { difficulty, day });
      else this.#ranOutOfTime = true;
    });
  }

  stop() {
    this.task.stop();
    this.#ranOutOfTime = false;
  }

  get #solvedDays() {
    return new Set(recallList("localStorage", `${this.#range.storePrefix}solved`));
  }

  /** @param {string} day */
  markSolved(day) {
    remember("localStorage", `${this.#range.storePrefix}solved`, JSON.stringify([...this.#solvedDays.add(day)]));
  }

  draw() {
    const solved = this.#solvedDays;
    const isDone = solved.has(dayName(0));
    let days = 0;
    while (solved.has(dayName(days + (isDone ? 0 : 1)))) days++;
    const streak = sentences(isDone && t("dailyDone"), days > 0 && t("streak", { days }));
    setText(`${this.#game}-streak`, streak || t("dailyHelp"));
  }
}
