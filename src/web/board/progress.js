// How the board in play and what is saved follow each other.

import { Link } from "../link.js";
import { dailyDayOf } from "./daily.js";
import { clockOf, progressOf, withClock, withDraft, withProgress, withTime } from "./saved.js";
import { among, givensOf } from "./squares.js";

/** @typedef {import("./squares.js").Setup} Setup */
/** @typedef {import("./saved.js").Saved} Saved */
/**
 * @template {Setup} S
 * @typedef {object} Rules What sets one queens game apart from the other.
 * @property {"queens" | "regions"} name
 * @property {readonly import("./daily.js").Recipe[]} week
 * @property {(n: number) => S} blank
 * @property {(link: Link) => S} read
 * @property {(setup: S) => string} link
 * @property {(setup: S) => boolean} isSolved
 * @property {(setup: S, n: number) => S} resized
 * @property {(small: S, large: S) => S} overlaid The large board, with the small one in its top left corner.
 */

/** Ticks that come closer together than this are those of two tabs. */
const SHORTEST_TICK_MS = 900;

/**
 * The name under which a puzzle is saved.
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {S} setup
 */
export const puzzleLink = (rules, setup) => rules.link(givensOf(setup));

/**
 * Times are compared among puzzles of one kind.
 * @param {Setup} setup
 */
export const kindOf = ({ n, stars = 1, puzzle }) => `${n} ${stars} ${puzzle?.difficulty ?? "ungraded"}`;

/**
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {import("./saved.js").Draft} draft
 * @returns {S}
 */
export const readSaved = (rules, { link, uncropped }) => ({ ...rules.read(new Link(link, true)), ...(uncropped && { uncropped }) });

/**
 * The board as the player left it.
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {Saved} saved
 * @param {S} setup
 * @returns {S}
 */
export function resumed(rules, saved, setup) {
  if (!setup.puzzle) {
    const link = rules.link(setup);
    const uncropped = saved.drafts.find((draft) => draft.link === link)?.uncropped;
    return uncropped ? { ...setup, uncropped } : setup;
  }
  const { played } = progressOf(saved, puzzleLink(rules, setup));
  if (!played) return setup;
  const { queens, blocked, puzzle } = readSaved(rules, { link: played });
  // A daily puzzle that has been through the editor is still that day's.
  return { ...setup, queens, blocked, puzzle: puzzle?.day && !setup.puzzle.day ? puzzle : setup.puzzle };
}

/**
 * Whether a board is only an earlier stage of another. A cross may since have become a queen.
 * @param {Setup} setup
 * @param {Setup} later
 */
export const leadsTo = (setup, later) =>
  setup.queens.every(among(later.queens)) && setup.blocked.every(among([...later.blocked, ...later.queens]));

/**
 * What is saved after the player has changed a board.
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {Saved} saved
 * @param {S} before
 * @param {S} after
 * @returns {Saved}
 */
export function savedAfterMove(rules, saved, before, after) {
  const link = rules.link(after);
  if (!after.puzzle) {
    const isBlank = !after.uncropped && link === rules.link(rules.blank(after.n));
    return isBlank ? saved : withDraft(saved, { link, uncropped: after.uncropped }, rules.link(before));
  }
  const puzzle = puzzleLink(rules, after);
  const { result, hints = 0 } = progressOf(saved, puzzle);
  const clock = clockOf(saved, puzzle);
  const moved = withProgress(saved, puzzle, { played: link });
  // A solved puzzle that is cleared can be played against the clock again, but its result stands.
  if (result) return link === puzzle ? withClock(moved, { ...clock, seconds: 0 }) : moved;
  if (!rules.isSolved(after)) return moved;

  const { seconds } = clock;
  const ended = withTime(withProgress(moved, puzzle, { result: { seconds, hints } }), { kind: kindOf(after), seconds });
  const day = dailyDayOf(rules.week, after);
  return day ? { ...ended, solved: [...new Set([...ended.solved, day])] } : ended;
}

/**
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {Saved} saved
 * @param {S} setup
 * @param {number} now In milliseconds.
 */
export function savedAfterTick(rules, saved, setup, now) {
  if (!setup.puzzle || setup.puzzle.isAwaited || rules.isSolved(setup)) return saved;
  const clock = clockOf(saved, puzzleLink(rules, setup));
  if (Math.abs(now - clock.tickedAt) < SHORTEST_TICK_MS) return saved;
  return withClock(saved, { ...clock, seconds: clock.seconds + 1, tickedAt: now });
}

/**
 * The result, while the board is solved.
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {{saved: Saved, setup: S}} state
 */
export const resultOf = (rules, { saved, setup }) =>
  setup.puzzle && rules.isSolved(setup) ? progressOf(saved, puzzleLink(rules, setup)).result : undefined;

/**
 * The time on the clock.
 * @template {Setup} S
 * @param {Rules<S>} rules
 * @param {{saved: Saved, setup: S}} state
 */
export const secondsOf = (rules, state) => (resultOf(rules, state) ?? clockOf(state.saved, puzzleLink(rules, state.setup))).seconds;
