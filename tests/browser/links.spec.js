import { button, expect, expectLink, goBack, marked, notice, number, radio, regionRows, square, stones, test, toggle } from "./support/fixtures.js";

/** Follows a link from elsewhere, so that nothing of the last one is left. */
async function follow(page, link) {
  await page.goto("#queens?n=1");
  await expect(square(page, 1, 1)).toBeVisible();
  await page.goto(link);
}

test("a link that mail has mangled still opens its game", async ({ page }) => {
  for (const link of [
    "#zhangqi?you=both&amp;level=hard&amp;amp;moves=2,5,7,14",
    "#zhangqi?you=both&moves=2,5,7,14.",
    "#zhangqi?you=both&moves=2,5,7,14,",
    "#zhangqi?moves=2,5,7,14&you=both?",
    "#zhangqi?you=both&moves=2,5,7,14).",
    "#zhangqi?you=both&moves=2,5,7,14>",
    "#zhangqi?you=both&moves=2,5,7,14。",
    "#zhangqi%3Fyou%3Dboth%26moves%3D2%2C5%2C7%2C14",
    "#Zhangqi?you=both&moves=2,5,%207,14",
  ]) {
    await follow(page, link);
    await expectLink(page, /^#zhangqi\?you=both&level=\w+&moves=2,5,7,14$/);
    await expect(stones(page), link).toHaveCount(4);
    await expect(notice(page), link).toBeHidden();
  }
});

test("a damaged link says so, and keeps what is sound", async ({ page }) => {
  for (const [link, kept] of [
    ["#zhangqi?you=both&move=2,5", 0],
    ["#zhangqi?you=both&mov", 0],
    ["#zhangqi?you=both&moves=", 0],
    ["#zhangqi?you=both&", 0],
    ["#zhangqi?you=both&moves=2,5,,7", 2],
    ["#zhangqi?you=both&moves=2,5,3,7", 2],
    ["#zhangqi?you=both&moves=2,%zz,<b>&level=silly", 1],
    ["#zhangqi?you=both&moves=2&moves=5", 1],
    ["#zhangqi?numbers=0,5000&moves=1", 0],
    ["#chess", 0],
  ]) {
    await follow(page, link);
    await expect(notice(page), link).toContainText("This link is damaged");
    await expect(stones(page), link).toHaveCount(kept);
  }
  await number(page, 83).click();
  await expect(notice(page)).toBeHidden();
});

test("a damaged queens link keeps its sound parts, and a cut puzzle is no puzzle", async ({ page }) => {
  await page.goto("#queens?n=5&queens=0-9&blocked=1-1");
  await expect(notice(page)).toContainText("This link is damaged");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await expect(square(page, 2, 2)).toHaveAccessibleName(/blocked/);
  await button(page, "Dismiss").click();
  await expect(notice(page)).toBeHidden();

  await page.goto("#queens?n=8&puzzle=easy&given=0-9&blocked=1-1,2-2");
  await expect(notice(page)).toContainText("This link is damaged");
  await expect(page.locator("#queens-name")).toContainText("Free play");
});

test("the queens' settings outlast Back and a reload", async ({ page }) => {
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

test("each game keeps its position, and the header stays in view", async ({ page }) => {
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
