import { button, expect, goBack, marked, menu, names, radio, square, test, toggle } from "./support/fixtures.js";

const status = (page) => page.locator("#queens-status");

test("conflicts are drawn, and a board solved by hand is recognised, in green", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("#queens");
  await menu(page, "Board size").selectOption("4");
  await square(page, 1, 2).click();
  await square(page, 3, 4).click();
  await expect(marked(page, "in conflict")).toHaveCount(2);
  await expect(page.locator("#queens-lines .conflict")).toHaveCount(1);

  await goBack(page);
  await expect(marked(page, "queen")).toHaveCount(1);
  for (const [row, column] of [[2, 4], [3, 1], [4, 3]]) await square(page, row, column).click();
  await expect(status(page)).toContainText("Solved!");
  await expect(status(page)).toHaveCSS("color", "rgb(23, 105, 47)");
  await expect(page.locator("#queens-lines .conflict")).toHaveCount(0);
});

test("too many queens, and too many conflicts to list, are called that", async ({ page }) => {
  const everySquare = Array.from({ length: 64 }, (_, cell) => `${cell >> 3}-${cell & 7}`);
  await page.goto(`#queens?queens=${everySquare.slice(0, 9)}`);
  await expect(status(page)).toHaveText("9 queens: that is 1 too many.");
  await page.goto(`#queens?queens=${everySquare}`);
  await expect(page.locator("#queens-detail")).toContainText("attack each other: at least 100.");
});

test("coordinates are those of chess, and attacked squares are shaded", async ({ page }) => {
  await page.goto("#queens?n=4&queens=3-0");
  await expect(page.locator("#queens-files")).toHaveText("abcd");
  await expect(page.locator("#queens-ranks")).toHaveText("4321");
  expect(await names(marked(page, "attacked"))).toEqual(["a4", "d4", "a3", "c3", "a2", "b2", "b1", "c1", "d1"]);
  await toggle(page, "Shade").uncheck();
  await toggle(page, "Coordinates").uncheck();
  await expect(marked(page, "attacked")).toHaveCount(0);
  await expect(page.locator("#queens-files")).toHaveText("");
});

test("every change can be undone and redone", async ({ page }) => {
  await page.goto("#queens?n=5");
  await expect(button(page, "Undo")).toBeDisabled();
  await square(page, 1, 1).click();
  await square(page, 2, 3).click();
  await menu(page, "Board size").selectOption("6");
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText("Queens placed: 2 of 5.");
  await page.keyboard.press("Control+z");
  await expect(status(page)).toHaveText("Queens placed: 1 of 5.");
  await button(page, "Redo").click();
  await expect(status(page)).toHaveText("Queens placed: 2 of 5.");
  await button(page, "Clear").click();
  await expect(button(page, "Redo")).toBeDisabled();
});

test("the server completes a shared board, or says that it cannot", { tag: "@routes" }, async ({ page }) => {
  await page.goto("#queens?n=8&queens=0-3&blocked=1-0");
  await button(page, "Complete the board").click();
  await expect(status(page)).toContainText("Solved!");
  await expect(square(page, 1, 4)).toHaveAccessibleName(/queen$/);
  await expect(square(page, 2, 1)).toHaveAccessibleName(/blocked$/);

  await menu(page, "Board size").selectOption("3");
  await button(page, "Complete the board").click();
  await expect(page.getByText("This board has no solution.")).toBeVisible();
});

test("solutions are stepped through, and Complete fills in the one shown", { tag: "@routes" }, async ({ page }) => {
  await page.goto("#queens?n=7");
  await button(page, "Show first").click();
  for (let shown = 1; shown < 40; shown++) {
    await expect(page.locator("#solution-text")).toContainText(`Solution ${shown}`);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("Solution 40 of 40.")).toBeVisible();
  await expect(button(page, "Next")).toBeDisabled();
  await button(page, "Previous").click();
  await expect(page.getByText("Solution 39 of 40.")).toBeVisible();
  const shown = await names(marked(page, "queen of the solution shown"));
  await button(page, "Complete the board").click();
  await expect(status(page)).toContainText("Solved!");
  expect(await names(marked(page, "queen"))).toEqual(shown);
});

