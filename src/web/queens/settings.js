// How the board is drawn and played, and which puzzles are asked for.

import { typedElement } from "../dom.js";
import { Setting, switchSetting } from "../setting.js";
import { DIFFICULTIES, LARGEST_SIZE } from "./board.js";

/**
 * Fills a list of board sizes, and returns them.
 * @param {string} id
 * @param {number} smallest
 * @param {number} largest
 */
function offerSizes(id, smallest, largest) {
  const sizes = Array.from({ length: largest - smallest + 1 }, (_, index) => String(smallest + index));
  typedElement(id, HTMLSelectElement).append(...sizes.map((n) => new Option(`${n} × ${n}`, n)));
  return sizes;
}

offerSizes("size", 1, LARGEST_SIZE);

export const settings = {
  tool: new Setting("tool", "queens", /** @type {const} */ (["queens", "blocked"])),
  hints: switchSetting("hints", "off"),
  heat: switchSetting("heat", "off"),
  shading: switchSetting("shading", "on"),
  coordinates: switchSetting("coordinates", "on"),
  puzzleSize: new Setting("puzzle-size", "8", offerSizes("puzzle-size", 8, 20)),
  difficulty: new Setting("difficulty", "easy", DIFFICULTIES),
};
