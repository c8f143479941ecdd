// Plays Zhangqi: a person's picks, the machine's turns, and stepping through the game.

import { element, onClick } from "../dom.js";
import { Grid } from "../grid.js";
import { pushLink, replaceLink } from "../link.js";
import { Task } from "../net/task.js";
import { showLinkDamage } from "../notice.js";
import { clearComplaint, drawForms, watchForms } from "./forms.js";
import { gameLink, readGame, readSettings } from "./links.js";
import { drawRecord, watchRecord } from "./record.js";
import { Review } from "./review.js";
import { ascending, numbersOf, play, scoreOf } from "./rules.js";
import { isMachine, isPerson, settings, yourSide } from "./settings.js";
import { NARROW_SCREEN, drawScene } from "./view.js";

/** @typedef {import("./links.js").Game} Game */

const PICK_PAUSE_MS = 450;
const SEEDS = 10_000;
/** Shorter than the API's default, because a person is waiting. */
const TIME_LIMIT_MS = 5000;
/** Up to here a proof is quick, so it is asked for at every level. */
const SMALL_BOARD = 24;

const loading = new Task(() => {});
const machine = new Task(draw);
const analyst = new Task(draw);
const review = new Review(draw);
const grid = new Grid(element("zhangqi-board"), pick);

/** @type {number[]} Empty until the server has given it. */
let standardBoard = [];
/** @type {Game} */
let game = { numbers: undefined, board: [], picks: [], played: 0, seed: 0 };
/** How many of the machine's picks are in the game, but not yet drawn. */
let undrawn = 0;
let isPaused = false;
/** @type {import("./view.js").Analysis | undefined} */
let analysis;
/** @type {import("../text/language.js").Limited | undefined} */
let lastTurn;

const position = () => ({ numbers: game.numbers, moves: numbersOf(game.picks.slice(0, game.played)) });
const toMove = () => scoreOf(game.board, game.picks.slice(0, game.played)).toMove;
/** The machine never overwrites picks that can be redone, unless it is told to. */
const isMachineWaiting = () => isMachine(toMove()) && (isPaused || game.played < game.picks.length);

/**
 * @param {import("../link.js").Link} link
 * @param {boolean} keepSettings
 */
export function open(link, keepSettings) {
  readSettings(link, keepSettings);
  loading.run(async (client) => {
    if (standardBoard.length === 0) standardBoard = (await client.post("zhangqi/position", {})).free;
    element("zhangqi-game").classList.remove("loading");
    go(readGame(link, standardBoard), replaceLink);
    showLinkDamage(link.isDamaged);
  });
}

export function close() {
  for (const task of [loading, machine, analyst, review.task]) task.stop();
}

export function draw() {
  if (game.board.length === 0) return;
  const picks = game.picks.slice(0, game.played - undrawn);
  const isOver = Boolean(scoreOf(game.board, game.picks).result) && undrawn === 0;
  const decisive = isOver && review.verdicts.length === game.picks.length ? review.decisivePicks() : [];
  drawScene(grid, {
    board: game.board,
    picks,
    decisive,
    machine: isMachineWaiting() ? "waiting" : machine.state,
    lastTurn,
    analysis,
    analyst: analyst.state,
  });
  drawRecord({
    picks: undrawn > 0 ? picks : game.picks,
    played: picks.length,
    isOver,
    decisive,
    review,
    canUndo: undoTarget() >= 0,
  });
  drawForms();
}

/**
 * @param {Partial<Game>} changes
 * @param {(fragment: string) => void} record
 */
function go(changes, record = pushLink) {
  machine.stop();
  game = { ...game, ...changes };
  [undrawn, analysis, lastTurn] = [0, undefined, undefined];
  if (yourSide() !== "none") isPaused = false;
  clearComplaint();
  record(gameLink(game));
  review.follow(game);
  if (isMachine(toMove()) && !isMachineWaiting()) machine.run(playMachineTurns);
  study();
}