test("hints follow a blocked square", async ({ page }) => {
  await page.goto("#queens?n=4");
  await toggle(page, "Hints").check();
  await expect(marked(page, "leads to a solution")).toHaveCount(8);
  await radio(page, "A click", "Blocks a square").check();
  await square(page, 1, 2).click();
  await expect(marked(page, "leads to a solution")).toHaveCount(4);
});

test("the heat map counts the solutions through each square", { tag: "@routes" }, async ({ page, network }) => {
  await page.goto("#queens");
  await toggle(page, "Heat map").check();
  await expect(page.getByRole("row").first().getByRole("button")).toHaveText("4 8 16 18 18 16 8 4".split(" "));
  await expect(square(page, 1, 4)).toHaveAccessibleName("Row 1, column 4, 18 solutions");
  await expect(page.locator("#heat-most")).toHaveText("18");

  network.rewrite(/hints/, { counts: [[null]], limited_by: "time" });
  await menu(page, "Board size").selectOption("1");
  await expect(square(page, 1, 1)).toHaveAccessibleName(/not proved/);
  await expect(page.locator("#queens-detail")).toContainText("Time ran out.");
  await toggle(page, "Hints").check();
  await expect(square(page, 1, 1)).toHaveAccessibleName("Row 1, column 1, not proved");
});

test.describe("a board as text", () => {
  const text = (page) => page.getByLabel("FEN, or a grid");
  const remark = (page) => page.locator("#board-text-remark");
  async function paste(page, board) {
    await text(page).fill(board);
    await button(page, "Load board").click();
  }

  test.beforeEach(async ({ page }) => {
    await page.goto("#queens?n=4&queens=0-1&blocked=3-3");
  });

  test("is copied and pasted as a grid or FEN", { tag: ["@routes", "@firefox"] }, async ({ page }) => {
    await button(page, "Copy FEN").click();
    await expect(text(page)).toHaveValue("1Q2/4/4/4");
    await expect(remark(page)).toContainText("FEN cannot hold blocked squares");
    await button(page, "Copy grid").click();
    await expect(text(page)).toHaveValue(".Q..\n....\n....\n...#");

    await paste(page, "Q4/2Q2/4Q/1Q3/3Q1 w - - 0 1\n");
    await expect(status(page)).toContainText("Solved!");
    await paste(page, "\n. q .\n# . .\n. . .\n");
    await expect(status(page)).toHaveText("Queens placed: 1 of 3.");
    await expect(square(page, 2, 1)).toHaveAccessibleName(/blocked/);
    await paste(page, "https://example.org/#queens?n=6&hints=on&queens=0-1");
    await expect(status(page)).toHaveText("Queens placed: 1 of 6.");
    await paste(page, "[[0, 1], [1, 0]]");
    await expect(status(page)).toHaveText("Queens placed: 2 of 2.");
  });

  test("that cannot be read says why, and a strange character is asked about", async ({ page }) => {
    for (const [board, complaint] of [
      ["...\n..\n...", "Row 2 is not as long as the others."],
      ["...\n...", "as many rows as columns"],
      ["", "That is not a board."],
      ["K1/2", "Row 1 holds “K”"],
      [`${".".repeat(33)}\n`.repeat(33), "up to 32 × 32"],
      [".*.\n..x\n...", "Row 1, column 2 holds “*”"],
    ]) {
      await paste(page, board);
      await expect(remark(page)).toContainText(complaint);
    }
    await expect(status(page)).toHaveText("Queens placed: 1 of 4.");
    await button(page, "A queen").click();
    await expect(remark(page)).toContainText("holds “x”");
    await button(page, "Blocked").click();
    await expect(status(page)).toHaveText("Queens placed: 1 of 3.");
    await expect(square(page, 2, 3)).toHaveAccessibleName(/blocked/);
  });
});
