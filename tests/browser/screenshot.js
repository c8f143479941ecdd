// Retakes the README's screenshot: `npm run screenshot`.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { Network } from "./support/network.js";
import { Servers } from "./support/servers.js";

const [servers, network] = [new Servers(), new Network()];
const browser = await chromium.launch(config.projects[0].use.launchOptions);
try {
  const url = await network.start(await servers.start([], { cluster: false }), "");
  const page = await browser.newPage({ viewport: { width: 1200, height: 780 }, locale: "en-GB" });
  const ask = async (route, body) => (await fetch(`${url}regions/${route}`, { method: "POST", body: JSON.stringify(body) })).json();
  // The first hard puzzle that has two queens on the board when a hint reasons about several units at once.
  for (let seed = 1; page.url() === "about:blank"; seed++) {
    const { regions } = await ask("puzzle", { n: 9, difficulty: "hard", seed });
    const { steps } = await ask("explain", { regions, all: true });
    const before = steps.slice(0, steps.findIndex(({ reason }) => reason === "crowded"));
    const [queens, blocked] = ["place", "block"].map((wanted) =>
      before.flatMap(({ kind, squares }) => (kind === wanted ? squares.map((square) => square.join("-")) : [])),
    );
    if (queens.length < 2 || blocked.length === 0) continue;
    await page.goto(`${url}#regions?puzzle=hard&map=${regions.join("")}&queens=${queens}&blocked=${blocked}`);
  }
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.locator("#regions-puzzle-size").selectOption("9");
  await page.locator("#regions-hint").click();
  await page.waitForSelector(".hintWithin");
  await page.mouse.move(0, 0);
  const path = fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
} finally {
  await browser.close();
  network.stop();
  await servers.stop();
}
