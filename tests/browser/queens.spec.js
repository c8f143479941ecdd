import { button, expect, holdAnswer, square, test } from "./fixtures.js";

const marked = (page, mark) => page.getByRole("button", { name: `, ${mark}` });

test("conflicts are drawn, and a board solved by hand is recognised", async ({ page }) => {
  await page.goto("/#queens");
  await page.getByLabel("Board size").selectOption("4");
  await square(page, 1, 2).click();
  await square(page, 3, 4).click();
  await expect(marked(page, "in conflict")).toHaveCount(2);
  await expect(page.locator("#conflicts path")).toHaveCount(1);

  await page.goBack();
  await expect(square(page, 3, 4)).toHaveAccessibleName("Row 3, column 4");
  for (const [row, column] of [[2, 4], [3, 1], [4, 3]]) await square(page, row, column).click();
  await expect(page.getByText("Solved!")).toBeVisible();
  await expect(page.locator("#conflicts path")).toHaveCount(0);
});

test("the server completes a shared board, or says that it cannot", async ({ page }) => {
  await page.goto("/#queens?n=8&queens=0-3&blocked=1-0");
  await button(page, "Complete the board").click();
  await expect(page.getByText("Solved!")).toBeVisible();
  await expect(marked(page, "queen")).toHaveCount(8);
  await expect(square(page, 1, 4)).toHaveAccessibleName(/queen$/);
  await expect(square(page, 2, 1)).toHaveAccessibleName(/blocked$/);

  await page.getByLabel("Board size").selectOption("3");
  await button(page, "Complete the board").click();
  await expect(page.getByText("This board has no solution.")).toBeVisible();
});

test("hints follow a blocked square", async ({ page }) => {
  await page.goto("/#queens?n=4");
  await page.getByRole("switch", { name: "Hints" }).check();
  await expect(marked(page, "leads to a solution")).toHaveCount(8);
  await page.getByRole("radio", { name: "Blocks a square" }).check();
  await square(page, 1, 2).click();
  await expect(marked(page, "leads to a solution")).toHaveCount(4);
});

test("solutions can be stepped through, across pages, and kept", async ({ page }) => {
  await page.goto("/#queens?n=7");
  await button(page, "Show first").click();
  for (let shown = 1; shown < 40; shown++) await button(page, "Next").click();
  await expect(page.getByText("Solution 40 of 40.")).toBeVisible();
  await expect(button(page, "Next")).toBeDisabled();
  await button(page, "Previous").click();
  await expect(page.getByText("Solution 39 of 40.")).toBeVisible();
  await button(page, "Keep this solution").click();
  await expect(page.getByText("Solved!")).toBeVisible();
});

test("a count is shown with every digit", async ({ page }) => {
  await page.goto("/#queens");
  await button(page, "Count the solutions").click();
  await expect(page.locator("#count-answer")).toHaveText(/^92 solutions12 up to rotation/);

  // No test can wait for a count this large, so this answer is made up.
  const body = '{"n":27,"count":234907967154122528,"unique":29363495934315694}';
  await page.route("**/nqueens", (call) => call.fulfill({ body }));
  await button(page, "Count the solutions").click();
  await expect(page.getByText("234,907,967,154,122,528 solutions")).toBeVisible();
});

test("a count that is too expensive is estimated", async ({ page, allowFailure }) => {
  allowFailure(422);
  await page.goto("/#queens?n=26");
  await button(page, "Count the solutions").click();
  await expect(page.locator("#count-text")).toHaveText(/^About 2\.\d\d\s×\s10¹⁶ solutions$/);
  await expect(page.locator("#count-detail")).toContainText("more than this server allows");
});

test("a late check never marks a newer board", async ({ page }) => {
  const check = await holdAnswer(page, "nqueens/check");
  await page.goto("/#queens?n=4&queens=0-0,1-1");
  await check.arrived;
  await square(page, 2, 2).click();
  await expect(page.getByText("No conflicts so far.")).toBeVisible();
  await check.deliver();

  await button(page, "Count the solutions").click();
  await expect(page.getByText("0 solutions")).toBeVisible();
  await expect(marked(page, "in conflict")).toHaveCount(0);
});

test.describe("a long count", () => {
  test.use({ serverFlags: "--threads 1 --max-job-seconds 0" });
  test.beforeEach(({ page }) => page.goto("/#queens?n=22"));

  const jobStates = (request) =>
    expect.poll(async () => (await (await request.get("/jobs")).json()).jobs.map((job) => job.state));

  const endings = {
    "Cancel is pressed": (page) => button(page, "Cancel the count").click(),
    "the board changes": (page) => square(page, 1, 1).click(),
    "the other game is opened": (page) => page.getByRole("link", { name: "Zhangqi" }).click(),
    "the page is left": (page) => page.goto("/healthz"),
  };
  for (const [when, end] of Object.entries(endings)) {
    test(`shows progress, and stops on the server when ${when}`, async ({ page, request, allowFailure }) => {
      // Away from the page, Chromium asks for /favicon.ico.
      if (when === "the page is left") allowFailure(404);
      await button(page, "Count the solutions").click();
      await expect(page.getByRole("progressbar", { name: "Counting" })).toBeVisible();
      await jobStates(request).toEqual(["running"]);
      await end(page);
      await jobStates(request).toEqual(["cancelled"]);
      await expect(page.getByRole("progressbar", { name: "Counting" })).toBeHidden();
    });
  }

  test("stops even when it is cancelled before its job is known", async ({ page, request }) => {
    const start = await holdAnswer(page, "nqueens");
    await button(page, "Count the solutions").click();
    await start.arrived;
    await button(page, "Cancel the count").click();
    await start.deliver();
    await jobStates(request).toEqual(["cancelled"]);
    await expect(page.getByText("The count was cancelled.")).toBeVisible();
  });

  test("shows the job's ETA, and then its result", async ({ page }) => {
    let changes = { state: "running", progress: 0.25, eta_seconds: 600 };
    await page.route("**/jobs/*", (call) => call.fulfill({ json: changes }));
    await button(page, "Count the solutions").click();
    await expect(page.getByText("25%, about 10 minutes left")).toBeVisible();
    changes = { state: "done", result: { count: 2691008701644, unique: 336376244042 } };
    await expect(page.getByText("2,691,008,701,644 solutions")).toBeVisible();
  });
});
