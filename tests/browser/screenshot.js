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
  const { regions } = await ask("puzzle", { n: 9, difficulty: "hard", seed: 3 });
  await page.goto(`${url}#regions?puzzle=hard&map=${regions.join("").toLowerCase()}`);
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.locator("#regions-puzzle-size").selectOption("9");
  // Follow the hints as far as the first that reasons about several regions at once.
  for (;;) {
    await page.locator("#regions-hint").click();
    await page.waitForSelector('#regions-apply-hint[aria-disabled="false"]');
    if ((await page.locator("#regions-hint-text .swatch").count()) > 1 && (await page.locator(".hintWithin").count()) > 9) break;
    await page.locator("#regions-apply-hint").click();
  }
  await page.mouse.move(0, 0);
  const path = fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
} finally {
  await browser.close();
  network.stop();
  await servers.stop();
}
