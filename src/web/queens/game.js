// Edits an N-Queens board, and has the server check it after each change.

import { copyFrom } from "../clipboard.js";
import { element, input, onClick, setEnabled, setText, typedElement } from "../dom.js";
import { Grid } from "../grid.js";
import { pushLink, replaceLink } from "../link.js";
import { Task } from "../net/task.js";
import { showLinkDamage } from "../notice.js";
import { t } from "../text/language.js";
import { givensOf, includes, questionOf, squaresOf, union } from "./board.js";
import { drawCount, setCountBoard } from "./count.js";
import { Hint } from "./hint.js";
import { DEFAULT_SIZE, boardLink, readSettings, readSetup, setupLink } from "./links.js";
import { drawNotation, pasteTask, watchNotation } from "./notation.js";
import { drawPuzzle, fetchPuzzle, markSolved, puzzleTask } from "./puzzle.js";
import { LARGEST_SEARCH, Search, speed } from "./search.js";
import { settings } from "./settings.js";
import { Solutions } from "./solutions.js";
import { drawPuzzleName, drawStatus } from "./status.js";
import { drawPosition, drawSearch } from "./view.js";

/** @typedef {import("./board.js").Setup} Setup */
/** @typedef {import("./board.js").Square} Square */

const HINTS_TIME_LIMIT_MS = 3000;

const examiner = new Task(draw);
const board = element("queens-board");
const size = typedElement("size", HTMLSelectElement);
const grid = new Grid(board, (cell) => toggle(cell, settings.tool.value));

let isOpen = false;
/** @type {Setup} */
let setup = { n: DEFAULT_SIZE, queens: [], blocked: [] };
/** @type {Record<"undo" | "redo", Setup[]>} */
const stacks = { undo: [], redo: [] };
/** @type {import("./status.js").Verdict} */
let verdict = {};
let solutions = new Solutions(setup, draw, keep);
let hint = new Hint(setup, draw);
/** @type {Search | undefined} While it is open, it has the board. */
let search;

/**
 * @param {import("../link.js").Link} link
 * @param {boolean} keepSettings
 */
export function open(link, keepSettings) {
  readSettings(link, keepSettings);
  const next = readSetup(link);
  const wantsDaily = link.choice("daily", ["on"]);
  const isSame = boardLink(next) === boardLink(setup);
  // Back is a change like any other, which Undo takes back.
  if (isOpen && !isSame) saveForUndo();
  if (isOpen && isSame) reexamine();
  else show(next, replaceLink);
  isOpen = true;
  showLinkDamage(link.isDamaged);
  if (wantsDaily) fetchPuzzle("daily", (puzzle) => show(puzzle, replaceLink));
}

export function close() {
  isOpen = false;
  stopWork();
  setCountBoard(undefined);
}

function stopWork() {
  for (const work of [examiner, solutions, hint.task, search, puzzleTask, pasteTask]) work?.stop();
  search = undefined;
}

export function draw() {
  const isSolved = search ? search.last?.action === "solution" : verdict.check?.complete;
  element("queens-game").dataset.ending = isSolved ? "win" : "";
  element("queens-game").classList.toggle("searching", Boolean(search));
  drawPuzzleName(setup);
  if (search) {
    drawSearch(grid, setup, search);
    return search.draw();
  }
  drawPosition(grid, setup, verdict, hint, solutions.shown);
  drawStatus(setup, verdict, examiner.state === "failed");
  size.value = String(setup.n);
  setEnabled(element("queens-undo"), stacks.undo.length > 0);
  setEnabled(element("queens-redo"), stacks.redo.length > 0);
  setEnabled(element("watch"), setup.n <= LARGEST_SEARCH);
  setText("watch-help", t(setup.n <= LARGEST_SEARCH ? "watchHelp" : "watchLimit", { largest: LARGEST_SEARCH }));
  element("leave-puzzle").hidden = !setup.puzzle;
  hint.draw();
  solutions.draw();
  drawPuzzle();
  drawNotation();
  drawCount();
}

function saveForUndo() {
  stacks.undo.push(setup);
  stacks.redo = [];
}

/** @param {Partial<Setup>} changes */
function go(changes) {
  const next = { ...setup, ...changes };
  if (boardLink(next) === boardLink(setup)) {
    solutions.hide();
    return draw();
  }
  saveForUndo();
  show(next, pushLink);
}

/**
 * @param {"undo" | "redo"} from
 * @param {"undo" | "redo"} to
 */
function restore(from, to) {
  stacks[to].push(setup);
  show(stacks[from].pop() ?? setup, pushLink);
}

