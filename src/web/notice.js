// The banner that says what went wrong.

import { element, onClick, setText } from "./dom.js";
import { sentences, t } from "./text/language.js";

/** @typedef {import("./text/language.js").Key} Key */

/** @type {Map<object, {text: Key, retry: () => void}>} Each stays until its owner withdraws it. */
const failures = new Map();
let isLinkDamaged = false;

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
  element("notice").hidden = !isLinkDamaged && failures.size === 0;
  element("retry").hidden = failures.size === 0;
  element("dismiss").hidden = failures.size > 0;
  setText("notice-text", sentences(isLinkDamaged && t("damagedLink"), ...texts));
}

function retryAll() {
  for (const { retry } of [...failures.values()]) retry();
}

onClick("retry", retryAll);
onClick("dismiss", () => showLinkDamage(false));
window.addEventListener("online", retryAll);
