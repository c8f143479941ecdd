// The state that both queens games have, and how each action changes it. Nothing here touches the browser.
//
// A puzzle's saved marks are the truth: every tab follows them, and whatever they displace can be had back with Undo.

import { dailyDayOf, dailyOrder } from "./daily.js";
import { leadsTo, puzzleLink, readSaved, resumed, savedAfterMove, savedAfterTick } from "./progress.js";
import { progressOf, withProgress } from "./saved.js";
import { among, givensOf, includes, playedOf, squareAt, withMarks } from "./squares.js";

/** @typedef {import("./squares.js").Setup} Setup */
/** @typedef {import("./saved.js").Saved} Saved */
/** @typedef {import("../net/api.js").Schemas["Explanation"]} Explanation */
/** @typedef {{text: import("../text/language.js").Key, values?: Record<string, string | number>}} Message */
/**
 * @template {Setup} S
 * @typedef {import("./progress.js").Rules<S>} Rules
 */
/**
 * @template {Setup} S
 * @typedef {object} BoardState
 * @property {boolean} isOpen Whether this game is the one in view.
 * @property {S} setup
 * @property {S[]} undo
 * @property {S[]} redo
 * @property {S} [otherMode] The board at which the other mode was left.
 * @property {Saved} saved
 * @property {string} today
 * @property {string} arrivedOn The day on which this board was opened.
 * @property {number} arrivals It goes up when another board takes this one's place.
 * @property {number} entries It goes up with each step that Back is to undo.
 * @property {import("./daily.js").Order} [order] The puzzle that is being fetched.
 * @property {{answer?: Explanation, presses: number}} [hint] Each further press shows the next part of a long one.
 * @property {Message} [message] The answer to the last press.
 */
/**
 * @template {Setup} S
 * @typedef {{type: "open", setup: S, from: "link" | "history" | "front page", wants?: "daily" | "draft"}
 *   | {type: "sync", saved: Saved, today: string}
 *   | {type: "tick", now: number}
 *   | {type: "toggle", cell: number, kind: "queens" | "blocked"}
 *   | {type: "empty", cell: number}
 *   | {type: "resize", n: number}
 *   | {type: "load", setup: S}
 *   | {type: "order", order: import("./daily.js").Order}
 *   | {type: "delivered", setup: S | undefined}
 *   | {type: "hinted", answer: Explanation}
 *   | {type: "say", message: Message}
 *   | {type: "close" | "clear" | "undo" | "redo" | "daily" | "switchMode" | "earlierDraft" | "hint" | "applyHint" | "dismiss"}
 * } BoardAction
 */

/**
 * @template {Setup} S
 * @param {S} setup
 * @param {{saved: Saved, today: string}} world
 * @returns {BoardState<S>}
 */
export function boardState(setup, { saved, today }) {
  // A stand-in, which is never put on the undo stack.
  return { isOpen: false, setup: awaited(setup), undo: [], redo: [], saved, today, arrivedOn: today, arrivals: 0, entries: 0 };
}

/**
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {BoardAction<S>} action
 * @returns {State}
 */
export function updateBoard(rules, state, action) {
  const { setup, saved } = state;
  switch (action.type) {
    case "open":
      return { ...open(rules, state, action), isOpen: true, entries: state.entries };
    case "close":
      return { ...hushed(state), isOpen: false };
    case "sync":
      return follow(rules, { ...state, today: action.today }, action.saved);
    case "tick":
      return state.isOpen ? { ...state, saved: savedAfterTick(rules, saved, setup, action.now) } : state;
    case "toggle": {
      const square = squareAt(action.cell, setup.n);
      return play(rules, state, withMarks(setup, [square], includes(setup[action.kind], square) ? undefined : action.kind));
    }
    case "empty":
      return play(rules, state, withMarks(setup, [squareAt(action.cell, setup.n)]));
    case "clear":
      return play(rules, state, setup.puzzle ? givensOf(setup) : { ...rules.blank(setup.n), uncropped: undefined });
    case "resize":
      return setup.puzzle ? state : play(rules, state, resized(rules, setup, action.n));
    case "undo":
      return restore(rules, state, "undo", "redo");
    case "redo":
      return restore(rules, state, "redo", "undo");
    case "load":
      return load(rules, state, action.setup);
    case "daily":
      if (dailyDayOf(rules.week, setup) === state.today) return { ...hushed(state), message: { text: "dailyShown" } };
      return { ...hushed(state), order: dailyOrder(rules.week, state.today) };
    case "order":
      return { ...hushed(state), order: action.order };
    case "delivered":
      return action.setup ? load(rules, state, action.setup) : { ...hushed(state), message: { text: "timedOut" } };
    case "switchMode":
      return switchMode(rules, state);
    case "earlierDraft": {
      const place = saved.drafts.findIndex(({ link }) => link === rules.link(setup));
      const draft = saved.drafts[place + 1] ?? saved.drafts[0];
      return draft ? load(rules, state, readSaved(rules, draft)) : state;
    }
    case "hint":
      if (state.hint?.answer?.step) return { ...state, hint: { ...state.hint, presses: state.hint.presses + 1 } };
      return setup.puzzle?.isAwaited ? state : { ...hushed(state), hint: { presses: 0 } };
    case "hinted":
      return state.hint ? hinted(rules, state, action.answer) : state;
    case "applyHint": {
      const { kind, squares = [] } = state.hint?.answer?.step ?? {};
      const mark = kind === "impossible" ? undefined : kind === "block" ? "blocked" : "queens";
      return play(rules, state, withMarks(setup, squares, mark));
    }
    case "say":
      return { ...hushed(state), message: action.message };
    case "dismiss":
      return setup.puzzle?.isAwaited ? state : hushed(state);
  }
}

