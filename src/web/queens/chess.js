// The N-Queens board: how the API is told of it, and what squares and lines are called.

import { formatList, t } from "../text/language.js";

/** @typedef {import("../board/squares.js").Square} Square */

/**
 * The API's board, with empty lists left out to keep the curl command short.
 * @param {import("../board/squares.js").Board} board
 */
export function questionOf({ n, queens, blocked }) {
  return { n, ...(queens.length > 0 && { queens }), ...(blocked.length > 0 && { blocked }) };
}

/**
 * A column's letter, as in chess. After z come aa, ab and so on.
 * @param {number} column
 */
export const fileName = (column) => (column >= 26 ? "a" : "") + String.fromCharCode(97 + (column % 26));

/**
 * As in chess, rank 1 is the bottom row.
 * @param {Square} square
 * @param {number} n
 */
export const squareName = ([row, column], n) => `${fileName(column)}${n - row}`;

/**
 * @param {number} n
 * @returns {import("../board/hint-text.js").Names}
 */
export const namesOn = (n) => ({
  square: (square) => squareName(square, n),
  // By its ends, because a screen reader counts rows from the top, and chess from the bottom.
  units(units) {
    /** @param {import("../board/hint.js").Unit} unit */
    const nameOf = ({ kind, index }) => {
      const ends = [0, n - 1].map((end) => squareName(kind === "row" ? [index, end] : [end, index], n));
      return t(kind === "row" ? "rowByEnds" : "columnByEnds", { ends: ends.join("–") });
    };
    return formatList(units.map(nameOf), "conjunction");
  },
});
