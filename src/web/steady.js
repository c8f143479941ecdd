// Keeps what a press does in sight, and the next press on the control that it was aimed at.
// The layout does most of that: see `.table` and `.slot` in page.css.

import { element } from "./dom.js";

const DOUBLE_CLICK_MS = 500;
/** In pixels. */
const DOUBLE_CLICK_SLIP = 12;
/** In pixels. A press this near to one that has just scrolled the page was aimed at the same button. */
const FINGER_WIDTH = 40;

/** @type {{control: Element | null, event: PointerEvent, scrolledAt?: number} | undefined} */
let lastPress;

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

/** Goes to a board that a form has loaded, if it is out of view. No other press scrolls the page. */
export function revealBoard() {
  const table = document.querySelector(".game:not([hidden]) .table");
  if (!table || getComputedStyle(table).position === "sticky") return;
  const before = scrollY;
  table.scrollIntoView({ block: "nearest" });
  if (lastPress && scrollY !== before) lastPress.scrolledAt = performance.now();
}

/**
 * Words that are too long for their place are set in smaller type.
 * @param {HTMLElement} status
 */
export function fitStatus(status) {
  status.classList.remove("long");
  status.classList.toggle("long", status.scrollHeight > status.clientHeight);
}

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? (target.closest("label") ?? target.closest("button, a, input, select, textarea")) : null;

/**
 * Browsers do not count a finger's taps, nor always the clicks that a scroll comes between.
 * @param {PointerEvent} event
 */
function isUncountedRepeat({ timeStamp, clientX, clientY, pointerType }) {
  if (!lastPress) return false;
  const { event, scrolledAt = -Infinity } = lastPress;
  const slip = Math.hypot(clientX - event.clientX, clientY - event.clientY);
  // The scroll may have waited for the server.
  if (timeStamp - scrolledAt < DOUBLE_CLICK_MS && slip < FINGER_WIDTH) return true;
  return pointerType === "touch" && timeStamp - event.timeStamp < DOUBLE_CLICK_MS && slip < DOUBLE_CLICK_SLIP;
}

/** Where a control has to give way to another, the rest of a double click does not reach the newcomer. */
export function guardDoubleClicks() {
  /** @type {Element | null | undefined} */
  let aimedAt;
  let isRepeat = false;
  /** @param {PointerEvent} event */
  const notePress = (event) => {
    [aimedAt, isRepeat] = [lastPress?.control, isUncountedRepeat(event)];
    lastPress = { control: controlOf(event), event };
  };
  /** @param {MouseEvent} event */
  const guard = (event) => {
    // The keyboard's clicks have no count.
    if (event.detail < (isRepeat ? 1 : 2) || !aimedAt || aimedAt === controlOf(event)) return;
    // Quick taps on neighbouring squares are meant.
    if (aimedAt.closest("[role=grid]")?.contains(controlOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("pointerdown", notePress, true);
  for (const type of /** @type {const} */ (["mousedown", "click"])) window.addEventListener(type, guard, true);
}
