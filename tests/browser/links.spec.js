import { button, expect, expectLink, goBack, marked, notice, number, radio, square, stones, test, toggle } from "./support/fixtures.js";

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
    "#zhangqi?you=both&moves=2,5,7,14).",
    "#zhangqi?you=both&moves=2,5,7,14>",
    "#zhangqi?you=both&moves=2,5,7,14。",
    "#zhangqi%3Fyou%3Dboth%26moves%3D2%2C5%2C7%2C14",
    "#Zhangqi?you=both&moves=2,5,%207,14",
  ]) {
    await follow(page, link);
    await expectLink(page, /^#zhangqi\?you=both&level=hard&moves=2,5,7,14$/);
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
    ["#zhangqi?you=both&moves=2,5,", 2],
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
  await expect(page.locator("#puzzle-name")).toContainText("Free play");
});

test("Zhangqi's settings outlast Back, a reload and a new visit", async ({ page }) => {
  await page.goto("#zhangqi?numbers=1,2,3,4,5,6,7&you=both");
  await number(page, 1).click();
  await radio(page, "level", "Hard").check();
  await toggle(page, "Analysis").check();
  await toggle(page, "who is winning").uncheck();
  for (const move of [() => goBack(page), () => page.reload(), () => page.goto("./")]) {
    await move();
    await expect(number(page, 2)).toBeEnabled();
    await expect(stones(page)).toHaveCount(0);
    await expect(radio(page, "level", "Hard")).toBeChecked();
    await expect(radio(page, "White", "Person")).toBeChecked();
    await expect(toggle(page, "Analysis")).toBeChecked();
    await expect(toggle(page, "who is winning")).not.toBeChecked();
  }
});

test("the queens' settings outlast Back and a reload", async ({ page }) => {
  await page.goto("#queens?n=5&hints=on");
  await square(page, 1, 1).click();
  await toggle(page, "Hints").uncheck();
  await toggle(page, "Coordinates").uncheck();
  await radio(page, "A click", "Blocks a square").check();
  await page.getByLabel("Puzzle size").selectOption("11");
  for (const move of [() => goBack(page), () => page.reload()]) {
    await move();
    await expect(page.locator("#queens-status")).toContainText("Place 5");
    await expect(toggle(page, "Hints")).not.toBeChecked();
    await expect(toggle(page, "Coordinates")).not.toBeChecked();
    await expect(radio(page, "A click", "Blocks a square")).toBeChecked();
    await expect(page.getByLabel("Puzzle size")).toHaveValue("11");
  }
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
