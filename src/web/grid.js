// A board of buttons that is one tab stop, and is walked with the arrow keys.

import { isEnabled } from "./dom.js";

export class Grid {
  /** @type {HTMLButtonElement[]} */
  buttons = [];
  #columns = 0;
  #root;

  /**
   * @param {HTMLElement} root
   * @param {(index: number) => void} onPress
   */
  constructor(root, onPress) {
    this.#root = root;
    root.setAttribute("role", "grid");
    root.addEventListener("click", (event) => {
      const index = this.indexOf(event);
      if (index >= 0 && isEnabled(this.buttons[index])) onPress(index);
    });
    root.addEventListener("focusin", (event) => {
      const focused = this.indexOf(event);
      if (focused < 0) return;
      this.buttons.forEach((button, index) => (button.tabIndex = index === focused ? 0 : -1));
    });
    root.addEventListener("keydown", (event) => {
      // Alt or Command with an arrow is the browser's Back and Forward.
      if (event.altKey || event.metaKey) return;
      const destination = this.#destination(event.key, this.indexOf(event));
      if (destination === undefined) return;
      event.preventDefault();
      this.buttons[destination]?.focus();
    });
  }

  /**
   * The button that an event happened on, or -1.
   * @param {Event} event
   */
  indexOf({ target }) {
    return target instanceof Node ? this.buttons.findIndex((button) => button.contains(target)) : -1;
  }

  /**
   * Keeps the buttons, and so the focus, when the shape is unchanged.
   * @param {number} count
   * @param {number} columns
   */
  resize(count, columns) {
    if (count === this.buttons.length && columns === this.#columns) return;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#columns = columns;
    this.#root.style.setProperty("--columns", String(columns));
    this.#root.replaceChildren();
    this.buttons = Array.from({ length: count }, (_, index) => {
      if (index % columns === 0) this.#root.append(withRole("row"));
      const button = document.createElement("button");
      button.type = "button";
      button.tabIndex = index === 0 ? 0 : -1;
      this.#root.lastElementChild?.appendChild(withRole("gridcell")).append(button);
      return button;
    });
    if (hadFocus) this.buttons[0]?.focus({ preventScroll: true });
  }

  /**
   * @param {string} key
   * @param {number} index
   * @returns {number | undefined}
   */
  #destination(key, index) {
    const rowStart = index - (index % this.#columns);
    const rowEnd = Math.min(rowStart + this.#columns, this.buttons.length) - 1;
    return {
      ArrowLeft: Math.max(rowStart, index - 1),
      ArrowRight: Math.min(rowEnd, index + 1),
      ArrowUp: index - this.#columns,
      ArrowDown: index + this.#columns,
      Home: rowStart,
      End: rowEnd,
    }[key];
  }
}

/** @param {string} role */
function withRole(role) {
  const box = document.createElement("div");
  box.setAttribute("role", role);
  return box;
}
