// A game of Zhangqi as the URL holds it.

import { formatLink, parseAll, wholeNumber } from "../link.js";
import { LEVELS, SIDES } from "./players.js";
import { ascending, boardFault, numbersOf, play } from "./rules.js";

/**
 * @typedef {object} Play
 * @property {number[] | undefined} numbers Undefined for the standard board.
 * @property {number[]} board Every number, ascending.
 * @property {import("./rules.js").Pick[]} picks With those that were taken back and can be redone.
 * @property {number} played How many of them are on the board.
 * @property {number} seed
 */
/** @typedef {Play & import("./players.js").Players} Game */
/**
 * @typedef {object} Defaults They supply what a link leaves out.
 * @property {number[]} board The standard board.
 * @property {import("./players.js").Players} players As the visitor last chose them.
 * @property {number} [seed] For a new game.
 */

/** @param {string} text */
function parseNumbers(text) {
  const numbers = parseAll(text.split(","), wholeNumber);
  return numbers && !boardFault(numbers) ? numbers : undefined;
}

/**
 * @param {import("../link.js").Link} link
 * @param {Defaults} defaults
 * @returns {Game}
 */
export function readGame(link, defaults) {
  const numbers = link.read("numbers", parseNumbers);
  const board = ascending(numbers ?? defaults.board);
  const moves = link.list("moves", wholeNumber);
  const line = [...moves, ...link.list("redo", wholeNumber)];
  const unproved = link.list("unproved", wholeNumber);
  const picks = play(board, [], line, link.list("cells", wholeNumber));
  if (picks.length < line.length) link.markDamaged();
  const level = link.choice("level", LEVELS) ?? defaults.players.level;
  const atPerfect = link.read("perfect", (text) => (text === "none" ? [] : parseAll(text.split(","), wholeNumber)));
  // A bare link starts a game for the visitor to play, even if they last watched two machines.
  const ownSides = link.isBare && defaults.players.you !== "none" ? defaults.players.you : "black";
  return {
    you: link.choice("you", SIDES) ?? ownSides,
    level,
    numbers,
    board,
    picks: picks.map((pick, index) => ({
      ...pick,
      unproved: unproved.includes(index),
      atPerfect: atPerfect?.includes(index) ?? level === "perfect",
    })),
    played: Math.min(moves.length, picks.length),
    seed: link.read("seed", wholeNumber) ?? (link.isBare ? (defaults.seed ?? 0) : 0),
  };
}

/**
 * @param {Game} game
 * @param {string} [analysis]
 */
export function gameLink({ you, level, numbers, board, picks, played, seed }, analysis) {
  const cells = picks.map((pick) => pick.cell).join(",");
  const usualCells = play(board, [], numbersOf(picks)).map((pick) => pick.cell);
  const hasChangedLevel = picks.some(({ atPerfect }) => (atPerfect ?? level === "perfect") !== (level === "perfect"));
  return formatLink("zhangqi", {
    numbers: numbers?.join(","),
    you: you !== "black" && you,
    level,
    seed,
    analysis,
    cells: cells !== usualCells.join(",") && cells,
    unproved: picks.flatMap((pick, index) => (pick.unproved ? index : [])).join(","),
    perfect: hasChangedLevel && (picks.flatMap((pick, index) => (pick.atPerfect ? index : [])).join(",") || "none"),
    redo: numbersOf(picks.slice(played)).join(","),
    moves: numbersOf(picks.slice(0, played)).join(","),
  });
}
