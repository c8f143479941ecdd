// Plays Zhangqi: a person's picks, the machine's turns, and stepping through the game.

import { element, onClick, setText } from "../dom.js";
import { Grid } from "../grid.js";
import { pushLink, replaceLink } from "../history.js";
import { Task } from "../net/task.js";
import { showLinkDamage } from "../notice.js";
import { revealBoard } from "../steady.js";
import { t } from "../text/language.js";
import { clearComplaint, drawForms, watchForms } from "./forms.js";
import { gameLink, readGame } from "./links.js";
import { drawRecord, watchRecord } from "./record.js";
import { Review } from "./review.js";
import { ascending, numbersOf, play, scoreOf } from "./rules.js";
import { isPerson, playersFrom, settings, showPlayers } from "./settings.js";
import { drawScene } from "./view.js";

/** @typedef {import("./links.js").Game} Game */

const PICK_PAUSE_MS = 450;
const SEEDS = 10_000;
/** Shorter than the API's default, because a person is waiting. */
const TIME_LIMIT_MS = 5000;
/** Up to here a proof is quick, so it is asked for at every level. */
const SMALL_BOARD = 24;

const loading = new Task(draw);
const machine = new Task(() => (machine.state === "failed" ? study() : draw()));
const analyst = new Task(draw);
const review = new Review(draw);
const grid = new Grid(element("zhangqi-board"), pick);

/** @type {number[]} Empty until the server has given it. */
let standardBoard = [];
/** @type {Game} */
let game = { ...playersFrom("own"), numbers: undefined, board: [], picks: [], played: 0, seed: 0 };
/** How many of the machine's picks are in the game, but not yet drawn. */
let undrawn = 0;
/** @type {import("./view.js").Analysis | undefined} */
let analysis;
/** @type {import("../text/language.js").Limited | undefined} */
let lastTurn;

const position = () => ({ numbers: game.numbers, moves: numbersOf(game.picks.slice(0, game.played)) });
const toMove = () => scoreOf(game.board, game.picks.slice(0, game.played)).toMove;
const isMachinesTurn = () => toMove() !== null && !isPerson(game.you, toMove());
/** The game without the picks that were taken back. */
const asShown = () => ({ ...game, picks: game.picks.slice(0, game.played) });
const link = () => gameLink(game, settings.analysis.override);

/** @param {import("../link.js").Link} opened */
export function open(opened) {
  settings.analysis.follow(opened);
  loading.run(async (client) => {
    if (standardBoard.length === 0) standardBoard = (await client.post("zhangqi/position", {})).free;
    element("zhangqi-game").classList.remove("loading");
    go(readGame(opened, { board: standardBoard, players: playersFrom("own") }), replaceLink);
    showLinkDamage(opened.isDamaged);
  });
}

export function close() {
  for (const task of [loading, machine, analyst, review.task]) task.stop();
}

export function draw() {
  setText("zhangqi-placeholder", t(loading.state === "failed" ? "gameFailed" : "waitingForServer"));
  if (game.board.length === 0) return;
  const picks = game.picks.slice(0, game.played - undrawn);
  const isOver = Boolean(scoreOf(game.board, game.picks).result) && undrawn === 0;
  const decisive = isOver && review.verdicts.length === game.picks.length ? review.decisivePicks() : [];
  const { board, you } = game;
  const showsDoubts = isOver || game.level === "perfect";
  const shared = { you, decisive, showsDoubts, machine: machine.state };
  drawScene(grid, { ...shared, board, picks, lastTurn, analysis, analyst: analyst.state });
  drawRecord({
    ...shared,
    picks: undrawn > 0 ? picks : game.picks,
    played: picks.length,
    isOver,
    isMachinesTurn: isMachinesTurn(),
    review,
    canUndo: undoTarget() >= 0,
  });
  drawForms();
}

/**
 * Shows a position. The machine waits there, unless this is a move in play that it should answer.
 * @param {Partial<Game>} changes
 * @param {(fragment: string) => void} record
 * @param {(fragment: string) => void} [recordAnswer] Given if the machine is to play on.
 */
function go(changes, record, recordAnswer) {
  machine.stop();
  game = { ...game, ...changes };
  [undrawn, analysis, lastTurn] = [0, undefined, undefined];
  showPlayers(game);
  clearComplaint();
  record(link());
  review.follow(game);
  if (recordAnswer && isMachinesTurn()) machine.run((client) => playMachineTurns(client, recordAnswer));
  study();
}

