// What only the static site does. The games' own tests run on it too.

import { button, expect, notice, number, square, stones, test, toggle } from "./support/fixtures.js";

const progress = (page) => page.getByRole("progressbar", { name: "Counting" });
const detail = (page) => page.locator("#count-detail");
const count = (page) => button(page, "Count the solutions");

test("all three games work, with no curl panel, and only Zhangqi fetches the book", { tag: "@firefox" }, async ({ page, host }) => {
  await page.goto("#regions");
  await page.locator("#regions-hint").click();
  await expect(page.locator("#regions-apply-hint")).toBeEnabled();
  await page.getByRole("link", { name: "N-Queens" }).click();
  await count(page).click();
  await expect(page.getByText("92 solutions")).toBeVisible();
  await expect(page.locator("#call")).toBeHidden();
  expect(host.requests).not.toContain("web/dist/book.bin");

  await page.getByRole("link", { name: "Zhangqi" }).click();
  await number(page, 7).click();
  await expect(stones(page, "White").first()).toBeVisible();
  expect(host.requests.filter((name) => name.endsWith("book.bin"))).toHaveLength(1);
});

test("a count shows its progress beside other work, and can be cancelled and begun again", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("#queens?n=21");
  for (const end of [() => button(page, "Cancel the count").dblclick(), () => square(page, 1, 1).click()]) {
    await count(page).dblclick();
    await expect.poll(() => page.locator("#count-bar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await toggle(page, "Hints").click();
    await expect(progress(page)).toBeVisible();
    await end();
    await expect(progress(page)).toBeHidden();
    await expect(detail(page)).toContainText("cancelled");
  }
  await expect(notice(page)).toBeHidden();
});

test("a count that outlasts a reload ends with the right number", async ({ page }) => {
  await page.goto("#queens?n=18");
  await count(page).click();
  await page.reload();
  await expect(page.getByText("666,090,624 solutions")).toBeVisible();
});

test("a count that is too long is estimated, with no word of a server", async ({ page }) => {
  await page.goto("#queens?n=26");
  await count(page).click();
  await expect(page.locator("#count-text")).toHaveText(/^About 2\.\d\d\s×\s10¹⁶ solutions$/);
  await expect(detail(page)).toContainText("more than this page allows");
});

test("a download that fails says so, and can be tried again", async ({ page, host }) => {
  host.missing = /book/;
  await page.goto("#zhangqi");
  await number(page, 7).click();
  await expect(notice(page)).toContainText("could not be downloaded");
  host.missing = undefined;
  await button(page, "Try again").click();
  await expect(stones(page, "White").first()).toBeVisible();
});
