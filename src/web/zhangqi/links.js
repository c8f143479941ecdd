// A game of Zhangqi as the URL holds it.

import { formatLink, parseAll, wholeNumber } from "../link.js";
import { ascending, boardFault, numbersOf, play } from "./rules.js";
import { LEVELS, SIDES, playersFrom } from "./settings.js";

/**
 * @typedef {object} Play
 * @property {number[] | undefined} numbers Undefined for the standard board.
 * @property {number[]} board Every number, ascending.
 * @property {import("./rules.js").Pick[]} picks With those that were taken back and can be redone.
 * @property {number} played How many of them are on the board.
 * @property {number} seed
 */
/** @typedef {Play & import("./settings.js").Players} Game */

/** @param {string} text */
function parseNumbers(text) {
  const numbers = parseAll(text.split(","), wholeNumber);
  return numbers && !boardFault(numbers) ? numbers : undefined;
}

/**
 * @param {import("../link.js").Link} link
 * @param {number[]} standardBoard
 * @returns {Game}
 */
export function readGame(link, standardBoard) {
  const numbers = link.read("numbers", parseNumbers);
  const board = ascending(numbers ?? standardBoard);
  const moves = link.list("moves", wholeNumber);
  const line = [...moves, ...link.list("redo", wholeNumber)];
  const unproved = link.list("unproved", wholeNumber);
  const picks = play(board, [], line, link.list("cells", wholeNumber));
  if (picks.length < line.length) link.markDamaged();
  const own = playersFrom("own");
  return {
    you: link.choice("you", SIDES) ?? (link.isBare ? own.you : "black"),
    level: link.choice("level", LEVELS) ?? own.level,
    numbers,
    board,
    picks: picks.map((pick, index) => ({ ...pick, unproved: unproved.includes(index) })),
    played: Math.min(moves.length, picks.length),
    seed: link.read("seed", wholeNumber) ?? 0,
  };
}

/**
 * @param {Game} game
 * @param {string} [analysis]
 */
export function gameLink({ you, level, numbers, board, picks, played, seed }, analysis) {
  const cells = picks.map((pick) => pick.cell).join(",");
  const usualCells = play(board, [], numbersOf(picks)).map((pick) => pick.cell);
  return formatLink("zhangqi", {
    numbers: numbers?.join(","),
    you: you !== "black" && you,
    level,
    seed,
    analysis,
    cells: cells !== usualCells.join(",") && cells,
    unproved: picks.flatMap((pick, index) => (pick.unproved ? index : [])).join(","),
    redo: numbersOf(picks.slice(played)).join(","),
    moves: numbersOf(picks.slice(0, played)).join(","),
  });
}
