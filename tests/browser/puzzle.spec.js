import { dailyOrder } from "../../src/web/board/daily.js";
import { rules } from "../../src/web/queens/rules.js";
import { button, expect, expectLink, marked, menu, names, radio, said, square, test } from "./support/fixtures.js";

const name = (page) => page.locator("#queens-name");
const hintText = (page) => page.locator("#queens-hint-text");

/** The 4 × 4 board has two solutions, and blocking b4 leaves c4, a3, d2, b1. */
const SMALL_PUZZLE = "#queens?n=4&puzzle=easy&given=0-1&blocked=0-1";

test("the daily puzzle is the day's own, and solving it is remembered", { tag: "@routes" }, async ({ page, api }) => {
  await page.goto("#queens?daily=on");
  await expectLink(page, /day=/);
  const [, day] = /day=([\d-]+)/.exec(await page.evaluate("location.hash"));
  const puzzle = await api("nqueens/puzzle", { ...dailyOrder(rules.week, day), day: undefined });
  await expect(marked(page, "blocked")).toHaveCount(puzzle.blocked.length);

  // A click on a given queen changes nothing.
  for (const [row, column] of puzzle.solution.entries()) await square(page, row + 1, column + 1).click();
  await expect(page.getByText("Solved!")).toBeVisible();
  await page.goto("#queens");
  await page.reload();
  await radio(page, "What to do", "Play a puzzle").check();
  await expect(page.locator("#queens-streak")).toHaveText("You have solved today’s puzzle. Days in a row: 1.");
});

test("a new puzzle has the size and difficulty chosen, and hints solve it", { tag: "@routes" }, async ({ page }) => {
  await page.goto(SMALL_PUZZLE);
  await menu(page, "Puzzle size").selectOption("9");
  await radio(page, "Difficulty", "Medium").check();
  await button(page, "New puzzle").click();
  await expect(name(page)).toHaveText("Puzzle · Medium · 9 × 9");
  await button(page, "Hint").focus();
  const seen = [];
  while (!(await page.locator("#queens-status").textContent()).match(/9 of 9|Solved/)) {
    await page.keyboard.press("Enter");
    await expect(button(page, "Do it")).toBeEnabled();
    seen.push(await hintText(page).textContent());
    await button(page, "Do it").press("Enter");
  }
  await expect(page.getByText("Solved!")).toBeVisible();
  expect(seen.join()).toMatch(/would rule out every free square of the (row|column) [a-i]\d–[a-i]\d/);
});

test("a puzzle keeps its givens, and is shared without the player's progress", async ({ page, baseURL }) => {
  await page.goto(SMALL_PUZZLE);
  await square(page, 1, 2).click();
  await square(page, 1, 3).click();
  await square(page, 4, 4).click({ button: "right" });
  await expectLink(page, /queens=0-2&blocked=0-1,3-3$/);
  await expect(marked(page, "crossed out")).toHaveCount(1);
  await button(page, "Copy link").click();
  await expect(page.getByRole("textbox", { name: "Link to this board" })).toHaveValue(baseURL + SMALL_PUZZLE);
  await button(page, "Clear").click();
  await expectLink(page, /given=0-1&blocked=0-1$/);
  await expect(button(page, "Complete the board")).toBeHidden();
  await button(page, "Explore this board").click();
  await expect(name(page)).toContainText("Free play");
  await expect(page.getByRole("combobox")).toHaveAccessibleName("Board size");
  await button(page, "Complete the board").click();
  await expect(page.getByText("Solved!")).toBeVisible();
  await radio(page, "What to do", "Play a puzzle").check();
  await expectLink(page, SMALL_PUZZLE);
});

test("a hint shows its reason on the board, in both languages", async ({ page }) => {
  await page.goto("#queens?n=4&queens=0-1");
  await button(page, "Hint").click();
  await expect(hintText(page)).toHaveText("A queen must go on d3: it is the last free square of the row a3–d3.");
  expect(await names(marked(page, "hint: a queen goes here"))).toEqual(["d3"]);
  expect(await names(marked(page, "part of the reason"))).toEqual(["b4"]);
  await expect(marked(page, "where the hint looks")).toHaveCount(4);
  await button(page, "中文").click();
  await expect(hintText(page)).toHaveText("d3 是 a3–d3 这一行仅剩的空位，必须放皇后。");
});

test("a hint that looks ahead numbers the queens that it would force", async ({ page, network }) => {
  const step = { kind: "block", reason: "forced_chain", squares: [[0, 0]], because: [[3, 1], [1, 2]], line: { kind: "column", index: 3 } };
  const forcedBy = [{ kind: "column", index: 1 }, { kind: "row", index: 1 }];
  network.rewrite(/explain/, { step: { ...step, units: [step.line], within: [], forced_by: forcedBy } });
  await page.goto("#queens?n=4");
  await button(page, "Hint").click();
  await expect(hintText(page)).toContainText("b1 in its column, c3 in its row. Then the column d4–d1 has none.");
  await expect(marked(page, "part of the reason")).toHaveText(["2", "1"]);
  await button(page, "Do it").click();
  await expectLink(page, /blocked=0-0$/);
});

test("a dead end marks the queens, or the crosses, to blame", async ({ page }) => {
  await page.goto("#queens?n=6&queens=0-0,1-3");
  await button(page, "Hint").click();
  await expect(hintText(page)).toContainText("A dead end");
  expect(await names(marked(page, "to blame"))).toEqual(["a6"]);
  await button(page, "Take back").click();
  await expectLink(page, /queens=1-3$/);

  await page.goto(`${SMALL_PUZZLE},1-0,3-3&queens=0-2`);
  await button(page, "Hint").click();
  await expect(hintText(page)).toContainText("take back the cross on a3");
  expect(await names(marked(page, "to blame"))).toEqual(["a3"]);

  await page.goto("#queens?n=3");
  await button(page, "Hint").click();
  await expect(hintText(page)).toContainText("the board itself rules it out");
});

test("Take back removes the wrong queen, and never a right one", async ({ page, api }) => {
  for (let seed = 1; seed <= 6; seed++) {
    const { queens, blocked, solution } = await api("nqueens/puzzle", { n: 8, difficulty: "hard", seed });
    const open = [...solution.entries()].filter(([row]) => queens.every((given) => given[0] !== row));
    const [row, column] = open[3];
    const wrong = [...solution.keys()].map((other) => [row, other]).find((one) => one[1] !== column && !blocked.join(" ").includes(one));
    const list = (squares) => squares.map((one) => one.join("-")).join(",");
    const right = list([...queens, ...open.slice(0, 3)]);
    const clues = `puzzle=hard&given=${queens.length}-${blocked.length}${blocked.length > 0 ? `&blocked=${list(blocked)}` : ""}`;
    await page.goto(`#queens?${clues}&queens=${right},${list([wrong])}`);
    await button(page, "Hint").click();
    await button(page, "Take back").click();
    await expectLink(page, new RegExp(`queens=${right}(&|$)`));
  }
});

test("a puzzle or a hint that runs out of time says so", async ({ page, network }) => {
  network.answer(/puzzle/, 200, { n: 8, queens: null, blocked: null, limited_by: "time" });
  network.answer(/explain/, 200, { solved: false, step: null, limited_by: "time" });
  await page.goto(SMALL_PUZZLE);
  await button(page, "New puzzle").click();
  await expect(said(page)).toContainText("Time ran out.");
  await button(page, "Hint").click();
  await expect(hintText(page)).toHaveText("No next step was found. Time ran out.");
});
