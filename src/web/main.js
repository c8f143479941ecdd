// Starts the page, and shows the game that the URL names.

import { element, onClick } from "./dom.js";
import { Link, isOwnEntry, pushLink } from "./link.js";
import { drawNotice, showLinkDamage } from "./notice.js";
import * as queens from "./queens/game.js";
import { recall } from "./storage.js";
import { switchLanguage, t, translatePage } from "./text/language.js";
import * as zhangqi from "./zhangqi/game.js";

const GAMES = { zhangqi, queens };
/** @type {keyof typeof GAMES} */
let current = "zhangqi";

/** @param {boolean} keepSettings A link brings its own settings, but Back and the tabs do not. */
function followUrl(keepSettings) {
  const link = new Link(location.hash);
  current = link.game === "queens" ? "queens" : "zhangqi";
  if (link.game && link.game !== current) link.markDamaged();
  for (const [name, game] of Object.entries(GAMES)) {
    // No element has a game's name as its id, or the browser would scroll to it.
    element(`${name}-game`).hidden = name !== current;
    element(`${name}-tab`).setAttribute("aria-current", name === current ? "page" : "false");
    if (name !== current) game.close();
  }
  showLinkDamage(false);
  GAMES[current].open(link, keepSettings);
  drawTitle();
}

function drawTitle() {
  document.title = `${t(current)} · qisolve`;
}

/** @param {MouseEvent | KeyboardEvent} event */
const hasCommandKey = (event) => event.ctrlKey || event.metaKey;

for (const name of Object.keys(GAMES)) {
  const tab = element(`${name}-tab`);
  tab.setAttribute("href", recall("sessionStorage", tab.id) ?? `#${name}`);
  tab.addEventListener("click", (event) => {
    if (hasCommandKey(event) || event.shiftKey) return;
    event.preventDefault();
    if (name === current) return;
    pushLink(tab.getAttribute("href") ?? "");
    followUrl(true);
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
window.addEventListener("popstate", () => followUrl(isOwnEntry()));

translatePage();
element("loading").remove();
followUrl(false);
