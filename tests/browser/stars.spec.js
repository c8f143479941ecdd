// Puzzles with several stars, and designs that the server finishes.

import { button, expect, expectLink, marked, menu, radio, regionRows, regionsLink, said, square, test } from "./support/fixtures.js";

const status = (page) => page.locator("#regions-status");

test("hints solve a new puzzle with two stars, show their tiles, and fit a phone", async ({ page, api, network }) => {
  network.answer(/puzzle {"n":9,.*"stars":2/, 200, await api("regions/puzzle", { n: 9, stars: 2, difficulty: "easy", seed: 1 }));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(regionsLink(["AABB", "AABB", "CCDD", "CCDD"]));
  await radio(page, "Stars in each row", "2").check();
  await expect(menu(page, "Puzzle size")).toHaveValue("9");
  await button(page, "New puzzle").click();
  await expect(status(page)).toHaveText("Place 18 stars.");
  let tiled = 0;
  while ((await status(page).textContent()) !== "Solved!") {
    await page.locator("#regions-hint").press("Enter");
    await expect(page.locator("#regions-apply-hint")).toBeEnabled();
    expect(await page.locator("#regions-replies").evaluate((one) => one.scrollHeight - one.clientHeight)).toBe(0);
    tiled += await page.locator("#regions-board .hintTile").count();
    await page.locator("#regions-apply-hint").press("Enter");
  }
  expect(tiled).toBeGreaterThan(0);
  await expect(marked(page, "star")).toHaveCount(18);
});

test("a board that is a puzzle with two stars is offered them, and its link opens it to be played", async ({ page, context, api }) => {
  const { regions } = await api("regions/puzzle", { n: 9, stars: 2, difficulty: "easy", seed: 1 });
  await page.goto(regionsLink(regions, "&make=on"));
  await button(page, "Use 2 stars").click();
  await expect(status(page)).toHaveText("One solution · Easy");
  await expectLink(page, /stars=2/);
  for (const link of [await page.locator("#regions-share-link").inputValue(), await page.evaluate("location.href")]) {
    const friend = await context.newPage();
    await friend.goto(link);
    await expect(status(friend)).toHaveText("Place 18 stars.");
  }

  await button(page, "Copy grid").click();
  await button(page, "Clear").click();
  await button(page, "Load text").click();
  await expect(page.locator("#regions-name")).toHaveText("Editor · 9 × 9 · 2★");
});

test("Finish it for me paints what is blank and keeps the rest, or says why it cannot", async ({ page }) => {
  const design = ["......", ".CC...", ".C....", "......", "....F.", "....F."];
  await page.goto(regionsLink(design, "&make=on"));
  await button(page, "Finish it for me").click();
  await expect(status(page)).toContainText("One solution");
  expect((await regionRows(page)).map((row) => row.replace(/[^CF]/g, "."))).toEqual(design);

  await page.goto(regionsLink(["AB....", ...Array(5).fill("......")], "&make=on"));
  await button(page, "Finish it for me").click();
  await expect(said(page)).toHaveText("It cannot be finished: the painted regions leave no solution.");
  await square(page, 1, 2).press("Delete");
  await expect(status(page)).toBeVisible();
});
