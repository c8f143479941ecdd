// Keeps what a press does in sight, and the next press on the control that it was aimed at.
// The layout does most of that: see `.table` and `.slot` in page.css.

import { element } from "./dom.js";

/**
 * Shows one child of a slot in place of the others. It takes over the focus from one that had it.
 * @param {string} id
 */
export function showInSlot(id) {
  const shown = element(id);
  if (!shown.hidden) return;
  const hadFocus = shown.parentElement?.contains(document.activeElement);
  for (const child of shown.parentElement?.children ?? []) child.toggleAttribute("hidden", child !== shown);
  if (hadFocus) (shown.querySelector("button") ?? shown).focus({ preventScroll: true });
}

/** On a screen too short to keep the board in view while the controls scroll, goes to the board. */
export function revealBoard() {
  const table = document.querySelector(".game:not([hidden]) .table");
  if (table && getComputedStyle(table).position !== "sticky") table.scrollIntoView({ block: "nearest" });
}

/**
 * Gives the answer to a press, above the board.
 * @param {string} id A child of the status slot.
 */
export function reply(id) {
  showInSlot(id);
  revealBoard();
}

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? (target.closest("label") ?? target.closest("button, a, input, select, textarea")) : null;

/** Where a control has to give way to another, the rest of a double click does not reach the newcomer. */
export function guardDoubleClicks() {
  /** @type {Element | null} */
  let aimedAt = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.detail === 1) aimedAt = controlOf(event);
    if (event.detail <= 1 || !aimedAt || aimedAt === controlOf(event)) return;
    // Quick taps on neighbouring squares can count as a double click too.
    if (aimedAt.closest("[role=grid]")?.contains(controlOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["mousedown", "click"])) window.addEventListener(type, guard, true);
}
