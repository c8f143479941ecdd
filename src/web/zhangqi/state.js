// The state of Zhangqi, and how each action changes it. Nothing here touches the browser.

import { isPerson } from "./players.js";
import { provedStart } from "./review.js";
import { ascending, numbersOf, play, scoreOf } from "./rules.js";

/** @typedef {import("./links.js").Game} Game */
/** @typedef {import("./players.js").Players} Players */
/** @typedef {import("../net/api.js").Schemas} Schemas */
/**
 * @typedef {object} Fork A line of play that another has displaced.
 * @property {Game} game
 * @property {number} at How many picks were on the board when the two parted; or -1 if they are different games.
 */
/**
 * @typedef {object} State
 * @property {boolean} isOpen Whether this game is the one in view.
 * @property {number[]} standardBoard Empty until the server has given it.
 * @property {Game} game
 * @property {Fork[]} earlier Undo brings these back.
 * @property {{game: Game, fork: Fork}[]} later The lines that Undo gave up for those. Redo brings them back.
 * @property {"waits" | "answers" | "leads"} machine An answer shares a history entry with the move that it answers.
 * @property {number} undrawn How many of the machine's picks are in the game, but not yet drawn.
 * @property {Schemas["Move"]} [lastTurn]
 * @property {Schemas["Analysis"]} [analysis]
 * @property {import("./review.js").Review} review
 * @property {boolean} hasChosenLevel Whether the player has, since this game was opened.
 * @property {number} entries It goes up with each step that Back is to undo.
 * @property {{id: string, complaint: () => string}} [refusal] What a form had to say.
 */
/**
 * @typedef {{type: "open", game: Game, standardBoard: number[], from: "link" | "history" | "front page", earlier?: Fork[]}
 *   | {type: "pick", cell: number}
 *   | {type: "goTo", played: number}
 *   | {type: "replay", played: number}
 *   | {type: "start", numbers: number[] | undefined, seed: number}
 *   | {type: "load", game: Game}
 *   | {type: "sides", you: Players["you"]}
 *   | {type: "level", level: Players["level"]}
 *   | {type: "moved", answer: Schemas["Move"], level: Players["level"]}
 *   | {type: "analysed", analysis: Schemas["Analysis"]}
 *   | {type: "reviewed", answer: Schemas["Review"]}
 *   | {type: "refused", refusal: State["refusal"]}
 *   | {type: "close" | "undo" | "redo" | "letPlay" | "pause" | "drawPick" | "reviewLonger"}
 * } Action
 */

/** @type {State} */
export const START = {
  isOpen: false,
  standardBoard: [],
  game: { you: "black", level: "medium", numbers: undefined, board: [], picks: [], played: 0, seed: 0 },
  earlier: [],
  later: [],
  machine: "waits",
  undrawn: 0,
  review: { verdicts: [] },
  hasChosenLevel: false,
  entries: 0,
};

/**
 * The game without the picks that were taken back.
 * @param {Game} game
 */
export const asShown = (game) => ({ ...game, picks: game.picks.slice(0, game.played) });

/** @param {Game} game */
export const toMove = (game) => scoreOf(game.board, asShown(game).picks).toMove;

/** @param {Game} game */
export const isMachinesTurn = (game) => toMove(game) !== null && !isPerson(game.you, toMove(game));

/** @param {Game} game */
export const isFinished = ({ board, picks }) => scoreOf(board, picks).result !== null;

/**
 * Undo and Redo stop where a person is to pick, or at every pick if no person plays.
 * @param {Game} game
 */
const stops = ({ you, picks }) => picks.flatMap(({ player }, index) => (isPerson(you, player) || you === "none" ? index : []));

/** @param {Game} game */
const undoTarget = (game) => Math.max(-1, ...stops(game).filter((index) => index < game.played));

/** @param {State} state */
export const canUndo = ({ game, earlier }) => undoTarget(game) >= 0 || earlier.length > 0;

/**
 * The line that Redo leads back to, from where Undo left it.
 * @param {State} state
 */
const givenUp = ({ game, later }) => (later.at(-1)?.fork.game.played === game.played ? later.at(-1) : undefined);

/** @param {State} state */
export const canRedo = (state) => state.game.played < state.game.picks.length || givenUp(state) !== undefined;

/**
 * @param {State} state
 * @param {Action} action
 * @returns {State}
 */
