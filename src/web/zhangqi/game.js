// Zhangqi in the browser. It passes each action to `update`, and then makes the address, the requests and the picture
// agree with the new state.

import { element, onClick, setText } from "../dom.js";
import { Grid } from "../grid.js";
import { rememberPlayed, showLink } from "../history.js";
import { Link } from "../link.js";
import { Query } from "../net/query.js";
import { Task } from "../net/task.js";
import { showLinkDamage } from "../notice.js";
import { fitStatus } from "../steady.js";
import { t } from "../text/language.js";
import { recallForks, rememberForks } from "./forks.js";
import { drawForms, watchForms } from "./forms.js";
import { gameLink, readGame } from "./links.js";
import { drawRecord, watchRecord } from "./record.js";
import { decisivePicks, reviewQuestion } from "./review.js";
import { numbersOf } from "./rules.js";
import { playersFrom, settings, showPlayers } from "./settings.js";
import { START, asShown, canRedo, canUndo, isFinished, isMachinesTurn, toMove, update } from "./state.js";
import { drawScene } from "./view.js";

/** @typedef {import("./state.js").State} State */

const PICK_PAUSE_MS = 450;
const SEEDS = 9999;
/** Shorter than the API's default, because a person is waiting. */
const TIME_LIMIT_MS = 5000;
/** Up to here a proof is quick, so it is asked for at every level. */
const SMALL_BOARD = 24;
/** The actions that make this the game that the front page opens. */
const PLAYING = ["pick", "start", "letPlay", "moved", "undo", "redo"];

const loading = new Task(draw);
const queries = { move: new Query(draw), pause: new Query(draw), analysis: new Query(draw), review: new Query(draw) };
const grid = new Grid(element("zhangqi-board"), (cell) => dispatch({ type: "pick", cell }));

let state = START;

const newSeed = () => 1 + Math.floor(Math.random() * SEEDS);

/**
 * @param {Link} link
 * @param {boolean} isFrontPage
 */
export function open(link, isFrontPage) {
  loading.run(async (client) => {
    const standardBoard = state.standardBoard.length > 0 ? state.standardBoard : (await client.post("zhangqi/position", {})).free;
    const defaults = { board: standardBoard, players: playersFrom("own"), seed: newSeed() };
    settings.analysis.follow(link);
    const linked = readGame(link, defaults);
    const isSpent = isFrontPage && (isFinished(linked) || linked.you === "none");
    const game = isSpent ? readGame(new Link("#zhangqi"), defaults) : linked;
    const from = isFrontPage ? "front page" : link.isRevisited ? "history" : "link";
    dispatch({ type: "open", game, standardBoard, from, earlier: from === "link" ? [] : recallForks(game, defaults) });
    showLinkDamage(link.isDamaged);
  });
}

export function close() {
  loading.stop();
  if (state.isOpen) dispatch({ type: "close" });
}

export function draw() {
  ask(state);
  render(state);
}

/** @param {import("./state.js").Action} action */
function dispatch(action) {
  const before = state;
  state = update(before, action);
  if (action.type === "start" || action.type === "load") settings.analysis.setOverride(undefined);
  if (state.isOpen && state.game !== before.game) {
    showAddress(state.entries !== before.entries);
    rememberForks(state);
  }
  if (PLAYING.includes(action.type)) rememberPlayed(gameLink(state.game));
  draw();
}

/** @param {boolean} isNewEntry */
const showAddress = (isNewEntry) => showLink(gameLink(state.game, settings.analysis.override), isNewEntry);