/**
 * Without whatever was being said of the board, or fetched to replace it.
 * @template {BoardState<Setup>} State
 * @param {State} state
 * @returns {State}
 */
export const hushed = (state) => ({ ...state, hint: undefined, message: undefined, order: undefined });

/**
 * @template {Setup} S
 * @param {S} blank
 * @returns {S}
 */
const awaited = (blank) => ({ ...blank, puzzle: { queens: 0, blocked: 0, isAwaited: true } });

/**
 * @template {Setup} S
 * @param {S[]} stack
 * @param {S} setup
 */
const pushed = (stack, setup) => (setup.puzzle?.isAwaited ? stack : [...stack, setup]);

/**
 * A move of the player's.
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {Partial<S> | Partial<Setup>} changes
 * @returns {State}
 */
export function play(rules, state, changes) {
  const next = { ...state.setup, ...changes };
  if (next.puzzle?.isAwaited || rules.link(next) === rules.link(state.setup)) return state;
  return moveTo(rules, { ...state, undo: [...state.undo, state.setup], redo: [] }, next);
}

/**
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {S} setup
 * @returns {State}
 */
function moveTo(rules, state, setup) {
  const saved = savedAfterMove(rules, state.saved, state.setup, setup);
  return { ...hushed(state), setup, saved, entries: state.entries + (setup.puzzle ? 0 : 1) };
}

/**
 * Another board comes into view. That saves nothing.
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {S} setup
 * @returns {State}
 */
function arriveAt(rules, state, setup) {
  const isReplaced = state.setup.puzzle?.isAwaited && setup.puzzle;
  const changesMode = Boolean(setup.puzzle) !== Boolean(state.setup.puzzle) && !state.setup.puzzle?.isAwaited;
  return {
    ...hushed(state),
    setup,
    otherMode: changesMode ? state.setup : state.otherMode,
    order: setup.puzzle?.isAwaited ? dailyOrder(rules.week, state.today) : undefined,
    arrivedOn: state.today,
    arrivals: state.arrivals + 1,
    entries: state.entries + (isReplaced ? 0 : 1),
  };
}

/**
 * Another board takes this one's place. A puzzle that was begun is resumed, unless it brings other marks.
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {S} setup
 * @returns {State}
 */
export function load(rules, state, setup) {
  const own = resumed(rules, state.saved, setup);
  const next = leadsTo(setup, own) ? own : setup;
  if (rules.link(next) === rules.link(state.setup)) return arriveAt(rules, state, next);
  const undo = pushed(state.undo, state.setup);
  const displacesOwn = next !== own && rules.link(own) !== rules.link(state.setup);
  return arriveAt(rules, { ...state, undo: displacesOwn ? [...undo, own] : undo, redo: [] }, next);
}

/**
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {Extract<BoardAction<S>, {type: "open"}>} action
 * @returns {State}
 */
function open(rules, state, { setup, from, wants }) {
  const [draft] = state.saved.drafts;
  if (wants === "draft" && draft) return load(rules, state, readSaved(rules, draft));
  // The page's own links may be older than what another tab has saved.
  const next = from === "link" ? setup : resumed(rules, state.saved, setup);
  const wantsDaily = wants === "daily" || (from === "front page" && isSpent(rules, next, state.today));
  return load(rules, state, wantsDaily ? awaitedDaily(rules, state.today) : next);
}

