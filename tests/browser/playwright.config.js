import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's own browser, so that the tests download none. The first name that is there wins. */
function installed(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; on Debian, run \`apt install ${names[0]}\``);
  return found;
}

const chromium = {
  launchOptions: {
    // The shell has the same engine, and makes no browser window for each test, so it is much quicker.
    executablePath: installed("chromium-headless-shell", "chromium", "chromium-browser"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings"],
  },
};
// This channel drives a stock Firefox, over WebDriver BiDi.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: installed("firefox-esr", "firefox"),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  },
};

const site = { isSite: true, prefix: "/any/path" };

export default defineConfig({
  testMatch: "*.spec.js",
  forbidOnly: true,
  reporter: "list",
  workers: 2,
  // Generous, because these only catch a hang: no test asserts on time.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-US",
    // This also drops the pause between the machine's picks.
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    { name: "chromium", use: chromium, testIgnore: "site.spec.js" },
    // That tag is for what browsers do differently: layout, focus, the pointer, history, storage, files and number formats.
    { name: "firefox", use: firefox, grep: /@firefox/, testIgnore: "site.spec.js" },
    { name: "hosted", use: { ...chromium, cluster: true, prefix: "/games/qi" }, grep: /@routes|@jobs/ },
    // The games themselves, with no server. `npm run site` in js/ must have written the site.
    { name: "site", use: { ...chromium, ...site }, testMatch: /(site|zhangqi|queens|search|puzzle|regions|stars|editor)\.spec/ },
    { name: "site-firefox", use: { ...firefox, ...site }, testMatch: "site.spec.js", grep: /@firefox/ },
  ],
});
