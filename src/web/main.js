// Starts the page, and shows the game that the URL names.

import { element, onClick } from "./dom.js";
import { Link } from "./link.js";
import { clearNotice, drawNotice, showNotice } from "./notice.js";
import * as queens from "./queens/game.js";
import { switchLanguage, t, translatePage } from "./text/language.js";
import * as zhangqi from "./zhangqi/game.js";

const GAMES = { zhangqi, queens };
/** @type {keyof typeof GAMES} */
let current = "zhangqi";

function followUrl() {
  const link = new Link(location.hash);
  current = link.game === "queens" ? "queens" : "zhangqi";
  for (const [name, game] of Object.entries(GAMES)) {
    const tab = element(`${name}-tab`);
    element(name).hidden = name !== current;
    tab.setAttribute("aria-current", name === current ? "page" : "false");
    if (name !== current) game.close();
  }
  clearNotice();
  GAMES[current].open(link);
  if (link.damaged || (link.game && link.game !== current)) showNotice({ title: "damagedLink" });
  drawTitle();
}

function drawTitle() {
  document.title = `${t(current)} · qisolve`;
}

onClick("language", () => {
  switchLanguage();
  drawTitle();
  drawNotice();
  GAMES[current].draw();
});
window.addEventListener("popstate", followUrl);
window.addEventListener("pagehide", () => GAMES[current].close());
window.addEventListener("pageshow", (event) => {
  if (event.persisted) followUrl();
});

translatePage();
followUrl();
