// Draws an N-Queens board, with its conflicts and hints.

import { element, setText, typedElement } from "../dom.js";
import { phrases, sentences, t } from "../text/language.js";
import { squaresOf } from "./setup.js";

/** @typedef {import("./setup.js").Setup} Setup */
/** @typedef {import("./setup.js").Square} Square */
/**
 * @typedef {object} Check
 * @property {boolean} valid
 * @property {boolean} complete
 * @property {{a: Square, b: Square}[]} conflicts
 * @property {Square[]} misplaced
 * @property {boolean} truncated
 */
/** @typedef {{solvable: boolean | null, squares: (boolean | null)[][]}} Hints */
/** @typedef {{check?: Check, hints?: Hints}} Verdict What the server has said so far. */

/** In squares. A conflict's line stops this far from each queen's centre. */
const QUEEN_RADIUS = 0.32;

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Setup} setup
 * @param {Verdict} verdict
 * @param {number[] | undefined} solution
 */
export function drawScene(grid, setup, verdict, solution) {
  drawSquares(grid, setup, verdict, solution);
  drawConflicts(setup.n, verdict.check?.conflicts ?? []);
  element("queens").classList.toggle("finished", Boolean(verdict.check?.complete));
  setText("queens-status", headline(setup, verdict));
  // Until the check is back the old line stays, so that it does not blink on every click.
  if (verdict.check) setText("queens-detail", detail(setup, verdict.check, verdict.hints));
}

/**
 * @param {import("../grid.js").Grid} grid
 * @param {Setup} setup
 * @param {Verdict} verdict
 * @param {number[] | undefined} solution
 */
function drawSquares(grid, { n, queens, blocked }, { check, hints }, solution) {
  /** @param {Square[]} squares */
  const cellsOf = (squares) => new Set(squares.map(([row, column]) => row * n + column));
  const queenCells = cellsOf(queens);
  const blockedCells = cellsOf(blocked);
  const solutionCells = cellsOf(squaresOf(solution ?? []));
  const attackers = check?.conflicts.flatMap(({ a, b }) => [a, b]) ?? [];
  const conflictCells = cellsOf([...attackers, ...(check?.misplaced ?? [])]);

  element("queens-frame").style.setProperty("--columns", String(n));
  grid.resize(n * n, n);
  grid.buttons.forEach((button, cell) => {
    const [row, column] = [Math.floor(cell / n), cell % n];
    const isEmpty = !queenCells.has(cell) && !blockedCells.has(cell) && !solutionCells.has(cell);
    const hint = isEmpty ? hints?.squares[row][column] : undefined;
    // Each mark is both a CSS class and the key of the text that a screen reader says.
    /** @type {[import("../text/language.js").Key, boolean][]} */
    const candidates = [
      ["queen", queenCells.has(cell)],
      ["suggested", solutionCells.has(cell) && !queenCells.has(cell)],
      ["blocked", blockedCells.has(cell)],
      ["inConflict", conflictCells.has(cell)],
      ["viable", hint === true],
      ["deadEnd", hint === false],
      ["unknownOutcome", hint === null],
    ];
    const marks = candidates.flatMap(([mark, applies]) => (applies ? [mark] : []));
    button.className = [(row + column) % 2 ? "dark" : "light", ...marks].join(" ");
    const place = t("square", { row: row + 1, column: column + 1 });
    button.setAttribute("aria-label", phrases(place, ...marks.map((mark) => t(mark))));
  });
}

/**
 * @param {number} n
 * @param {Check["conflicts"]} conflicts
 */
function drawConflicts(n, conflicts) {
  const overlay = typedElement("conflicts", SVGSVGElement);
  // One unit is one square, and whole numbers are the squares' centres.
  overlay.setAttribute("viewBox", `-0.5 -0.5 ${n} ${n}`);
  const lines = conflicts.map(({ a, b }) => {
    const line = document.createElementNS(overlay.namespaceURI, "path");
    const [down, across] = [0, 1].map((axis) => Math.sign(b[axis] - a[axis]) * QUEEN_RADIUS);
    line.setAttribute("d", `M${a[1] + across} ${a[0] + down}L${b[1] - across} ${b[0] - down}`);
    return line;
  });
  overlay.replaceChildren(...lines);
}

/**
 * @param {Setup} setup
 * @param {Verdict} verdict
 */
function headline({ n, queens }, { check }) {
  if (check?.complete) return t("solved");
  if (queens.length > 0) return t("placed", { placed: queens.length, n });
  return t(n === 1 ? "placeOneQueen" : "placeQueens", { n });
}

/**
 * @param {Setup} setup
 * @param {Check} check
 * @param {Hints | undefined} hints
 */
function detail(setup, { valid, complete, conflicts, misplaced, truncated }, hints) {
  if (complete) return t("placed", { placed: setup.queens.length, n: setup.n });
  if (!valid) {
    return sentences(
      conflicts.length > 0 && t("conflicts", { pairs: conflicts.length }),
      misplaced.length > 0 && t("misplaced", { misplaced: misplaced.length }),
      truncated && t("truncated"),
    );
  }
  if (!setup.hints) return t(setup.queens.length > 0 ? "noConflicts" : "queenRule");
  if (!hints) return t("hinting");
  if (hints.solvable === false) return t("impossible");
  return sentences(t("hintDots"), hints.squares.flat().includes(null) && t("hintUnknown"));
}
