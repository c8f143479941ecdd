import { button, expect, marked, test } from "./support/fixtures.js";

const status = (page) => page.locator("#queens-status");
const tally = (page) => page.locator("#queens-detail");
const masks = (page) => page.locator("#masks dd:not(#mask-files)");

test("the search is stepped through, with its masks", { tag: "@routes" }, async ({ page, network }) => {
  network.latencyMs = 400;
  await page.goto("#queens?n=4");
  await button(page, "Watch the search").click();
  await button(page, "Step").dblclick();
  await expect(status(page)).toHaveText("Try a queen on c3.");
  await expect(masks(page)).toHaveText(["1010", "0011", "0100", "0000"]);
  await expect(marked(page, "ruled out by a mask")).toHaveCount(4);
  await button(page, "Step").click();
  await expect(status(page)).toHaveText("Take back the queen on c3.");
  await expect(masks(page)).toHaveText(["1000", "0100", "0000", "0011"]);
  await expect(marked(page, "queen")).toHaveCount(1);

  await button(page, "Restart").click();
  await expect(tally(page)).toHaveText("Steps: 0. Solutions: 0.");
  await button(page, "Back to the board").click();
  await expect(status(page)).toContainText("Place 4");
});

test("the search plays, pauses, and finds every solution across pages", async ({ page, api, network }) => {
  await page.goto("#queens?n=11&queens=0-0,1-2");
  await button(page, "Watch the search").click();
  await button(page, "Play").click();
  await expect(marked(page, "queen").first()).toBeVisible();
  await button(page, "Pause").click();
  const steps = async () => Number(/\d+/.exec(await tally(page).textContent())[0]);
  const paused = await steps();
  await page.getByLabel("Speed").press("End");
  await expect(page.locator("#speed-text")).toHaveText("Steps a second: 1,000");
  expect(await steps()).toBe(paused);

  await button(page, "Play").click();
  await expect(status(page)).toHaveText("The search is over.", { timeout: 90_000 });
  const { count } = await api("nqueens", { n: 11, queens: [[0, 0], [1, 2]] });
  await expect(tally(page)).toContainText(`Solutions: ${count}.`);
  expect(network.calls.filter((call) => call.includes("/trace ")).length).toBeGreaterThan(1);
});

test("the Free mask leaves out what the board itself rules out", async ({ page }) => {
  await page.goto("#queens?n=5&blocked=0-0,1-4&queens=2-0");
  await button(page, "Watch the search").click();
  for (const free of ["01111", "00010", "10000"]) {
    await expect(page.locator("#mask-free")).toHaveText(free);
    await button(page, "Step").click();
  }
});

test("a board that is too large to watch says so", async ({ page }) => {
  await page.goto("#queens?n=17");
  await expect(button(page, "Watch the search")).toBeDisabled();
  await expect(page.getByText("boards of up to 16 × 16")).toBeVisible();
});
