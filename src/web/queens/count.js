// The panel that counts a board's solutions, or estimates them when a count is too expensive.

import { element, onClick, setEnabled, setText, typedElement } from "../dom.js";
import { problemOf } from "../net/failure.js";
import { Task } from "../net/task.js";
import { reply, showInSlot } from "../steady.js";
import { formatCount, formatDuration, formatEstimate, sentences, t } from "../text/language.js";
import { questionOf } from "./chess.js";
import { cancel, cancelAllOnLeaving, follow, forget, isRefusal, openCounts, track } from "./job.js";

/** @typedef {import("./job.js").Count} Count */
/** @typedef {{estimate: number, low: number, high: number | null}} Estimate */
/**
 * @typedef {{phase: "idle" | "cancelled" | "estimating"}
 *   | {phase: "counting", count: Count, job?: import("./job.js").Job}
 *   | {phase: "cancelling", count: Count}
 *   | {phase: "counted", answer: import("./job.js").Answer}
 *   | {phase: "estimated", answer: Estimate, seconds: number}} State
 */

const counter = new Task(drawCount, { persistent: true });
/** @type {Map<Count, Task>} A cancel goes on until it is confirmed, whatever the board is by then. */
const cancellers = new Map();
/** @type {Count["question"] | undefined} */
let question;
/** @type {State} */
let state = { phase: "idle" };

/** @param {Count} count */
const isOfThisBoard = (count) => JSON.stringify(count.question) === JSON.stringify(question);

const isBusy = () => state.phase === "counting" || state.phase === "estimating";

/** @param {State} next */
function enter(next) {
  if (next.phase !== "idle" && next.phase !== state.phase) showInSlot("count-answer");
  else if (next.phase === "idle" && !element("count-answer").hidden) showInSlot("queens-position");
  state = next;
  drawCount();
}

/**
 * Cancels the counts of other boards, and takes up one of this board that a reload interrupted.
 * @param {import("../board/squares.js").Board | undefined} board
 */
export function setCountBoard(board) {
  question = board && questionOf(board);
  counter.stop();
  enter({ phase: "idle" });
  for (const count of [...openCounts]) {
    if (count.isWanted && isOfThisBoard(count)) start();
    else abandon(count);
  }
}

function start() {
  const asked = question;
  if (!asked) return;
  const count = [...openCounts].find(isOfThisBoard) ?? { question: asked, isWanted: true };
  cancellers.get(count)?.stop();
  cancellers.delete(count);
  counter.run(async (client) => {
    track(count, { isWanted: true });
    if (state.phase !== "counting") enter({ phase: "counting", count });
    try {
      const answer = await follow(client, count, (job) => enter({ phase: "counting", count, job }));
      forget(count);
      enter({ phase: "counted", answer });
    } catch (error) {
      const mayBeRunning = count.jobId !== undefined && !isRefusal(error);
      if (mayBeRunning) throw error;
      forget(count);
      enter({ phase: "idle" });
      if (problemOf(error)?.code !== "too_expensive") throw error;
      startEstimate(asked, problemOf(error)?.estimated_seconds);
    }
  });
}

/**
 * @param {Count["question"]} asked
 * @param {number | undefined} seconds The two samples differ a little, and it is this one that passed the limit.
 */
function startEstimate(asked, seconds) {
  enter({ phase: "estimating" });
  counter.run(async (client) => {
    const answer = await client.post("nqueens/estimate", asked, { timeoutMs: 30_000 });
    enter({ phase: "estimated", answer, seconds: seconds ?? answer.seconds });
  });
}

/** @param {Count} count */
function abandon(count) {
  if (isOfThisBoard(count)) enter({ phase: "cancelling", count });
  if (cancellers.has(count)) return;
  const canceller = new Task(drawCount, { persistent: true });
  cancellers.set(count, canceller);
  track(count, { isWanted: false });
  canceller.run(async (client) => {
    const answer = await cancel(client, count);
    forget(count);
    cancellers.delete(count);
    if (isOfThisBoard(count)) enter(answer ? { phase: "counted", answer } : { phase: "cancelled" });
  });
}

export function drawCount() {
  const [text, detail = ""] = describeState();
  // Two buttons, so that the second click of a double click does not undo the first.
  setEnabled(element("cancel-count"), isBusy());
  setText("count-text", text);
  setText("count-detail", detail);
  const job = state.phase === "counting" && counter.state !== "failed" ? state.job : undefined;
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
    case "counting":
      return ["", t(counter.state === "failed" ? "countOutOfTouch" : "counting")];
    case "cancelling":
      return ["", t(cancellers.get(state.count)?.state === "failed" ? "cancelUnconfirmed" : "cancelling")];
    case "estimating":
      return ["", t(counter.state === "failed" ? "estimateFailed" : "estimating")];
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

onClick("count", () => {
  if (!isBusy() || counter.state === "failed") start();
  reply("count-answer");
});
onClick("cancel-count", () => {
  counter.stop();
  if (state.phase === "counting") abandon(state.count);
  else enter({ phase: "cancelled" });
  reply("count-answer");
});
window.addEventListener("pagehide", () => {
  counter.stop();
  cancelAllOnLeaving();
});
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted && state.phase === "counting") start();
  else if (persisted && state.phase === "estimating") enter({ phase: "idle" });
});
