// Plays back the textbook backtracking search, with its three bit masks.

import { includes } from "../board/squares.js";
import { create, element, range, setEnabled, setText } from "../dom.js";
import { Task } from "../net/task.js";
import { Setting } from "../setting.js";
import { showInSlot } from "../steady.js";
import { formatCount, sentences, t } from "../text/language.js";
import { fileName, questionOf, squareName } from "./chess.js";

/** @typedef {Record<(typeof MASKS)[number], number>} Masks */
/** @typedef {Masks & {action: "place" | "remove" | "solution", row: number, column: number}} Step */

const LARGEST_SEARCH = 16;
const MASKS = /** @type {const} */ (["columns", "left", "right"]);
const STEPS_A_SECOND = [1, 2, 4, 10, 30, 100, 1000];
const PAGE_SIZE = 2000;
const TIME_LIMIT_MS = 5000;
const SHORTEST_FRAME_MS = 30;
/** A solution stays for this many frames, so that it is seen. */
const SOLUTION_FRAMES = 5;

export const speed = new Setting("speed", "2", [...STEPS_A_SECOND.keys()].map(String));
const stepsASecond = () => STEPS_A_SECOND[Number(speed.value)];

export class Search {
  /** @type {number[]} The column of the queen in each row so far. */
  columns = [];
  /** @type {Step | undefined} */
  last;
  isPlaying = false;
  /** @type {Step[]} Fetched, and not yet shown. */
  #ahead = [];
  /** @type {string | null | undefined} Undefined before the first page, and null after the last. */
  #cursor;
  /** Presses of Step that wait for a page. */
  #owed = 0;
  #steps = 0;
  #solutions = 0;
  /** @type {number | undefined} */
  #timer;
  #board;
  #onChange;
  #pager;

  /**
   * @param {import("../board/squares.js").Board} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    this.#pager = new Task(onChange);
  }

  get isOver() {
    return this.#cursor === null && this.#ahead.length === 0;
  }

  /** The squares of the next row that the search will try: those that neither a mask nor the board rules out. */
  get free() {
    const { n, queens, blocked } = this.#board;
    const row = this.columns.length;
    const attacked = MASKS.reduce((bits, mask) => bits | (this.last?.[mask] ?? 0), 0);
    // A given queen is her row's only choice.
    const allowed = range(row < n ? n : 0).filter(
      (column) => !includes(blocked, [row, column]) && queens.every((queen) => queen[0] !== row || queen[1] === column),
    );
    return allowed.reduce((bits, column) => bits | (1 << column), 0) & ~attacked;
  }

  stop() {
    this.#pager.stop();
    clearTimeout(this.#timer);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.isPlaying = isPlaying;
    if (isPlaying) this.#showFrame();
    else this.#onChange();
  }

  step() {
    this.#owed++;
    this.#owed -= this.#advance(this.#owed);
    this.setPlaying(false);
  }

  #showFrame() {
    const frameMs = Math.max(SHORTEST_FRAME_MS, 1000 / stepsASecond());
    const steps = Math.round((stepsASecond() * frameMs) / 1000);
    const isSolution = this.#advance(steps) > 0 && this.last?.action === "solution";
    this.isPlaying = !this.isOver;
    if (this.isPlaying) this.#timer = setTimeout(() => this.#showFrame(), frameMs * (isSolution ? SOLUTION_FRAMES : 1));
    this.#onChange();
  }

  /**
   * Takes up to that many steps, and returns how many. Play stops short at a solution.
   * @param {number} most
   */
  #advance(most) {
    let taken = 0;
    while (taken < most && this.#ahead.length > 0) {
      const step = (this.last = /** @type {Step} */ (this.#ahead.shift()));
      taken++;
      if (step.action === "solution") this.#solutions++;
      else this.columns = [...this.columns.slice(0, step.row), ...(step.action === "place" ? [step.column] : [])];
      if (step.action === "solution" && this.#owed === 0) break;
    }
    this.#steps += taken;
    if (this.#ahead.length < PAGE_SIZE / 2 && this.#cursor !== null && this.#pager.state === "idle") this.#fetchPage();
    return taken;
  }

  #fetchPage() {
    this.#pager.run(async (client) => {
      const paging = { limit: PAGE_SIZE, cursor: this.#cursor, time_limit_ms: TIME_LIMIT_MS };
      const page = await client.post("nqueens/trace", { ...questionOf(this.#board), ...paging });
      this.#ahead.push(...page.steps);
      this.#cursor = page.next_cursor;
      this.#owed -= this.#advance(this.#owed);
    });
  }

  draw() {
    // A screen reader could not keep up with a search that is playing.
    element("queens-replies").setAttribute("aria-live", this.isPlaying ? "off" : "polite");
    setText("queens-status", this.#headline());
    const tally = t("searchTally", { steps: formatCount(this.#steps), solutions: formatCount(this.#solutions) });
    setText("queens-detail", sentences(tally, this.#pager.state === "failed" && t("searchFailed")));
    this.#drawMasks();
  }

  #headline() {
    if (this.isOver) return t("searchOver");
    if (!this.last) return t("searchStart");
    if (this.last.action === "solution") return t("searchSolution");
    const square = squareName([this.last.row, this.last.column], this.#board.n);
    return t(this.last.action === "place" ? "searchPlace" : "searchRemove", { square });
  }

  #drawMasks() {
    const columns = range(this.#board.n);
    /** @param {number} bit */
    const drawBit = (bit) => create("span", bit ? "set" : "", String(bit));
    element("mask-files").replaceChildren(...columns.map((column) => create("span", "", fileName(column))));
    const masks = [...MASKS.map((mask) => [mask, this.last?.[mask] ?? 0]), ["free", this.free]];
    for (const [name, bits] of masks) {
      element(`mask-${name}`).replaceChildren(...columns.map((column) => drawBit((Number(bits) >> column) & 1)));
    }
  }
}

/**
 * @param {Search | undefined} search
 * @param {number} n
 */
export function drawSearchPanel(search, n) {
  const isRunning = search !== undefined && !search.isOver;
  setEnabled(element("watch"), !search && n <= LARGEST_SEARCH);
  for (const id of ["search-play", "search-step"]) setEnabled(element(id), isRunning);
  for (const id of ["search-restart", "search-close"]) setEnabled(element(id), Boolean(search));
  setText("watch-help", t(n <= LARGEST_SEARCH ? "watchHelp" : "watchLimit", { largest: LARGEST_SEARCH }));
  setText("search-play", t(search?.isPlaying ? "pause" : "playSearch"));
  setText("speed-text", t("stepsASecond", { steps: formatCount(stepsASecond()) }));
  element("speed").setAttribute("aria-valuetext", element("speed-text").textContent ?? "");
  showInSlot(search ? "masks" : "watch-help");
  search?.draw();
}
