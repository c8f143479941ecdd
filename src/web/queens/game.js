// Edits an N-Queens board, and has the server check it after each change.

import { post } from "../api.js";
import { chosenRadio, element, input, onClick, typedElement } from "../dom.js";
import { Grid } from "../grid.js";
import { Link, pushLink, replaceLink } from "../link.js";
import { clearNotice, report } from "../notice.js";
import { Latest } from "../tasks.js";
import { drawCount, resetCount, toggleCount } from "./count.js";
import { LARGEST_SIZE, questionOf, readSetup, setupLink, squaresOf } from "./setup.js";
import { Solutions } from "./solutions.js";
import { drawScene } from "./view.js";

/** @typedef {import("./setup.js").Setup} Setup */

const HINT_TIME_LIMIT_MS = 3000;

const work = new Latest();
const board = element("queens-board");
const size = typedElement("size", HTMLSelectElement);
const grid = new Grid(board, (cell) => {
  toggle(cell, chosenRadio("tool") === "blocked" ? "blocked" : "queens");
});
let setup = readSetup(new Link(""));
let solutions = new Solutions(setup, draw, keep);
/** @type {import("./view.js").Verdict} */
let verdict = {};

/** @param {Link} link */
export function open(link) {
  showBoard(readSetup(link));
}

export function close() {
  work.stop();
  solutions.stop();
  resetCount();
}

export function draw() {
  element("queens-tab").setAttribute("href", setupLink(setup));
  size.value = String(setup.n);
  input("hints").checked = setup.hints;
  drawScene(grid, setup, verdict, solutions.shown);
  solutions.draw();
  drawCount();
}

/** @param {Partial<Setup>} changes */
function go(changes) {
  const next = { ...setup, ...changes };
  clearNotice();
  pushLink(setupLink(next));
  showBoard(next);
}

/** @param {Setup} next */
function showBoard(next) {
  close();
  setup = next;
  solutions = new Solutions(setup, draw, keep);
  verdict = {};
  examine();
}

async function examine() {
  const signal = work.restart();
  const question = questionOf(setup);
  draw();
  try {
    verdict.check ??= await post("nqueens/check", question, signal);
    draw();
    if (!setup.hints) return;
    const hintQuestion = { ...question, time_limit_ms: HINT_TIME_LIMIT_MS };
    verdict.hints = await post("nqueens/hints", hintQuestion, signal);
    draw();
  } catch (error) {
    report(error, examine);
  }
}

/**
 * Puts a queen or a block on a square in place of what was there, or takes it off.
 * @param {number} cell
 * @param {"queens" | "blocked"} kind
 */
function toggle(cell, kind) {
  const [row, column] = [Math.floor(cell / setup.n), cell % setup.n];
  /** @param {import("./setup.js").Square} square */
  const isElsewhere = (square) => square[0] !== row || square[1] !== column;
  const next = { queens: setup.queens.filter(isElsewhere), blocked: setup.blocked.filter(isElsewhere) };
  if (setup[kind].every(isElsewhere)) next[kind].push([row, column]);
  go(next);
}

/** @param {number[]} solution */
function keep(solution) {
  go({ queens: squaresOf(solution) });
}

/** @param {Event} event */
function block(event) {
  const cell = grid.indexOf(event);
  if (cell < 0) return;
  event.preventDefault();
  toggle(cell, "blocked");
}

for (let n = 1; n <= LARGEST_SIZE; n++) size.add(new Option(`${n} × ${n}`, String(n)));
size.addEventListener("change", () => go({ n: Number(size.value), queens: [], blocked: [] }));
board.addEventListener("contextmenu", block);
board.addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "x" && !event.ctrlKey && !event.metaKey) block(event);
});
input("hints").addEventListener("change", () => {
  // The board is the same, so its count and its solutions go on.
  setup = { ...setup, hints: input("hints").checked };
  verdict.hints = undefined;
  replaceLink(setupLink(setup));
  examine();
});
onClick("clear", () => go({ queens: [], blocked: [] }));
onClick("complete", () => solutions.complete());
onClick("previous", () => solutions.previous());
onClick("next", () => solutions.next());
onClick("keep", () => {
  element("next").focus();
  if (solutions.shown) keep(solutions.shown);
});
onClick("count", () => toggleCount(setup));
