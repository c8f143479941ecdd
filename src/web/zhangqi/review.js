// Who was winning after each pick, and which pick decided the game.

import { heldBy, numbersOf } from "./rules.js";

/** @typedef {import("../net/api.js").Schemas["ReviewedPick"]} Verdict */
/**
 * @typedef {import("../text/language.js").Limited & {verdicts: Verdict[], isLonger?: boolean}} Review
 *   Its verdicts are for the game's first picks; the rest have not been asked about yet.
 */

const TIME_LIMIT_MS = 10_000;
const LONGER_TIME_LIMIT_MS = 45_000;

/** @param {Verdict} verdict */
export const isProved = (verdict) => verdict.best_play_before !== "unknown" && verdict.best_play_after !== "unknown";

/** @param {Verdict | undefined} verdict */
export const isMistake = (verdict) =>
  verdict !== undefined && isProved(verdict) && verdict.best_play_before !== verdict.best_play_after;

/**
 * The verdicts before the first that is not proved.
 * @param {Verdict[]} verdicts
 */
export function provedStart(verdicts) {
  const end = verdicts.findIndex((verdict) => !isProved(verdict));
  return end < 0 ? verdicts : verdicts.slice(0, end);
}

/**
 * The question about the picks that have no verdict, if there are any.
 * @param {Review} review
 * @param {import("./links.js").Game} game
 */
export function reviewQuestion({ verdicts, isLonger }, { numbers, picks }) {
  const known = picks.slice(0, verdicts.length);
  const rest = picks.slice(known.length);
  if (rest.length === 0) return undefined;
  const start = known.length > 0 && { black: heldBy(known, "black"), white: heldBy(known, "white"), to_move: rest[0].player };
  return { numbers, ...start, moves: numbersOf(rest), time_limit_ms: isLonger ? LONGER_TIME_LIMIT_MS : TIME_LIMIT_MS };
}

/**
 * The indices of the picks that decided a finished game: the last that changed the outcome, and, if
 * that only gave a draw away, the one with which the same side gave the win away before it.
 * @param {Verdict[]} verdicts
 */
export function decisivePicks(verdicts) {
  /** @type {number[]} */
  const found = [];
  for (const [index, verdict] of [...verdicts.entries()].reverse()) {
    if (!isProved(verdict)) break;
    if (!isMistake(verdict)) continue;
    if (found.length > 0 && verdicts[found[0]].player !== verdict.player) break;
    found.unshift(index);
    if (verdict.best_play_before !== "draw") break;
  }
  return found;
}
