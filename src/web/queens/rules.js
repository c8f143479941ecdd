// What sets N-Queens apart from the other queens game.

import { among } from "../board/squares.js";
import { readSetup, setupLink } from "./links.js";

/** @typedef {import("../board/squares.js").Setup} Setup */
/** @typedef {import("../board/squares.js").Square} Square */

/**
 * @param {Square} a
 * @param {Square} b
 */
export function attacks(a, b) {
  const [down, across] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

/** @param {number} n */
const fitsIn = (n) => (/** @type {Square} */ square) => Math.max(...square) < n;

/** @type {import("../board/progress.js").Rules<Setup>} */
export const rules = {
  name: "queens",
  week: [
    { n: 8, difficulty: "easy" },
    { n: 9, difficulty: "easy" },
    { n: 9, difficulty: "medium" },
    { n: 10, difficulty: "medium" },
    { n: 10, difficulty: "hard" },
    { n: 11, difficulty: "hard" },
    { n: 12, difficulty: "hard" },
  ],
  blank: (n) => ({ n, queens: [], blocked: [] }),
  read: readSetup,
  link: setupLink,
  isSolved: ({ n, queens, blocked }) =>
    queens.length === n && !queens.some(among(blocked)) && !queens.some((a) => queens.some((b) => attacks(a, b))),
  resized: ({ queens, blocked }, n) => ({ n, queens: queens.filter(fitsIn(n)), blocked: blocked.filter(fitsIn(n)) }),
  overlaid(small, large) {
    /** @param {"queens" | "blocked"} kind */
    const marks = (kind) => [...small[kind], ...large[kind].filter((square) => !fitsIn(small.n)(square))];
    return { n: large.n, queens: marks("queens"), blocked: marks("blocked") };
  },
};
