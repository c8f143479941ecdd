// What each square of an N-Queens board looks like.

import { hintPicture, isInLine } from "../board/hint.js";
import { allSquares, among, givensOf, squaresOf } from "../board/squares.js";
import { applicable, element, setText } from "../dom.js";
import { formatBriefly, formatCount, phrases, t } from "../text/language.js";
import { fileName, squareName } from "./chess.js";
import { attacks } from "./rules.js";
import { freeMask, isOver } from "./search.js";
import { settings } from "./settings.js";
import { shownSolution } from "./solutions.js";

/** @typedef {import("../board/view.js").BoardView} BoardView */
/** @typedef {import("../board/squares.js").Setup} Setup */
/** @typedef {import("../board/squares.js").Square} Square */

/** @param {number} n */
const coordinatesOn = (n) =>
  settings.coordinates.isOn ? { rank: (/** @type {number} */ row) => String(n - row), file: fileName } : undefined;

/** @param {Square} square */
const shadeOf = ([row, column]) => ((row + column) % 2 ? "dark" : "light");

/**
 * @param {BoardView} view
 * @param {import("./state.js").State} state
 * @param {import("../board/hint.js").Part | undefined} part
 */
export function drawPosition(view, state, part) {
  const { setup } = state;
  const { check, hints } = state.verdict;
  const solution = shownSolution(state.solutions);
  const { n } = setup;
  const givens = givensOf(setup);
  const conflicts = check?.conflicts ?? [];
  const is = {
    queen: among(setup.queens),
    blocked: among(setup.blocked),
    given: among([...givens.queens, ...givens.blocked]),
    suggested: among(squaresOf(solution ?? [])),
    inConflict: among([...conflicts.flatMap(({ a, b }) => [a, b]), ...(check?.misplaced ?? [])]),
  };
  /** @param {Square} square */
  const isEmpty = (square) => !is.queen(square) && !is.blocked(square) && !is.suggested(square);
  const { outlines, marksAt, orderAt } = hintPicture(part, isInLine);
  // A hint's reason rests on which squares are attacked, so it always shows them.
  const isShaded = (settings.shading.isOn || part) && !check?.complete && !solution;
  // A chain's numbers must not be taken for counts.
  const counts = part ? undefined : hints?.counts;
  const most = Math.max(0, ...allSquares(n).filter(isEmpty).map(([row, column]) => counts?.[row][column] ?? 0));

  /** @param {Square} square */
  function lookOf(square) {
    const [row, column] = square;
    const count = isEmpty(square) ? counts?.[row][column] : undefined;
    const isViable = isEmpty(square) && !part ? hints?.squares[row][column] : undefined;
    const isCross = Boolean(setup.puzzle) && !is.given(square);
    const marks = applicable({
      queen: is.queen(square),
      given: is.queen(square) && is.given(square),
      suggested: is.suggested(square) && !is.queen(square),
      blocked: is.blocked(square) && !isCross,
      crossed: is.blocked(square) && isCross,
      inConflict: is.inConflict(square),
      attacked: isShaded && isEmpty(square) && setup.queens.some((queen) => attacks(queen, square)),
      viable: isViable === true && settings.hints.isOn && count === undefined,
      deadEnd: isViable === false,
      unknownOutcome: isViable === null || (count === null && isViable !== false),
      ...marksAt(square),
    });
    const order = orderAt(square) ? String(orderAt(square)) : "";
    const solutions = count ? t(count === 1 ? "oneSolution" : "manySolutions", { count: formatCount(count) }) : "";
    return {
      marks,
      classes: shadeOf(square),
      title: phrases(squareName(square, n), solutions),
      figure: count ? formatBriefly(count) : order,
      remark: order || solutions,
      colour: count ? `color-mix(in oklab, var(--hot) ${(100 * count) / most}%, var(--cold))` : undefined,
    };
  }

  view.draw({ n, lookOf, coordinates: coordinatesOn(n), conflicts, outlines, isWhole: Boolean(part || solution) });
  element("heat-scale").classList.toggle("unseen", most === 0);
  setText("heat-most", formatBriefly(most));
}

/**
 * @param {BoardView} view
 * @param {Setup} setup
 * @param {import("./search.js").Search} search
 */
export function drawSearch(view, setup, search) {
  const { n, queens, blocked } = setup;
  const { columns, last } = search;
  const free = freeMask(search, setup);
  const [isPlaced, isGiven, isBlocked] = [squaresOf(columns), queens, blocked].map(among);
  /** @param {Square} square */
  function lookOf(square) {
    const [row, column] = square;
    const isNextRow = row === columns.length && !isOver(search);
    const marks = applicable({
      queen: isPlaced(square),
      suggested: isGiven(square) && !isPlaced(square),
      blocked: isBlocked(square),
      nextRow: isNextRow,
      masked: isNextRow && !isBlocked(square) && !((free >> column) & 1),
      justRemoved: isNextRow && last?.action === "remove" && last.column === column,
    });
    return { marks, classes: shadeOf(square), title: squareName(square, n) };
  }
  view.draw({ n, lookOf, coordinates: coordinatesOn(n), isWhole: true });
}
