import AxeBuilder from "@axe-core/playwright";
import { button, expect, number, square, test } from "./fixtures.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => ({ id, nodes: nodes.map((node) => node.html) }))).toEqual([]);
  expect(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
}

test("Zhangqi can be played by keyboard alone", async ({ page }) => {
  await page.goto("/");
  await expect(number(page, 2)).toBeEnabled();
  await press(page, "Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "Enter");
  await expect(page.getByText("The machine took")).toBeVisible();
  await expect(number(page, 23)).toHaveAccessibleName("23, taken by Black");
  await expect(number(page, 23)).toBeFocused();
  await press(page, "Tab", "Tab", "Space");
  await expect(number(page, 23)).toHaveAccessibleName("23");
});

test("queens can be placed and squares blocked by keyboard alone", async ({ page }) => {
  await page.goto("/#queens?n=4");
  await expect(square(page, 1, 1)).toBeVisible();
  await press(page, "Tab", "Tab", "Tab", "Tab", "x", "ArrowRight", "Enter", "ArrowDown", "End", "Space");
  await press(page, "ArrowDown", "Home", "Enter", "ArrowDown", "End", "ArrowLeft", "Enter");
  await expect(page.getByText("Solved!")).toBeVisible();
  await expect(square(page, 1, 1)).toHaveAccessibleName(/blocked/);
});

for (const [name, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", viewport: { width: 320, height: 640 }, hasTouch: true },
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("Zhangqi passes axe-core, in play and at its end", async ({ page }) => {
      await page.goto("/#zhangqi?analysis=on&moves=2,5");
      await page.getByText("Other boards").click();
      await expect(page.getByText("With perfect play")).toBeVisible();
      await expectAccessible(page);

      await page.goto("/#zhangqi?numbers=1,2,3,4,5&moves=5,1,3,4,2&you=white&seed=x");
      await expect(page.locator("#review-text")).toContainText("away");
      await expectAccessible(page);
    });

    test("N-Queens passes axe-core, in both languages", async ({ page }) => {
      await page.goto("/#queens?n=6&hints=on&queens=0-0,2-2&blocked=4-1");
      await button(page, "Count the solutions").click();
      await expect(page.getByText("0 solutions")).toBeVisible();
      await expectAccessible(page);
      await button(page, "中文").click();
      await expectAccessible(page);
    });
  });
}

test.describe("the API key prompt", () => {
  test.use({ serverFlags: "--api-key open-sesame" });

  test("passes axe-core", async ({ page, allowFailure }) => {
    allowFailure(401);
    await page.goto("/");
    await expect(page.getByRole("textbox", { name: "API key" })).toBeFocused();
    await expectAccessible(page);
  });
});
