// Runs either queens game in the browser. It passes each action to the game's `update`, and then makes the store, the
// address, the requests and the picture agree with the new state.

import { copyFrom } from "../clipboard.js";
import { element, input, onClick, stamp } from "../dom.js";
import { rememberPlayed, showLink } from "../history.js";
import { Query } from "../net/query.js";
import { showLinkDamage } from "../notice.js";
import { recall, remember } from "../storage.js";
import { dayOf } from "./daily.js";
import { PuzzleMenu } from "./menu.js";
import { drawClock } from "./panel.js";
import { parseSaved, storeNames } from "./saved.js";
import { boardState } from "./state.js";

/** @typedef {import("./squares.js").Setup} Setup */
/** @typedef {import("../net/task.js").Client} Client */
/**
 * @template {Setup} S
 * @template State, Action
 * @typedef {object} Game
 * @property {import("./progress.js").Rules<S>} rules
 * @property {import("./menu.js").Range} range
 * @property {(board: import("./state.js").BoardState<S>) => State} start
 * @property {(state: State, action: Action | import("./state.js").BoardAction<S>) => State} update
 * @property {(state: State, before: State) => void} ask Starts and stops the game's own requests.
 * @property {(state: State) => void} render
 * @property {(setup: S) => string} address Its link, with whatever else the address holds.
 * @property {(client: Client, order: import("./daily.js").Order) => Promise<S | undefined>} fetchPuzzle
 * @property {(client: Client, setup: S) => Promise<import("./state.js").Explanation>} fetchHint
 */

/** The buttons that stand for an action, by the ends of their ids. */
const BUTTONS = /** @type {const} */ ({
  undo: "undo",
  redo: "redo",
  clear: "clear",
  daily: "daily",
  hint: "hint",
  "apply-hint": "applyHint",
  "earlier-draft": "earlierDraft",
});

/**
 * @template {Setup} S
 * @template {import("./state.js").BoardState<S>} State
 * @template {{type: string}} Action
 */
export class Table {
  puzzleQuery = new Query(() => this.refresh());
  hintQuery = new Query(() => this.refresh());
  #game;
  #menu;
  #names;
  #address = "";

  /** @param {Game<S, State, Action>} game */
  constructor(game) {
    for (const template of ["table", "modes", "puzzles", "sharing"]) stamp(template, game.rules.name);
    this.#game = game;
    this.#menu = new PuzzleMenu(game.rules.name, game.range);
    this.#names = storeNames(game.range.storePrefix);
    this.state = game.start(boardState(game.rules.blank(1), this.#world()));
    this.#watch();
  }

  /**
   * @param {import("../link.js").Link} link
   * @param {{isFrontPage: boolean, wants?: "daily" | "draft"}} circumstances
   */
  open(link, { isFrontPage, wants }) {
    const setup = this.#game.rules.read(link);
    const from = isFrontPage ? "front page" : link.isRevisited ? "history" : "link";
    this.#address = "";
    this.dispatch({ type: "open", setup, from, wants: link.choice("daily", ["on"]) ? "daily" : wants });
    showLinkDamage(link.isDamaged);
  }

  /** @param {Action | import("./state.js").BoardAction<S>} action */
  dispatch(action) {
    const { update, rules } = this.#game;
    const before = this.state;
    // Another tab may have saved something, and a new day may have begun.
    const synced = update(before, { type: "sync", ...this.#world() });
    const state = update(synced, action);
    this.state = state;
    for (const list of /** @type {(keyof import("./saved.js").Saved)[]} */ (Object.keys(this.#names))) {
      if (state.saved[list] !== synced.saved[list]) remember("localStorage", this.#names[list], JSON.stringify(state.saved[list]));
    }
    if (state.setup !== synced.setup && state.arrivals === synced.arrivals) rememberPlayed(rules.link(state.setup));
    const isJustTime = action.type === "tick" && state.setup === before.setup && state.today === before.today;
    if (isJustTime) drawClock(rules, state);
    else this.refresh(before);
  }

  refresh(before = this.state) {
    const { state } = this;
    const { address, ask, render, fetchPuzzle, fetchHint } = this.#game;
    if (state.isOpen && address(state.setup) !== this.#address) {
      this.#address = address(state.setup);
      showLink(this.#address, state.entries !== before.entries);
    }
    this.puzzleQuery.follow(state.order, async (client, order) => {
      this.dispatch({ type: "delivered", setup: await fetchPuzzle(client, order) });
    });
    this.hintQuery.follow(state.hint && !state.hint.answer && state.setup, async (client, setup) => {
      this.dispatch({ type: "hinted", answer: await fetchHint(client, setup) });
    });
    ask(state, before);
    if (state.isOpen) render(state);
  }

  /**
   * The keys that both games have on a square.
   * @param {number} cell
   * @param {string} key
   * @returns {boolean} Whether it is one of them.
   */
  press(cell, key) {
    const name = key.toLowerCase();
    if (name === "h") element(this.#id("hint")).click();
    else if (name === "q") this.dispatch({ type: "toggle", cell, kind: "queens" });
    else if (name === "x" || name === "rightclick") this.dispatch({ type: "toggle", cell, kind: "blocked" });
    else if (name === "backspace" || name === "delete") this.dispatch({ type: "empty", cell });
    else return false;
    return true;
  }

  /** @param {string} part */
  #id(part) {
    return `${this.#game.rules.name}-${part}`;
  }

  #world() {
    return { saved: parseSaved((list) => recall("localStorage", this.#names[list])), today: dayOf(new Date()) };
  }

  /** Follows another tab. It saves nothing, or it could overwrite that tab's next move with the one that it has just read. */
  #catchUp() {
    const before = this.state;
    if (!before.isOpen) return;
    this.state = this.#game.update(before, { type: "sync", ...this.#world() });
    this.refresh(before);
  }

  #watch() {
    onClick(this.#id("daily"), () => this.puzzleQuery.forgetFailure());
    onClick(this.#id("hint"), () => this.hintQuery.forgetFailure());
    onClick(this.#id("apply-hint"), () => {
      if (document.activeElement?.id === this.#id("apply-hint")) element(this.#id("hint")).focus({ preventScroll: true });
    });
    for (const [part, type] of Object.entries(BUTTONS)) onClick(this.#id(part), () => this.dispatch({ type }));
    onClick(this.#id("new-puzzle"), () => this.dispatch({ type: "order", order: this.#menu.randomOrder() }));
    onClick(this.#id("share"), () => copyFrom(this.#id("share"), input(this.#id("share-link"))));
    onClick(this.#id("share-result"), () => copyFrom(this.#id("share-result"), input(this.#id("result-line"))));
    element(this.#id("mode")).addEventListener("change", () => this.dispatch({ type: "switchMode" }));
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.state.isOpen && !document.querySelector("dialog[open]")) this.dispatch({ type: "dismiss" });
    });
    window.addEventListener("storage", ({ key }) => key?.endsWith(this.#names.clocks) || this.#catchUp());
    document.addEventListener("visibilitychange", () => this.#catchUp());
    setInterval(() => this.state.isOpen && !document.hidden && this.dispatch({ type: "tick", now: Date.now() }), 1000);
  }
}
