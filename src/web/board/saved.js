// What either queens game keeps in the browser, and every tab shares. Each list has its latest entry first.

import { parseStoredList } from "../storage.js";

/** @typedef {{seconds: number, hints?: number}} Result That of a puzzle's first solve. It never changes. */
/**
 * @typedef {object} Progress
 * @property {string} puzzle Its link, without any marks of the player's.
 * @property {string} [played] Its link after the player's last move.
 * @property {number} [seconds] The time so far, if the puzzle has no clock.
 * @property {number} [hints]
 * @property {Result} [result]
 */
/** @typedef {{puzzle: string, seconds: number, tickedAt: number}} Clock */
/** @typedef {{link: string, uncropped?: string}} Draft A board that was painted or explored. */
/**
 * @typedef {object} Saved
 * @property {Progress[]} progress
 * @property {Clock[]} clocks They are stored apart, so that a tick in one tab cannot overwrite a move in another.
 * @property {string[]} solved The days whose puzzle was solved.
 * @property {{kind: string, seconds: number}[]} bests
 * @property {Draft[]} drafts
 */

/** Of daily puzzles, and as many of the others, which must not push those out. */
const MOST_PUZZLES = 60;
const MOST_DRAFTS = 20;

/**
 * Each list's name in the store.
 * @param {string} prefix The game's own.
 * @returns {Record<keyof Saved, string>}
 */
export const storeNames = (prefix) => ({
  progress: "progress",
  clocks: "clocks",
  solved: `${prefix}solved`,
  bests: `${prefix}bests`,
  drafts: `${prefix}drafts`,
});

/**
 * Leaves out whatever makes no sense.
 * @param {(list: keyof Saved) => string | null | undefined} textOf
 * @returns {Saved}
 */
export function parseSaved(textOf) {
  /** @param {keyof Saved} list */
  const entries = (list) => parseStoredList(textOf(list));
  const progress = entries("progress").filter((entry) => typeof entry?.puzzle === "string" && typeof (entry.played ?? "") === "string");
  return {
    // An entry may have `isSolved` in place of a result.
    progress: progress.map(({ isSolved, ...entry }) => (isSolved ? { ...entry, result: { seconds: entry.seconds } } : entry)),
    clocks: entries("clocks").filter((clock) => typeof clock?.puzzle === "string" && clock.seconds >= 0),
    solved: entries("solved"),
    bests: entries("bests").filter((best) => best?.seconds >= 0),
    drafts: entries("drafts").filter((draft) => typeof draft?.link === "string"),
  };
}

/**
 * A puzzle is its board, whatever it is called and however it is coloured.
 * @template {{puzzle: string}} Entry
 * @param {Entry[]} entries
 * @param {string} puzzle
 */
function entryOf(entries, puzzle) {
  /** @param {string} link */
  const boardOf = (link) => link.replace(/&(puzzle|day|colours)=[^&]*/g, "");
  const board = boardOf(puzzle);
  return entries.find((entry) => entry.puzzle === puzzle) ?? entries.find((entry) => boardOf(entry.puzzle) === board);
}

/**
 * @template {{puzzle: string}} Entry
 * @param {Entry[]} entries
 * @param {Entry} latest It takes the place of its puzzle's entry.
 */
function withLatest(entries, latest) {
  const old = entryOf(entries, latest.puzzle);
  const kept = { daily: 0, other: 0 };
  const all = [latest, ...entries.filter((entry) => entry !== old)];
  return all.filter(({ puzzle }) => ++kept[puzzle.includes("day=") ? "daily" : "other"] <= MOST_PUZZLES);
}

/**
 * @param {Saved} saved
 * @param {string} puzzle
 * @returns {Progress}
 */
export const progressOf = (saved, puzzle) => entryOf(saved.progress, puzzle) ?? { puzzle };

/**
 * @param {Saved} saved
 * @param {string} puzzle
 * @returns {Clock}
 */
export const clockOf = (saved, puzzle) =>
  entryOf(saved.clocks, puzzle) ?? { puzzle, seconds: progressOf(saved, puzzle).seconds ?? 0, tickedAt: -Infinity };

/**
 * @param {Saved} saved
 * @param {string} puzzle
 * @param {Partial<Progress>} changes
 * @returns {Saved}
 */
export const withProgress = (saved, puzzle, changes) => ({
  ...saved,
  progress: withLatest(saved.progress, { ...progressOf(saved, puzzle), ...changes }),
});

/**
 * @param {Saved} saved
 * @param {Clock} clock
 * @returns {Saved}
 */
export const withClock = (saved, clock) => ({ ...saved, clocks: withLatest(saved.clocks, clock) });

/**
 * @param {Saved} saved
 * @param {string} kind
 */
export const bestOf = (saved, kind) => saved.bests.find((best) => best.kind === kind)?.seconds;

/**
 * @param {Saved} saved
 * @param {{kind: string, seconds: number}} time
 * @returns {Saved}
 */
export function withTime(saved, time) {
  if (time.seconds >= (bestOf(saved, time.kind) ?? Infinity)) return saved;
  return { ...saved, bests: [time, ...saved.bests.filter(({ kind }) => kind !== time.kind)] };
}

/**
 * A draft only takes the place of the one that it was made from, so that no tab overwrites another's work.
 * @param {Saved} saved
 * @param {Draft} draft
 * @param {string} [madeFrom]
 * @returns {Saved}
 */
export function withDraft(saved, draft, madeFrom) {
  const others = saved.drafts.filter(({ link }) => link !== madeFrom && link !== draft.link);
  return { ...saved, drafts: [draft, ...others].slice(0, MOST_DRAFTS) };
}
