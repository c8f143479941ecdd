import { dailyOrder } from "../../src/web/board/daily.js";
import { rules } from "../../src/web/regions/rules.js";
import { FIVE, button, centre, drag, expect, expectLink, marked, menu, names, radio, regionRows, regionsLink, said, square, test, toggle } from "./support/fixtures.js";

const status = (page) => page.locator("#regions-status");
const clock = (page) => page.getByRole("timer");

test("taps cross a square, crown it and empty it, and conflicts are named", { tag: "@firefox" }, async ({ page }) => {
  await page.goto(regionsLink(FIVE));
  for (const name of [/B, crossed out$/, /B, queen$/, /B$/]) {
    await square(page, 1, 2).click();
    await expect(square(page, 1, 2)).toHaveAccessibleName(name);
  }
  await square(page, 1, 2).dblclick();
  expect(await names(marked(page, "ruled out by a queen"))).toHaveLength(10);
  await toggle(page, "Cross out").uncheck();
  await expect(marked(page, "ruled out by a queen")).toHaveCount(0);
  await square(page, 2, 1).dblclick();
  await expect(page.locator("#regions-detail")).toHaveText("Two queens touch.");
  expect(await names(marked(page, "in conflict"))).toEqual(["r1c2", "r2c1"]);
  await button(page, "Undo").click();
  await expect(marked(page, "in conflict")).toHaveCount(0);
});

test("a drag crosses many squares as one move, spares queens, and wipes if it starts on a cross", { tag: "@firefox" }, async ({ page }) => {
  await page.goto(regionsLink(FIVE, "&queens=2-2"));
  await drag(page, [3, 1], [3, 5]);
  await expectLink(page, /queens=2-2&blocked=2-0,2-1,2-3,2-4$/);
  await drag(page, [3, 5], [3, 4], [3, 5]);
  await expectLink(page, /queens=2-2&blocked=2-0,2-1$/);
  await button(page, "Undo").dblclick();
  await expectLink(page, /queens=2-2$/);
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 360, height: 720 } });

  test("a finger drags and taps, and the page stays still", async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true });
    await page.goto(regionsLink(FIVE));
    async function touch(...squares) {
      for (const [index, place] of squares.entries()) {
        await browser.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [await centre(page, place)] });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await touch([5, 1], [4, 1], [2, 1]);
    await expectLink(page, /blocked=4-0,3-0,2-0,1-0$/);
    await touch([3, 1]);
    await expectLink(page, /queens=2-0&/);
    expect(await page.evaluate("scrollY")).toBe(0);
  });
});

test("the daily puzzle is the day's own, and solving it is remembered", { tag: "@routes" }, async ({ page, api }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Regions" }).click();
  await expectLink(page, /day=/);
  const [, day] = /day=([\d-]+)/.exec(await page.evaluate("location.hash"));
  const { regions, solution } = await api("regions/puzzle", { ...dailyOrder(rules.week, day), day: undefined });
  expect(await regionRows(page)).toEqual(regions);
  for (const [row, column] of solution.entries()) await square(page, row + 1, column + 1).dblclick();
  await expect(status(page)).toHaveText("Solved!");
  await expect(page.locator("#regions-streak")).toHaveText("You have solved today’s puzzle. Days in a row: 1.");
});

test("marks and the clock outlast a reload, the clock stops at the end, and a link has neither", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(regionsLink(FIVE, "&queens=0-1,1-3,2-0"));
  await square(page, 4, 5).dblclick();
  await page.clock.runFor(65_000);
  await page.reload();
  await expect(clock(page)).toHaveText("1:05");
  await square(page, 5, 3).dblclick();
  await page.clock.runFor(5000);
  await expect(status(page)).toHaveText("Solved!");
  await expect(clock(page)).toHaveText("1:05");
  await expect(page.locator("#regions-share-link")).toHaveValue(/map=abbccabccdaddddeedddeeedd$/);
  await button(page, "Clear").click();
  await expect(clock(page)).toHaveText("0:00");
  await page.clock.runFor(1000);
  await button(page, "Undo").click();
  await expect(page.locator("#regions-result-facts")).toHaveText("Time 1:05 · Hints 0 · Streak 0 · Best 1:05");
  await expect(page.getByRole("textbox", { name: "Your result" })).toHaveValue(/^Regions · .* · Time 1:05 · Hints 0 http.*eeedd$/);
});

