// Plays Zhangqi: a person's picks, the machine's turns, undo and the review.

import { ApiError } from "../api.js";
import { chosenRadio, element, input, onClick } from "../dom.js";
import { Grid } from "../grid.js";
import { Link, pushLink, replaceLink } from "../link.js";
import { clearNotice, report, showNotice } from "../notice.js";
import { Latest, pause } from "../tasks.js";
import { resetBoardForms, watchBoardForms } from "./boards.js";
import { reviewGame } from "./review.js";
import { analyze, chooseTurn, describe } from "./server.js";
import { COLORS, LEVELS, opponent, positionOf, readSetup, setupLink } from "./setup.js";
import { drawControls, drawScene } from "./view.js";

/** @typedef {import("./setup.js").Setup} Setup */
/** @typedef {import("./view.js").Scene} Scene */

const PICK_PAUSE_MS = 450;
const SEEDS = 10_000;

const work = new Latest();
const grid = new Grid(element("zhangqi-board"), (index) => {
  if (scene) go({ moves: [...setup.moves, scene.board[index]] });
});
let setup = readSetup(new Link(""));
/** @type {Scene | undefined} What the server last said; it lags behind `setup` during a call. */
let scene;

/** @param {Link} link */
export function open(link) {
  show(readSetup(link));
}

export function close() {
  work.stop();
  resetBoardForms();
}

export function draw() {
  element("zhangqi-tab").setAttribute("href", setupLink(setup));
  drawControls(setup);
  if (scene) drawScene(grid, scene);
}

/** @param {Partial<Scene>} changes */
function update(changes) {
  scene &&= { ...scene, ...changes };
  draw();
}

/**
 * @param {Partial<Setup>} changes
 * @param {(fragment: string) => void} record
 */
function go(changes, record = pushLink) {
  const next = { ...setup, ...changes };
  clearNotice();
  record(setupLink(next));
  show(next);
}

/** @param {Setup} next */
function show(next) {
  setup = next;
  resetBoardForms();
  update({ stale: true });
  play(work.restart()).catch(fail);
}

/** @param {unknown} error */
function fail(error) {
  if (!(error instanceof ApiError && error.status === 422)) return report(error, () => show(setup));
  // Only a link can hold a position that the server refuses. Keep the board if it is sound.
  const numbers = error.problem.field?.startsWith("moves") ? setup.numbers : undefined;
  if (setup.moves.length > 0 || setup.numbers) go({ numbers, moves: [] }, replaceLink);
  showNotice({ title: "damagedLink", detail: error.message });
}

/** @param {AbortSignal} signal */
async function play(signal) {
  const { position, free, totals, result } = await describe(positionOf(setup), signal);
  const board = [...free, ...position.black, ...position.white].sort((a, b) => a - b);
  const samePicks = scene?.setup.you === setup.you && `${scene.setup.moves}` === `${setup.moves}`;
  const machineToMove = position.to_move === opponent(setup.you);
  // A change of settings keeps the marks on the machine's last turn, unless it cut that turn short.
  const machinePicks = (samePicks && !machineToMove && scene?.machinePicks) || [];
  scene = { setup, board, holdings: position, totals, result, machinePicks, stale: false };
  draw();

  if (machineToMove) await playMachineTurn(scene, signal);
  if (scene.result) update({ review: await reviewGame(setup, scene.result, signal) });
  else if (setup.analysis) update({ analysis: await analyze(positionOf(setup), signal) });
}

/**
 * @param {Scene} before
 * @param {AbortSignal} signal
 */
async function playMachineTurn(before, signal) {
  const { level, seed } = setup;
  const answer = await chooseTurn({ ...positionOf(setup), level, seed }, signal);
  const { player, turn, after, totals, result } = answer;
  const stillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let total = before.totals[player];
  for (const [index, number] of turn.entries()) {
    await pause(stillness ? 0 : PICK_PAUSE_MS, signal);
    const machinePicks = turn.slice(0, index + 1);
    total += number;
    if (machinePicks.length === turn.length) break;
    update({
      machinePicks,
      holdings: { ...before.holdings, [player]: [...before.holdings[player], ...machinePicks] },
      totals: { ...before.totals, [player]: total },
    });
  }
  setup = { ...setup, moves: [...setup.moves, ...turn] };
  // The reply shares a history entry with the pick it answers, so Back takes back both.
  replaceLink(setupLink(setup));
  update({ setup, machinePicks: turn, holdings: after, totals, result });
}

/** Goes back to before the person's last pick. */
async function undo() {
  const signal = work.restart();
  update({ stale: true });
  for (let picks = setup.moves.length - 1; picks >= 0; picks--) {
    const position = positionOf(setup, picks);
    if ((await describe(position, signal)).to_move === setup.you) return go(position);
  }
  show(setup);
}

/** @param {Partial<Setup>} [changes] */
function newGame(changes) {
  go({ ...changes, moves: [], seed: Math.floor(Math.random() * SEEDS) });
}

onClick("new-game", () => newGame());
onClick("undo", () => undo().catch(fail));
onClick("replay", () => {
  const [mistake] = scene?.review?.mistakes ?? [];
  go({ moves: setup.moves.slice(0, mistake.index), analysis: true });
  grid.buttons[scene?.board.indexOf(mistake.number) ?? 0].focus();
});
element("you").addEventListener("change", () => {
  newGame({ you: COLORS.find((color) => color === chosenRadio("you")) });
});
element("level").addEventListener("change", () => {
  go({ level: LEVELS.find((level) => level === chosenRadio("level")) }, replaceLink);
});
input("analysis").addEventListener("change", () => {
  go({ analysis: input("analysis").checked }, replaceLink);
});
watchBoardForms((numbers) => newGame({ numbers }));
