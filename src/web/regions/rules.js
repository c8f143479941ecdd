// What sets region puzzles apart from the other queens game.

import { allSquares, cellOf } from "../board/squares.js";
import { blank, readSetup, setupLink } from "./links.js";
import { UNPAINTED, isSolved, resized } from "./map.js";
import { extended } from "./palette.js";

/** @type {import("../board/progress.js").Rules<import("./map.js").Setup>} */
export const rules = {
  name: "regions",
  week: [
    { n: 7, difficulty: "easy" },
    { n: 8, difficulty: "easy" },
    { n: 8, difficulty: "medium" },
    { n: 9, difficulty: "medium" },
    { n: 9, difficulty: "hard" },
    { n: 10, difficulty: "hard" },
    { n: 10, difficulty: "expert" },
  ],
  blank,
  read: readSetup,
  link: setupLink,
  isSolved,
  resized: (setup, n) => ({ ...blank(n), stars: setup.stars, regions: resized(setup, n), colours: extended(setup.colours, n) }),
  overlaid(small, large) {
    const regions = allSquares(large.n).map((square, cell) => {
      const old = large.regions[cell];
      if (Math.max(...square) >= small.n) return old;
      const region = small.regions[cellOf(square, small.n)];
      // The small board has no use for the later regions, so it shows their squares as unpainted.
      return region === UNPAINTED && old >= small.n ? old : region;
    });
    return { ...large, stars: small.stars, regions, colours: extended([...small.colours, ...large.colours], large.n) };
  },
};
