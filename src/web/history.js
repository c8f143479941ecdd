// The browser's address and history, where the page keeps its links.

import { element } from "./dom.js";
import { Link } from "./link.js";
import { showLinkDamage } from "./notice.js";
import { recall, remember } from "./storage.js";

/** Marks the history entries that the page made, as opposed to links that were followed. */
const OWN_ENTRY = "qisolve";
/** WebKit throws after 100 writes in 10 s. Past a burst, the address is only brought up to date now and then. */
const WINDOW_MS = 10_000;
const LONGEST_BURST = 60;
const CATCH_UP_MS = 400;

/** @type {number[]} When the latest writes were made. */
let writes = [];
/** @type {{fragment: string, isNewEntry: boolean} | undefined} */
let pending;
/** @type {number | undefined} */
let timer;

export const currentLink = () => new Link(location.hash, history.state === OWN_ENTRY);

/** @param {string} fragment */
export const addressOf = (fragment) => new URL(fragment, location.href).href;

/**
 * @param {string} fragment
 * @param {boolean} isNewEntry Whether it is a step that Back undoes.
 */
export function showLink(fragment, isNewEntry) {
  showLinkDamage(false);
  pointTabAt(fragment);
  pending = { fragment, isNewEntry: isNewEntry || Boolean(pending?.isNewEntry) };
  writes = writes.filter((time) => performance.now() - time < WINDOW_MS);
  if (writes.length < LONGEST_BURST) write();
  else timer ??= setTimeout(write, CATCH_UP_MS);
}

function write() {
  clearTimeout(timer);
  timer = undefined;
  if (!pending) return;
  const { fragment, isNewEntry } = pending;
  writes.push(performance.now());
  try {
    if (isNewEntry && fragment !== location.hash) history.pushState(OWN_ENTRY, "", fragment);
    else history.replaceState(OWN_ENTRY, "", fragment);
    pending = undefined;
  } catch {
    // A browser with a stricter limit.
    timer = setTimeout(write, CATCH_UP_MS);
  }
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

/** @param {string} fragment The game that the front page is to open. */
export const rememberPlayed = (fragment) => remember("localStorage", "last-played", fragment);

export const lastPlayed = () => new Link(recall("localStorage", "last-played") ?? "", true);

// What was still to be written belongs to the entry that has been left.
window.addEventListener("popstate", () => (pending = undefined));
