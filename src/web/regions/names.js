// What the squares and units of a region puzzle are called. Rows count from the top, as a screen reader says them.

import { create } from "../dom.js";
import { formatList, t } from "../text/language.js";
import { LETTERS, inOrder } from "./map.js";
import { PALETTE } from "./palette.js";

/** @typedef {import("./map.js").Setup} Setup */

/** @param {import("../board/squares.js").Square} square */
export const squareName = ([row, column]) => t("rowColumn", { row: row + 1, column: column + 1 });

/**
 * A region's letter is put in brackets, for `withSwatches` to find.
 * @param {Setup} setup
 * @returns {import("../board/hint-text.js").Names}
 */
export const namesOn = ({ regions }) => ({
  square: squareName,
  label: ({ index }) => `[${LETTERS[inOrder(regions)[index]]}]`,
  units(units) {
    const [{ kind }] = units;
    const labels = units.map(({ index }) => (kind === "region" ? `[${LETTERS[inOrder(regions)[index]]}]` : index + 1));
    return t(`${kind}${units.length > 1 ? "sNamed" : "Named"}`, { list: formatList(labels, "conjunction") });
  },
});

/**
 * A region's letter on its colour.
 * @param {number} region
 * @param {number[]} colours
 */
export function swatch(region, colours) {
  const face = create("span", "swatch", LETTERS[region]);
  face.style.setProperty("--colour", PALETTE[colours[region]]);
  return face;
}

/**
 * @param {string} text
 * @param {number[]} colours
 */
export const withSwatches = (text, colours) =>
  text.split(/\[(\w)\]/).map((piece, index) => (index % 2 ? swatch(LETTERS.indexOf(piece), colours) : piece));