/** Asks for what the settings show. That waits for the machine's reply, which needs the cores more. */
function study() {
  analyst.stop();
  const isReplying = machine.state === "running" && isMachine(toMove());
  const wantsReview = settings.strip.isOn || scoreOf(game.board, game.picks).result;
  if (!wantsReview) review.task.stop();
  else if (!isReplying || yourSide() === "none") review.complete(game);
  if (!settings.analysis.isOn) analysis = undefined;
  else if (toMove() && !isReplying && !analysis) {
    const question = { ...position(), time_limit_ms: TIME_LIMIT_MS };
    analyst.run(async (client) => {
      analysis = await client.post("zhangqi/analyze", question);
    });
  }
  draw();
}

/** @param {import("../net/task.js").Client} client */
async function playMachineTurns(client) {
  while (isMachine(toMove())) {
    const prove = game.board.length <= SMALL_BOARD || undefined;
    const question = { ...position(), level: settings.level.value, seed: game.seed, prove, time_limit_ms: TIME_LIMIT_MS };
    const answer = await client.post("zhangqi/move", question);
    const picks = play(game.board, game.picks, answer.turn);
    for (const added of picks.slice(game.played)) added.unproved = answer.proved === false;
    [undrawn, analysis, lastTurn] = [picks.length - game.played, undefined, answer];
    game = { ...game, picks, played: picks.length };
    // The reply shares a history entry with the pick it answers, so Back takes back both.
    replaceLink(gameLink(game));
    review.follow(game);
    analyst.stop();
    // A game between machines has to be slow enough to watch, however still the viewer likes the page.
    const isInstant = yourSide() !== "none" && matchMedia("(prefers-reduced-motion: reduce)").matches;
    while (undrawn > 0) {
      await client.pause(isInstant ? 0 : PICK_PAUSE_MS);
      undrawn--;
      draw();
    }
    study();
  }
}

/** @param {number} cell */
function pick(cell) {
  const picks = play(game.board, game.picks.slice(0, game.played), [game.board[cell]], [cell]);
  go({ picks, played: picks.length });
}

/** Undo and Redo stop where a person is to pick, or at every pick if no person plays. */
function stops() {
  return game.picks.flatMap(({ player }, index) => (isPerson(player) || yourSide() === "none" ? index : []));
}

const undoTarget = () => Math.max(-1, ...stops().filter((index) => index < game.played));
const redoTarget = () => Math.min(game.picks.length, ...stops().filter((index) => index > game.played));

/** @param {number[] | undefined} numbers */
function startOn(numbers) {
  const seed = Math.floor(Math.random() * SEEDS);
  isPaused = false;
  go({ numbers, board: ascending(numbers ?? standardBoard), picks: [], played: 0, seed });
}

onClick("new-game", () => startOn(game.numbers));
onClick("zhangqi-undo", () => go({ played: undoTarget() }));
onClick("zhangqi-redo", () => go({ played: redoTarget() }));
onClick("machine-pause", () => {
  isPaused = !isMachineWaiting();
  go(isPaused ? {} : { picks: game.picks.slice(0, game.played) });
  if (element("machine-pause").hidden) element("zhangqi-undo").focus();
});
onClick("review-longer", () => review.tryForLonger(game));
onClick("replay", () => {
  const [index] = review.decisivePicks();
  settings.analysis.adopt("on");
  go({ played: index });
  grid.buttons[game.picks[index].cell].focus();
});
for (const side of [settings.black, settings.white]) side.onChange(() => go({}, replaceLink));
// These leave a turn that is under way alone.
for (const setting of [settings.level, settings.analysis, settings.strip]) {
  setting.onChange(() => {
    replaceLink(gameLink(game));
    study();
  });
}
NARROW_SCREEN.addEventListener("change", draw);
watchRecord((played) => go({ played }, replaceLink));
watchForms({ game: () => game, standardBoard: () => standardBoard, startOn, load: go });