/**
 * The machine's answer shares a history entry with the move that it answers, so Back takes back both.
 * @param {Partial<Game>} changes
 */
const move = (changes) => go(changes, pushLink, replaceLink);

/** Asks for what the settings show. That waits for the machine's reply, which needs the cores more. */
function study() {
  analyst.stop();
  const isReplying = machine.state === "running" && isMachinesTurn();
  const wantsReview = settings.strip.isOn || scoreOf(game.board, game.picks).result;
  if (!wantsReview) review.task.stop();
  else if (!isReplying || game.you === "none") review.complete(game);
  if (!settings.analysis.isOn) analysis = undefined;
  else if (toMove() && !isReplying && !analysis) {
    const question = { ...position(), time_limit_ms: TIME_LIMIT_MS };
    analyst.run(async (client) => {
      analysis = await client.post("zhangqi/analyze", question);
    });
  }
  draw();
}

/**
 * @param {import("../net/task.js").Client} client
 * @param {(fragment: string) => void} recordFirst
 */
async function playMachineTurns(client, recordFirst) {
  for (let record = recordFirst; isMachinesTurn(); record = replaceLink) {
    const prove = game.board.length <= SMALL_BOARD || undefined;
    const question = { ...position(), level: game.level, seed: game.seed, prove, time_limit_ms: TIME_LIMIT_MS };
    const answer = await client.post("zhangqi/move", question);
    const picks = play(game.board, game.picks, answer.turn);
    for (const added of picks.slice(game.played)) added.unproved = answer.proved === false;
    [undrawn, analysis, lastTurn] = [picks.length - game.played, undefined, answer];
    game = { ...game, picks, played: picks.length };
    record(link());
    review.follow(game);
    analyst.stop();
    // A game between machines has to be slow enough to watch, however still the viewer likes the page.
    const isInstant = game.you !== "none" && matchMedia("(prefers-reduced-motion: reduce)").matches;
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
  move({ picks, played: picks.length });
}

/** Undo and Redo stop where a person is to pick, or at every pick if no person plays. */
function stops() {
  return game.picks.flatMap(({ player }, index) => (isPerson(game.you, player) || game.you === "none" ? index : []));
}

const undoTarget = () => Math.max(-1, ...stops().filter((index) => index < game.played));
const redoTarget = () => Math.min(game.picks.length, ...stops().filter((index) => index > game.played));

/** @param {number[] | undefined} numbers */
function startOn(numbers) {
  const seed = Math.floor(Math.random() * SEEDS);
  settings.analysis.setOverride(undefined);
  move({ numbers, board: ascending(numbers ?? standardBoard), picks: [], played: 0, seed });
}

onClick("new-game", () => startOn(game.numbers));
onClick("zhangqi-undo", () => go({ played: undoTarget() }, pushLink));
onClick("zhangqi-redo", () => go({ played: redoTarget() }, pushLink));
onClick("machine-go", () => go(asShown(), pushLink, pushLink));
onClick("machine-pause", () => go({}, replaceLink));
onClick("review-longer", () => review.tryForLonger(game));
onClick("replay", () => {
  const [index] = review.decisivePicks();
  settings.analysis.setOverride("on");
  go({ played: index }, pushLink);
  grid.buttons[game.picks[index].cell].focus();
});
for (const side of [settings.black, settings.white]) {
  side.onChange(() => {
    for (const either of [settings.black, settings.white]) either.store();
    const players = playersFrom("value");
    // Two machines may be a step on the way to swapping sides, and picks that can be redone are not overwritten.
    const playsOn = players.you !== "none" && game.played === game.picks.length;
    go(players, replaceLink, playsOn ? pushLink : undefined);
  });
}
// These leave a turn that is under way alone.
for (const setting of [settings.level, settings.analysis, settings.strip]) {
  setting.onChange(() => {
    game = { ...game, level: settings.level.value };
    replaceLink(link());
    study();
  });
}
watchRecord((played) => {
  go({ played }, replaceLink);
  revealBoard();
});
watchForms({
  game: asShown,
  standardBoard: () => standardBoard,
  startOn,
  load(loaded) {
    settings.analysis.setOverride(undefined);
    go(loaded, pushLink);
  },
});
