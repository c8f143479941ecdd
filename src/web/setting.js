// The visitor's preferences. Only the visitor's own use of a control stores one; a game can only show its value there.

import { element } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @template {string} T */
export class Setting {
  #key;
  #root;
  #choices;
  /** Stands in for the store, where a browser forbids it. */
  #lastChosen;
  /** What the control shows. */
  value;

  /**
   * @param {string} id A field, a switch or a group of radio buttons.
   * @param {T} initial
   * @param {readonly T[]} [choices] Without them, any text will do.
   * @param {string} [key] Its name in the store.
   */
  constructor(id, initial, choices, key = id) {
    this.#key = key;
    this.#root = element(id);
    this.#choices = choices;
    this.value = this.#lastChosen = initial;
    this.show();
    this.#root.addEventListener("change", ({ target }) => {
      const { type, checked, value } = /** @type {HTMLInputElement} */ (target);
      this.value = /** @type {T} */ (type === "checkbox" ? (checked ? "on" : "off") : value);
      this.store();
    });
  }

  /** What the visitor last chose, in any tab. */
  get own() {
    const stored = /** @type {T | null} */ (recall("localStorage", this.#key));
    return stored !== null && (this.#choices?.includes(stored) ?? true) ? stored : this.#lastChosen;
  }

  get isOn() {
    return this.value === "on";
  }

  show(value = this.own) {
    this.value = value;
    const root = /** @type {HTMLInputElement} */ (this.#root);
    if (root.type === "checkbox") root.checked = this.isOn;
    else if (root.type !== "fieldset") root.value = value;
    else for (const radio of root.querySelectorAll("input")) radio.checked = radio.value === value;
  }

  store() {
    this.#lastChosen = this.value;
    remember("localStorage", this.#key, this.value);
  }

  /** @param {() => void} listener Called when the visitor changes it. */
  onChange(listener) {
    this.#root.addEventListener("change", listener);
  }
}

const ON_OFF = /** @type {const} */ (["on", "off"]);
/** @typedef {(typeof ON_OFF)[number]} OnOff */

/**
 * A link may override a switch for its own game, until the visitor uses the switch or starts another game.
 * @extends {Setting<OnOff>}
 */
export class Switch extends Setting {
  /** @type {OnOff | undefined} The only value of a switch that is ever written in a link. */
  override;
  #name;
  #isOverruled = false;

  /**
   * @param {string} id Also its field in a link.
   * @param {OnOff} initial
   */
  constructor(id, initial) {
    super(id, initial, ON_OFF);
    this.#name = id;
    this.onChange(() => {
      this.override = undefined;
      this.#isOverruled = true;
    });
  }

  /** @param {OnOff | undefined} override */
  setOverride(override) {
    this.override = override;
    this.show(override);
  }

  /** @param {import("./link.js").Link} link */
  follow(link) {
    const override = link.choice(this.#name, ON_OFF);
    // Back does not bring back an override that the visitor has ended.
    this.#isOverruled &&= link.isRevisited;
    this.setOverride(this.#isOverruled ? undefined : override);
  }
}
