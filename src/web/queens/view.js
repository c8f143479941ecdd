// Draws an N-Queens board, and the marks on it.

import { applicable, create, element, typedElement } from "../dom.js";
import { formatBriefly, formatCount, phrases, t } from "../text/language.js";
import { allSquares, attacks, fileName, givensOf, includes, squareName, squaresOf } from "./board.js";
import { settings } from "./settings.js";
import { drawHeatScale } from "./status.js";

/** @typedef {import("../grid.js").Grid} Grid */
/** @typedef {import("./board.js").Setup} Setup */
/** @typedef {import("./board.js").Square} Square */
/**
 * @typedef {object} Look
 * @property {import("../text/language.js").Key[]} marks Each is a CSS class, and a text for screen readers.
 * @property {number} [count] The solutions with a queen there.
 * @property {number} [order] Its place, from 1, among the queens that a hint says are forced.
 */

/** In squares. A line of attack stops this far from each end's centre. */
const QUEEN_RADIUS = 0.32;

/**
 * A fast test for being one of those squares.
 * @param {Square[]} squares
 */
function among(squares) {
  const names = new Set(squares.map(String));
  return (/** @type {Square} */ square) => names.has(String(square));
}

/**
 * @param {Grid} grid
 * @param {Setup} setup
 * @param {import("./status.js").Verdict} verdict
 * @param {import("./hint.js").Hint} hint
 * @param {number[] | undefined} solution
 */
export function drawPosition(grid, setup, { check, hints }, hint, solution) {
  const givens = givensOf(setup);
  const { kind, reason, squares = [], because = [] } = hint.step ?? {};
  const conflicts = check?.conflicts ?? [];
  const is = {
    queen: among(setup.queens),
    blocked: among(setup.blocked),
    given: among([...givens.queens, ...givens.blocked]),
    suggested: among(squaresOf(solution ?? [])),
    inConflict: among([...conflicts.flatMap(({ a, b }) => [a, b]), ...(check?.misplaced ?? [])]),
    target: among(squares),
    reason: among(because),
    inLine: among(hint.line),
  };
  // A hint's reason rests on which squares are attacked, so it always shows them.
  const isShaded = (settings.shading.isOn || kind) && !check?.complete && !solution;

  drawSquares(grid, setup.n, (square) => {
    const [row, column] = square;
    const isEmpty = !is.queen(square) && !is.blocked(square) && !is.suggested(square);
    const count = isEmpty ? hints?.counts?.[row][column] : undefined;
    const isViable = isEmpty ? hints?.squares[row][column] : undefined;
    const isCross = Boolean(setup.puzzle) && !is.given(square);
    const marks = applicable({
      queen: is.queen(square),
      given: is.queen(square) && is.given(square),
      suggested: is.suggested(square) && !is.queen(square),
      blocked: is.blocked(square) && !isCross,
      crossed: is.blocked(square) && isCross,
      inConflict: is.inConflict(square),
      attacked: isShaded && isEmpty && setup.queens.some((queen) => attacks(queen, square)),
      viable: isViable === true && settings.hints.isOn && !count,
      deadEnd: isViable === false,
      unknownOutcome: isViable === null || (count === null && isViable !== false),
      hintQueen: is.target(square) && (kind === "place" || kind === "choose"),
      hintCross: is.target(square) && kind === "block",
      toBlame: is.target(square) && kind === "impossible",
      hintReason: is.reason(square) && !is.target(square),
      hintLine: is.inLine(square),
    });
    const order = reason === "forced_chain" ? because.findIndex((forced) => includes([forced], square)) + 1 : 0;
    return { marks, count: count ?? undefined, order };
  });
  drawLines(setup.n, conflicts);
}

/**
 * @param {Grid} grid
 * @param {Setup} setup
 * @param {import("./search.js").Search} search
 */
export function drawSearch(grid, { n, queens, blocked }, { columns, last, attacked, isOver }) {
  const [isPlaced, isGiven, isBlocked] = [squaresOf(columns), queens, blocked].map(among);
  drawSquares(grid, n, (square) => {
    const [row, column] = square;
    const isNextRow = row === columns.length && !isOver;
    const marks = applicable({
      queen: isPlaced(square),
      suggested: isGiven(square) && !isPlaced(square),
      blocked: isBlocked(square),
      nextRow: isNextRow,
      masked: isNextRow && !isBlocked(square) && (attacked >> column) & 1,
      justRemoved: isNextRow && last?.action === "remove" && last.column === column,
    });
    return { marks };
  });
  drawLines(n, []);
}

/**
 * @param {Grid} grid
 * @param {number} n
 * @param {(square: Square) => Look} lookOf
 */
function drawSquares(grid, n, lookOf) {
  const squares = allSquares(n);
  const looks = squares.map(lookOf);
  const most = Math.max(0, ...looks.map(({ count }) => count ?? 0));
  if (grid.buttons.length !== n * n) drawCoordinates(n);
  element("queens-frame").classList.toggle("with-coordinates", settings.coordinates.isOn);
  grid.resize(n * n, n);
  grid.buttons.forEach((button, cell) => {
    const [[row, column], { marks, count, order }] = [squares[cell], looks[cell]];
    const heat = count ? count / most : 0;
    const solutions = count ? t(count === 1 ? "oneSolution" : "manySolutions", { count: formatCount(count) }) : "";
    button.className = [(row + column) % 2 ? "dark" : "light", ...marks, count ? "heat" : ""].join(" ");
    button.style.setProperty("--heat", String(heat));
    const figure = order || count;
    button.replaceChildren(...(figure ? [create("span", "", formatBriefly(figure))] : []));
    button.title = phrases(squareName([row, column], n), solutions);
    const place = t("square", { row: row + 1, column: column + 1 });
    button.setAttribute("aria-label", phrases(place, ...marks.map((mark) => t(mark)), order ? String(order) : solutions));
  });
  // The squares grow until the longest number fits, and the board scrolls if it must.
  const digits = most > 0 ? Math.max(...grid.buttons.map((button) => button.textContent?.length ?? 0)) : 0;
  element("queens-frame").style.setProperty("--digits", String(digits));
  drawHeatScale(most);
}

/** @param {number} n */
function drawCoordinates(n) {
  const indices = [...Array(n).keys()];
  element("queens-frame").style.setProperty("--columns", String(n));
  element("ranks").replaceChildren(...indices.map((row) => create("span", "", String(n - row))));
  element("files").replaceChildren(...indices.map((column) => create("span", "", fileName(column))));
}

/**
 * @param {number} n
 * @param {{a: Square, b: Square}[]} conflicts
 */
function drawLines(n, conflicts) {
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
