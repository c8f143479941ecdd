// The panel that counts a board's solutions, or estimates them when a count is too expensive.

import { ApiError, post } from "../api.js";
import { element, setText, typedElement } from "../dom.js";
import { clearNotice, report } from "../notice.js";
import { Latest } from "../tasks.js";
import { formatCount, formatDuration, formatEstimate, sentences, t } from "../text/language.js";
import { runCount } from "./job.js";
import { questionOf } from "./setup.js";

/** @typedef {{estimate: number, low: number, high: number | null}} Estimate */
/**
 * @typedef {{phase: "idle" | "cancelled" | "estimating"}
 *   | {phase: "counting", job?: import("./job.js").Job}
 *   | {phase: "counted", answer: import("./job.js").Count}
 *   | {phase: "estimated", answer: Estimate, seconds: number}} State
 */

const work = new Latest();
/** @type {State} */
let state = { phase: "idle" };

const isBusy = () => state.phase === "counting" || state.phase === "estimating";

/** @param {State} next */
function enter(next) {
  state = next;
  drawCount();
}

export function resetCount() {
  work.stop();
  enter({ phase: "idle" });
}

/**
 * Starts a count, or cancels the one that is running.
 * @param {import("./setup.js").Board} board
 */
export async function toggleCount(board) {
  if (isBusy()) {
    work.stop();
    return enter({ phase: "cancelled" });
  }
  const signal = work.restart();
  clearNotice();
  try {
    enter(await countOrEstimate(questionOf(board), signal));
  } catch (error) {
    if (!signal.aborted) enter({ phase: "idle" });
    report(error, () => toggleCount(board));
  }
}

/**
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
async function countOrEstimate(question, signal) {
  enter({ phase: "counting" });
  try {
    const answer = await runCount(question, signal, (job) => enter({ phase: "counting", job }));
    return answer ? { phase: "counted", answer } : { phase: "cancelled" };
  } catch (error) {
    if (!(error instanceof ApiError && error.problem.code === "too_expensive")) throw error;
    enter({ phase: "estimating" });
    const answer = await post("nqueens/estimate", question, signal);
    // The two samples differ a little, and it is the refusal's that passed the limit.
    return { phase: "estimated", answer, seconds: error.problem.estimated_seconds ?? answer.seconds };
  }
}

export function drawCount() {
  const [text, detail = ""] = describeState();
  setText("count", t(isBusy() ? "cancelCount" : "count"));
  setText("count-text", text);
  setText("count-detail", detail);
  const job = state.phase === "counting" ? state.job : undefined;
  element("count-progress").hidden = !job;
  if (job) drawProgress(job);
}

/** @param {import("./job.js").Job} job */
function drawProgress({ state: jobState, progress, eta_seconds: eta }) {
  typedElement("count-bar", HTMLProgressElement).value = progress;
  const percent = Math.floor(progress * 100);
  const running =
    eta === null ? t("progress", { percent }) : t("progressEta", { percent, eta: formatDuration(eta) });
  setText("count-eta", jobState === "queued" ? t("queued") : running);
}

/** @returns {[text: string, detail?: string]} */
function describeState() {
  switch (state.phase) {
    case "idle":
      return [""];
    case "counted": {
      const { count, unique } = state.answer;
      const text = t(count === "1" ? "oneSolution" : "manySolutions", { count: formatCount(count) });
      return [text, unique ? t("unique", { unique: formatCount(unique) }) : ""];
    }
    case "estimated": {
      const { estimate, low, high } = state.answer;
      const reason = t("tooExpensive", { duration: formatDuration(state.seconds) });
      if (high === null) return [t("noEstimate"), reason];
      const interval = t("interval", { low: formatEstimate(low), high: formatEstimate(high) });
      return [t("estimate", { estimate: formatEstimate(estimate) }), sentences(interval, reason)];
    }
    default:
      return ["", t(state.phase)];
  }
}
