import { button, expect, notice, radio, square, test, toggle } from "./support/fixtures.js";

const progress = (page) => page.getByRole("progressbar", { name: "Counting" });
const detail = (page) => page.locator("#count-detail");
const count = (page) => button(page, "Count the solutions");
const cancel = (page) => button(page, "Cancel the count");

test("a count is shown with every digit", { tag: ["@routes", "@firefox"] }, async ({ page, network }) => {
  await page.goto("#queens");
  await count(page).click();
  await expect(page.locator("#count-answer")).toHaveText(/92 solutions\s+12 up to rotation/);

  // No test can wait for a count this large, so this answer is made up.
  network.answer(/^POST \/nqueens /, 200, '{"n":27,"count":234907967154122528,"count_text":"234907967154122528"}');
  await count(page).click();
  await expect(page.getByText("234,907,967,154,122,528 solutions")).toBeVisible();
});

test("a count that is too expensive is estimated", { tag: "@routes" }, async ({ page }) => {
  await page.goto("#queens?n=26");
  await count(page).click();
  await expect(page.locator("#count-text")).toHaveText(/^About 2\.\d\d\s×\s10¹⁶ solutions$/);
  await expect(detail(page)).toContainText("more than this server allows");
});

test("a count that outlasts its first poll ends with the right number", { tag: "@jobs" }, async ({ page, network }) => {
  network.hang(/^POST \/nqueens {"n":17}/);
  await page.goto("#queens?n=17");
  await count(page).click();
  await expect(page.getByText("95,815,104 solutions")).toBeVisible();
});

test.describe("a long count", { tag: "@jobs" }, () => {
  test.use({ serverFlags: "--threads 1 --max-job-seconds 0 --max-jobs 1" });
  test.beforeEach(({ page }) => page.goto("#queens?n=22"));

  /** Oldest first. */
  const jobs = (api) =>
    expect.poll(async () =>
      (await api("jobs")).jobs.map(({ state }) => (["queued", "running"].includes(state) ? "live" : state)).reverse(),
    );

  async function start(page) {
    await count(page).click();
    await expect(progress(page)).toBeVisible();
  }

  /** Waits until the page has polled twice more, so it has seen an answer and gone on. */
  async function expectPolling(network) {
    const polls = () => network.calls.filter((call) => call.startsWith("GET /jobs/")).length;
    const before = polls();
    await expect.poll(polls).toBeGreaterThan(before + 1);
  }

  const endings = {
    "Cancel is pressed": (page) => cancel(page).click(),
    "the board changes": (page) => square(page, 1, 1).click(),
    "the page is left": (page) => page.goto("web/icon.svg"),
  };
  for (const [when, end] of Object.entries(endings)) {
    // Browsers differ in what they still send from a page that is going.
    const tag = when === "the page is left" ? "@firefox" : [];
    test(`stops on the server when ${when}`, { tag }, async ({ page, api }) => {
      await start(page);
      await jobs(api).toEqual(["live"]);
      await end(page);
      await jobs(api).toEqual(["cancelled"]);
      await expect(progress(page)).toBeHidden();
    });
  }

  test("runs on through a double click, the other games, a puzzle and the settings", { tag: "@routes" }, async ({ page, api, network }) => {
    await count(page).dblclick();
    await expect(progress(page)).toBeVisible();
    for (const name of ["Zhangqi", "N-Queens"]) await page.getByRole("link", { name }).click();
    for (const name of ["Play a puzzle", "Explore a board"]) await radio(page, "What to do", name).check();
    for (const name of ["Coordinates", "Hints"]) await toggle(page, name).click();
    await expect(progress(page)).toBeVisible();
    await button(page, "Clear").click();
    await expectPolling(network);
    await jobs(api).toEqual(["live"]);
  });

  test("carries on after dropped polls, and after being cut off", async ({ page, api, network }) => {
    await start(page);
    network.answer(/^GET \/jobs/, 502, "<h1>Bad Gateway</h1>", 1);
    network.cutOff();
    await expectPolling(network);
    await expect(notice(page)).toBeHidden();

    network.goOffline();
    await expect(detail(page)).toContainText("may still be running");
    await button(page, "Try again").click();
    await expect(notice(page)).toContainText("cannot be reached");
    network.mend();
    await expect(progress(page)).toBeVisible();
    await expect(notice(page)).toBeHidden();
    await jobs(api).toEqual(["live"]);
  });

  test("is not called cancelled until the server says so", async ({ page, api, network }) => {
    await start(page);
    network.goOffline();
    await cancel(page).click();
    await expect(detail(page)).toContainText("has not confirmed the cancel");
    await jobs(api).toEqual(["live"]);
    network.mend();
    await expect(detail(page)).toHaveText("The count was cancelled.");
    await jobs(api).toEqual(["cancelled"]);
  });

  test("is cancelled later if the board changes while offline, even across a reload", async ({ page, api, network }) => {
    await start(page);
    network.goOffline();
    await square(page, 1, 1).click();
    await page.reload();
    await expect(notice(page)).toBeVisible();
    network.mend();
    await jobs(api).toEqual(["cancelled"]);
  });

  test("stops even when it is cancelled before its job is known", { tag: "@routes" }, async ({ page, api, network }) => {
    const job = network.hold(/wait_ms/);
    await count(page).click();
    await job.arrived;
    await cancel(page).click();
    await expect(detail(page)).toHaveText("The count was cancelled.");
    await jobs(api).toEqual(["cancelled"]);
  });

  test("is picked up after a reload, before or after its job is known", { tag: "@firefox" }, async ({ page, api, network }) => {
    const job = network.hold(/wait_ms/);
    await count(page).click();
    await job.arrived;
    await page.reload();
    await expect(progress(page)).toBeVisible();
    await jobs(api).toEqual(["live"]);

    await page.reload();
    await expect(progress(page)).toBeVisible();
    await jobs(api).toEqual(["cancelled", "live"]);
    await cancel(page).click();
    await jobs(api).toEqual(["cancelled", "cancelled"]);
  });

  test("carries on for one visitor when another cancels it", async ({ page, context, api, network }) => {
    const other = await context.newPage();
    await other.goto("#queens?n=22");
    await start(other);
    await page.bringToFront();
    await start(page);
    await cancel(page).click();
    await expect(detail(page)).toHaveText("The count was cancelled.");

    await other.bringToFront();
    await jobs(api).toEqual(["cancelled", "live"]);
    await expectPolling(network);
    await expect(progress(other)).toBeVisible();
    await cancel(other).click();
    await jobs(api).toEqual(["cancelled", "cancelled"]);
  });

  test("is refused in the player's words when the server is full", async ({ page, api }) => {
    await api("nqueens", { n: 21, wait_ms: 0 });
    await count(page).click();
    await expect(notice(page)).toContainText("as many long counts as it can");
    await expect(detail(page)).toBeEmpty();
    await button(page, "中文").click();
    await expect(page.locator("#notice-text")).toHaveText("服务器同时进行的计数已达上限，请稍后重试。");
  });

  test("shows the job's ETA, survives a forgotten job, and shows the result", async ({ page, network }) => {
    network.rewrite(/^GET \/jobs/, { state: "running", progress: 0.25, eta_seconds: 600 });
    network.answer(/^GET \/jobs/, 404, { code: "not_found" }, 1);
    await count(page).click();
    await expect(page.getByText("25%, about 10 minutes left")).toBeVisible();
    network.rewrite(/^GET \/jobs/, { state: "done", result: { count: 2691008701644, count_text: "2691008701644" } });
    await expect(page.getByText("2,691,008,701,644 solutions")).toBeVisible();
  });
});
