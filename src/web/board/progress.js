// How far the visitor has got with recent puzzles, and for how long. Every tab shares it.

import { recallList, remember } from "../storage.js";

/**
 * @typedef {object} Progress
 * @property {string} puzzle Its link, without any marks of the player's.
 * @property {string} [played] Its link after the visitor's last move.
 * @property {number} seconds
 * @property {boolean} [isSolved]
 */

/** Of daily puzzles, and as many of the others, which must not push those out. */
const MOST_KEPT = 20;

/** @type {Map<string, Progress>} Stands in for the store, where a browser forbids it. */
const unstored = new Map();

/** @returns {Progress[]} */
const stored = () =>
  recallList("localStorage", "progress").filter((entry) => typeof entry?.puzzle === "string" && entry.seconds >= 0);

/**
 * @param {string} puzzle
 * @returns {Progress}
 */
export const progressOf = (puzzle) =>
  stored().find((entry) => entry.puzzle === puzzle) ?? unstored.get(puzzle) ?? { puzzle, seconds: 0 };

/**
 * @param {string} puzzle
 * @param {Partial<Progress>} changes
 */
export function saveProgress(puzzle, changes) {
  const progress = { ...progressOf(puzzle), ...changes };
  unstored.set(puzzle, progress);
  const all = [progress, ...stored().filter((entry) => entry.puzzle !== puzzle)];
  /** @param {boolean} isDaily */
  const latest = (isDaily) => all.filter((entry) => entry.puzzle.includes("day=") === isDaily).slice(0, MOST_KEPT);
  remember("localStorage", "progress", JSON.stringify([...latest(true), ...latest(false)]));
}

/** @param {number} seconds */
export function formatClock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours > 0 ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
