// Draws what goes with a board that is being explored: its solutions, its search and its count.

import { create, element, range, setEnabled, setText, typedElement } from "../dom.js";
import { showInSlot } from "../steady.js";
import { formatCount, formatDuration, formatEstimate, sentences, t } from "../text/language.js";
import { fileName, squareName } from "./chess.js";
import { LARGEST_SEARCH, MASKS, freeMask, isOver } from "./search.js";
import { stepsASecond } from "./settings.js";
import { needsPage, shownIndex } from "./solutions.js";

/** @typedef {import("./search.js").Search} Search */

/**
 * @param {import("./solutions.js").Solutions} solutions
 * @param {boolean} hasFailed
 * @returns {boolean} Whether there is anything to say.
 */
export function drawSolutions(solutions, hasFailed) {
  const { found, cursor, isSolving } = solutions;
  const index = shownIndex(solutions);
  setEnabled(element("complete"), !isSolving || hasFailed);
  setEnabled(element("previous"), index > 0);
  setEnabled(element("next"), index + 1 < found.length || cursor !== null);
  setEnabled(element("keep"), index >= 0);
  setText("next", t(index >= 0 ? "next" : "first"));
  const caption = index >= 0 ? t(cursor ? "solutionNumber" : "solutionOf", { number: index + 1, total: found.length }) : "";
  const message = hasFailed ? "solveFailed" : isSolving || needsPage(solutions) ? "searching" : solutions.message;
  setText("solution-text", message ? t(message) : caption);
  return Boolean(message || caption);
}

/**
 * @param {import("./state.js").State} state
 * @param {boolean} hasFailed
 */
export function drawSearchPanel({ search, setup }, hasFailed) {
  setEnabled(element("watch"), setup.n <= LARGEST_SEARCH);
  for (const id of ["search-play", "search-step"]) setEnabled(element(id), search !== undefined && !isOver(search));
  setText("watch-help", t(setup.n <= LARGEST_SEARCH ? "watchHelp" : "watchLimit", { largest: LARGEST_SEARCH }));
  setText("search-play", t(search?.isPlaying ? "pause" : "playSearch"));
  setText("speed-text", t("stepsASecond", { steps: formatCount(stepsASecond()) }));
  element("speed").setAttribute("aria-valuetext", element("speed-text").textContent ?? "");
  showInSlot(search ? "masks" : "watch-help");
  // A screen reader could not keep up with a search that is playing.
  element("queens-replies").setAttribute("aria-live", search?.isPlaying ? "off" : "polite");
  if (!search) return;
  setText("queens-status", searchHeadline(search, setup.n));
  const tally = t("searchTally", { steps: formatCount(search.steps), solutions: formatCount(search.solutions) });
  setText("queens-detail", sentences(tally, hasFailed && t("searchFailed")));
  drawMasks(search, setup);
}

/**
 * @param {Search} search
 * @param {number} n
 */
function searchHeadline(search, n) {
  const { last } = search;
  if (isOver(search)) return t("searchOver");
  if (!last) return t("searchStart");
  if (last.action === "solution") return t("searchSolution");
  return t(last.action === "place" ? "searchPlace" : "searchRemove", { square: squareName([last.row, last.column], n) });
}

/**
 * @param {Search} search
 * @param {import("../board/squares.js").Board} board
 */
function drawMasks(search, board) {
  const columns = range(board.n);
  /** @param {number} bit */
  const drawBit = (bit) => create("span", bit ? "set" : "", String(bit));
  element("mask-files").replaceChildren(...columns.map((column) => create("span", "", fileName(column))));
  const masks = [...MASKS.map((mask) => [mask, search.last?.[mask] ?? 0]), ["free", freeMask(search, board)]];
  for (const [name, bits] of masks) {
    element(`mask-${name}`).replaceChildren(...columns.map((column) => drawBit((Number(bits) >> column) & 1)));
  }
}

/**
 * @param {import("./count.js").Phase} count
 * @param {boolean} hasFailed
 */
export function drawCount(count, hasFailed) {
  const [text, detail = ""] = describeCount(count, hasFailed);
  // Two buttons, so that the second click of a double click does not undo the first.
  setEnabled(element("cancel-count"), count.phase === "counting" || count.phase === "estimating");
  setText("count-text", text);
  setText("count-detail", detail);
  const job = count.phase === "counting" && !hasFailed ? count.job : undefined;
  element("count-progress").hidden = !job;
  if (!job) return;
  typedElement("count-bar", HTMLProgressElement).value = job.progress;
  const percent = Math.floor(job.progress * 100);
  const eta = job.eta_seconds;
  const running = eta === null ? t("progress", { percent }) : t("progressEta", { percent, eta: formatDuration(eta) });
  setText("count-eta", job.state === "queued" ? t("queued") : running);
}

/**
 * @param {import("./count.js").Phase} count
 * @param {boolean} hasFailed
 * @returns {[text: string, detail?: string]}
 */
function describeCount(count, hasFailed) {
  switch (count.phase) {
    case "idle":
      return [""];
    case "counting":
      return ["", t(hasFailed ? "countOutOfTouch" : "counting")];
    case "cancelling":
      return ["", t(hasFailed ? "cancelUnconfirmed" : "cancelling")];
    case "estimating":
      return ["", t(hasFailed ? "estimateFailed" : "estimating")];
    case "counted": {
      const { count_text: digits, unique_text: unique } = count.answer;
      const text = t(digits === "1" ? "oneSolution" : "manySolutions", { count: formatCount(digits) });
      return [text, unique ? t("unique", { unique: formatCount(unique) }) : ""];
    }
    case "estimated": {
      const { estimate, low, high } = count.answer;
      const reason = t("tooExpensive", { duration: formatDuration(count.seconds) });
      if (high === null) return [t("noEstimate"), reason];
      const interval = t("interval", { low: formatEstimate(low), high: formatEstimate(high) });
      return [t("estimate", { estimate: formatEstimate(estimate) }), sentences(interval, reason)];
    }
    default:
      return ["", t(count.phase)];
  }
}
