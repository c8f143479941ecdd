// The browser's address and history, where the page keeps its links.

import { element } from "./dom.js";
import { Link } from "./link.js";
import { showLinkDamage } from "./notice.js";
import { remember } from "./storage.js";

/** Marks the history entries that the page made, as opposed to links that were followed. */
const OWN_ENTRY = "qisolve";

export const currentLink = () => new Link(location.hash, history.state === OWN_ENTRY);

/** @param {string} fragment */
export const addressOf = (fragment) => new URL(fragment, location.href).href;

/**
 * Makes a step that Back undoes.
 * @param {string} fragment
 */
export function pushLink(fragment) {
  showLinkDamage(false);
  if (fragment !== location.hash) history.pushState(OWN_ENTRY, "", fragment);
  pointTabAt(fragment);
}

/** @param {string} fragment */
export function replaceLink(fragment) {
  history.replaceState(OWN_ENTRY, "", fragment);
  pointTabAt(fragment);
}

/**
 * A game's tab leads back to where the player left it.
 * @param {string} fragment
 */
function pointTabAt(fragment) {
  const tab = `${new Link(fragment).game}-tab`;
  element(tab).setAttribute("href", fragment);
  remember("sessionStorage", tab, fragment);
}
