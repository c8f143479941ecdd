// A real server for every test, and a watch on the browser's console.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

const BINARY =
  process.env.QISOLVE_BIN ?? fileURLToPath(new URL("../../target/release/qisolve", import.meta.url));

function listeningUrl(server) {
  return new Promise((resolve, reject) => {
    const log = [];
    server.on("error", reject);
    server.on("close", () => reject(new Error(`the server stopped:\n${log.join("\n")}`)));
    createInterface({ input: server.stderr }).on("line", (line) => {
      log.push(line);
      const url = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (url) resolve(url);
    });
  });
}

export const test = base.extend({
  serverFlags: ["", { option: true }],

  baseURL: async ({ serverFlags }, use) => {
    const flags = ["--listen", "127.0.0.1:0", ...serverFlags.split(" ").filter(Boolean)];
    const server = spawn(BINARY, flags, { stdio: ["ignore", "ignore", "pipe"] });
    const url = await listeningUrl(server);
    const stopped = once(server, "close");
    await use(url);
    server.kill();
    await stopped;
  },

  // Chromium logs every failed request, so a test that provokes one says so with this.
  allowFailure: [
    async ({ page }, use) => {
      const errors = [];
      const allowed = [];
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(message.text());
      });
      await use((reason) => allowed.push(new RegExp(`^Failed to load resource.*${reason}`)));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A Zhangqi number, whatever is on it. */
export const number = (page, value) => page.getByRole("button", { name: new RegExp(`^${value}(,|$)`) });

/** A square, counted from 1 as a screen reader says it. */
export const square = (page, row, column) =>
  page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column}(,|$)`) });

/** Holds back the next answer from a route. `arrived` resolves once the server has given it. */
export async function holdAnswer(page, route) {
  let arrive, release;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  const hold = async (call) => {
    const response = await call.fetch();
    arrive();
    const delivered = await released;
    await call.fulfill({ response });
    delivered();
  };
  await page.route(`**/${route}`, hold, { times: 1 });
  return { arrived, deliver: () => new Promise((delivered) => release(delivered)) };
}
