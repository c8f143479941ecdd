// N-Queens in the browser: its controls, its requests, and the one function that draws it.

import { HINT_TIME_LIMIT_MS, shownPart } from "../board/hint.js";
import { drawPanel } from "../board/panel.js";
import { LARGEST_SIZE, PUZZLE_TIME_LIMIT_MS, givensOf, playedOf } from "../board/squares.js";
import { Table } from "../board/table.js";
import { BoardView } from "../board/view.js";
import { element, offerSizes, onClick, setText, typedElement } from "../dom.js";
import { Query } from "../net/query.js";
import { revealBoard, showInSlot } from "../steady.js";
import { t } from "../text/language.js";
import { namesOn, questionOf } from "./chess.js";
import { Counter } from "./count.js";
import { DIFFICULTIES, setupLink } from "./links.js";
import { drawNotation, pasteTask, watchNotation } from "./notation.js";
import { drawCount, drawSearchPanel, drawSolutions } from "./panels.js";
import { rules } from "./rules.js";
import { PAGE_SIZE, needsSteps } from "./search.js";
import { settings, stepsASecond } from "./settings.js";
import { needsPage } from "./solutions.js";
import { asShown, start, update } from "./state.js";
import { drawStatus } from "./status.js";
import { drawPosition, drawSearch } from "./view.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Action} Action */

const TIME_LIMITS_MS = { hints: 3000, solutions: 3000, solve: 10_000, trace: 5000 };
const SOLUTIONS_A_PAGE = 20;
const SHORTEST_FRAME_MS = 30;
/** A solution stays for this many frames, so that it is seen. */
const SOLUTION_FRAMES = 5;
/** They would give a puzzle away, so they only show on a board that is being explored. */
const AIDS = [settings.hints, settings.heat];

/** @type {Table<import("../board/squares.js").Setup, State, Action>} */
const table = new Table({
  rules,
  // Its settings were stored before there was a second game.
  range: { sizes: [{ smallest: 8, largest: 20 }], difficulties: DIFFICULTIES, storePrefix: "" },
  start,
  update,
  ask,
  render,
  address: (setup) => setupLink(setup, setup.puzzle ? {} : { hints: settings.hints.override, heat: settings.heat.override }),
  async fetchPuzzle(client, { day, ...order }) {
    const difficulty = DIFFICULTIES.find((offered) => offered === order.difficulty);
    const question = { ...order, difficulty, time_limit_ms: PUZZLE_TIME_LIMIT_MS };
    const { n, queens, blocked } = await client.post("nqueens/puzzle", question);
    if (!queens || !blocked) return undefined;
    return { n, queens, blocked, puzzle: { difficulty, day, queens: queens.length, blocked: blocked.length } };
  },
  fetchHint(client, setup) {
    // While exploring, blocked squares are part of the board, and only queens can be wrong.
    const clues = setup.puzzle ? givensOf(setup) : { ...setup, queens: [] };
    const played = setup.puzzle ? playedOf(setup) : { queens: setup.queens };
    return client.post("nqueens/explain", { ...questionOf(clues), played, time_limit_ms: HINT_TIME_LIMIT_MS });
  },
});
const view = new BoardView("queens", (cell) => table.dispatch({ type: "toggle", cell, kind: settings.tool.value }), draw);
const counter = new Counter((count) => table.dispatch({ type: "counting", count }), draw);
const queries = {
  check: new Query(draw),
  hints: new Query(draw),
  solutions: new Query(draw),
  solve: new Query(draw),
  trace: new Query(draw),
  frame: new Query(draw),
};
const size = typedElement("size", HTMLSelectElement);

/**
 * @param {import("../link.js").Link} link
 * @param {boolean} isFrontPage
 */
export function open(link, isFrontPage) {
  for (const aid of AIDS) aid.follow(link);
  table.open(link, { isFrontPage });
}

export function close() {
  if (table.state.isOpen) table.dispatch({ type: "close" });
}

export function draw() {
  table.refresh();
}

/**
 * @param {State} state
 * @param {State} before
 */
function ask(state, before) {
  const { isOpen, setup, verdict } = state;
  const link = rules.link(setup);
  const board = questionOf(setup);
  if (setup !== before.setup || !isOpen) pasteTask.stop();
  // A link's switches hold for its own board only.
  if (setup.puzzle) for (const aid of AIDS) aid.setOverride(undefined);

  queries.check.follow(isOpen && !setup.puzzle?.isAwaited && !verdict.check && { link }, async (client) => {
    table.dispatch({ type: "examined", link, verdict: { check: await client.post("nqueens/check", board) } });
  });
  const wantsHints = isOpen && !setup.puzzle && verdict.check && !verdict.hints && AIDS.some((aid) => aid.isOn);
  const counts = settings.heat.isOn || undefined;
  queries.hints.follow(wantsHints && { ...board, counts, time_limit_ms: TIME_LIMITS_MS.hints }, async (client, question) => {
    table.dispatch({ type: "examined", link, verdict: { hints: await client.post("nqueens/hints", question) } });
  });
  askForSolutions(state);
  askForSteps(state);
  // It reports with an action of its own, which has to wait for this one.
  if (isOpen && !setup.puzzle) queueMicrotask(() => counter.setBoard(setup));
}