export function update(state, action) {
  const { game } = state;
  switch (action.type) {
    case "open":
      return open(state, action);
    case "close":
      return { ...show(state, game), isOpen: false };
    case "pick": {
      if (!isPerson(game.you, toMove(game)) || state.undrawn > 0) return state;
      const next = withPicks(game, [game.board[action.cell]], [action.cell], { atPerfect: game.level === "perfect" });
      return next.played > game.played ? { ...step(forked(state), next), machine: "answers" } : state;
    }
    case "goTo":
      return show(state, { ...game, played: action.played });
    case "replay":
      return step(state, { ...game, played: action.played });
    case "undo":
      return undo(state);
    case "redo":
      return redo(state);
    case "start": {
      const { numbers, seed } = action;
      const next = { ...game, numbers, board: ascending(numbers ?? state.standardBoard), picks: [], played: 0, seed };
      return { ...step(shelved(state), next), machine: "answers" };
    }
    case "load":
      return { ...step(shelved(state), action.game), hasChosenLevel: false };
    case "letPlay":
      return { ...step(forked(state), asShown(game)), machine: "leads" };
    case "pause":
      return show(state, game);
    case "sides": {
      // Two machines may be a step on the way to swapping sides, and picks that can be redone are not overwritten.
      const playsOn = action.you !== "none" && game.played === game.picks.length;
      return { ...show(state, { ...game, you: action.you }), machine: playsOn ? "leads" : "waits" };
    }
    case "level":
      return { ...state, game: { ...game, level: action.level }, hasChosenLevel: true };
    case "moved": {
      const { answer, level } = action;
      const next = withPicks(game, answer.turn, [], { unproved: !answer.proved, atPerfect: level === "perfect" });
      const shown = state.machine === "leads" ? step(state, next) : show(state, next);
      return { ...shown, machine: "answers", undrawn: next.played - game.played, lastTurn: answer };
    }
    case "drawPick":
      return { ...state, undrawn: Math.max(0, state.undrawn - 1) };
    case "analysed":
      return { ...state, analysis: action.analysis };
    case "reviewed": {
      const { picks, limited_by: limit } = action.answer;
      return { ...state, review: { verdicts: [...state.review.verdicts, ...picks], limited_by: limit ?? state.review.limited_by } };
    }
    case "reviewLonger":
      return { ...state, review: { verdicts: provedStart(state.review.verdicts), isLonger: true } };
    case "refused":
      return { ...state, refusal: action.refusal };
  }
}

/**
 * Shows a position, at which the machine waits. The review keeps what still holds.
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
function show(state, game) {
  const known = `${game.board}` === `${state.game.board}` ? state.review.verdicts : [];
  const parting = known.findIndex(({ number }, index) => number !== game.picks[index]?.number);
  const review = { ...state.review, verdicts: parting < 0 ? known : known.slice(0, parting) };
  return { ...state, game, review, machine: "waits", undrawn: 0, analysis: undefined, lastTurn: undefined, refusal: undefined };
}

/**
 * The same, as a step that Back undoes.
 * @param {State} state
 * @param {Game} game
 */
const step = (state, game) => ({ ...show(state, game), entries: state.entries + 1 });

/**
 * Keeps the picks that lie ahead, before play goes another way.
 * @param {State} state
 * @returns {State}
 */
function forked(state) {
  const { game, earlier } = state;
  return { ...state, earlier: game.played < game.picks.length ? [...earlier, { game, at: game.played }] : earlier, later: [] };
}

/**
 * Keeps the game, before another takes its place.
 * @param {State} state
 * @returns {State}
 */
function shelved(state) {
  const { game, earlier } = state;
  const isBegun = game.picks.some(({ player }) => isPerson(game.you, player)) || isFinished(game);
  return { ...state, earlier: isBegun && game.picks.length > 0 ? [...earlier, { game, at: -1 }] : earlier, later: [] };
}

/**
 * @param {Game} game
 * @param {number[]} moves They follow the picks that are on the board.
 * @param {number[]} cells
 * @param {Partial<import("./rules.js").Pick>} notes
 */
function withPicks(game, moves, cells, notes) {
  const line = play(game.board, asShown(game).picks, moves, cells);
  const picks = line.map((pick, index) => (index < game.played ? pick : { ...pick, ...notes }));
  return { ...game, picks, played: picks.length };
}

/**
 * @param {State} state
 * @returns {State}
 */
function undo(state) {
  const { game, earlier, later } = state;
  const played = undoTarget(game);
  const fork = earlier.at(-1);
  if (!fork || played > fork.at) return played < 0 ? state : step(state, { ...game, played });
  const restored = fork.at < 0 ? fork.game : { ...fork.game, you: game.you, level: game.level };
  return { ...step(state, restored), earlier: earlier.slice(0, -1), later: [...later, { game, fork }] };
}

/**
 * @param {State} state
 * @returns {State}
 */
function redo(state) {
  const { game, earlier, later } = state;
  const line = givenUp(state);
  if (line) {
    const restored = line.fork.at < 0 ? line.game : { ...line.game, you: game.you, level: game.level };
    return { ...step(state, restored), earlier: [...earlier, line.fork], later: later.slice(0, -1) };
  }
  return step(state, { ...game, played: Math.min(game.picks.length, ...stops(game).filter((index) => index > game.played)) });
}

/**
 * @param {State} state
 * @param {Extract<Action, {type: "open"}>} action
 * @returns {State}
 */
function open(state, { game, standardBoard, from, earlier = [] }) {
  const isSameGame = from === "history" && game.seed === state.game.seed && `${game.board}` === `${state.game.board}`;
  const isSameLine = isSameGame && `${numbersOf(game.picks)}` === `${numbersOf(state.game.picks)}`;
  // Back takes back picks, and not the level that the player has chosen since.
  const hasChosenLevel = isSameGame && state.hasChosenLevel;
  return {
    ...show(state, hasChosenLevel ? { ...game, level: state.game.level } : game),
    ...(!isSameLine && { earlier, later: [] }),
    isOpen: true,
    standardBoard,
    hasChosenLevel,
    machine: from === "front page" && game.played === game.picks.length ? "answers" : "waits",
  };
}
