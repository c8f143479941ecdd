// N-Queens: plays a puzzle or explores a board, and has the server check it after each change.

import { Session } from "../board/session.js";
import { LARGEST_SIZE, givensOf, playedOf, squaresOf, withMarks } from "../board/squares.js";
import { BoardView } from "../board/view.js";
import { element, offerSizes, onClick, setText, typedElement } from "../dom.js";
import { Task } from "../net/task.js";
import { reply, showInSlot } from "../steady.js";
import { t } from "../text/language.js";
import { namesOn, questionOf } from "./chess.js";
import { drawCount, setCountBoard } from "./count.js";
import { DIFFICULTIES, readSetup, setupLink } from "./links.js";
import { drawNotation, pasteTask, watchNotation } from "./notation.js";
import { Search, drawSearchPanel, speed } from "./search.js";
import { settings } from "./settings.js";
import { Solutions } from "./solutions.js";
import { drawStatus } from "./status.js";
import { drawPosition, drawSearch } from "./view.js";

/** @typedef {import("../board/squares.js").Setup} Setup */

const HINTS_TIME_LIMIT_MS = 3000;
/** They would give a puzzle away, so they only show on a board that is being explored. */
const AIDS = [settings.hints, settings.heat];

/** @type {Session<Setup>} */
const session = new Session({
  name: "queens",
  // Its settings were stored before there was a second game.
  range: { route: "nqueens", sizes: [8, 20], difficulties: DIFFICULTIES, storePrefix: "" },
  blank: (n) => /** @type {Setup} */ ({ n, queens: [], blocked: [] }),
  puzzleFrom: ({ n, queens, blocked }, name) => ({
    n,
    queens,
    blocked,
    puzzle: { ...name, queens: queens.length, blocked: blocked.length },
  }),
  read: readSetup,
  link: setupLink,
  overrides: () => ({ hints: settings.hints.override, heat: settings.heat.override }),
  // While exploring, blocked squares are part of the board, and only queens can be wrong.
  hintQuestion: (setup) =>
    setup.puzzle
      ? { ...questionOf(givensOf(setup)), played: playedOf(setup) }
      : { ...questionOf({ ...setup, queens: [] }), played: { queens: setup.queens } },
  names: ({ n }) => namesOn(n),
  takeApart: (setup) => ({ ...setup, puzzle: undefined }),
  onShow,
  draw,
});
const view = new BoardView("queens", (cell) => search || session.toggle(cell, settings.tool.value), draw);
const examiner = new Task(draw);
const size = typedElement("size", HTMLSelectElement);

/** @type {import("./status.js").Verdict} */
let verdict = {};
let solutions = new Solutions(session.setup, draw, keep);
/** @type {Search | undefined} While it is open, it has the board. */
let search;

/** @param {import("../link.js").Link} link */
export function open(link) {
  for (const aid of AIDS) aid.follow(link);
  session.open(link);
}

export function close() {
  session.close();
  stopWork();
  setCountBoard(undefined);
}

function stopWork() {
  for (const work of [examiner, solutions, search, pasteTask]) work?.stop();
  search = undefined;
}

/** @param {boolean} isNewGame */
function onShow(isNewGame) {
  const { setup } = session;
  stopWork();
  if (isNewGame || setup.puzzle) for (const aid of AIDS) aid.setOverride(undefined);
  verdict = {};
  solutions = new Solutions(setup, draw, keep);
  setCountBoard(setup.puzzle ? undefined : setup);
  if (!setup.puzzle?.isAwaited) examine();
}

export function draw() {
  const { setup, hint } = session;
  const isSolved = search ? search.last?.action === "solution" : verdict.check?.complete;
  element("queens-game").dataset.ending = isSolved ? "win" : "";
  if (search) {
    drawSearch(view, setup, search);
  } else {
    drawPosition(view, setup, verdict, hint, solutions.shown);
    drawStatus(setup, verdict, examiner.state === "failed", view.isCramped);
  }
  size.value = String(setup.n);
  setText("queens-keys", t("queensKeys"));
  session.draw(asShown());
  drawSearchPanel(search, setup.n);
  solutions.draw();
  drawNotation();
  drawCount();
}

/** The board with the queens that are drawn on it, whoever put them there. */
function asShown() {
  const { setup } = session;
  return { ...setup, ...withMarks(setup, squaresOf(search?.columns ?? solutions.shown ?? []), "queens") };
}

function examine() {
  const { setup } = session;
  const question = questionOf(setup);
  examiner.run(async (client) => {
    verdict.check ??= await client.post("nqueens/check", question);
    if (verdict.check?.complete) session.markSolved();
    if (setup.puzzle || !AIDS.some((aid) => aid.isOn)) return;
    draw();
    const counts = settings.heat.isOn || undefined;
    verdict.hints = await client.post("nqueens/hints", { ...question, counts, time_limit_ms: HINTS_TIME_LIMIT_MS });
  });
}

/** @param {number[]} solution */
function keep(solution) {
  clearBoardOf("solution");
  session.mark(squaresOf(solution), "queens");
}

/**
 * The board shows one of these at a time.
 * @param {("hint" | "solution" | "search")[]} overlays
 */
function clearBoardOf(...overlays) {
  if (overlays.includes("hint")) session.hint.dismiss();
  if (overlays.includes("solution")) solutions.hide();
  if (overlays.includes("search")) {
    search?.stop();
    search = undefined;
  }
  showInSlot("queens-position");
}

/** @param {() => void} action Something that the search or the position itself answers. */
function showPosition(action) {
  clearBoardOf("hint", "solution");
  action();
  reply("queens-position");
  draw();
}

function startSearch() {
  search?.stop();
  search = new Search(session.setup, draw);
}

offerSizes("size", 1, LARGEST_SIZE);
size.addEventListener("change", () => session.play({ n: Number(size.value), queens: [], blocked: [] }));
view.watchKeys((cell, key) => !search && session.press(cell, key));
for (const aid of AIDS) {
  // The board is the same, so its count goes on.
  aid.onChange(() => {
    clearBoardOf("hint", "solution", "search");
    verdict.hints = undefined;
    session.record();
    examine();
  });
}
for (const setting of [settings.shading, settings.coordinates]) setting.onChange(draw);
onClick("queens-clear", () => {
  clearBoardOf("hint", "solution", "search");
  session.play(givensOf(session.setup));
});
// Before the session's own listener asks for the hint.
element("queens-hint").addEventListener("click", () => clearBoardOf("solution", "search"), { capture: true });
watchNotation(asShown, (board) => session.load(board));

for (const id of /** @type {const} */ (["complete", "keep", "previous", "next"])) {
  onClick(id, () => {
    clearBoardOf("hint", "search");
    reply("solution-text");
    solutions[id === "keep" ? "complete" : id]();
  });
}

const searchActions = {
  watch: startSearch,
  "search-restart": startSearch,
  "search-play": () => search?.setPlaying(!search.isPlaying),
  "search-step": () => search?.step(),
  "search-close": () => clearBoardOf("search"),
};
for (const [id, action] of Object.entries(searchActions)) onClick(id, () => showPosition(action));
speed.onChange(() => (search ? search.setPlaying(search.isPlaying) : draw()));