/** @param {State} state */
function askForSolutions({ setup, solutions }) {
  const board = questionOf(setup);
  const paging = { limit: SOLUTIONS_A_PAGE, cursor: solutions.cursor, time_limit_ms: TIME_LIMITS_MS.solutions };
  queries.solutions.follow(needsPage(solutions) && { ...board, ...paging }, async (client, question) => {
    table.dispatch({ type: "solutions", action: { type: "page", page: await client.post("nqueens/solutions", question) } });
  });
  const solving = { seed: solutions.attempts || undefined, time_limit_ms: TIME_LIMITS_MS.solve };
  queries.solve.follow(solutions.isSolving && { ...board, ...solving }, async (client, question) => {
    const { outcome, solution } = await client.post("nqueens/solve", question);
    if (solution) table.dispatch({ type: "completed", solution });
    else table.dispatch({ type: "solutions", action: { type: "unsolved", isImpossible: outcome === "impossible" } });
  });
}

/** @param {State} state */
function askForSteps({ setup, search }) {
  const paging = { limit: PAGE_SIZE, cursor: search?.cursor, time_limit_ms: TIME_LIMITS_MS.trace };
  queries.trace.follow(search && needsSteps(search) && { ...questionOf(setup), ...paging }, async (client, question) => {
    table.dispatch({ type: "search", action: { type: "page", page: await client.post("nqueens/trace", question) } });
  });
  const frameMs = Math.max(SHORTEST_FRAME_MS, 1000 / stepsASecond());
  const steps = Math.round((stepsASecond() * frameMs) / 1000);
  const pauseMs = frameMs * (search?.last?.action === "solution" ? SOLUTION_FRAMES : 1);
  queries.frame.follow(search?.isPlaying && search.ahead.length > 0 && { after: search.steps, steps, pauseMs }, async (client) => {
    await client.pause(pauseMs);
    table.dispatch({ type: "search", action: { type: "frame", steps } });
  });
}

/** @param {State} state */
function render(state) {
  const { setup, search, verdict } = state;
  const part = shownPart(state, namesOn(setup.n));
  const isSolved = search ? search.last?.action === "solution" : rules.isSolved(setup);
  element("queens-game").dataset.ending = isSolved ? "win" : "";
  if (search) {
    drawSearch(view, setup, search);
  } else {
    drawPosition(view, state, part);
    drawStatus(setup, verdict, queries.check.state === "failed" || queries.hints.state === "failed", view.isCramped);
  }
  size.value = String(setup.n);
  setText("queens-keys", t("queensKeys"));
  showInSlot(setup.puzzle ? "queens-puzzle-tools" : search ? "search-tools" : "solution-tools");
  drawSearchPanel(state, queries.trace.state === "failed");
  drawCount(state.count, counter.hasFailed);
  drawNotation();
  const hasCaption = drawSolutions(state.solutions, queries.solutions.state === "failed" || queries.solve.state === "failed");
  drawPanel(rules, state, { shared: asShown(state), queries: table, part, ownSlot: hasCaption ? "solution-text" : undefined });
}

/** @type {Record<string, Action>} */
const BUTTONS = {
  complete: { type: "complete" },
  keep: { type: "complete" },
  previous: { type: "solutions", action: { type: "previous" } },
  next: { type: "solutions", action: { type: "next" } },
  watch: { type: "watch" },
  "search-restart": { type: "watch" },
  "search-play": { type: "search", action: { type: "playOrPause" } },
  "search-step": { type: "search", action: { type: "step" } },
  "search-close": { type: "closeSearch" },
};
for (const [id, action] of Object.entries(BUTTONS)) {
  onClick(id, () => {
    for (const query of [queries.solutions, queries.solve, queries.trace]) query.forgetFailure();
    table.dispatch(action);
  });
}
onClick("queens-take-apart", () => {
  table.dispatch({ type: "takeApart" });
  element("queens-mode").querySelectorAll("input")[1].focus({ preventScroll: true });
});
onClick("count", () => counter.start());
onClick("cancel-count", () => counter.cancel());
offerSizes("size", 1, LARGEST_SIZE);
size.addEventListener("change", () => table.dispatch({ type: "resize", n: Number(size.value) }));
view.watchKeys((cell, key) => !table.state.search && table.press(cell, key));
for (const aid of AIDS) aid.onChange(() => table.dispatch({ type: "changeAids" }));
for (const setting of [settings.shading, settings.coordinates, settings.speed]) setting.onChange(draw);
watchNotation(
  () => asShown(table.state),
  (setup) => {
    for (const aid of AIDS) aid.setOverride(undefined);
    table.dispatch({ type: "load", setup });
    revealBoard();
  },
);
