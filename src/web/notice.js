// The banner that says what went wrong.

import { element, onClick, setText } from "./dom.js";
import { sentences, t } from "./text/language.js";

/** @typedef {import("./text/language.js").Key} Key */

const notice = element("notice");
/** @type {Map<object, {text: Key, retry: () => void}>} Each stays until its owner withdraws it. */
const failures = new Map();
let isLinkDamaged = false;
/** A notice leaves the focus alone, but the first Tab after it appears goes to it. */
let isNextTabStop = false;
/** Whether that Tab took the focus out of its usual order, so that the next one leads back. */
let isDetour = false;
/** @type {EventTarget | null} */
let lastFocused = null;

/**
 * @param {object} owner
 * @param {Key} text
 * @param {() => void} retry
 */
export function showFailure(owner, text, retry) {
  failures.set(owner, { text, retry });
  drawNotice();
}

/** @param {object} owner */
export function clearFailure(owner) {
  if (failures.delete(owner)) drawNotice();
}

/** @param {boolean} isDamaged */
export function showLinkDamage(isDamaged) {
  isLinkDamaged = isDamaged;
  drawNotice();
}

export function drawNotice() {
  const texts = new Set([...failures.values()].map(({ text }) => t(text)));
  const isShown = isLinkDamaged || failures.size > 0;
  if (!isShown && notice.contains(document.activeElement)) returnFocus();
  isNextTabStop = isShown && (isNextTabStop || notice.hidden);
  notice.hidden = !isShown;
  setText("notice-action", t(failures.size > 0 ? "retry" : "dismiss"));
  setText("notice-text", sentences(isLinkDamaged && t("damagedLink"), ...texts));
}

function returnFocus() {
  if (lastFocused instanceof HTMLElement) lastFocused.focus({ preventScroll: true });
  if (!notice.contains(document.activeElement)) return;
  /** @type {HTMLElement | null} */ (document.querySelector("nav [aria-current=page]"))?.focus({ preventScroll: true });
}

function retryAll() {
  for (const { retry } of [...failures.values()]) retry();
}

onClick("notice-action", () => (failures.size > 0 ? retryAll() : showLinkDamage(false)));
window.addEventListener("online", retryAll);
document.addEventListener("focusin", ({ target }) => {
  if (target === element("notice-action")) isNextTabStop = false;
  else [lastFocused, isDetour] = [target, false];
});
document.addEventListener("keydown", (event) => {
  const isInside = event.target === element("notice-action");
  const isLeaving = isInside && ((isDetour && event.key === "Tab") || event.key === "Escape");
  const isEntering = isNextTabStop && event.key === "Tab" && !event.shiftKey && !document.querySelector("dialog[open]");
  if (isLeaving) returnFocus();
  else if (isEntering) element("notice-action").focus();
  else return;
  isDetour = isEntering;
  event.preventDefault();
});
