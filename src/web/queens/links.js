// An N-Queens board as the URL holds it.

import { formatLink, parseAll, wholeNumber } from "../link.js";
import { ON_OFF } from "../setting.js";
import { DIFFICULTIES, LARGEST_SIZE, union } from "./board.js";
import { settings } from "./settings.js";

/** @typedef {import("../link.js").Link} Link */
/** @typedef {import("./board.js").Setup} Setup */

export const DEFAULT_SIZE = 8;

/**
 * @param {Link} link
 * @param {boolean} keepSettings
 */
export function readSettings(link, keepSettings) {
  for (const name of /** @type {const} */ (["hints", "heat"])) {
    const value = link.choice(name, ON_OFF);
    if (!keepSettings) settings[name].adopt(value);
  }
}

/**
 * @param {Link} link
 * @returns {Setup}
 */
export function readSetup(link) {
  const n = link.read("n", parseSize) ?? DEFAULT_SIZE;
  /** @param {string} name */
  const squares = (name) => union([], link.list(name, (text) => parsePair(text, n)));
  const board = { n, queens: squares("queens"), blocked: squares("blocked") };
  const difficulty = link.choice("puzzle", DIFFICULTIES);
  if (!difficulty) return board;

  const day = link.read("day", parseDay);
  const [queens, blocked] = link.read("given", (text) => parsePair(text, Infinity)) ?? [Infinity, Infinity];
  if (queens <= board.queens.length && blocked <= board.blocked.length) {
    return { ...board, puzzle: { difficulty, day, queens, blocked } };
  }
  // With givens missing, it is no longer that puzzle.
  link.markDamaged();
  return board;
}

/** @param {string} text */
function parseSize(text) {
  const n = wholeNumber(text);
  return n && n <= LARGEST_SIZE ? n : undefined;
}

/** @param {string} text */
const parseDay = (text) => (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined);

/**
 * @param {string} text
 * @param {number} bound
 * @returns {[number, number] | undefined}
 */
function parsePair(text, bound) {
  const parts = parseAll(text.split("-"), wholeNumber);
  return parts?.length === 2 && parts.every((part) => part < bound) ? [parts[0], parts[1]] : undefined;
}

/**
 * The board alone, without the settings.
 * @param {Setup} setup
 * @param {Record<string, string | false>} [more]
 */
export function boardLink({ n, queens, blocked, puzzle }, more) {
  /** @param {import("./board.js").Square[]} squares */
  const list = (squares) => squares.map((square) => square.join("-")).join(",");
  return formatLink("queens", {
    n,
    ...more,
    puzzle: puzzle?.difficulty,
    day: puzzle?.day,
    given: puzzle && `${puzzle.queens}-${puzzle.blocked}`,
    queens: list(queens),
    blocked: list(blocked),
  });
}

/** @param {Setup} setup */
export const setupLink = (setup) =>
  boardLink(setup, { hints: settings.hints.isOn && "on", heat: settings.heat.isOn && "on" });
