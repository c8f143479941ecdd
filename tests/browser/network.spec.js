import { FIVE, button, expect, expectLink, marked, notice, number, pickable, regionsLink, square, stones, test, toggle } from "./support/fixtures.js";

const failures = [
  ["check", "#queens?n=4&queens=0-0,1-1", "#queens-detail", "This board could not be checked.", "attack each other: 1"],
  ["hints", "#queens?n=4&hints=on", "#queens-detail", "The hints could not be fetched.", "Dots mark"],
  ["analyze", "#zhangqi?numbers=1,2,3&analysis=on", "#analysis-summary", "There is no analysis", "With perfect play"],
  ["review", "#zhangqi?numbers=5,5&moves=5,5", "#review-text", "There is no review", "No pick gave"],
  ["move", "#zhangqi?numbers=1,2,3,4,5,6&moves=1", "#zhangqi-detail", "The machine could not move.", "The machine took", "Let the machine play"],
  ["explain", "#queens?n=1", "#queens-hint-text", "There is no hint", "A queen must go on a1", "Hint"],
  ["solve", regionsLink(FIVE, "&make=on"), "#regions-status", "could not be checked", "One solution"],
  ["repair", regionsLink(["AAAA", "BBBB", "CCCC", "DDDD"], "&make=on"), "#regions-replies", "There is no repair", "Repainted", "Repair"],
  ["position", "#zhangqi", "#zhangqi-game", "The game could not be loaded.", "Your turn"],
];
for (const [route, link, place, failed, answered, press] of failures) {
  test(`a failed ${route} gives an error and no verdict, and can be tried again`, async ({ page, network }) => {
    network.drop(new RegExp(`/${route} `));
    await page.goto(link);
    if (press) await button(page, press).click();
    await expect(notice(page)).toContainText("The server cannot be reached.");
    await expect(page.locator(place)).toContainText(failed, { useInnerText: true });
    network.mend();
    await button(page, "Try again").click();
    await expect(page.locator(place)).toContainText(answered);
    await expect(notice(page)).toBeHidden();
  });
}

test("the last board's verdict never stands for a new one", async ({ page, network }) => {
  await page.goto("#queens?n=4&queens=0-0");
  await expect(page.getByText("No conflicts so far.")).toBeVisible();
  const late = network.hold(/check/);
  await square(page, 2, 2).click();
  await late.arrived;
  await expect(page.locator("#queens-detail")).toHaveText("Checking…");
  await square(page, 2, 2).click();
  await expect(page.getByText("No conflicts so far.")).toBeVisible();
  late.deliver();
  await button(page, "Count the solutions").click();
  await expect(page.getByText("0 solutions")).toBeVisible();
  await expect(marked(page, "in conflict")).toHaveCount(0);
});

test("a request that never answers times out, and there is a way on", { tag: "@firefox" }, async ({ page, network }) => {
  network.hang(/position/);
  await page.goto("#zhangqi");
  await expect(notice(page)).toContainText("The server did not answer in time.");
  network.mend();
  await button(page, "Try again").click();
  await expect(pickable(page)).toHaveCount(32);
});

test("the server's own words never reach the player", async ({ page, network }) => {
  for (const [status, body, text] of [
    [503, { code: "busy", detail: "see --threads" }, "The server is busy. Try again in a moment."],
    [500, { code: "internal", detail: "<b>oops</b>" }, "Something went wrong on the server."],
    [200, "<h1>Log in to the Wi-Fi</h1>", "The server cannot be reached."],
  ]) {
    network.answer(/check/, status, body);
    await page.goto(`#queens?n=${status % 7 + 1}`);
    await expect(page.locator("#notice-text")).toHaveText(text);
  }
});

test("quick picks, undos and steps all count on a slow network", async ({ page, network }) => {
  network.latencyMs = 400;
  await page.goto("#zhangqi?you=white&moves=83");
  await expect(number(page, 2)).toBeEnabled();
  // Both clicks are in one turn of the event loop, so no answer can come between them.
  const clickAll = (locator) => locator.evaluateAll((buttons) => buttons.forEach((one) => one.click()));
  const clickTwice = (locator) => locator.evaluate((one) => [one.click(), one.click()]);
  await clickAll(number(page, "[25]"));
  await expectLink(page, /moves=83,2,5$/);
  await clickTwice(button(page, "Undo"));
  await expectLink(page, /moves=83$/);

  await page.goto("#queens?n=6");
  await clickTwice(button(page, "Show first"));
  await expect(page.getByText("Solution 2 of 4.")).toBeVisible();
});

test("after a failed move and Undo, nothing acts on the old position", async ({ page, network }) => {
  await page.goto("#zhangqi?analysis=on&numbers=1,2,3,4,5,6,7");
  await expect(number(page, 7)).toBeEnabled();
  network.goOffline();
  await number(page, 7).click();
  await expect(page.getByText("The machine could not move.")).toBeVisible();
  await expect(page.locator("#strip-text")).toContainText("There is no review");
  await button(page, "Undo").click();
  await expect(page.getByText("There is no analysis")).toBeVisible();
  await expect(page.getByText("There is no review")).toBeVisible();
  network.mend();
  network.calls.length = 0;
  await button(page, "Try again").click();
  await expect(page.locator("#analysis-summary")).toContainText("With perfect play");
  await expect(stones(page)).toHaveCount(0);
  expect(network.calls.filter((call) => call.includes("/move "))).toEqual([]);
});

test("a late move never lands in a newer game", async ({ page, network }) => {
  const move = network.hold(/\/move /);
  await page.goto("#zhangqi");
  await number(page, 83).click();
  await move.arrived;
  await button(page, "New game").click();
  move.deliver();
  await toggle(page, "Analysis").check();
  await expect(number(page, 2)).toHaveAccessibleName("2, Black wins");
  await expect(stones(page)).toHaveCount(0);
});
