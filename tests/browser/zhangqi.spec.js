import { button, expect, holdAnswer, number, test } from "./fixtures.js";

const status = (page) => page.locator("#zhangqi-status");
const stones = (page, side = "") => page.getByRole("button", { name: `taken by ${side}` });
const pickable = (page) => page.locator('#zhangqi-board [aria-disabled="false"]');

test("a whole game runs to its end, and names the pick that lost it", async ({ page }) => {
  await page.goto("/");
  await expect(pickable(page)).toHaveCount(32);
  await expect(page.getByRole("heading", { name: "Race to 670" })).toBeVisible();
  await page.getByRole("radio", { name: "Perfect" }).check();

  // Only an opening of 2 wins, so taking the largest number gives the game away at once.
  const ending = page.locator("#zhangqi.finished");
  while (!(await ending.isVisible())) {
    await pickable(page).last().click();
    await expect(pickable(page).first().or(ending)).toBeVisible();
  }

  await expect(status(page)).toContainText("The machine wins");
  expect(Number(await page.locator("#white-total").textContent())).toBeGreaterThanOrEqual(670);
  await expect(page.locator("#review-text")).toHaveText(
    "Black gave the win away by taking 83 at pick 1; 2 would have won.",
  );
  await expect(number(page, 83)).toHaveAccessibleName(/the deciding mistake/);

  await button(page, "Play again from there").click();
  await expect(number(page, 2)).toHaveAccessibleName("2, Black wins");
  await expect(number(page, 83)).toHaveAccessibleName("83, White wins");
});

test("a shared URL restores the game, and says how much is needed", async ({ page }) => {
  await page.goto("/#zhangqi?you=white&level=hard&moves=40,7");
  await expect(status(page)).toHaveText("Your turn: you need 33 to catch up.");
  await expect(number(page, 40)).toHaveAccessibleName("40, taken by Black");
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await number(page, 10).click();
  await expect(status(page)).toHaveText("Your turn: you need 23 to catch up.");
  await expect(page).toHaveURL(/moves=40,7,10$/);
});

test("the machine opens when the person chooses White", async ({ page }) => {
  await page.goto("/#zhangqi?level=perfect");
  await page.getByRole("radio", { name: "White" }).check();
  await expect(page.getByText("The machine took 2.")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the machine's picks appear one by one", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/#zhangqi?numbers=1,2,3,4,9");
  const counts = await page.locator("#zhangqi-board").evaluateHandle((board) => {
    const seen = new Set();
    const record = () => seen.add(board.querySelectorAll("button.white").length);
    new globalThis.MutationObserver(record).observe(board, { subtree: true, attributes: true });
    return seen;
  });
  await number(page, 9).click();
  await expect(status(page)).toHaveText("The machine wins, 10 to 9.");
  expect(await counts.evaluate((seen) => [...seen])).toEqual([0, 1, 2, 3, 4]);
});

test("Back and Undo each take back a pick together with its reply", async ({ page }) => {
  await page.goto("/");
  await number(page, 20).click();
  await expect(page.getByText("The machine took")).toBeVisible();
  const url = page.url();

  await page.goBack();
  await expect(stones(page)).toHaveCount(0);
  await page.goForward();
  await expect(stones(page, "Black")).toHaveCount(1);
  expect(page.url()).toBe(url);

  await button(page, "Undo").click();
  await expect(pickable(page)).toHaveCount(32);
});

test("custom boards take repeats, draws and Catch-Up, and a bad one is explained", async ({ page, allowFailure }) => {
  allowFailure(422);
  await page.goto("/");
  await page.getByText("Other boards").click();
  const offer = async (text) => {
    await page.getByLabel("Your own numbers").fill(text);
    await button(page, "Play these numbers").click();
  };

  await offer("3 four");
  await expect(page.locator("#board-error")).toContainText("whole numbers");
  await offer("3 5000");
  await expect(page.locator("#board-error")).toContainText("1000");
  await expect(pickable(page)).toHaveCount(32);

  await offer("５，5");
  await expect(pickable(page)).toHaveCount(2);
  await pickable(page).first().click();
  await expect(status(page)).toHaveText("A draw, 5 each.");
  await expect(stones(page, "White")).toHaveCount(1);
  await expect(page.locator("#review-text")).toContainText("No pick gave the game away");

  await button(page, "Play Catch-Up").click();
  await expect(pickable(page)).toHaveCount(12);
  await button(page, "Standard board").click();
  await expect(pickable(page)).toHaveCount(32);
});

test("a late move never lands in a newer game", async ({ page }) => {
  const move = await holdAnswer(page, "zhangqi/move");
  await page.goto("/");
  await number(page, 83).click();
  await move.arrived;
  await button(page, "New game").click();
  await expect(pickable(page)).toHaveCount(32);
  await move.deliver();

  await page.getByRole("switch", { name: "Analysis" }).check();
  await expect(number(page, 2)).toHaveAccessibleName("2, Black wins");
  await expect(stones(page)).toHaveCount(0);
  expect(page.url()).not.toContain("moves");
});
