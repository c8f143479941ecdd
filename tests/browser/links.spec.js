import { button, expect, expectLink, goBack, marked, notice, number, radio, regionRows, square, stones, test, toggle } from "./support/fixtures.js";

test("a link that mail has mangled opens its game, and is put right", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("#Zhangqi%3Fyou%3Dboth&amp;moves=2,5,%207,14。");
  await expectLink(page, /^#zhangqi\?you=both&level=\w+&moves=2,5,7,14$/);
  await expect(stones(page)).toHaveCount(4);
  await expect(notice(page)).toBeHidden();
});

test("a damaged link says so until the next move, and keeps what is sound", async ({ page }) => {
  await page.goto("#zhangqi?you=both&moves=2,5,3,7");
  await expect(notice(page)).toContainText("This link is damaged");
  await expect(stones(page)).toHaveCount(2);
  await number(page, 83).click();
  await expect(notice(page)).toBeHidden();

  await page.goto("#chess");
  await expect(notice(page)).toContainText("This link is damaged");
  await expect(stones(page)).toHaveCount(0);
});

test("a damaged queens link says so until that is dismissed", async ({ page }) => {
  await page.goto("#queens?n=5&queens=0-9&blocked=1-1");
  await expect(notice(page)).toContainText("This link is damaged");
  await expect(square(page, 2, 2)).toHaveAccessibleName(/blocked/);
  await button(page, "Dismiss").click();
  await expect(notice(page)).toBeHidden();
});

test("the queens' settings outlast Back and a reload", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("#queens?n=5&hints=on");
  await square(page, 1, 1).click();
  await toggle(page, "Hints").uncheck();
  await toggle(page, "Coordinates").uncheck();
  await radio(page, "A click", "Blocks a square").check();
  for (const move of [() => goBack(page), () => page.reload()]) {
    await move();
    await expect(page.locator("#queens-status")).toContainText("Place 5");
    await expect(toggle(page, "Hints")).not.toBeChecked();
    await expect(toggle(page, "Coordinates")).not.toBeChecked();
    await expect(radio(page, "A click", "Blocks a square")).toBeChecked();
  }
});

test("a cut region link opens what is left of it in the editor", async ({ page }) => {
  await page.goto("#regions?n=5&puzzle=easy&map=abbccabccdad");
  await expect(notice(page)).toContainText("This link is damaged");
  expect(await regionRows(page)).toEqual(["ABBCC", "ABCCD", "AD...", ".....", "....."]);
  await expect(radio(page, "What to do", "Make a puzzle")).toBeChecked();
});

test("each game keeps its position, and the header stays in view", { tag: "@firefox" }, async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 500 });
  await page.goto("#zhangqi");
  await page.getByRole("link", { name: "N-Queens" }).click();
  await expect(square(page, 1, 3)).toBeVisible();
  expect(await page.evaluate("scrollY")).toBe(0);
  await square(page, 1, 3).click();
  await page.goto("#zhangqi?moves=2,5");
  await page.reload();
  await page.getByRole("link", { name: "N-Queens" }).click();
  await expect(marked(page, "queen")).toHaveCount(1);
  await page.getByRole("link", { name: "Zhangqi" }).click();
  await expect(number(page, 5)).toHaveAccessibleName(/taken by White/);
  await expect(page.getByRole("heading", { name: "qisolve" })).toBeInViewport();
});
