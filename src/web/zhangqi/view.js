// Draws a game of Zhangqi.

import { chooseRadio, element, input, setEnabled, setText, typedElement } from "../dom.js";
import { formatList, phrases, sentences, t } from "../text/language.js";
import { COLORS, opponent } from "./setup.js";

/** @typedef {import("./setup.js").Color} Color */
/**
 * @typedef {object} Scene
 * @property {import("./setup.js").Setup} setup
 * @property {number[]} board Every number, ascending.
 * @property {import("./server.js").Holdings} holdings
 * @property {Record<Color, number>} totals
 * @property {import("./server.js").Result | null} result
 * @property {number[]} machinePicks Its latest turn, as far as it has been shown.
 * @property {boolean} stale True while the server is being asked about a newer position.
 * @property {import("./server.js").Analysis} [analysis]
 * @property {import("./review.js").Review} [review]
 */

const COLUMNS = 8;
const MOST_ALTERNATIVES = 3;

/** @param {import("./setup.js").Setup} setup */
export function drawControls({ you, level, analysis }) {
  chooseRadio("you", you);
  chooseRadio("level", level);
  input("analysis").checked = analysis;
}

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Scene} scene
 */
export function drawScene(grid, scene) {
  drawBoard(grid, scene);
  drawStatus(scene);
  drawRace(scene);
  drawReview(scene);
  setEnabled(element("undo"), scene.holdings[scene.setup.you].length > 0);
}

/**
 * Which cell holds each of a side's numbers. Among equal numbers Black fills from the left and
 * White from the right, so that no stone moves when another is added.
 * @param {number[]} board
 * @param {number[]} held
 * @param {Color} color
 */
function cellsOf(board, held, color) {
  return held.map((number, index) => {
    const earlier = held.slice(0, index).filter((other) => other === number).length;
    return color === "black" ? board.indexOf(number) + earlier : board.lastIndexOf(number) - earlier;
  });
}

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Scene} scene
 */
function drawBoard(grid, { setup, board, holdings, machinePicks, stale, analysis, review }) {
  const canPick = !stale && holdings.to_move === setup.you;
  const cells = {
    black: cellsOf(board, holdings.black, "black"),
    white: cellsOf(board, holdings.white, "white"),
  };
  /**
   * Whether a cell holds one of a side's picks. Among equal numbers, the newest stones count.
   * @param {number} cell
   * @param {Color} color
   * @param {number[]} picks
   */
  const isAmong = (cell, color, picks) => {
    const twins = cells[color].filter((other) => board[other] === board[cell]).reverse();
    return twins.slice(0, picks.filter((pick) => pick === board[cell]).length).includes(cell);
  };
  grid.resize(board.length, Math.min(COLUMNS, board.length));
  grid.buttons.forEach((button, cell) => {
    const number = board[cell];
    const owner = COLORS.find((color) => cells[color].includes(cell));
    const option = analysis?.options.find((candidate) => candidate.number === number);
    const outcome = owner ? undefined : option?.best_play;
    const isLatest = isAmong(cell, opponent(setup.you), machinePicks);
    const isMistake = review?.mistakes.some((pick) => isAmong(cell, pick.player, [pick.number]));

    button.textContent = String(number);
    button.className = owner ?? "free";
    button.classList.toggle("latest", isLatest);
    button.classList.toggle("mistake", Boolean(isMistake));
    button.classList.toggle("winning", outcome === setup.you);
    if (outcome) {
      const label = button.appendChild(document.createElement("span"));
      label.className = `outcome ${outcome}`;
      label.textContent = t(outcome);
    }
    const name = phrases(
      String(number),
      owner && t("takenBy", { side: t(owner) }),
      isLatest && t("latestPick"),
      isMistake && t("decisivePick"),
      outcome && t(`${outcome}Outcome`),
    );
    button.setAttribute("aria-label", name);
    setEnabled(button, canPick && !owner);
  });
  element("zhangqi-board").dataset.you = setup.you;
}

/** @param {Scene} scene */
function headline({ setup: { you }, holdings, totals, result }) {
  const score = { yours: totals[you], theirs: totals[opponent(you)] };
  if (result === "draw") return t("drawn", score);
  if (result) return t(result === you ? "youWin" : "machineWins", score);
  const deficit = Math.abs(score.yours - score.theirs);
  const turn = holdings.to_move === you ? "yourTurn" : "machineTurn";
  return deficit > 0 ? t(`${turn}Behind`, { deficit }) : t(turn);
}

/** @param {Scene} scene */
function drawStatus(scene) {
  const { setup, machinePicks, analysis, result } = scene;
  element("zhangqi").classList.toggle("finished", Boolean(result));
  setText("zhangqi-status", headline(scene));
  setText(
    "zhangqi-detail",
    machinePicks.length > 0
      ? t("machineTook", { numbers: formatList(machinePicks, "conjunction") })
      : t("youAre", { side: t(setup.you) }),
  );
  const summary = analysis
    ? t("bestPlay", { outcome: t(`${analysis.best_play}Outcome`) })
    : t("analysing");
  setText("analysis-summary", setup.analysis && !result ? summary : "");
}

/** @param {Scene} scene */
function drawRace({ setup, board, totals }) {
  const target = Math.floor(board.reduce((sum, number) => sum + number, 0) / 2) + 1;
  setText("race-title", t("race", { target }));
  setText("rule-win", t("ruleWin", { target }));
  for (const color of COLORS) {
    const bar = typedElement(`${color}-bar`, HTMLProgressElement);
    bar.max = target;
    bar.value = totals[color];
    setText(`${color}-name`, t(color === setup.you ? "sideYou" : "sideMachine", { side: t(color) }));
    setText(`${color}-total`, String(totals[color]));
  }
}

/** @param {Scene} scene */
function drawReview({ setup, result, review, stale }) {
  element("review").hidden = !result;
  // From the machine's own mistake, it would only make that mistake again.
  element("replay").hidden = review?.mistakes[0]?.player !== setup.you;
  setEnabled(element("replay"), !stale);
  if (!review) return setText("review-text", result ? t("reviewing") : "");
  const findings = review.mistakes.map(({ index, number, player, lost, better }) =>
    t(lost === "draw" ? "gaveDraw" : "gaveWin", {
      side: t(player),
      number,
      pick: index + 1,
      better: formatList(better.slice(0, MOST_ALTERNATIVES), "disjunction"),
    }),
  );
  setText("review-text", sentences(...findings) || t(review.proved ? "noMistake" : "reviewUnknown"));
}
