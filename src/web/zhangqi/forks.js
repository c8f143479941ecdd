// Keeps the lines that Undo brings back for as long as the tab is open, so that they outlast a reload.

import { Link } from "../link.js";
import { parseStoredList, recall, remember } from "../storage.js";
import { gameLink, readGame } from "./links.js";
import { numbersOf } from "./rules.js";

/** @typedef {import("./links.js").Game} Game */

const NAME = "zhangqi-forks";
const MOST_KEPT = 50;

/** @param {Game} game */
const lineOf = ({ seed, board, picks }) => [seed, board, ...numbersOf(picks), ""].join(" ");

/** @param {import("./state.js").State} state */
export function rememberForks({ game, earlier }) {
  const forks = earlier.slice(-MOST_KEPT).map((fork) => ({ link: gameLink(fork.game), at: fork.at }));
  remember("sessionStorage", NAME, JSON.stringify([lineOf(game), ...forks]));
}

/**
 * @param {Game} game
 * @param {import("./links.js").Defaults} defaults
 * @returns {import("./state.js").Fork[]} None, unless they were left by that line. It may have gone on since, as the page was closing.
 */
export function recallForks(game, defaults) {
  const [line, ...forks] = parseStoredList(recall("sessionStorage", NAME));
  const isOwn = String(line).startsWith(lineOf(game));
  return isOwn ? forks.map(({ link, at }) => ({ game: readGame(new Link(link), defaults), at })) : [];
}
