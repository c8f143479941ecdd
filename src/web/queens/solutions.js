// Stepping through a board's solutions, or asking for just one.

/**
 * @typedef {object} Solutions
 * @property {number[][]} found
 * @property {number} wanted The one that the player has asked for, which may still be on its way; or -1.
 * @property {string | null} [cursor] Undefined before the first page, and null after the last.
 * @property {boolean} isSolving
 * @property {number} attempts Another seed gives a search that ran out of time a new chance.
 * @property {"impossible" | "timedOut"} [message]
 */
/**
 * @typedef {{type: "next" | "previous" | "hide" | "solve"}
 *   | {type: "unsolved", isImpossible: boolean}
 *   | {type: "page", page: import("../net/api.js").Schemas["SolutionsPage"]}
 * } Action
 */

/** @type {Solutions} */
export const NO_SOLUTIONS = { found: [], wanted: -1, isSolving: false, attempts: 0 };

/** @param {Solutions} solutions */
export const shownIndex = ({ found, wanted }) => Math.min(wanted, found.length - 1);

/**
 * @param {Solutions} solutions
 * @returns {number[] | undefined}
 */
export const shownSolution = (solutions) => solutions.found[shownIndex(solutions)];

/** @param {Solutions} solutions */
export const needsPage = ({ found, wanted, cursor }) => wanted >= found.length && cursor !== null;

/**
 * @param {Solutions} solutions
 * @param {Action} action
 * @returns {Solutions}
 */
export function updateSolutions(solutions, action) {
  const calm = { ...solutions, isSolving: false, message: undefined };
  switch (action.type) {
    case "next":
      return { ...calm, wanted: solutions.wanted + 1 };
    case "previous":
      return { ...calm, wanted: shownIndex(solutions) - 1 };
    case "hide":
      return { ...calm, wanted: -1 };
    case "solve":
      return { ...calm, wanted: -1, isSolving: true };
    case "unsolved":
      return { ...calm, attempts: solutions.attempts + 1, message: action.isImpossible ? "impossible" : "timedOut" };
    case "page": {
      const cursor = action.page.next_cursor;
      const found = [...solutions.found, ...action.page.solutions];
      const next = { ...calm, found, cursor, wanted: Math.min(solutions.wanted, found.length - 1) };
      if (action.page.solutions.length > 0) return next;
      return { ...next, message: cursor ? "timedOut" : found.length === 0 ? "impossible" : undefined };
    }
  }
}