/**
 * Whether a puzzle is solved, or is that of an earlier day.
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {S} setup
 * @param {string} today
 */
const isSpent = (rules, setup, today) => setup.puzzle && (rules.isSolved(setup) || (setup.puzzle.day ?? today) < today);

/**
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {string} today
 */
const awaitedDaily = (rules, today) => awaited(rules.blank(dailyOrder(rules.week, today).n));

/**
 * Takes up what is saved, with any move that another tab has made in this puzzle.
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {Saved} saved
 * @returns {State}
 */
function follow(rules, state, saved) {
  const { setup } = state;
  const puzzle = puzzleLink(rules, setup);
  const hasMoved = setup.puzzle && progressOf(saved, puzzle).played !== progressOf(state.saved, puzzle).played;
  const next = hasMoved ? resumed(rules, saved, setup) : setup;
  if (rules.link(next) === rules.link(setup)) return { ...state, saved };
  return { ...state, saved, setup: next, hint: undefined, undo: [...state.undo, setup], redo: [] };
}

/**
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {"undo" | "redo"} from
 * @param {"undo" | "redo"} to
 * @returns {State}
 */
function restore(rules, state, from, to) {
  const { setup } = state;
  const next = state[from].at(-1);
  if (!next) return state;
  const shifted = { ...state, [from]: state[from].slice(0, -1), [to]: pushed(state[to], setup) };
  const isMove = next.puzzle ? puzzleLink(rules, next) === puzzleLink(rules, setup) : !setup.puzzle;
  if (!isMove) return arriveAt(rules, shifted, resumed(rules, state.saved, next));
  // Between two drafts that are both saved, neither is a change to the other.
  const isSaved = !next.puzzle && state.saved.drafts.some(({ link }) => link === rules.link(next));
  return isSaved ? arriveAt(rules, shifted, next) : moveTo(rules, shifted, next);
}

/**
 * Each mode returns to the board that it was left at, in this tab or else in any.
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @returns {State}
 */
function switchMode(rules, state) {
  const { setup, saved, otherMode } = state;
  const isLeft = otherMode && Boolean(otherMode.puzzle) !== Boolean(setup.puzzle);
  if (isLeft) return load(rules, state, resumed(rules, saved, otherMode));
  if (setup.puzzle) return load(rules, state, saved.drafts[0] ? readSaved(rules, saved.drafts[0]) : rules.blank(setup.n));
  const link = saved.progress.find(({ played }) => played?.startsWith(`#${rules.name}`))?.played;
  const last = link && readSaved(rules, { link });
  return load(rules, state, last && !isSpent(rules, last, state.today) ? last : awaitedDaily(rules, state.today));
}

/**
 * What a smaller size cuts off is kept, and comes back with a larger one.
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {S} setup
 * @param {number} n
 * @returns {S}
 */
function resized(rules, setup, n) {
  const whole = setup.uncropped ? rules.overlaid(setup, readSaved(rules, { link: setup.uncropped })) : setup;
  return { ...rules.resized(whole, n), uncropped: n < whole.n ? rules.link(whole) : undefined };
}

/**
 * @template {Setup} S
 * @template {BoardState<S>} State
 * @param {Rules<S>} rules
 * @param {State} state
 * @param {Explanation} answer
 * @returns {State}
 */
function hinted(rules, state, answer) {
  const { setup, saved } = state;
  const { queens, blocked } = playedOf(setup);
  let { step } = answer;
  // Only the player's own marks can be taken back.
  if (step?.kind === "impossible") step = { ...step, squares: step.squares.filter(among([...queens, ...blocked])) };
  const puzzle = puzzleLink(rules, setup);
  const hints = (progressOf(saved, puzzle).hints ?? 0) + 1;
  const counted = setup.puzzle && step ? withProgress(saved, puzzle, { hints }) : saved;
  return { ...state, saved: counted, hint: { answer: { ...answer, step }, presses: 0 } };
}

/**
 * Whether a new day has begun since this puzzle was the one to play.
 * @param {BoardState<Setup>} state
 */
export const isNewDay = ({ setup: { puzzle }, arrivedOn, today }) => puzzle !== undefined && (puzzle.day ?? arrivedOn) < today;
