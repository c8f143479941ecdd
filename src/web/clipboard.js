// Copies text, and says so on the button that was pressed.

import { element } from "./dom.js";
import { t, translate } from "./text/language.js";

const CONFIRMATION_MS = 2000;

/**
 * @param {string} buttonId
 * @param {HTMLElement} source It shows the text, so that it can be copied by hand.
 */
export async function copyFrom(buttonId, source) {
  const button = element(buttonId);
  const isField = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
  try {
    await navigator.clipboard.writeText(isField ? source.value : (source.textContent ?? ""));
    button.textContent = t("copied");
  } catch {
    // Plain HTTP has no clipboard, except on localhost.
    if (isField) {
      source.focus({ preventScroll: true });
      source.select();
    } else {
      getSelection()?.selectAllChildren(source);
    }
    button.textContent = t("selected");
  }
  setTimeout(() => translate(button), CONFIRMATION_MS);
}
