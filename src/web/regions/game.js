// Region puzzles in the browser: their controls, their requests, and the one function that draws them.

import { shownPart } from "../board/hint.js";
import { drawPanel } from "../board/panel.js";
import { LARGEST_SIZE } from "../board/squares.js";
import { Table } from "../board/table.js";
import { BoardView } from "../board/view.js";
import { element, input, offerSizes, onClick, setText } from "../dom.js";
import { Query } from "../net/query.js";
import { showInSlot } from "../steady.js";
import { sentences, t, withStars } from "../text/language.js";
import { drawEditor } from "./editor.js";
import { Importer, drawImport } from "./import.js";
import { DIFFICULTIES } from "./links.js";
import { LETTERS, SMALLEST_SIZE, UNPAINTED, conflictsOf, isSolved, isWhole } from "./map.js";
import { namesOn, withSwatches } from "./names.js";
import { examine, fetchHint, fetchPuzzle, finish, repair } from "./requests.js";
import { rules } from "./rules.js";
import { asPuzzle, start, stroked, update } from "./state.js";
import { Strokes } from "./strokes.js";
import { drawDraft, drawPuzzle, settings } from "./view.js";

/** @typedef {import("./map.js").Setup} Setup */
/** @typedef {import("./state.js").State} State */

/** Those of the puzzles that the server makes with one, two and three stars. */
const SIZES = [{ smallest: 5, largest: 20 }, { smallest: 9, largest: 12 }, { smallest: 13, largest: 14 }];
const SEEDS = 1e9;

/** @type {Table<Setup, State, import("./state.js").Action>} */
const table = new Table({
  rules,
  range: { sizes: SIZES, difficulties: DIFFICULTIES, storePrefix: "regions-" },
  start,
  update,
  ask,
  render,
  address: rules.link,
  fetchPuzzle,
  fetchHint,
});
const view = new BoardView("regions", (cell) => table.dispatch({ type: "tap", cell }), draw);
const strokes = new Strokes(element("regions-board"), () => table.state.setup.n, draw, (cells) => {
  table.dispatch({ type: "stroke", cells });
});
const importer = new Importer(() => table.state.setup, (action) => table.dispatch(action));
const examiner = new Query(draw);
const worker = new Query(draw);

/**
 * @param {import("../link.js").Link} link
 * @param {boolean} isFrontPage
 */
