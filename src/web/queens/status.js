// Says how an N-Queens board stands.

import { setText } from "../dom.js";
import { limitText, sentences, t } from "../text/language.js";
import { rules } from "./rules.js";
import { settings } from "./settings.js";

/** @typedef {import("../board/squares.js").Setup} Setup */
/** @typedef {import("./state.js").Verdict} Verdict */

/** The API lists no more conflicts, or misplaced queens, than this. */
const LONGEST_LIST = 100;

/**
 * @param {Setup} setup
 * @param {Verdict} verdict
 * @param {boolean} hasFailed Whether the rest of the verdict is not coming.
 * @param {boolean} isCramped Whether the heat map's numbers do not fit.
 */
export function drawStatus(setup, verdict, hasFailed, isCramped) {
  setText("queens-status", headline(setup));
  setText("queens-detail", detail(setup, verdict, hasFailed, isCramped));
}

/** @param {Setup} setup */
function headline(setup) {
  const { n, queens } = setup;
  if (rules.isSolved(setup)) return t("solved");
  if (queens.length > n) return t("tooManyQueens", { placed: queens.length, extra: queens.length - n });
  if (queens.length > 0) return t("placed", { placed: queens.length, n });
  return t(n === 1 ? "placeOneQueen" : "placeQueens", { n });
}

/**
 * @param {Setup} setup
 * @param {Verdict} verdict
 * @param {boolean} hasFailed
 * @param {boolean} isCramped
 */
function detail({ n, queens, puzzle }, { check, hints }, hasFailed, isCramped) {
  if (puzzle?.isAwaited) return "";
  if (!check) return t(hasFailed ? "checkFailed" : "checking");
  if (check.complete) return t("placed", { placed: queens.length, n });
  if (!check.valid) return faults(check);
  if (puzzle || (!settings.hints.isOn && !settings.heat.isOn)) {
    if (queens.length > (puzzle?.queens ?? 0)) return t("noConflicts");
    return t(puzzle ? "puzzleRule" : "queenRule");
  }
  if (!hints) return t(hasFailed ? "hintsFailed" : "hinting");
  if (hints.solvable === false) return t("impossible");
  const isPartial = (hints.counts ?? hints.squares).flat().includes(null);
  const key = hints.counts ? (isCramped ? "heatCramped" : "heatNumbers") : "hintDots";
  return sentences(t(key), isPartial && t("hintUnknown"), limitText(hints));
}

/** @param {NonNullable<Verdict["check"]>} check */
function faults({ conflicts, misplaced, truncated }) {
  /** @param {unknown[]} list */
  const size = ({ length }) => (truncated && length >= LONGEST_LIST ? t("atLeast", { count: length }) : length);
  return sentences(
    conflicts.length > 0 && t("conflicts", { pairs: size(conflicts) }),
    misplaced.length > 0 && t("misplaced", { misplaced: size(misplaced) }),
    truncated && t("truncated"),
  );
}
