import AxeBuilder from "@axe-core/playwright";
import { FIVE, button, expect, marked, names, notice, number, regionsLink, said, square, test } from "./support/fixtures.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => ({ id, nodes: nodes.map((node) => node.html) }))).toEqual([]);
}

/** What is cut off, sticks out of the window, or is set in under 12 px. */
const misfits = (page) =>
  page.locator("body").evaluate((body) => {
    const { clientWidth, scrollWidth } = body.parentElement;
    const found = [...body.querySelectorAll("*")].filter((node) => {
      if (!node.checkVisibility() || node.matches("option, #language")) return false;
      const box = node.getBoundingClientRect();
      const hasText = [...node.childNodes].some((child) => child.nodeName === "#text" && child.data.trim());
      const isTiny = hasText && parseFloat(globalThis.getComputedStyle(node).fontSize) < 12;
      const isControl = node.matches(":is(.buttons, .one-line, .callout) button, .segments span, nav a, .note, .status");
      const sticksOut = !node.closest(".frame") && (box.left < 0 || box.right > clientWidth + 0.5);
      return isTiny || sticksOut || (isControl && (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1));
    });
    return [...found.map((node) => `${node.localName}#${node.id} ${node.textContent.slice(0, 40)}`), ...(scrollWidth > clientWidth ? ["the page"] : [])];
  });

test("Zhangqi can be played by keyboard alone", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("./");
  await expect(number(page, 2)).toBeEnabled();
  await press(page, "Tab", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "Enter");
  await expect(page.getByText("The machine took")).toBeVisible();
  await expect(number(page, 23)).toHaveAccessibleName("23, taken by Black");
  await expect(number(page, 23)).toBeFocused();
  await press(page, "Tab", "Tab", "Space");
  await expect(number(page, 23)).toHaveAccessibleName("23");
});

test("queens can be placed, squares blocked and hints asked for by keyboard alone", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("#queens?n=4");
  await expect(square(page, 1, 1)).toBeVisible();
  await press(page, "Tab", "Tab", "Tab", "Tab", "Tab", "x", "ArrowRight", "Enter", "ArrowDown", "End", "Space");
  await press(page, "ArrowDown", "Home", "Enter", "h");
  await expect(square(page, 4, 3)).toHaveAccessibleName(/hint: a queen goes here/);
  await press(page, "ArrowDown", "End", "ArrowLeft", "Enter");
  await expect(page.getByText("Solved!")).toBeVisible();
  await expect(square(page, 1, 1)).toHaveAccessibleName(/blocked/);
});

test("a region puzzle can be painted and played by keyboard alone", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("#regions?make=on&n=5");
  await square(page, 1, 1).focus();
  for (const row of FIVE) await press(page, ...[...row.toLowerCase()].flatMap((letter) => [letter, "ArrowRight"]), "ArrowDown", "Home");
  await expect(said(page)).toContainText("One solution");
  await press(page, "Tab", "Tab", "Enter");
  await square(page, 1, 1).focus();
  await press(page, "x", "ArrowRight", "Enter", "Enter", "ArrowDown", "q");
  await expect(marked(page, "in conflict")).toHaveCount(2);
  await press(page, "Delete", "h");
  await expect(button(page, "Do it")).toBeEnabled();
  expect(await names(marked(page, "queen"))).toEqual(["r1c2"]);
  expect(await names(marked(page, "crossed out"))).toEqual(["r1c1"]);
});

test("an error is one Tab away, and the focus comes back from it", { tag: "@firefox" }, async ({ page, network }) => {
  await page.goto("#queens?n=4");
  network.drop(/check/);
  await square(page, 2, 2).press("Enter");
  await expect(notice(page)).toBeVisible();
  await expect(square(page, 2, 2)).toBeFocused();
  await press(page, "Tab");
  await expect(button(page, "Try again")).toBeFocused();
  network.mend();
  await press(page, "Enter");
  await expect(notice(page)).toBeHidden();
  await expect(square(page, 2, 2)).toBeFocused();
});

const SCENES = {
  "Zhangqi in play": async (page) => {
    await page.goto("#zhangqi?analysis=on&moves=2,5");
    await expect(page.locator("#analysis-summary")).toContainText("With perfect play");
  },
  "Zhangqi at its end": async (page) => {
    await page.goto("#zhangqi?numbers=1,2,3,4,5&moves=5,1,3,4,2&you=white&seed=x");
    await expect(page.locator("#review-text")).toContainText("away");
    await expect(notice(page)).toBeVisible();
  },
  "N-Queens with a heat map and a hint": async (page) => {
    await page.goto("#queens?n=8&heat=on&queens=0-3&blocked=4-1");
    for (const name of ["Count the solutions", "Copy link", "Hint"]) await button(page, name).click();
    await expect(button(page, "Do it")).toBeEnabled();
  },
  "the search": async (page) => {
    await page.goto("#queens?n=16");
    for (const name of ["Watch the search", "Step"]) await button(page, name).click();
    await expect(page.getByText("Try a queen on a16.")).toBeVisible();
  },
  "a region puzzle with a hint": async (page) => {
    await page.goto(regionsLink(FIVE, "&queens=0-1"));
    await button(page, "Hint").click();
    await expect(button(page, "Do it")).toBeEnabled();
  },
  "the editor": async (page) => {
    await page.goto(regionsLink([..."ABCDEFGHIJKL"].map((letter) => letter.repeat(12)), "&make=on"));
    await expect(said(page)).toContainText("Several solutions.");
  },
};

for (const [scene, show] of Object.entries(SCENES)) {
  test(`${scene} passes axe-core, and fits a narrow phone in both languages`, { tag: "@firefox" }, async ({ page, browserName }) => {
    await show(page);
    // axe-core is slow, and finds the same in either browser.
    const audit = () => browserName === "chromium" && expectAccessible(page);
    await audit();
    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(() => misfits(page)).toEqual([]);
    await button(page, "中文").click();
    await expect.poll(() => misfits(page)).toEqual([]);
    if (browserName === "chromium") await page.emulateMedia({ colorScheme: "dark" });
    await audit();
  });
}

test.describe("the API key prompt", () => {
  test.use({ serverFlags: "--api-key open-sesame" });

  test("passes axe-core", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("textbox", { name: "API key" })).toBeFocused();
    await expectAccessible(page);
  });
});
