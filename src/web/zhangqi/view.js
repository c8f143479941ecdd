// Draws a position of Zhangqi: the board, whose turn it is, and the race.

import { create, element, setEnabled, setText, typedElement } from "../dom.js";
import { formatList, limitText, phrases, sentences, t } from "../text/language.js";
import { isPerson } from "./players.js";
import { COLOURS, numbersOf, opponent, scoreOf, winningTotal } from "./rules.js";
import { settings } from "./settings.js";

/** @typedef {import("./rules.js").Outcome} Outcome */
/** @typedef {import("./rules.js").Score} Score */
/** @typedef {import("./players.js").Players["you"]} You */
/** @typedef {import("../text/language.js").Limited} Limited */
/** @typedef {import("../net/task.js").Task["state"]} TaskState */
/** @typedef {import("../net/api.js").Schemas["Analysis"]} Analysis */
/**
 * @typedef {object} Scene
 * @property {You} you
 * @property {number[]} board
 * @property {import("./rules.js").Pick[]} picks Those on the board.
 * @property {number[]} decisive The indices of the picks that decided the game.
 * @property {boolean} isOver Whether the game has been played to its end, whichever position is shown.
 * @property {TaskState} machine
 * @property {Limited | undefined} lastTurn
 * @property {Analysis | undefined} analysis
 * @property {TaskState} analyst
 */

/** Eight columns would leave no room there for labels that can be read. */
const NARROW_SCREEN = matchMedia("(max-width: 30rem)");

/**
 * The board keeps its outline whatever it holds, so more numbers than the standard ones get smaller stones.
 * @param {number} count
 */
function columnsFor(count) {
  const [columns, rows] = NARROW_SCREEN.matches ? [7, 5] : [8, 4];
  let needed = columns;
  while (Math.ceil(count / needed) * columns > rows * needed) needed++;
  element("zhangqi-board").style.setProperty("--scale", String(needed));
  return Math.min(needed, count);
}

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Scene} scene
 */
export function drawScene(grid, scene) {
  const score = scoreOf(scene.board, scene.picks);
  drawBoard(grid, scene, score);
  drawStatus(scene, score);
  drawRace(scene, score);
  setText("analysis-summary", settings.analysis.isOn && !score.result ? analysisSummary(scene) : "");
}

/**
 * The picks of the last turn, unless a person made them and knows them.
 * @param {Scene} scene
 */
function latestTurn({ picks, you }) {
  const player = picks.at(-1)?.player;
  if (!player || player === you) return [];
  return picks.slice(picks.map((pick) => pick.player).lastIndexOf(opponent(player)) + 1);
}

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Scene} scene
 * @param {Score} score
 */
function drawBoard(grid, scene, { toMove }) {
  const { you, board, picks, decisive, analysis } = scene;
  const latest = latestTurn(scene);
  grid.resize(board.length, columnsFor(board.length));
  element("zhangqi-board").style.setProperty("--digits", String(String(board.at(-1)).length));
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
    setEnabled(button, isPerson(you, toMove) && !owner);
  });
  element("zhangqi-board").dataset.toMove = toMove ?? "";
}

/**
 * @param {You} you
 * @param {Score} score
 */
function headline(you, { totals, toMove, result }) {
  const [low, high] = [Math.min(totals.black, totals.white), Math.max(totals.black, totals.white)];
  if (result === "draw") return t("drawn", { high });
  const side = /** @type {import("./rules.js").Colour} */ (result ?? toMove);
  const subject = you === side ? "you" : you === opponent(side) ? "machine" : "side";
  const values = { side: t(side), high, low, deficit: high - low };
  if (result) return t(`${subject}Win`, values);
  return t(high > low ? `${subject}Behind` : `${subject}ToMove`, values);
}

/**
 * @param {Scene} scene
 * @param {Score} score
 */
function drawStatus(scene, score) {
  const { you, machine, lastTurn, isOver } = scene;
  const turn = latestTurn(scene);
  const isOneOnOne = you === "black" || you === "white";
  const numbers = formatList(numbersOf(turn), "conjunction");
  const took = turn.length > 0 && t(isOneOnOne ? "machineTook" : "sideTook", { side: t(turn[0].player), numbers });
  const isUnproved = turn.some((pick) => pick.unproved && pick.atPerfect);
  const detail = sentences(
    took || (isOneOnOne && t("youAre", { side: t(you) })),
    scene.picks.length === 0 && isPerson(you, score.toMove) && t("howToPlay", { target: winningTotal(scene.board) }),
    isUnproved && t("turnUnproved"),
    isUnproved && limitText(lastTurn),
    machine === "failed" && t("machineFailed"),
    machine === "idle" && !score.result && !isPerson(you, score.toMove) && t("machineWaits"),
  );
  const { result } = score;
  const isLoss = isOneOnOne && result === opponent(you);
  element("zhangqi-game").dataset.ending = !result ? "" : isLoss ? "loss" : result === "draw" ? "draw" : "win";
  setText("zhangqi-status", headline(you, score));
  // In a finished game, the review takes its place.
  setText("zhangqi-detail", result || isOver ? "" : detail);
}

/** @param {Scene} scene */
function analysisSummary({ analysis, analyst }) {
  if (analysis) return sentences(t("bestPlay", { outcome: t(`${analysis.best_play}Outcome`) }), limitText(analysis));
  return { idle: "", running: t("analysing"), failed: t("analysisFailed") }[analyst];
}

/**
 * @param {Scene} scene
 * @param {Score} score
 */
function drawRace({ you, board }, { totals }) {
  const target = winningTotal(board);
  setText("race-title", t("race", { target }));
  setText("rule-win", t("ruleWin", { target }));
  for (const colour of COLOURS) {
    const bar = typedElement(`${colour}-bar`, HTMLProgressElement);
    bar.max = target;
    bar.value = totals[colour];
    const name = !isPerson(you, colour) ? "sideMachine" : you === colour ? "sideYou" : colour;
    setText(`${colour}-name`, t(name, { side: t(colour) }));
    setText(`${colour}-total`, String(totals[colour]));
  }
}
