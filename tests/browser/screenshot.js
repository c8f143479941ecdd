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
  const page = await browser.newPage({ viewport: { width: 1200, height: 955 }, locale: "en-GB" });
  await page.goto(`${url}#zhangqi?analysis=on&moves=2,40,39,11,53,23,20`);
  for (const drawn of [".outcome", "#strip .black"]) await page.waitForSelector(drawn);
  const path = fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
} finally {
  await browser.close();
  network.stop();
  await servers.stop();
}
