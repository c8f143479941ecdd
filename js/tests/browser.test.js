// The package in Chromium: from a plain script, and through Vite.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFile, readFile, readdir } from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import * as vite from "vite";

const PACKAGE = "node_modules/qisolve";
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript" };

let browser;
before(async () => {
  await copyFile(`${PACKAGE}/examples/puzzle.html`, "index.html");
  const executablePath = execFileSync("sh", ["-c", "command -v chromium-headless-shell || command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
});
after(() => browser.close());

/** A static host with no special headers, which does not even know WebAssembly's media type. */
async function serve(context, folder) {
  const host = { sent: new Map(), replace: {} };
  const server = http.createServer(async (request, response) => {
    const name = request.url.replace("/some/path/", "") || "index.html";
    const content = host.replace[path.basename(name)] ?? (await readFile(path.join(folder, name)).catch(() => 404));
    if (content === 404) return response.writeHead(404).end();
    host.sent.set(name, content);
    response.writeHead(200, { "content-type": MEDIA_TYPES[path.extname(name)] ?? "application/octet-stream" }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/some/path/` });
}

async function open(context, url) {
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.goto(url);
  return page;
}

/** Does what each hint says, until the example is solved. */
async function solveByHints(page) {
  await page.getByText("Your move.").waitFor();
  for (let step = 0; step < 200; step++) {
    await page.click("#hint");
    await page.locator(".hinted, #status:text-is('Solved!')").first().waitFor();
    const text = await page.textContent("#status");
    if (text === "Solved!") return assert.equal(await page.getByText("♛").count(), 8);
    const taps = text.includes("Rule out") ? 1 : 2;
    await page.locator(".hinted").evaluateAll((buttons, count) => buttons.forEach((one) => Array.from({ length: count }, () => one.click())), taps);
  }
  assert.fail("the hints never end");
}

test("the example is played from a plain script, and downloads under 1 MB", async (context) => {
  assert.ok((await readFile("index.html", "utf8")).split("\n").length < 100);
  const host = await serve(context, ".");
  await solveByHints(await open(context, host.url));
  const bytes = [...host.sent.values()].reduce((sum, content) => sum + gzipSync(content).length, 0);
  assert.ok(bytes < 1_000_000, `it downloads ${bytes} bytes`);
});

test("the example is played as Vite builds it", async (context) => {
  await vite.build({ base: "./", logLevel: "error", build: { outDir: "built" } });
  assert.ok((await readdir("built/assets")).some((name) => name.startsWith("book")));
  await solveByHints(await open(context, (await serve(context, "built")).url));
});

test("the example starts on Vite's development server", async (context) => {
  const server = await vite.createServer({ logLevel: "error", optimizeDeps: { entries: "index.html" }, server: { host: "127.0.0.1", port: 0, watch: null } });
  context.after(() => server.close());
  await server.listen();
  const page = await open(context, server.resolvedUrls.local[0]);
  await page.getByText("Your move.").waitFor();
  assert.equal(await page.locator("#board button").count(), 64);
});

test("the book is fetched when it is first needed, and a file that fails is fetched again", async (context) => {
  const host = await serve(context, ".");
  host.replace = { "engine_bg.wasm": 404 };
  const page = await open(context, host.url);
  const move = (request) => page.evaluate(`import("qisolve").then(({ zhangqi }) => zhangqi.move(${request})).then(({ proved }) => proved, ({ code }) => code)`);
  assert.equal(await move("{ catch_up: 5 }"), "not_loaded");
  host.replace = { "browser-thread.js": 404 };
  assert.equal(await move("{ catch_up: 5 }"), "not_loaded");
  host.replace = { "book.bin": "<p>Sign in to this network</p>" };
  assert.equal(await move("{ catch_up: 5 }"), true);
  assert.ok(!host.sent.has(`${PACKAGE}/dist/book.bin`));
  assert.equal(await move("{}"), "not_loaded");
  host.replace = {};
  assert.equal(await move("{}"), true);
});

test("a page stays alive during a count, aborts it, and asks again", async (context) => {
  const page = await open(context, (await serve(context, ".")).url);
  const outcome = await page.evaluate(async () => {
    const { nqueens } = await import("qisolve");
    const controller = new AbortController();
    const error = await nqueens.count({ n: 21 }, { signal: controller.signal, onProgress: () => controller.abort() }).catch(({ name }) => name);
    return [error, (await nqueens.count({ n: 8 })).count];
  });
  assert.deepEqual(outcome, ["AbortError", 92]);
});
