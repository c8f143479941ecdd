// A control whose value outlasts Back, reloads and visits.

import { element } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @template {string} T */
export class Setting {
  #id;
  #root;
  #value;

  /**
   * @param {string} id A field, a switch or a group of radio buttons.
   * @param {T} initial
   * @param {readonly T[]} [choices] Without them, any text will do.
   */
  constructor(id, initial, choices) {
    this.#id = id;
    this.#root = element(id);
    const stored = /** @type {T | null} */ (recall("localStorage", id));
    this.#value = stored !== null && (!choices || choices.includes(stored)) ? stored : initial;
    this.#draw();
    this.#root.addEventListener("change", ({ target }) => {
      const { type, checked, value } = /** @type {HTMLInputElement} */ (target);
      this.adopt(/** @type {T} */ (type === "checkbox" ? (checked ? "on" : "off") : value));
    });
  }

  get value() {
    return this.#value;
  }

  get isOn() {
    return this.#value === "on";
  }

  /** @param {T | undefined} value Undefined changes nothing. */
  adopt(value) {
    if (value === undefined) return;
    this.#value = value;
    remember("localStorage", this.#id, value);
    this.#draw();
  }

  /** @param {() => void} listener Called when the player changes it. */
  onChange(listener) {
    this.#root.addEventListener("change", listener);
  }

  #draw() {
    const root = /** @type {HTMLInputElement} */ (this.#root);
    if (root.type === "checkbox") root.checked = this.isOn;
    else if (root.type !== "fieldset") root.value = this.#value;
    else for (const radio of root.querySelectorAll("input")) radio.checked = radio.value === this.#value;
  }
}

export const ON_OFF = /** @type {const} */ (["on", "off"]);

/**
 * @param {string} id
 * @param {"on" | "off"} initial
 */
export const switchSetting = (id, initial) => new Setting(id, initial, ON_OFF);