/**
 * @param {Setup} next
 * @param {(fragment: string) => void} record
 */
function show(next, record) {
  stopWork();
  setup = next;
  record(setupLink(setup));
  verdict = {};
  solutions = new Solutions(setup, draw, keep);
  hint = new Hint(setup, draw);
  element("share-link").hidden = true;
  setCountBoard(setup);
  examine();
}

/** The board is the same, so its count and its solutions go on. */
function reexamine() {
  replaceLink(setupLink(setup));
  verdict.hints = undefined;
  examine();
}

function examine() {
  const question = questionOf(setup);
  examiner.run(async (client) => {
    verdict.check ??= await client.post("nqueens/check", question);
    if (verdict.check?.complete && setup.puzzle?.day) markSolved(setup.puzzle.day);
    if (!settings.hints.isOn && !settings.heat.isOn) return;
    draw();
    const counts = settings.heat.isOn || undefined;
    verdict.hints = await client.post("nqueens/hints", { ...question, counts, time_limit_ms: HINTS_TIME_LIMIT_MS });
  });
}

/**
 * Puts a queen or a block on a square in place of what was there, or takes it off.
 * @param {number} cell
 * @param {"queens" | "blocked"} kind
 */
function toggle(cell, kind) {
  /** @type {Square} */
  const square = [Math.floor(cell / setup.n), cell % setup.n];
  const givens = givensOf(setup);
  if (search || includes([...givens.queens, ...givens.blocked], square)) return;
  /** @param {Square} other */
  const isElsewhere = (other) => !includes([square], other);
  const next = { queens: setup.queens.filter(isElsewhere), blocked: setup.blocked.filter(isElsewhere) };
  if (!includes(setup[kind], square)) next[kind].push(square);
  go(next);
}

/** @param {number[]} solution */
function keep(solution) {
  // A daily puzzle that the server filled in does not count as solved.
  const puzzle = setup.puzzle && { ...setup.puzzle, day: undefined };
  go({ queens: union(setup.queens, squaresOf(solution)), puzzle });
}

/** @param {Event} event */
function block(event) {
  const cell = grid.indexOf(event);
  if (cell < 0) return;
  event.preventDefault();
  toggle(cell, "blocked");
}

/**
 * On a phone, the controls that replace the board are a long way below it.
 * @param {Setup} next
 */
function load(next) {
  go({ puzzle: undefined, ...next });
  element("queens-status-box").scrollIntoView({ block: "nearest" });
}

function startSearch() {
  search?.stop();
  search = new Search(setup, draw);
  draw();
}

size.addEventListener("change", () => go({ n: Number(size.value), queens: [], blocked: [], puzzle: undefined }));
board.addEventListener("contextmenu", block);
board.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === "x") block(event);
  if (event.key.toLowerCase() === "h" && !search) element("hint").click();
});
for (const setting of [settings.hints, settings.heat]) setting.onChange(reexamine);
for (const setting of [settings.shading, settings.coordinates]) setting.onChange(draw);
onClick("queens-undo", () => restore("undo", "redo"));
onClick("queens-redo", () => restore("redo", "undo"));
onClick("clear", () => go(givensOf(setup)));
onClick("hint", () => {
  solutions.hide();
  hint.ask();
  draw();
});
onClick("apply-hint", () => {
  element("hint").focus();
  go(hint.applied());
});

onClick("daily", () => fetchPuzzle("daily", load));
onClick("new-puzzle", () => fetchPuzzle("random", load));
onClick("leave-puzzle", () => {
  element("new-puzzle").focus();
  load({ n: setup.n, queens: [], blocked: [] });
});
onClick("share", () => {
  // A puzzle is shared as it was given, without the player's progress.
  input("share-link").value = new URL(boardLink(setup.puzzle ? givensOf(setup) : setup), location.href).href;
  input("share-link").hidden = false;
  copyFrom("share", input("share-link"));
});
watchNotation(() => setup, load);

onClick("complete", () => solutions.complete());
onClick("previous", () => solutions.previous());
onClick("next", () => solutions.next());
onClick("keep", () => {
  element("next").focus();
  solutions.complete();
});

onClick("watch", () => {
  startSearch();
  element("search-play").focus({ preventScroll: true });
  scrollTo(0, 0);
});
onClick("search-play", () => search?.setPlaying(!search.isPlaying));
onClick("search-step", () => search?.step());
onClick("search-restart", startSearch);
onClick("search-close", () => {
  search?.stop();
  search = undefined;
  draw();
  element("watch").focus();
});
speed.onChange(() => search?.setPlaying(search.isPlaying));
