import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

const chromium = (process.env.PATH ?? "")
  .split(path.delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
  .find((file) => existsSync(file));
if (!chromium) throw new Error("chromium is not on PATH; on Debian, run `apt install chromium`");

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  workers: 1,
  // Generous, because these only catch a hang: no test asserts on time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-US",
    // This also drops the pause between the machine's picks.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: chromium,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings"],
    },
  },
});
