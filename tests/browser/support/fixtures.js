// A real server for every test, a network that can fail, and a watch on the browser's console.

import { test as base, expect } from "@playwright/test";
import { Network } from "./network.js";
import { Servers, ask } from "./servers.js";
import { StaticHost } from "./static-host.js";

export const test = base.extend({
  serverFlags: ["", { option: true }],
  prefix: ["", { option: true }],
  cluster: [false, { option: true }],
  /** Whether the page is the static site, which has no server. */
  isSite: [false, { option: true }],

  serverUrl: async ({ serverFlags, cluster }, use) => {
    const servers = new Servers();
    try {
      await use(await servers.start(serverFlags.split(" ").filter(Boolean), { cluster }));
    } finally {
      await servers.stop();
    }
  },

  /** What the browser gets the page from. */
  host: async ({ serverUrl, prefix, isSite }, use) => {
    const host = isSite ? new StaticHost() : new Network();
    host.url = await host.start(serverUrl, prefix);
    await use(host);
    host.stop();
  },

  network: ({ host, isSite }, use, testInfo) => {
    testInfo.skip(isSite, "It watches or breaks the calls to a server.");
    return use(host);
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Asks the server directly. */
  api: ({ serverUrl }, use) => use((route, body) => ask(serverUrl, route, body)),

  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => {
      // Chromium logs each request that fails, and tests make many fail.
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const toggle = (page, name) => page.getByRole("switch", { name });

export const radio = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true });

export const notice = (page) => page.locator("#notice");

/** A Zhangqi number, whatever is on it. */
export const number = (page, value) => page.getByRole("button", { name: new RegExp(`^${value}(,|$)`) });

export const stones = (page, side = "") => page.getByRole("button", { name: `taken by ${side}` });

export const pickable = (page) => page.locator('#zhangqi-board [aria-disabled="false"]');

/** A square, counted from 1 as a screen reader says it. */
export const square = (page, row, column) =>
  page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column}(,|$)`) });

/** The squares that a screen reader would give that mark. */
export const marked = (page, mark) => page.getByRole("button", { name: new RegExp(`^Row .*, ${mark}(,|$)`) });

/** Whether the page has that fragment, or one that matches. */
export const expectLink = (page, pattern) => expect.poll(() => page.evaluate("location.hash")).toMatch(pattern);

/** As the browser's own buttons do. Playwright's wait for a load that never comes in Firefox. */
export const goBack = (page) => page.evaluate("history.back()");
export const goForward = (page) => page.evaluate("history.forward()");

export const menu = (page, name) => page.getByRole("combobox", { name });

/** What the page calls those squares. */
export const names = (squares) => squares.evaluateAll((all) => all.map((one) => one.title));

/** The words above the board. */
export const said = (page) => page.locator(".game:not([hidden]) .status > :not([hidden])");

/** A link to a region puzzle, from its rows of capitals. */
export const regionsLink = (rows, more = "") => `#regions?map=${rows.join("").toLowerCase().replaceAll(".", "0")}${more}`;

/** Its queens are in columns 2, 4, 1, 5 and 3. */
export const FIVE = ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"];

/** The regions on the board, as rows of letters. */
export async function regionRows(page) {
  const labels = await page.locator("#regions-board button").evaluateAll((all) => all.map((one) => one.ariaLabel));
  const letters = labels.map((label) => /region (\w)/.exec(label)?.[1] ?? ".").join("");
  return letters.match(new RegExp(`.{${Math.sqrt(letters.length)}}`, "g"));
}

/** The middle of a square, on the screen. */
export async function centre(page, [row, column]) {
  const { x, y, width, height } = await square(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags the mouse through those squares, with no events between them. */
export async function drag(page, ...squares) {
  for (const [index, place] of squares.entries()) {
    const { x, y } = await centre(page, place);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
