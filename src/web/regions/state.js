// The state of region puzzles and their editor, and how each action changes it. Nothing here touches the browser.

import { withDraft } from "../board/saved.js";
import { allSquares, among, includes, squareAt, withMarks } from "../board/squares.js";
import { hushed, load, play, updateBoard } from "../board/state.js";
import { UNPAINTED, filled, regionsOf, renamedAsBefore } from "./map.js";
import { colourApart } from "./palette.js";
import { rules } from "./rules.js";

/** @typedef {import("./map.js").Setup} Setup */
/** @typedef {import("../board/squares.js").Square} Square */
/** @typedef {import("../board/state.js").Message} Message */
/**
 * @typedef {import("../net/api.js").Schemas["RegionsCompletion"]
 *   & {grade?: import("../board/squares.js").Difficulty | "search" | "unknown"}} Verdict
 */
/**
 * @typedef {object} Editing
 * @property {number} brush The region that a click paints.
 * @property {Verdict} [verdict] What the server has said of this very draft.
 * @property {"repair" | "finish"} [work] What the server is doing to it.
 * @property {number} attempts Another seed gives work that ran out of time a new chance.
 * @property {Square[]} repainted By the repair that made this draft.
 * @property {boolean} showsSolution
 * @property {boolean} isImported Whether this draft has just been brought in, and so wants checking.
 * @property {import("./picture/pixels.js").Pixels} [picture] What this board was read from.
 * @property {boolean} [isEnlarged] Whether that picture lies over the board.
 * @property {Message} [complaint] Why the last thing that was brought in was refused.
 */
/** @typedef {import("../board/state.js").BoardState<Setup> & Editing} State */
/**
 * @typedef {{type: "tap", cell: number}
 *   | {type: "stroke", cells: number[]}
 *   | {type: "paint", cell: number, region: number}
 *   | {type: "brush", region: number}
 *   | {type: "stars", stars: number}
 *   | {type: "showSolution", isOn: boolean}
 *   | {type: "examined", verdict: Verdict}
 *   | {type: "work", work: "repair" | "finish"}
 *   | {type: "worked", rows: string[], changed?: Square[]}
 *   | {type: "gaveUp", message: Message}
 *   | {type: "imported", setup: Setup, picture?: Editing["picture"]}
 *   | {type: "refused", complaint: Message | undefined}
 *   | {type: "fill" | "playDraft" | "takeApart" | "togglePicture"}
 * } Action
 */

/**
 * @param {import("../board/state.js").BoardState<Setup>} board
 * @returns {State}
 */
export const start = (board) => ({ ...board, brush: 0, attempts: 0, repainted: [], showsSolution: false, isImported: false });

/**
 * @param {State} state
 * @param {Action | import("../board/state.js").BoardAction<Setup>} action
 * @returns {State}
 */
export function update(state, action) {
  const { setup } = state;
  switch (action.type) {
    case "tap": {
      if (!setup.puzzle) return move(state, painted(setup, [action.cell], state.brush));
      const square = squareAt(action.cell, setup.n);
      const next = includes(setup.queens, square) ? undefined : includes(setup.blocked, square) ? "queens" : "blocked";
      return move(state, withMarks(setup, [square], next));
    }
    case "stroke":
      return move(state, stroked(state, action.cells));
    case "paint": {
      const brush = action.region === UNPAINTED ? state.brush : action.region;
      return move({ ...state, brush }, painted(setup, [action.cell], action.region));
    }
    case "brush":
      return { ...state, brush: action.region };
    case "stars":
      return move(state, { stars: action.stars });
    case "fill":
      return move(state, { regions: filled(setup) });
    case "showSolution":
      return { ...state, showsSolution: action.isOn };
    case "examined":
      return { ...state, verdict: action.verdict };
    case "work":
      return { ...hushed(state), work: action.work };
    case "worked": {
      const changed = action.changed ?? allSquares(setup.n).filter((_, cell) => setup.regions[cell] === UNPAINTED);
      const regions = renamedAsBefore(setup, regionsOf(action.rows), changed);
      return { ...move(state, { regions }), work: undefined, repainted: action.changed ?? [] };
    }
    case "gaveUp":
      return { ...state, work: undefined, attempts: state.attempts + 1, message: action.message };
    case "playDraft":
      return { ...settled(state, load(rules, state, asPuzzle(state))), picture: state.picture };
    case "takeApart": {
      const draft = { ...setup, queens: [], blocked: [], puzzle: undefined };
      return { ...settled(state, load(rules, state, draft)), picture: state.picture };
    }
    case "imported": {
      const saved = action.setup.puzzle ? state.saved : withDraft(state.saved, { link: rules.link(action.setup) });
      return { ...settled(state, load(rules, state, action.setup)), saved, isImported: true, picture: action.picture };
    }
    case "togglePicture":
      return { ...state, isEnlarged: !state.isEnlarged };
    case "dismiss":
      return { ...updateBoard(rules, state, action), isEnlarged: false };
    case "refused":
      return { ...state, hint: undefined, complaint: action.complaint, message: action.complaint };
    case "close":
      return updateBoard(rules, { ...state, work: undefined }, action);
    default:
      return settled(state, updateBoard(rules, state, action));
  }
}

/**
 * @param {State} state
 * @param {Partial<Setup>} changes
 */
const move = (state, changes) => settled(state, play(rules, state, changes));

/**
 * Drops what only held for the board before.
 * @param {State} before
 * @param {State} state
 * @returns {State}
 */
function settled(before, state) {
  const hasArrived = state.arrivals !== before.arrivals;
  if (state.setup === before.setup && !hasArrived) return state;
  return {
    ...state,
    ...(hasArrived && { showsSolution: false, picture: undefined }),
    brush: state.brush < state.setup.n ? state.brush : 0,
    verdict: undefined,
    work: undefined,
    repainted: [],
    isImported: false,
    isEnlarged: false,
    complaint: undefined,
  };
}

/**
 * @param {Setup} setup
 * @param {number[]} cells
 * @param {number} region
 */
const painted = ({ regions }, cells, region) => ({ regions: regions.map((old, cell) => (cells.includes(cell) ? region : old)) });

/**
 * What a drag over those cells changes. In a puzzle it crosses, or wipes crosses if it began on one, and spares queens.
 * @param {State} state
 * @param {number[]} cells
 * @returns {Partial<Setup>}
 */
export function stroked({ setup, brush }, cells) {
  if (cells.length === 0) return {};
  if (!setup.puzzle) return painted(setup, cells, brush);
  const squares = cells.map((cell) => squareAt(cell, setup.n));
  const isQueen = among(setup.queens);
  const kind = includes(setup.blocked, squares[0]) ? undefined : "blocked";
  return withMarks(setup, squares.filter((square) => !isQueen(square)), kind);
}

/**
 * The draft as a puzzle to play.
 * @param {State} state
 * @returns {Setup}
 */
export function asPuzzle({ setup, verdict, picture }) {
  const grade = verdict?.grade;
  const puzzle = { difficulty: grade === "search" || grade === "unknown" ? undefined : grade, queens: 0, blocked: 0 };
  // A picture's colours stay, so that a hint can be followed in the app that it came from.
  const colours = picture ? setup.colours : colourApart(setup, setup.colours);
  return { ...setup, colours, uncropped: undefined, puzzle };
}