for (const [difficulty, sentence] of [["Hard", /The free squares of .* all lie in/], ["Expert", /the last one free: r\dc\d in /]]) {
  test(`hints solve a new ${difficulty} puzzle, and each shows its units`, async ({ page, network, api }) => {
    const puzzle = await api("regions/puzzle", { n: 7, difficulty: difficulty.toLowerCase(), seed: 1 });
    network.answer(new RegExp(`puzzle {"n":7,"difficulty":"${difficulty.toLowerCase()}"`), 200, puzzle);
    await page.goto(regionsLink(FIVE));
    await menu(page, "Puzzle size").selectOption("7");
    await radio(page, "Difficulty", difficulty).check();
    await button(page, "New puzzle").click();
    await expect(page.locator("#regions-name")).toHaveText(`Puzzle · ${difficulty} · 7 × 7`);
    const seen = [];
    while ((await status(page).textContent()) !== "Solved!") {
      await button(page, "Hint").press("Enter");
      await expect(button(page, "Do it")).toBeEnabled();
      await expect(page.locator("#regions-lines .units").last()).toHaveAttribute("d", /M/);
      seen.push(await said(page).textContent());
      await button(page, "Do it").press("Enter");
    }
    expect(seen.join("\n")).toMatch(sentence);
  });
}

test("a hint names a region by the letter on the board, in both languages", async ({ page, network }) => {
  const [region, column] = [{ kind: "region", index: 0 }, { kind: "column", index: 0 }];
  const step = { kind: "block", reason: "confined", squares: [[3, 0], [4, 0]], because: [[0, 0], [1, 0], [2, 0]] };
  network.rewrite(/explain/, { step: { ...step, line: region, units: [region], within: [column], forced_by: [] } });
  await page.goto(regionsLink(FIVE.map((row) => row.replace(/[AE]/g, (letter) => (letter === "A" ? "E" : "A")))));
  await button(page, "Hint").click();
  await expect(said(page)).toHaveText("Every free square of region E is in column 1, so the two share one queen. No queen can go on r4c1 or r5c1.");
  expect(await names(marked(page, "where the hint looks"))).toEqual(["r1c1", "r2c1", "r3c1"]);
  await expect(marked(page, "where those queens must be")).toHaveCount(5);
  await expect(page.locator('#regions-board [data-letter="E"]')).toHaveCount(3);
  await button(page, "中文").click();
  await expect(said(page)).toContainText("区域 E");
});

test("a hint names just the marks that are wrong", { tag: "@routes" }, async ({ page }) => {
  await page.goto(regionsLink(FIVE, "&queens=0-1,4-4&blocked=2-0,0-0"));
  await button(page, "Hint").click();
  await expect(said(page)).toContainText("take back the queen on r5c5 and the cross on r3c1.");
  await page.keyboard.press("Escape");
  await expect(marked(page, "to blame")).toHaveCount(0);
  await button(page, "Hint").click();
  await button(page, "Take back").click();
  await expectLink(page, /queens=0-1&blocked=0-0$/);
});

test("letters and heavy borders tell the regions apart without colour", { tag: "@firefox" }, async ({ page }) => {
  await page.goto(regionsLink(["AABB", "AABB", "CCDD", "CCDD"]));
  await toggle(page, "Letters").check();
  await expect(page.locator('#regions-board [data-letter="C"]')).toHaveCount(4);
  // The frame has sixteen sides, and the cross in the middle eight.
  expect((await page.locator("#regions-lines .border").last().getAttribute("d")).match(/M/g)).toHaveLength(24);
});
