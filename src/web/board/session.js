// A sitting at either queens game: the board in play, its history and link, puzzles, hints and the clock.
//
// The link holds the whole game. Stored progress follows the visitor's own moves, and is only read back when a puzzle
// arrives without marks, so a history entry always shows just what it says.

import { copyFrom } from "../clipboard.js";
import { element, input, onClick, setEnabled, setText, stamp } from "../dom.js";
import { addressOf, pushLink, replaceLink } from "../history.js";
import { Link } from "../link.js";
import { showLinkDamage } from "../notice.js";
import { reply, revealBoard, showInSlot } from "../steady.js";
import { recall, remember } from "../storage.js";
import { formatDay, t } from "../text/language.js";
import { Hint } from "./hint.js";
import { formatClock, progressOf, saveProgress } from "./progress.js";
import { Puzzles } from "./puzzles.js";
import { givensOf, includes, squareAt, withMarks } from "./squares.js";

/** @typedef {import("./squares.js").Setup} Setup */
/** @typedef {(fragment: string) => void} Recorder */
/**
 * @template {Setup} S
 * @typedef {object} Game What sets one game apart from the other.
 * @property {"queens" | "regions"} name
 * @property {import("./puzzles.js").Range} range
 * @property {(n: number) => S} blank
 * @property {(answer: any, name: Pick<import("./squares.js").Puzzle, "difficulty" | "day">) => S} puzzleFrom
 * @property {(link: Link) => S} read
 * @property {(setup: S, overrides?: Record<string, string | undefined>) => string} link
 * @property {() => Record<string, string | undefined>} [overrides] The switches that a link has set for this board.
 * @property {(setup: S) => {played: object}} hintQuestion
 * @property {(setup: S) => import("./hint-text.js").Names} names
 * @property {(text: string) => (Node | string)[]} [decorate]
 * @property {(setup: S) => S} takeApart A puzzle as a board that is free to change.
 * @property {(isNewGame: boolean) => void} onShow
 * @property {() => void} draw
 */

/** @template {Setup} S */
export class Session {
  /** @type {Record<"undo" | "redo", S[]>} */
  #stacks = { undo: [], redo: [] };
  #isOpen = false;
  #isSolved = false;
  /** @type {(() => string) | undefined} The answer to the last press, in the language of the moment. */
  #answer;
  #game;
  #puzzles;

