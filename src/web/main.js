// Starts the page, and shows the game that the URL names.

import { element, onClick } from "./dom.js";
import { currentLink, lastPlayed, showLink } from "./history.js";
import { Link } from "./link.js";
import { drawNotice, showLinkDamage } from "./notice.js";
import * as queens from "./queens/game.js";
import * as regions from "./regions/game.js";
import { guardDoubleClicks } from "./steady.js";
import { recall } from "./storage.js";
import { switchLanguage, t, translatePage } from "./text/language.js";
import * as zhangqi from "./zhangqi/game.js";

const GAMES = { zhangqi, queens, regions };
const NAMES = /** @type {(keyof typeof GAMES)[]} */ (Object.keys(GAMES));
let current = NAMES[0];

function followUrl() {
  const link = currentLink();
  const isFrontPage = link.game === "" && link.isBare;
  show(isFrontPage ? lastPlayed() : link, isFrontPage);
}

/**
 * @param {Link} link
 * @param {boolean} isFrontPage
 */
function show(link, isFrontPage) {
  current = NAMES.find((name) => name === link.game) ?? NAMES[0];
  if (link.game && link.game !== current) link.markDamaged();
  for (const name of NAMES) {
    // No element has a game's name as its id, or the browser would scroll to it.
    element(`${name}-game`).hidden = name !== current;
    element(`${name}-tab`).setAttribute("aria-current", name === current ? "page" : "false");
    if (name !== current) GAMES[name].close();
  }
  // Among the controls, it scrolls without pushing the board out of view.
  element(`${current}-side`).append(element("call"));
  showLinkDamage(false);
  GAMES[current].open(link, isFrontPage);
  drawTitle();
}

function drawTitle() {
  document.title = `${t(current)} · qisolve`;
}

/** @param {MouseEvent | KeyboardEvent} event */
const hasCommandKey = (event) => event.ctrlKey || event.metaKey;

for (const name of NAMES) {
  const tab = element(`${name}-tab`);
  tab.setAttribute("href", recall("sessionStorage", tab.id) ?? `#${name}`);
  tab.addEventListener("click", (event) => {
    if (hasCommandKey(event) || event.shiftKey) return;
    event.preventDefault();
    if (name === current) return;
    const fragment = tab.getAttribute("href") ?? "";
    showLink(fragment, true);
    show(new Link(fragment, true), false);
  });
}
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches("textarea, dialog *, form input");
  if (!hasCommandKey(event) || isTyping || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  element(`${current}-${key === "y" || event.shiftKey ? "redo" : "undo"}`).click();
});
onClick("language", () => {
  switchLanguage();
  drawTitle();
  drawNotice();
  GAMES[current].draw();
});
window.addEventListener("popstate", followUrl);
window.addEventListener("resize", () => GAMES[current].draw());

// A browser that refilled the controls from its history would pass a link's values off as the visitor's choice.
for (const control of document.querySelectorAll("input, select")) control.setAttribute("autocomplete", "off");
guardDoubleClicks();
translatePage();
element("loading").remove();
followUrl();
