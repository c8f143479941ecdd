import { button, expect, notice, number, square, test } from "./support/fixtures.js";

test("the binary serves a page that works", { tag: "@firefox" }, async ({ page, serverUrl }) => {
  await page.goto(`${serverUrl}/#queens?n=1&queens=0-0`);
  await expect(page.getByText("Solved!")).toBeVisible();
});

test("the curl panel and the docs follow the page's address", { tag: "@routes" }, async ({ page, baseURL }) => {
  await page.goto("#queens");
  await square(page, 1, 3).click();
  await expect(page.locator("#curl")).toHaveText(`curl ${baseURL}nqueens/check -d '{"n":8,"queens":[[0,2]]}'`);
  await expect(page.getByRole("link", { name: "API docs" })).toHaveJSProperty("href", `${baseURL}docs`);
  // The logo is a drawing, which needs no Chinese font.
  await expect(page.locator("h1")).toHaveText("qisolve");
  await page.locator("h1 img").evaluate((logo) => logo.decode());
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese, until English is chosen", { tag: "@firefox" }, async ({ page }) => {
    await page.goto("#zhangqi?moves=2,5");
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

  test("the page asks until the key is right, keeps it, and never shows it", { tag: ["@routes", "@firefox"] }, async ({ page }) => {
    const give = async (key) => {
      await page.getByRole("textbox", { name: "API key" }).fill(key);
      await page.keyboard.press("Enter");
    };
    await page.goto("./");
    await button(page, "Cancel").click();
    await expect(notice(page)).toContainText("This server needs an API key.");
    await button(page, "Try again").click();
    await give("芝麻开门");
    await expect(page.getByText("The server refused that key.")).toBeVisible();
    await give("open-sesame");
    await expect(number(page, 83)).toBeEnabled();

    await page.reload();
    await expect(number(page, 83)).toBeEnabled();
    await expect(page.locator("#curl")).toContainText("Bearer $QISOLVE_API_KEY");
    await expect(page.getByText("$QISOLVE_API_KEY stands for the key that you typed")).toBeVisible();
    expect(page.url() + (await page.content())).not.toContain("open-sesame");
  });

  test("one Cancel is enough, however many calls are refused", async ({ page, network }) => {
    await page.goto("./");
    await page.getByRole("textbox", { name: "API key" }).fill("open-sesame");
    await page.keyboard.press("Enter");
    await expect(number(page, 83)).toBeEnabled();
    network.answer(/zhangqi/, 401, { code: "unauthorized" });
    await number(page, 83).click();
    await button(page, "Cancel").click();
    await expect(page.locator("#strip-text")).toContainText("There is no review");
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
