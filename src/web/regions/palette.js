// The regions' colours, and how they are given out so that neighbours look unlike.

import { UNPAINTED, neighbours } from "./map.js";

/** @typedef {[lightness: number, a: number, b: number]} Lab In OKLab, times 100. */

/** All are light enough for a dark queen. Small boards use the first ones. */
export const PALETTE = [
  "#ffc48c", "#92bcff", "#aee09c", "#bda0e6", "#ff8468", "#f3f07e", "#e4e4e4", "#b5ab94",
  "#62cfc4", "#f5a3cf", "#c4f1f9", "#e8a93a", "#6fb86a", "#8b93ee", "#ffd9e2", "#d97fb4",
  "#55aede", "#c3cb4a", "#c98f6b", "#93a7b1", "#fff6cf", "#7df0b4", "#dccbff", "#e57b88",
  "#4fdcff", "#ffd93b", "#d98cf5", "#a5a552", "#54b39a", "#d7f7cf", "#ffa99f", "#b58fa8",
];
/** Neighbours that are this far apart are left as they are. */
const FAR_ENOUGH = 15;
/** A few colours more than there are regions leave room to choose. */
const SPARE_COLOURS = 4;

/**
 * @param {number[]} rgb From 0 to 255.
 * @returns {Lab}
 */
export function toLab(rgb) {
  const [r, g, b] = rgb.map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [21.05 * l + 79.36 * m - 0.41 * s, 197.8 * l - 242.86 * m + 45.06 * s, 2.59 * l + 78.28 * m - 80.87 * s];
}

const LABS = PALETTE.map((hex) => toLab([1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16))));

/** Red against green counts for less, because many people cannot see it. */
export const CONTRAST = LABS.map((x) => LABS.map((y) => Math.hypot(x[0] - y[0], 0.6 * (x[1] - y[1]), x[2] - y[2])));

/**
 * Each pair of regions that share a side.
 * @param {import("./map.js").RegionMap} map
 */
export function borders({ n, regions }) {
  const pairs = regions.flatMap((region, cell) =>
    neighbours(cell, n).flatMap((other) => (region !== UNPAINTED && region < regions[other] ? region * n + regions[other] : [])),
  );
  return [...new Set(pairs)].map((pair) => [Math.floor(pair / n), pair % n]);
}

/**
 * A different colour for each region. It swaps colours for as long as that sets neighbours further apart.
 * @param {import("./map.js").RegionMap} map
 * @param {number[]} [start] The colours to keep where they will do.
 */
export function colourApart(map, start = []) {
  const pairs = borders(map);
  const colours = extended(start, map.n + SPARE_COLOURS);
  const likeness = () => pairs.reduce((sum, [a, b]) => sum + Math.max(0, FAR_ENOUGH - CONTRAST[colours[a]][colours[b]]) ** 3, 0);
  /** @type {(a: number, b: number) => void} */
  const swap = (a, b) => void ([colours[a], colours[b]] = [colours[b], colours[a]]);
  for (let least = likeness(), before = Infinity; least < before; ) {
    before = least;
    for (let a = 0; a < map.n; a++) {
      for (let b = a + 1; b < colours.length; b++) {
        swap(a, b);
        if (likeness() < least) least = likeness();
        else swap(a, b);
      }
    }
  }
  return colours.slice(0, map.n);
}

/**
 * A different colour for each of n regions, as like the ones in a picture as can be.
 * @param {Lab[]} seen
 * @param {number} n
 */
export function colourLike(seen, n) {
  const matches = seen.flatMap((lab, region) =>
    LABS.map((own, colour) => ({ region, colour, distance: Math.hypot(...own.map((part, axis) => part - lab[axis])) })),
  );
  /** @type {number[]} */
  const colours = [];
  for (const { region, colour } of matches.sort((a, b) => a.distance - b.distance)) {
    if (colours[region] === undefined && !colours.includes(colour)) colours[region] = colour;
  }
  return extended(colours, n);
}

/**
 * Those colours, and then unused ones, for n regions.
 * @param {number[]} colours
 * @param {number} n
 */
export const extended = (colours, n) => [...new Set([...colours, ...PALETTE.keys()])].slice(0, n);
