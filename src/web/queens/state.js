// The state of N-Queens, and how each action changes it. Nothing here touches the browser.

import { squaresOf, withMarks } from "../board/squares.js";
import { hushed, load, play, updateBoard } from "../board/state.js";
import { rules } from "./rules.js";
import { NEW_SEARCH, updateSearch } from "./search.js";
import { NO_SOLUTIONS, shownSolution, updateSolutions } from "./solutions.js";

/** @typedef {import("../board/squares.js").Setup} Setup */
/** @typedef {import("../net/api.js").Schemas} Schemas */
/** @typedef {{check?: Schemas["Report"], hints?: Schemas["Hints"]}} Verdict What the server has said of this very board. */
/**
 * @typedef {object} Exploring
 * @property {Verdict} verdict
 * @property {import("./solutions.js").Solutions} solutions
 * @property {import("./search.js").Search} [search] While it is open, it has the board.
 * @property {import("./count.js").Phase} count That of the board that was last explored, even while it is out of view.
 */
/** @typedef {import("../board/state.js").BoardState<Setup> & Exploring} State */
/**
 * @typedef {{type: "examined", link: string, verdict: Verdict}
 *   | {type: "counting", count: import("./count.js").Phase}
 *   | {type: "solutions", action: import("./solutions.js").Action}
 *   | {type: "search", action: import("./search.js").Action}
 *   | {type: "completed", solution: number[]}
 *   | {type: "takeApart" | "changeAids" | "watch" | "closeSearch" | "complete"}
 * } Action
 */

/**
 * @param {import("../board/state.js").BoardState<Setup>} board
 * @returns {State}
 */
export const start = (board) => ({ ...board, verdict: {}, solutions: NO_SOLUTIONS, count: { phase: "idle" } });

/**
 * @param {State} state
 * @param {Action | import("../board/state.js").BoardAction<Setup>} action
 * @returns {State}
 */
export function update(state, action) {
  const next = act(state, action);
  return next.setup === state.setup ? next : { ...next, verdict: {}, solutions: NO_SOLUTIONS, search: undefined };
}

/**
 * The board shows one thing at a time: a hint, a solution, the search or just itself.
 * @param {State} state
 * @returns {State}
 */
const bare = (state) => ({ ...state, search: undefined, solutions: updateSolutions(state.solutions, { type: "hide" }) });

/**
 * @param {State} state
 * @param {Action | import("../board/state.js").BoardAction<Setup>} action
 * @returns {State}
 */
function act(state, action) {
  const { setup } = state;
  switch (action.type) {
    case "examined":
      return action.link === rules.link(setup) ? { ...state, verdict: { ...state.verdict, ...action.verdict } } : state;
    case "counting":
      return { ...state, count: action.count };
    case "takeApart":
      return load(rules, state, { ...setup, puzzle: undefined });
    case "changeAids":
      return { ...bare(hushed(state)), verdict: { check: state.verdict.check } };
    case "solutions":
      return { ...hushed(state), search: undefined, solutions: updateSolutions(state.solutions, action.action) };
    case "complete": {
      const solution = shownSolution(state.solutions);
      return act(state, solution ? { type: "completed", solution } : { type: "solutions", action: { type: "solve" } });
    }
    case "completed":
      return play(rules, bare(state), withMarks(setup, squaresOf(action.solution), "queens"));
    case "watch":
      return { ...bare(hushed(state)), search: NEW_SEARCH };
    case "search":
      return { ...state, search: state.search && updateSearch(state.search, action.action) };
    case "closeSearch":
      return bare(state);
    case "toggle":
    case "empty":
      return state.search ? state : updateBoard(rules, state, action);
    case "hint":
    case "clear":
    case "close":
    case "dismiss":
      return updateBoard(rules, bare(state), action);
    default:
      return updateBoard(rules, state, action);
  }
}

/**
 * The board with the queens that are drawn on it, whoever put them there.
 * @param {State} state
 */
export function asShown({ setup, search, solutions }) {
  return { ...setup, ...withMarks(setup, squaresOf(search?.columns ?? shownSolution(solutions) ?? []), "queens") };
}