  /** @param {Game<S>} game */
  constructor(game) {
    for (const template of ["table", "modes", "puzzles", "sharing"]) stamp(template, game.name);
    this.#game = game;
    this.#puzzles = new Puzzles(game.name, game.range, game.draw);
    this.setup = game.blank(this.#puzzles.size);
    this.hint = new Hint(this.setup, game.draw);
    this.#watch();
    setInterval(() => this.#tick(), 1000);
  }

  /** @param {string} part */
  id(part) {
    return `${this.#game.name}-${part}`;
  }

  /**
   * @param {Link} link
   * @param {boolean} [wantsDaily]
   */
  open(link, wantsDaily = false) {
    const read = this.#game.read(link);
    const isDaily = link.choice("daily", ["on"]) || wantsDaily;
    const next = isDaily ? this.#awaited() : link.isRevisited ? read : this.resumed(read);
    // Back is a change like any other, which Undo takes back.
    if (this.#isOpen && !this.#isShown(next)) this.#saveForUndo();
    this.#isOpen = true;
    this.#show(next, replaceLink);
    showLinkDamage(link.isDamaged);
  }

  close() {
    this.#isOpen = false;
    this.hint.dismiss();
    this.#puzzles.stop();
  }

  /**
   * A move of the visitor's.
   * @param {Partial<S>} changes
   */
  play(changes) {
    const next = { ...this.setup, ...changes };
    if (this.#isShown(next) || next.puzzle?.isAwaited) return this.#game.draw();
    this.#saveForUndo();
    this.#move(next);
  }

  /**
   * Puts a queen or a cross on a square in place of what was there, or takes it off.
   * @param {number} cell
   * @param {"queens" | "blocked"} kind
   */
  toggle(cell, kind) {
    const square = squareAt(cell, this.setup.n);
    this.mark([square], includes(this.setup[kind], square) ? undefined : kind);
  }

  /**
   * @param {import("./squares.js").Square[]} squares
   * @param {"queens" | "blocked"} [kind] Without it, they are emptied.
   */
  mark(squares, kind) {
    this.play(/** @type {Partial<S>} */ (withMarks(this.setup, squares, kind)));
  }

  /**
   * The keys that both games have on a square.
   * @param {number} cell
   * @param {string} key
   * @returns {boolean} Whether it is one of them.
   */
  press(cell, key) {
    const name = key.toLowerCase();
    if (name === "h") element(this.id("hint")).click();
    else if (name === "q") this.toggle(cell, "queens");
    else if (name === "x" || name === "rightclick") this.toggle(cell, "blocked");
    else if (name === "backspace" || name === "delete") this.mark([squareAt(cell, this.setup.n)]);
    else return false;
    return true;
  }

  /**
   * Another board takes this one's place.
   * @param {S} next
   * @param {Recorder} record
   */
  load(next, record = pushLink) {
    if (!this.#isShown(next)) this.#saveForUndo();
    this.#show(next, record, true);
    revealBoard();
  }

  /**
   * A puzzle without marks as the visitor left it, or else their first move would overwrite that progress.
   * @param {S} setup
   */
  resumed(setup) {
    const { played } = progressOf(this.#game.link(setup));
    return typeof played === "string" ? this.#game.read(new Link(played)) : setup;
  }

  /** @param {() => string} answer It is shown above the board, until the board changes. */
  say(answer) {
    this.#answer = answer;
    this.#game.draw();
    reply(this.id("answer"));
  }

  /** @param {Recorder} record */
  record(record = replaceLink) {
    record(this.#game.link(this.setup, this.#game.overrides?.()));
  }

  /** Stops the clock. A daily puzzle counts if the visitor's own move ended it. */
  markSolved() {
    this.#isSolved = true;
    const { puzzle } = this.setup;
    if (!puzzle || this.#progress.played !== this.#game.link(this.setup)) return;
    saveProgress(this.#progress.puzzle, { isSolved: true });
    if (puzzle.day) this.#puzzles.markSolved(puzzle.day);
  }

  /** @param {S} [shared] What Copy link shares. A puzzle goes without the player's progress. */
  draw(shared = this.setup) {
    const { setup, hint } = this;
    const { name, names, decorate, link } = this.#game;
    const mode = modeOf(setup);
    const isReady = !setup.puzzle?.isAwaited;
    element(this.id("game")).dataset.mode = mode;
    element(this.id("game")).classList.toggle("awaiting", !isReady);
    for (const radio of element(this.id("mode")).querySelectorAll("input")) radio.checked = radio.value === mode;
    setText(this.id("free-name"), t(`${name}Free`));
    setText(this.id("take-apart"), t(`${name}TakeApart`));
    setText(this.id("name"), this.#name());
    setText(this.id("answer"), this.#answer?.() ?? "");
    setText(this.id("apply-hint"), t(hint.step?.kind === "impossible" ? "takeOff" : "applyHint"));
    const [box, text] = [element(this.id("hint-text")), hint.text(names(setup))];
    if (box.dataset.source !== text) box.replaceChildren(...(decorate?.(text) ?? [text]));
    box.dataset.source = text;
    // A hint that is too long for its place is set in smaller type.
    box.classList.remove("long");
    box.classList.toggle("long", box.offsetHeight > element(this.id("replies")).offsetHeight);
    input(this.id("share-link")).value = addressOf(link(setup.puzzle ? givensOf(setup) : shared));
    const enabled = {
      undo: this.#stacks.undo.length > 0,
      redo: this.#stacks.redo.length > 0,
      hint: isReady,
      "apply-hint": Boolean(hint.step?.squares.length),
      "take-apart": isReady,
    };
    for (const [part, isEnabled] of Object.entries(enabled)) setEnabled(element(this.id(part)), isEnabled);
    this.#puzzles.draw();
    this.#drawClock();
  }

  get #progress() {
    return progressOf(this.#game.link(givensOf(this.setup)));
  }

  /** @param {S} setup */
  #isShown(setup) {
    return this.#game.link(setup) === this.#game.link(this.setup);
  }

  /** @returns {S} */
  #awaited() {
    return { ...this.#game.blank(this.#puzzles.size), puzzle: { queens: 0, blocked: 0, isAwaited: true } };
  }

  #saveForUndo() {
    if (!this.setup.puzzle?.isAwaited) this.#stacks.undo.push(this.setup);
    this.#stacks.redo = [];
  }

  /**
   * @param {"undo" | "redo"} from
   * @param {"undo" | "redo"} to
   */
  #restore(from, to) {
    if (!this.setup.puzzle?.isAwaited) this.#stacks[to].push(this.setup);
    this.#move(this.#stacks[from].pop() ?? this.setup);
  }

  /** @param {S} next */
  #move(next) {
    const { link } = this.#game;
    const { puzzle, isSolved } = this.#progress;
    // Undo may lead to another puzzle, or to a board that is none.
    if (next.puzzle && link(givensOf(next)) === puzzle) {
      const startsOver = isSolved && [this.setup, next].some((setup) => link(setup) === puzzle);
      saveProgress(puzzle, { played: link(next), ...(startsOver && { seconds: 0, isSolved: false }) });
    }
    this.#show(next, pushLink);
  }

  /**
   * @param {S} next
   * @param {Recorder} record
   */
  #show(next, record, isNewGame = false) {
    this.hint.dismiss();
    this.#puzzles.stop();
    [this.setup, this.hint, this.#isSolved] = [next, new Hint(next, this.#game.draw), false];
    showInSlot(this.id("position"));
    remember("sessionStorage", this.id(modeOf(next)), this.#game.link(next));
    this.#game.onShow(isNewGame);
    this.record(record);
    if (next.puzzle?.isAwaited) this.#fetch("daily");
    this.#game.draw();
  }

  /** @param {"daily" | "random"} kind */
  #fetch(kind) {
    if (kind === "daily" && this.#puzzles.isTodays(this.setup)) {
      this.#puzzles.stop();
      if (this.#isShown(givensOf(this.setup))) this.load(this.resumed(this.setup));
      return this.say(() => t("dailyShown"));
    }
    this.#puzzles.fetch(kind, (answer, name) => {
      this.load(this.resumed(this.#game.puzzleFrom(answer, name)), this.setup.puzzle?.isAwaited ? replaceLink : pushLink);
    });
    this.say(() => this.#puzzles.text);
  }

  /** Each mode returns to the board that it was left at. */
  #switchMode() {
    const mode = this.setup.puzzle ? "free" : "puzzle";
    const left = new Link(recall("sessionStorage", this.id(mode)) ?? "");
    const last = left.isBare ? this.#game.blank(this.setup.n) : this.#game.read(left);
    this.load(mode === "puzzle" && !last.puzzle ? this.#awaited() : last);
  }

  #name() {
    const { n, puzzle } = this.setup;
    if (!puzzle) return `${t(`${this.#game.name}FreeName`)} · ${n} × ${n}`;
    const difficulty = puzzle.difficulty && t(puzzle.difficulty);
    const parts = puzzle.day ? [formatDay(puzzle.day), difficulty] : [difficulty, `${n} × ${n}`];
    return [t(puzzle.day || puzzle.isAwaited ? "daily" : "puzzle"), ...parts].filter(Boolean).join(" · ");
  }

  #tick() {
    const { puzzle } = this.setup;
    if (!this.#isOpen || document.hidden || !puzzle || puzzle.isAwaited) return;
    const progress = this.#progress;
    if (!this.#isSolved && !progress.isSolved) saveProgress(progress.puzzle, { seconds: progress.seconds + 1 });
    this.#drawClock();
  }

  #drawClock() {
    setText(this.id("clock"), this.setup.puzzle ? formatClock(this.#progress.seconds) : "");
  }

  #watch() {
    const actions = {
      undo: () => this.#restore("undo", "redo"),
      redo: () => this.#restore("redo", "undo"),
      daily: () => this.#fetch("daily"),
      "new-puzzle": () => this.#fetch("random"),
      share: () => copyFrom(this.id("share"), input(this.id("share-link"))),
      hint: () => {
        this.hint.ask(this.#game.range.route, this.#game.hintQuestion(this.setup));
        reply(this.id("hint-text"));
        this.#game.draw();
      },
      "apply-hint": () => {
        if (document.activeElement === element(this.id("apply-hint"))) element(this.id("hint")).focus();
        this.play(/** @type {Partial<S>} */ (this.hint.applied()));
      },
      "take-apart": () => {
        this.load(this.#game.takeApart(this.setup));
        element(this.id("mode")).querySelectorAll("input")[1].focus({ preventScroll: true });
      },
    };
    for (const [part, action] of Object.entries(actions)) onClick(this.id(part), action);
    element(this.id("mode")).addEventListener("change", () => this.#switchMode());
  }
}

/** @param {Setup} setup */
const modeOf = ({ puzzle }) => (puzzle ? "puzzle" : "free");
