import { button, expect, number, square, test } from "./fixtures.js";

const notice = (page) => page.locator("#notice");

for (const [fragment, reason] of [
  ["zhangqi?moves=2,%zz,<b>&level=silly", ""],
  ["zhangqi?moves=3", "3 is not on the board"],
  ["zhangqi?numbers=0,5000&moves=1", "1000"],
  ["chess", ""],
]) {
  test(`the damaged link #${fragment} is reported, and leaves a game to play`, async ({ page, allowFailure }) => {
    allowFailure(422);
    await page.goto(`/#${fragment}`);
    await expect(notice(page)).toContainText("This link is damaged");
    await expect(notice(page)).toContainText(reason);
    await number(page, 83).click();
    await expect(number(page, 83)).toHaveAccessibleName("83, taken by Black");
    await expect(notice(page)).toBeHidden();
  });
}

test("a damaged queens link keeps its sound parts", async ({ page }) => {
  await page.goto("/#queens?n=5&queens=0-9&blocked=1-1");
  await expect(notice(page)).toContainText("This link is damaged");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await expect(square(page, 2, 2)).toHaveAccessibleName(/blocked/);
});

test("errors are shown as text, and can be retried", async ({ page, allowFailure }) => {
  allowFailure("(503|ERR_FAILED)");
  const json = { code: "busy", detail: "<b>too busy</b>" };
  await page.route("**/zhangqi/move", (call) => call.fulfill({ status: 503, json }), { times: 1 });
  await page.goto("/#zhangqi?moves=83");
  await expect(notice(page)).toContainText("<b>too busy</b>");

  await page.route("**/zhangqi/move", (call) => call.abort(), { times: 1 });
  await button(page, "Try again").click();
  await expect(notice(page)).toContainText("The server cannot be reached.");
  await button(page, "Try again").click();
  await expect(page.getByText("The machine took")).toBeVisible();
});

test("each game keeps its position, and the curl panel follows", async ({ page, baseURL }) => {
  await page.goto("/#zhangqi?moves=2,5");
  await expect(page.locator("#curl")).toHaveText(`curl ${baseURL}/zhangqi/position -d '{"moves":[2,5]}'`);
  await page.getByRole("link", { name: "N-Queens" }).click();
  await square(page, 1, 3).click();
  await expect(page.locator("#curl")).toHaveText(`curl ${baseURL}/nqueens/check -d '{"n":8,"queens":[[0,2]]}'`);
  await page.getByRole("link", { name: "Zhangqi" }).click();
  await expect(number(page, 5)).toHaveAccessibleName("5, taken by White");
});

test("the page works behind a path prefix", async ({ page }) => {
  await page.route("**/*", async (call) => {
    const url = call.request().url();
    if (!url.includes("/games/")) return call.abort();
    await call.fulfill({ response: await call.fetch({ url: url.replace("/games/", "/") }) });
  });
  await page.goto("/games/#queens?n=1&queens=0-0");
  await expect(page.getByText("Solved!")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese, until English is chosen", async ({ page }) => {
    await page.goto("/#zhangqi?moves=2,5");
    await expect(page.getByText("轮到你了：还差 3 分追平。")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await button(page, "English").click();
    await expect(page.getByText("Your turn: you need 3 to catch up.")).toBeVisible();
    await page.reload();
    await expect(button(page, "New game")).toBeVisible();
  });
});

test.describe("with an API key", () => {
  test.use({ serverFlags: "--api-key open-sesame" });

  test("the page asks until the key is right, keeps it, and never shows it", async ({ page, allowFailure }) => {
    allowFailure(401);
    const give = async (key) => {
      await page.getByRole("textbox", { name: "API key" }).fill(key);
      await page.keyboard.press("Enter");
    };
    await page.goto("/");
    await button(page, "Cancel").click();
    await expect(notice(page)).toContainText("the API key is missing or wrong");
    await button(page, "Try again").click();
    await give("芝麻开门");
    await expect(page.getByText("The server refused that key.")).toBeVisible();
    await give("open-sesame");
    await expect(number(page, 83)).toBeEnabled();

    await page.reload();
    await expect(number(page, 83)).toBeEnabled();
    await expect(page.locator("#curl")).toContainText("Bearer $QISOLVE_API_KEY");
    expect(page.url() + (await page.content())).not.toContain("open-sesame");
  });
});
