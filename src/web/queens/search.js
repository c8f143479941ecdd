// Plays back the textbook backtracking search, with its three bit masks.

import { includes } from "../board/squares.js";

/** @typedef {import("../net/api.js").Schemas["TraceStep"]} Step */
/**
 * @typedef {object} Search
 * @property {number[]} columns The column of the queen in each row so far.
 * @property {Step} [last]
 * @property {Step[]} ahead Fetched, and not yet shown.
 * @property {string | null} [cursor] Undefined before the first page, and null after the last.
 * @property {boolean} isPlaying
 * @property {number} owed Presses of Step that wait for a page.
 * @property {number} steps
 * @property {number} solutions
 */
/**
 * @typedef {{type: "step" | "playOrPause"}
 *   | {type: "frame", steps: number}
 *   | {type: "page", page: import("../net/api.js").Schemas["TracePage"]}
 * } Action
 */

export const LARGEST_SEARCH = 16;
export const MASKS = /** @type {const} */ (["columns", "left", "right"]);
export const PAGE_SIZE = 2000;

/** @type {Search} */
export const NEW_SEARCH = { columns: [], ahead: [], isPlaying: false, owed: 0, steps: 0, solutions: 0 };

/** @param {Search} search */
export const isOver = ({ cursor, ahead }) => cursor === null && ahead.length === 0;

/** @param {Search} search */
export const needsSteps = ({ cursor, ahead }) => cursor !== null && ahead.length < PAGE_SIZE / 2;

/**
 * @param {Search} search
 * @param {Action} action
 * @returns {Search}
 */
export function updateSearch(search, action) {
  switch (action.type) {
    case "playOrPause":
      return { ...search, isPlaying: !search.isPlaying };
    case "step":
      return paid({ ...search, isPlaying: false, owed: search.owed + 1 });
    case "page":
      return paid({ ...search, ahead: [...search.ahead, ...action.page.steps], cursor: action.page.next_cursor });
    case "frame": {
      // Play stops short at a solution, so that it is seen.
      const toSolution = search.ahead.findIndex((step) => step.action === "solution") + 1;
      return advanced(search, Math.min(action.steps, toSolution || Infinity));
    }
  }
}

/** @param {Search} search */
const paid = (search) => ({ ...advanced(search, search.owed), owed: Math.max(0, search.owed - search.ahead.length) });

/**
 * @param {Search} search
 * @param {number} most Steps.
 * @returns {Search}
 */
function advanced(search, most) {
  const taken = search.ahead.slice(0, most);
  let { columns, solutions } = search;
  for (const { action, row, column } of taken) {
    if (action === "solution") solutions++;
    else columns = [...columns.slice(0, row), ...(action === "place" ? [column] : [])];
  }
  const ahead = search.ahead.slice(most);
  const next = { ...search, columns, solutions, ahead, last: taken.at(-1) ?? search.last, steps: search.steps + taken.length };
  return { ...next, isPlaying: search.isPlaying && !isOver(next) };
}

/**
 * The squares of the next row that the search will try: those that neither a mask nor the board rules out.
 * @param {Search} search
 * @param {import("../board/squares.js").Board} board
 */
export function freeMask({ columns, last }, { n, queens, blocked }) {
  const row = columns.length;
  const attacked = MASKS.reduce((bits, mask) => bits | (last?.[mask] ?? 0), 0);
  // A given queen is her row's only choice.
  const allowed = [...Array(row < n ? n : 0).keys()].filter(
    (column) => !includes(blocked, [row, column]) && queens.every((queen) => queen[0] !== row || queen[1] === column),
  );
  return allowed.reduce((bits, column) => bits | (1 << column), 0) & ~attacked;
}