export function open(link, isFrontPage) {
  const namesNoBoard = !link.has("map") && !link.has("n");
  table.open(link, { isFrontPage, wants: link.isBare ? "daily" : namesNoBoard && link.has("make") ? "draft" : undefined });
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
function ask({ isOpen, setup, verdict, work, attempts }, before) {
  if (setup !== before.setup || !isOpen) {
    importer.stop();
    strokes.cancel();
  }
  examiner.follow(isOpen && !setup.puzzle && !verdict && isWhole(setup) && setup, async (client) => {
    table.dispatch({ type: "examined", verdict: await examine(client, setup) });
  });
  worker.follow(work && { work, setup }, async (client) => {
    const outcome = work === "repair" ? repair(client, setup, attempts) : finish(client, setup, Math.floor(Math.random() * SEEDS));
    table.dispatch(await outcome);
  });
}

/** @param {State} state */
function render(state) {
  const { verdict, work } = state;
  const setup = { ...state.setup, ...stroked(state, strokes.cells) };
  const part = shownPart(state, namesOn(setup));
  element("regions-game").dataset.ending = (setup.puzzle ? isSolved(setup) : verdict?.unique) ? "win" : "";
  element("regions-game").classList.toggle("with-stars", (setup.stars ?? 1) > 1);
  if (setup.puzzle) {
    drawPuzzle(view, setup, part);
    drawStatus(setup);
  } else {
    drawDraft(view, { ...state, setup, verdict: strokes.cells.length > 0 ? undefined : verdict });
  }
  showInSlot(setup.puzzle ? "regions-hint" : verdict?.likely_stars ? "use-stars" : "repair");
  showInSlot(setup.puzzle ? "regions-apply-hint" : "play-draft");
  showInSlot(setup.puzzle ? "regions-puzzle-tools" : "draft-tools");
  setText("regions-keys", withStars(t(setup.puzzle ? "regionsKeys" : "editorKeys"), setup.stars));
  drawEditor(state, { examiner: examiner.state, worker: worker.state });
  drawImport(state);
  drawPanel(rules, state, {
    shared: verdict?.outcome === "solved" ? asPuzzle(state) : state.setup,
    queries: table,
    part,
    decorate: (text) => withSwatches(text, setup.colours),
    answer: work && t(worker.state === "failed" ? `${work}Failed` : `${work}ing`),
  });
}

/** @param {Setup} setup */
function drawStatus(setup) {
  const { stars = 1, queens, blocked } = setup;
  const n = setup.n * stars;
  const clashes = new Set(conflictsOf(setup).map(({ line }) => line));
  const faults = [...clashes].map((line) => t(stars > 1 && line !== "touching" ? `${line}Overfull` : `${line}Conflict`, { stars }));
  const count = t(queens.length > n ? "tooManyQueens" : "placed", { placed: queens.length, n, extra: queens.length - n });
  const rule = stars > 1 ? t("starsRule", { stars }) : t("regionsRule");
  const help = queens.length > 0 ? t("noConflicts") : sentences(rule, blocked.length === 0 && t("tapHelp"));
  const headline = isSolved(setup) ? t("regionsSolved") : queens.length > 0 ? count : t("placeRegionQueens", { n });
  const solved = stars > 1 ? t("starsSolvedHelp", { stars }) : t("regionsSolvedHelp");
  setText("regions-status", withStars(headline, stars));
  setText("regions-detail", withStars(isSolved(setup) ? solved : sentences(...faults) || help, stars));
}

/**
 * In the editor, a letter paints its region, and a right click takes up a square's colour.
 * @param {number} cell
 * @param {string} key
 */
function paintByKey(cell, key) {
  const { n, regions } = table.state.setup;
  // Case only matters on a board with more regions than there are capitals.
  const named = [key, key.toUpperCase()].map((one) => [...LETTERS.slice(0, n)].indexOf(one)).find((index) => index >= 0);
  const region = { RightClick: regions[cell], Backspace: UNPAINTED, Delete: UNPAINTED }[key] ?? named;
  if (region !== undefined) table.dispatch({ type: "paint", cell, region });
  return region !== undefined;
}

/**
 * @param {string} id
 * @param {(value: number) => Parameters<typeof table.dispatch>[0]} actionFor
 */
function onChoice(id, actionFor) {
  element(id).addEventListener("change", ({ target }) => {
    table.dispatch(actionFor(Number(/** @type {HTMLInputElement} */ (target).value)));
  });
}

view.watchKeys((cell, key) => (table.state.setup.puzzle ? table.press(cell, key) : paintByKey(cell, key)));
for (const setting of Object.values(settings)) setting.onChange(draw);
offerSizes("draft-size", SMALLEST_SIZE, LARGEST_SIZE);
onChoice("draft-size", (n) => ({ type: "resize", n }));
onChoice("draft-stars", (stars) => ({ type: "stars", stars }));
onChoice("brush", (region) => ({ type: "brush", region }));
onChoice("show-solution", () => ({ type: "showSolution", isOn: input("show-solution").checked }));
onClick("fill", () => table.dispatch({ type: "fill" }));
onClick("play-draft", () => table.dispatch({ type: "playDraft" }));
onClick("use-stars", () => table.dispatch({ type: "stars", stars: table.state.verdict?.likely_stars ?? 1 }));
onClick("regions-take-apart", () => {
  table.dispatch({ type: "takeApart" });
  element("regions-mode").querySelectorAll("input")[1].focus({ preventScroll: true });
});
for (const work of /** @type {const} */ (["repair", "finish"])) {
  onClick(work, () => {
    worker.forgetFailure();
    table.dispatch({ type: "work", work });
  });
}
