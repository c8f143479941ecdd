// Draws a position of Zhangqi: the board, whose turn it is, and the race.

import { create, element, setEnabled, setText, typedElement } from "../dom.js";
import { formatList, limitText, phrases, sentences, t } from "../text/language.js";
import { COLOURS, numbersOf, opponent, scoreOf, winningTotal } from "./rules.js";
import { isMachine, isPerson, settings, yourSide } from "./settings.js";

/** @typedef {import("./rules.js").Outcome} Outcome */
/** @typedef {import("./rules.js").Score} Score */
/** @typedef {import("../text/language.js").Limited} Limited */
/** @typedef {import("../net/task.js").Task["state"]} TaskState */
/** @typedef {Limited & {best_play: Outcome, options: {number: number, best_play: Outcome}[]}} Analysis */
/**
 * @typedef {object} Scene
 * @property {number[]} board
 * @property {import("./rules.js").Pick[]} picks Those on the board.
 * @property {number[]} decisive The indices of the picks that decided the game.
 * @property {TaskState | "waiting"} machine
 * @property {Limited | undefined} lastTurn
 * @property {Analysis | undefined} analysis
 * @property {TaskState} analyst
 */

/** Eight columns would leave no room there for labels that can be read. */
export const NARROW_SCREEN = matchMedia("(max-width: 30rem)");

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Scene} scene
 */
export function drawScene(grid, scene) {
  const score = scoreOf(scene.board, scene.picks);
  drawBoard(grid, scene, score);
  drawStatus(scene, score);
  drawRace(scene.board, score);
  setText("analysis-summary", settings.analysis.isOn && !score.result ? analysisSummary(scene) : "");
  const isWaiting = scene.machine === "waiting";
  element("machine-pause").hidden = !isWaiting && (yourSide() !== "none" || Boolean(score.result));
  setText("machine-pause", t(isWaiting ? "machineGo" : "pause"));
}

/**
 * The picks of the last turn, unless a person made them and knows them.
 * @param {Scene["picks"]} picks
 */
function latestTurn(picks) {
  const player = picks.at(-1)?.player;
  if (!player || player === yourSide()) return [];
  return picks.slice(picks.map((pick) => pick.player).lastIndexOf(opponent(player)) + 1);
}

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Scene} scene
 * @param {Score} score
 */
function drawBoard(grid, { board, picks, decisive, analysis }, { toMove }) {
  const latest = latestTurn(picks);
  grid.resize(board.length, Math.min(NARROW_SCREEN.matches ? 6 : 8, board.length));
  grid.buttons.forEach((button, cell) => {
    const number = board[cell];
    const index = picks.findIndex((pick) => pick.cell === cell);
    const owner = picks[index]?.player;
    const outcome = owner ? undefined : analysis?.options.find((option) => option.number === number)?.best_play;
    const [isLatest, isDecisive] = [latest.includes(picks[index]), decisive.includes(index)];

    button.className = owner ?? "free";
    button.classList.toggle("latest", isLatest);
    button.classList.toggle("mistake", isDecisive);
    button.classList.toggle("winning", outcome === toMove);
    button.textContent = String(number);
    if (outcome) button.append(create("span", `outcome ${outcome}`, t(outcome)));
    const name = phrases(
      String(number),
      owner && t("takenBy", { side: t(owner) }),
      isLatest && t("latestPick"),
      isDecisive && t("decisivePick"),
      outcome && t(`${outcome}Outcome`),
    );
    button.setAttribute("aria-label", name);
    setEnabled(button, isPerson(toMove) && !owner);
  });
  element("zhangqi-board").dataset.toMove = toMove ?? "";
}

/** @param {Score} score */
function headline({ totals, toMove, result }) {
  const [low, high] = [Math.min(totals.black, totals.white), Math.max(totals.black, totals.white)];
  if (result === "draw") return t("drawn", { high });
  const side = /** @type {import("./rules.js").Colour} */ (result ?? toMove);
  const subject = yourSide() === side ? "you" : yourSide() === opponent(side) ? "machine" : "side";
  const values = { side: t(side), high, low, deficit: high - low };
  if (result) return t(`${subject}Win`, values);
  return t(high > low ? `${subject}Behind` : `${subject}ToMove`, values);
}

/**
 * @param {Scene} scene
 * @param {Score} score
 */
function drawStatus({ picks, machine, lastTurn }, score) {
  const you = yourSide();
  const turn = latestTurn(picks);
  const isOneOnOne = you === "black" || you === "white";
  const numbers = formatList(numbersOf(turn), "conjunction");
  const took = turn.length > 0 && t(isOneOnOne ? "machineTook" : "sideTook", { side: t(turn[0].player), numbers });
  const isUnproved = turn.some((pick) => pick.unproved);
  const detail = sentences(
    took || (isOneOnOne && t("youAre", { side: t(you) })),
    isUnproved && t("turnUnproved"),
    isUnproved && limitText(lastTurn),
    machine === "failed" && t("machineFailed"),
    machine === "waiting" && t("machineWaits"),
  );
  const { result } = score;
  const isLoss = isOneOnOne && result === opponent(you);
  element("zhangqi-game").dataset.ending = !result ? "" : isLoss ? "loss" : result === "draw" ? "draw" : "win";
  setText("zhangqi-status", headline(score));
  setText("zhangqi-detail", detail);
}

/** @param {Scene} scene */
function analysisSummary({ analysis, analyst }) {
  if (analysis) return sentences(t("bestPlay", { outcome: t(`${analysis.best_play}Outcome`) }), limitText(analysis));
  return { idle: "", running: t("analysing"), failed: t("analysisFailed") }[analyst];
}

/**
 * @param {number[]} board
 * @param {Score} score
 */
function drawRace(board, { totals }) {
  const target = winningTotal(board);
  setText("race-title", t("race", { target }));
  setText("rule-win", t("ruleWin", { target }));
  for (const colour of COLOURS) {
    const bar = typedElement(`${colour}-bar`, HTMLProgressElement);
    bar.max = target;
    bar.value = totals[colour];
    const name = isMachine(colour) ? "sideMachine" : yourSide() === colour ? "sideYou" : colour;
    setText(`${colour}-name`, t(name, { side: t(colour) }));
    setText(`${colour}-total`, String(totals[colour]));
  }
}
