// Says how an N-Queens board stands.

import { element, setText } from "../dom.js";
import { limitText, sentences, t } from "../text/language.js";
import { settings } from "./settings.js";

/** @typedef {import("../board/squares.js").Setup} Setup */
/** @typedef {import("../board/squares.js").Square} Square */
/**
 * @typedef {object} Check
 * @property {boolean} valid
 * @property {boolean} complete
 * @property {{a: Square, b: Square}[]} conflicts
 * @property {Square[]} misplaced
 * @property {boolean} truncated
 */
/**
 * @typedef {import("../text/language.js").Limited
 *   & {solvable: boolean | null, squares: (boolean | null)[][], counts?: (number | null)[][]}} Hints
 */
/** @typedef {{check?: Check, hints?: Hints}} Verdict What the server has said so far of this very board. */

/** The API lists no more conflicts, or misplaced queens, than this. */
const LONGEST_LIST = 100;

/**
 * @param {Setup} setup
 * @param {Verdict} verdict
 * @param {boolean} hasFailed Whether the rest of the verdict is not coming.
 * @param {boolean} isCramped Whether the heat map's numbers do not fit.
 */
export function drawStatus(setup, verdict, hasFailed, isCramped) {
  element("queens-replies").setAttribute("aria-live", "polite");
  setText("queens-status", headline(setup, verdict));
  setText("queens-detail", detail(setup, verdict, hasFailed, isCramped));
}

/**
 * @param {Setup} setup
 * @param {Verdict} verdict
 */
function headline({ n, queens }, { check }) {
  if (check?.complete) return t("solved");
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

/** @param {Check} check */
function faults({ conflicts, misplaced, truncated }) {
  /** @param {unknown[]} list */
  const size = ({ length }) => (truncated && length >= LONGEST_LIST ? t("atLeast", { count: length }) : length);
  return sentences(
    conflicts.length > 0 && t("conflicts", { pairs: size(conflicts) }),
    misplaced.length > 0 && t("misplaced", { misplaced: size(misplaced) }),
    truncated && t("truncated"),
  );
}
