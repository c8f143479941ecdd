// Asks for puzzles, and remembers the days whose puzzle was solved.

import { setText } from "../dom.js";
import { Task } from "../net/task.js";
import { recallList, remember } from "../storage.js";
import { sentences, t } from "../text/language.js";
import { settings } from "./settings.js";

const TIME_LIMIT_MS = 15_000;
const SEEDS = 1e9;

export const puzzleTask = new Task(drawPuzzle);
let ranOutOfTime = false;

/**
 * A date on the player's own calendar, as YYYY-MM-DD.
 * @param {number} daysAgo
 */
function dayName(daysAgo) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/**
 * @param {"daily" | "random"} kind
 * @param {(setup: import("./board.js").Setup) => void} onPuzzle
 */
export function fetchPuzzle(kind, onPuzzle) {
  ranOutOfTime = false;
  puzzleTask.run(async (client) => {
    const day = kind === "daily" ? dayName(0) : undefined;
    const seed = day ? Number(day.replaceAll("-", "")) : Math.floor(Math.random() * SEEDS);
    const [n, difficulty] = [Number(settings.puzzleSize.value), settings.difficulty.value];
    const { queens, blocked } = await client.post("nqueens/puzzle", { n, difficulty, seed, time_limit_ms: TIME_LIMIT_MS });
    if (!blocked) ranOutOfTime = true;
    else onPuzzle({ n, queens, blocked, puzzle: { difficulty, day, queens: queens.length, blocked: blocked.length } });
  });
}

/** @param {string} day */
export function markSolved(day) {
  remember("localStorage", "solved", JSON.stringify([...new Set([...recallList("localStorage", "solved"), day])]));
}

function streakText() {
  const solved = new Set(recallList("localStorage", "solved"));
  const isDone = solved.has(dayName(0));
  let days = 0;
  while (solved.has(dayName(days + (isDone ? 0 : 1)))) days++;
  return sentences(isDone && t("dailyDone"), days > 0 && t("streak", { days }));
}

export function drawPuzzle() {
  const isWorking = puzzleTask.state === "running";
  setText("puzzle-text", isWorking ? t("makingPuzzle") : ranOutOfTime ? t("timedOut") : streakText());
}
