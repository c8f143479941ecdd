// Region puzzles: turns taps, drags and keys into marks on a puzzle, or into paint on a draft.

import { Session } from "../board/session.js";
import { among, includes, playedOf, squareAt, withMarks } from "../board/squares.js";
import { BoardView } from "../board/view.js";
import { element, onClick, setText } from "../dom.js";
import { showInSlot } from "../steady.js";
import { sentences, t } from "../text/language.js";
import { Editor } from "./editor.js";
import { Importer } from "./import.js";
import { DIFFICULTIES, blank, readSetup, setupLink } from "./links.js";
import { LETTERS, UNPAINTED, conflictsOf, isSolved, regionsOf, rowsOf } from "./map.js";
import { namesOn, withSwatches } from "./names.js";
import { colourApart } from "./palette.js";
import { Strokes } from "./strokes.js";
import { drawDraft, drawPuzzle, settings } from "./view.js";

/** @typedef {import("./map.js").Setup} Setup */

/** @type {Session<Setup>} */
const session = new Session({
  name: "regions",
  range: { route: "regions", sizes: [5, 20], difficulties: DIFFICULTIES, storePrefix: "regions-" },
  blank,
  puzzleFrom({ n, regions: rows }, name) {
    const map = { n, regions: regionsOf(rows) };
    return { ...blank(n), ...map, colours: colourApart(map), puzzle: { ...name, queens: 0, blocked: 0 } };
  },
  read: readSetup,
  link: setupLink,
  hintQuestion: (setup) => ({ regions: rowsOf(setup), played: playedOf(setup) }),
  names: namesOn,
  decorate: (text) => withSwatches(text, session.setup.colours),
  takeApart: (setup) => ({ ...setup, queens: [], blocked: [], puzzle: undefined }),
  onShow,
  draw,
});
const view = new BoardView("regions", tap, draw);
const strokes = new Strokes(element("regions-board"), () => session.setup.n, draw, (cells) => session.play(stroked(cells)));
const editor = new Editor(session, draw);
const importer = new Importer(session, (draft) => {
  session.load(draft);
  editor.isImported = true;
  draw();
});

/** @param {import("../link.js").Link} link */
export function open(link) {
  session.open(link, link.isBare);
}

export function close() {
  session.close();
  editor.stop();
  importer.stop();
}

function onShow() {
  editor.stop();
  importer.stop();
  strokes.cancel();
  editor.examine();
  if (isSolved(session.setup)) session.markSolved();
}

export function draw() {
  const { puzzle } = session.setup;
  const setup = { ...session.setup, ...stroked(strokes.cells) };
  element("regions-game").dataset.ending = (puzzle ? isSolved(setup) : editor.verdict?.unique) ? "win" : "";
  if (puzzle) {
    drawPuzzle(view, setup, session.hint);
    drawStatus(setup);
  } else {
    drawDraft(view, setup, strokes.cells.length > 0 ? undefined : editor.verdict, editor.repainted);
  }
  showInSlot(puzzle ? "regions-hint" : "repair");
  showInSlot(puzzle ? "regions-apply-hint" : "play-draft");
  setText("regions-keys", t(puzzle ? "regionsKeys" : "editorKeys"));
  session.draw();
  editor.draw();
  importer.draw();
}

/** @param {Setup} setup */
function drawStatus(setup) {
  const { n, queens, blocked } = setup;
  const faults = [...new Set(conflictsOf(setup).map(({ line }) => t(`${line}Conflict`)))];
  const count = t(queens.length > n ? "tooManyQueens" : "placed", { placed: queens.length, n, extra: queens.length - n });
  const help = queens.length > 0 ? t("noConflicts") : sentences(t("regionsRule"), blocked.length === 0 && t("tapHelp"));
  setText("regions-status", isSolved(setup) ? t("regionsSolved") : queens.length > 0 ? count : t("placeRegionQueens", { n }));
  setText("regions-detail", isSolved(setup) ? t("regionsSolvedHelp") : sentences(...faults) || help);
}

/**
 * What a drag over those cells changes. In a puzzle it crosses, or wipes crosses if it began on one, and spares queens.
 * @param {number[]} cells
 * @returns {Partial<Setup>}
 */
function stroked(cells) {
  const { setup } = session;
  if (cells.length === 0) return {};
  if (!setup.puzzle) return painted(cells, editor.brush);
  const squares = cells.map((cell) => squareAt(cell, setup.n));
  const isQueen = among(setup.queens);
  const kind = includes(setup.blocked, squares[0]) ? undefined : "blocked";
  return withMarks(setup, squares.filter((square) => !isQueen(square)), kind);
}

/**
 * @param {number[]} cells
 * @param {number} region
 */
const painted = (cells, region) => ({ regions: session.setup.regions.map((old, cell) => (cells.includes(cell) ? region : old)) });

/** @param {number} cell */
function tap(cell) {
  const { setup } = session;
  if (!setup.puzzle) return session.play(painted([cell], editor.brush));
  const square = squareAt(cell, setup.n);
  const next = includes(setup.queens, square) ? undefined : includes(setup.blocked, square) ? "queens" : "blocked";
  session.mark([square], next);
}

/**
 * In the editor, a letter paints its region, and a right click takes up a square's colour.
 * @param {number} cell
 * @param {string} key
 */
function paintByKey(cell, key) {
  const { n, regions } = session.setup;
  // Case only matters on a board with more regions than there are capitals.
  const named = [key, key.toUpperCase()].map((one) => [...LETTERS.slice(0, n)].indexOf(one)).find((index) => index >= 0);
  const region = { RightClick: regions[cell], Backspace: UNPAINTED, Delete: UNPAINTED }[key] ?? named;
  if (region === undefined) return false;
  if (region !== UNPAINTED) editor.brush = region;
  session.play(painted([cell], region));
  return true;
}

view.watchKeys((cell, key) => (session.setup.puzzle ? session.press(cell, key) : paintByKey(cell, key)));
for (const setting of Object.values(settings)) setting.onChange(draw);
onClick("regions-clear", () => session.play(session.setup.puzzle ? { queens: [], blocked: [] } : blank(session.setup.n)));
