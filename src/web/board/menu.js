// The size, difficulty and stars that "New puzzle" asks for.

import { create, element, offerSizes, radioButton, typedElement } from "../dom.js";
import { Setting } from "../setting.js";
import { DEFAULT_SIZE } from "./squares.js";

/**
 * @typedef {object} Range The puzzles that a game offers.
 * @property {{smallest: number, largest: number}[]} sizes With one star, and with each further one that it has.
 * @property {readonly import("./squares.js").Difficulty[]} difficulties
 * @property {string} storePrefix
 */

const SEEDS = 1e9;

export class PuzzleMenu {
  #sizes;
  #sizeMenu;
  #size;
  #difficulty;
  /** @type {Setting<string> | undefined} */
  #stars;

  /**
   * @param {string} game
   * @param {Range} range
   */
  constructor(game, { sizes, difficulties, storePrefix }) {
    const group = `${game}-difficulty`;
    for (const difficulty of difficulties) {
      const face = create("span", "");
      face.dataset.text = difficulty;
      element(group).append(radioButton(group, difficulty, face));
    }
    this.#sizes = sizes;
    this.#sizeMenu = typedElement(`${game}-puzzle-size`, HTMLSelectElement);
    const offered = offerSizes(this.#sizeMenu.id, sizes[0].smallest, Math.max(...sizes.map(({ largest }) => largest)));
    this.#size = new Setting(this.#sizeMenu.id, String(DEFAULT_SIZE), offered, `${storePrefix}puzzle-size`);
    this.#difficulty = new Setting(group, difficulties[0], difficulties, `${storePrefix}difficulty`);
    if (sizes.length > 1) this.#stars = new Setting(`${game}-stars`, "1", sizes.map((_, index) => String(index + 1)));
    this.#stars?.onChange(() => this.#fitSize());
    this.#fitSize();
  }

  /** @returns {import("./daily.js").Order} */
  randomOrder() {
    const stars = Number(this.#stars?.value ?? 1);
    const seed = Math.floor(Math.random() * SEEDS);
    return { n: Number(this.#size.value), difficulty: this.#difficulty.value, seed, ...(stars > 1 && { stars }) };
  }

  /** More stars need a larger board. */
  #fitSize() {
    const { smallest, largest } = this.#sizes[Number(this.#stars?.value ?? 1) - 1];
    for (const option of this.#sizeMenu.options) option.disabled = Number(option.value) < smallest || Number(option.value) > largest;
    this.#size.show(String(Math.min(largest, Math.max(smallest, Number(this.#size.own)))));
  }
}