/** @param {State} current */
function ask({ isOpen, game, machine, undrawn, analysis, review }) {
  const position = { numbers: game.numbers, moves: numbersOf(asShown(game).picks) };
  // The level is no part of the question, so that a change of level leaves a turn that is under way alone.
  const wantsMove = machine !== "waits" && undrawn === 0 && isMachinesTurn(game);
  queries.move.follow(wantsMove && { ...position, seed: game.seed }, async (client, question) => {
    const { level } = state.game;
    const prove = game.board.length <= SMALL_BOARD || undefined;
    const answer = await client.post("zhangqi/move", { ...question, level, prove, time_limit_ms: TIME_LIMIT_MS });
    dispatch({ type: "moved", answer, level });
  });
  queries.pause.follow(undrawn > 0 && { position, undrawn }, async (client) => {
    // A game between machines has to be slow enough to watch, however still the viewer likes the page.
    const isInstant = game.you !== "none" && matchMedia("(prefers-reduced-motion: reduce)").matches;
    await client.pause(isInstant ? 0 : PICK_PAUSE_MS);
    dispatch({ type: "drawPick" });
  });

  // The rest waits for the machine's reply, which needs the cores more.
  const isReplying = queries.move.state === "running" || undrawn > 0;
  const wantsAnalysis = isOpen && settings.analysis.isOn && !analysis && !isReplying && toMove(game) !== null;
  queries.analysis.follow(wantsAnalysis && { ...position, time_limit_ms: TIME_LIMIT_MS }, async (client, question) => {
    dispatch({ type: "analysed", analysis: await client.post("zhangqi/analyze", question) });
  });
  const wantsReview = isOpen && (settings.strip.isOn || isFinished(game)) && (!isReplying || game.you === "none");
  queries.review.follow(wantsReview && reviewQuestion(review, game), async (client, question) => {
    dispatch({ type: "reviewed", answer: await client.post("zhangqi/review", question, { quiet: review.verdicts.length > 0 }) });
  });
}

/** @param {State} current */
function render(current) {
  const { game, undrawn, review, lastTurn } = current;
  const { board, you } = game;
  setText("zhangqi-placeholder", t(loading.state === "failed" ? "gameFailed" : "waitingForServer"));
  element("zhangqi-game").classList.toggle("loading", board.length === 0);
  if (!current.isOpen) return;
  const picks = game.picks.slice(0, game.played - undrawn);
  const isOver = isFinished(game) && undrawn === 0;
  const decisive = isOver && review.verdicts.length === game.picks.length ? decisivePicks(review.verdicts) : [];
  const shared = { you, decisive, isOver, machine: undrawn > 0 ? /** @type {const} */ ("running") : queries.move.state };
  const analysis = settings.analysis.isOn ? current.analysis : undefined;
  showPlayers(game);
  drawScene(grid, { ...shared, board, picks, lastTurn, analysis, analyst: queries.analysis.state });
  drawRecord({
    ...shared,
    picks: undrawn > 0 ? picks : game.picks,
    played: picks.length,
    isMachinesTurn: isMachinesTurn(game),
    review,
    reviewer: queries.review.state,
    canUndo: canUndo(current),
    canRedo: canRedo(current),
  });
  drawForms(current.refusal);
  fitStatus(element("zhangqi-replies"));
}

/** @param {number[] | undefined} numbers */
const startOn = (numbers) => dispatch({ type: "start", numbers, seed: newSeed() });

onClick("new-game", () => startOn(state.game.numbers));
onClick("zhangqi-undo", () => dispatch({ type: "undo" }));
onClick("zhangqi-redo", () => dispatch({ type: "redo" }));
onClick("machine-pause", () => dispatch({ type: "pause" }));
onClick("review-longer", () => dispatch({ type: "reviewLonger" }));
onClick("machine-go", () => {
  queries.move.forgetFailure();
  dispatch({ type: "letPlay" });
});
onClick("replay", () => {
  const [played] = decisivePicks(state.review.verdicts);
  const { better } = state.review.verdicts[played];
  settings.analysis.setOverride("on");
  dispatch({ type: "replay", played });
  const isBetter = (/** @type {HTMLElement} */ button, /** @type {number} */ cell) =>
    button.matches(".free") && better?.includes(state.game.board[cell]);
  grid.buttons.find(isBetter)?.focus({ preventScroll: true });
});
for (const side of [settings.black, settings.white]) {
  side.onChange(() => {
    for (const either of [settings.black, settings.white]) either.store();
    dispatch({ type: "sides", you: playersFrom("value").you });
  });
}
settings.level.onChange(() => dispatch({ type: "level", level: settings.level.value }));
for (const setting of [settings.analysis, settings.strip]) {
  setting.onChange(() => {
    showAddress(false);
    draw();
  });
}
watchRecord(
  () => ({ played: state.game.played - state.undrawn, length: state.game.picks.length }),
  (played) => dispatch({ type: "goTo", played }),
);
watchForms({ game: () => asShown(state.game), standardBoard: () => state.standardBoard, startOn, dispatch });
