// A game of Zhangqi as the URL holds it.

import { formatLink, parseAll, wholeNumber } from "../link.js";
import { ON_OFF } from "../setting.js";
import { ascending, boardFault, numbersOf, play } from "./rules.js";
import { LEVELS, adoptSide, settings, yourSide } from "./settings.js";

/**
 * @typedef {object} Game
 * @property {number[] | undefined} numbers Undefined for the standard board.
 * @property {number[]} board Every number, ascending.
 * @property {import("./rules.js").Pick[]} picks With those that were taken back and can be redone.
 * @property {number} played How many of them are on the board.
 * @property {number} seed
 */

/** @param {string} text */
function parseNumbers(text) {
  const numbers = parseAll(text.split(","), wholeNumber);
  return numbers && !boardFault(numbers) ? numbers : undefined;
}

/**
 * @param {import("../link.js").Link} link
 * @param {boolean} keepSettings
 */
export function readSettings(link, keepSettings) {
  const you = link.choice("you", /** @type {const} */ (["black", "white", "both", "none"]));
  const level = link.choice("level", LEVELS);
  const analysis = link.choice("analysis", ON_OFF);
  if (keepSettings || link.isBare) return;
  adoptSide(you ?? "black");
  settings.level.adopt(level);
  settings.analysis.adopt(analysis);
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
  return {
    numbers,
    board,
    picks: picks.map((pick, index) => ({ ...pick, unproved: unproved.includes(index) })),
    played: Math.min(moves.length, picks.length),
    seed: link.read("seed", wholeNumber) ?? 0,
  };
}

/** @param {Game} game */
export function gameLink({ numbers, board, picks, played, seed }) {
  const cells = picks.map((pick) => pick.cell).join(",");
  const usualCells = play(board, [], numbersOf(picks)).map((pick) => pick.cell);
  return formatLink("zhangqi", {
    numbers: numbers?.join(","),
    you: yourSide() !== "black" && yourSide(),
    level: settings.level.value,
    seed,
    analysis: settings.analysis.isOn && "on",
    cells: cells !== usualCells.join(",") && cells,
    unproved: picks.flatMap((pick, index) => (pick.unproved ? index : [])).join(","),
    redo: numbersOf(picks.slice(played)).join(","),
    moves: numbersOf(picks.slice(0, played)).join(","),
  });
}
