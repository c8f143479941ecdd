// A game, or a list of numbers, as people write it.

import { Link, parseAll, wholeNumber } from "../link.js";
import { t } from "../text/language.js";
import { readGame } from "./links.js";
import { LARGEST_NUMBER, MOST_NUMBERS, ascending, boardFault, numbersOf, play, scoreOf } from "./rules.js";

/** @typedef {import("./links.js").Game} Game */
/** @typedef {{complaint: () => string}} Refusal It is worded when shown, in the language of the moment. */

/** @param {string} text */
export function parseList(text) {
  // NFKC turns the full-width digits and commas of a Chinese keyboard into plain ones.
  const plain = text.normalize("NFKC").replace(/[.。]\s*$/, "");
  return parseAll(plain.match(/[^\s,;、[\]{}()"]+/g) ?? [], wholeNumber);
}

/**
 * @param {number[] | undefined} numbers
 * @returns {{numbers: number[]} | Refusal}
 */
export function checkBoard(numbers) {
  if (!numbers) return { complaint: () => t("notNumbers") };
  const fault = boardFault(numbers);
  const number = numbers.find((candidate) => boardFault([candidate])) ?? 0;
  return fault ? { complaint: () => t(fault, { number, most: MOST_NUMBERS, largest: LARGEST_NUMBER }) } : { numbers };
}

/** @param {Game} game */
export function formatGame({ numbers, picks }) {
  const moves = `moves: ${numbersOf(picks).join(" ")}`.trim();
  return numbers ? `numbers: ${numbers.join(" ")}\n${moves}` : moves;
}

/**
 * Reads what `formatGame` writes, the same fields as JSON, a bare list of moves, or a link.
 * @param {string} text
 * @param {number[]} standardBoard
 * @returns {Game | Refusal}
 */
export function parseGame(text, standardBoard) {
  if (text.includes("#zhangqi")) return parseLink(text.slice(text.indexOf("#zhangqi")), standardBoard);
  const [bare, ...labelled] = text.normalize("NFKC").toLowerCase().split(/(numbers|moves)"?\s*[:=]?/);
  const labels = labelled.filter((_, index) => index % 2 === 0);
  /** @param {string} label */
  const listAfter = (label) => parseList(labelled[labelled.indexOf(label) + 1]);
  const moves = labels.includes("moves") ? listAfter("moves") : parseList(bare);
  const isClear = labels.length === 0 ? moves?.length : parseList(bare)?.length === 0;
  if (!moves || !isClear || new Set(labels).size < labels.length) return { complaint: () => t("notAGame") };

  const chosen = labels.includes("numbers") ? checkBoard(listAfter("numbers")) : { numbers: undefined };
  if ("complaint" in chosen) return chosen;
  const board = ascending(chosen.numbers ?? standardBoard);
  const picks = play(board, [], moves);
  if (picks.length === moves.length) return { numbers: chosen.numbers, board, picks, played: picks.length, seed: 0 };
  const number = moves[picks.length];
  const fault = scoreOf(board, picks).result ? "pickAfterEnd" : board.includes(number) ? "pickTaken" : "pickMissing";
  return { complaint: () => t(fault, { number, pick: picks.length + 1 }) };
}

/**
 * @param {string} fragment
 * @param {number[]} standardBoard
 */
function parseLink(fragment, standardBoard) {
  const link = new Link(fragment);
  for (const setting of ["you", "level", "analysis"]) link.read(setting, String);
  const game = readGame(link, standardBoard);
  return link.isDamaged ? { complaint: () => t("pastedLinkDamaged") } : game;
}
