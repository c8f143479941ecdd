// What belongs to a game travels with it, and what the visitor prefers stays theirs.

import { FIVE, button, expect, expectLink, goBack, marked, menu, notice, radio, regionsLink, said, square, stones, test, toggle } from "./support/fixtures.js";

const status = (page) => page.locator("#zhangqi-status");
const machineMoves = (network) => network.calls.filter((call) => call.includes("/move "));

async function loadGame(page, text) {
  await page.getByLabel("The game:").fill(text);
  await button(page, "Load game").click();
}

test("Back from another's link returns to my game, with me to move", { tag: "@firefox" }, async ({ page, network }) => {
  await page.goto("#zhangqi?moves=2,5");
  await expect(status(page)).toContainText("Your turn");
  const mine = await page.evaluate("location.hash");
  await page.goto("#zhangqi?you=white&level=hard&moves=2");
  await expect(radio(page, "White", "Person")).toBeChecked();
  await goBack(page);
  await expect(radio(page, "Black", "Person")).toBeChecked();
  await expect(radio(page, "level", "Medium")).toBeChecked();
  await expect(status(page)).toContainText("Your turn");
  expect(await page.evaluate("location.hash")).toBe(mine);
  expect(machineMoves(network)).toEqual([]);
});

test("a link's sides and switches hold for its game, and never become my settings", async ({ page, network }) => {
  await page.goto("#zhangqi?you=none&level=easy&analysis=on&numbers=1,2,3");
  await expect(page.getByText("The machine waits")).toBeVisible();
  await expect(toggle(page, "Analysis")).toBeChecked();
  await page.goto("#queens?n=6&hints=on&heat=on");
  await page.reload();
  await expect(marked(page, "1 solution").first()).toBeVisible();

  await page.goto("#queens?daily=on");
  await expectLink(page, /day=/);
  await radio(page, "What to do", "Explore a board").check();
  await expect(toggle(page, "Hints")).not.toBeChecked();
  await expect(toggle(page, "Heat map")).not.toBeChecked();
  await page.goto("./");
  await expect(status(page)).toContainText("Your turn");
  await expect(radio(page, "level", "Medium")).toBeChecked();
  await expect(toggle(page, "Analysis")).not.toBeChecked();
  expect(machineMoves(network)).toEqual([]);
});

test("my own hints never give a puzzle away", async ({ page, network }) => {
  await page.goto("#queens");
  await toggle(page, "Hints").check();
  await network.settled();
  network.calls.length = 0;
  await radio(page, "What to do", "Play a puzzle").check();
  await expect(page.locator("#queens-detail")).toContainText("hatched");
  await network.settled();
  expect(network.calls.filter((call) => call.includes("/hints "))).toEqual([]);
});

test("what the released page stored still loads", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("#queens?n=1");
  await page.evaluate(() => {
    const stored = { "black-player": "machine", "white-player": "person", level: "hard", "puzzle-size": "11", difficulty: "medium" };
    for (const [name, value] of Object.entries(stored)) globalThis.localStorage.setItem(`qisolve.${name}`, value);
    globalThis.history.replaceState("qisolve", "", "#queens?n=4&hints=on&puzzle=easy&given=0-1&queens=0-2&blocked=0-1");
  });
  await page.reload();
  await expect(marked(page, "queen")).toHaveCount(1);
  await expect(notice(page)).toBeHidden();
  await expect(menu(page, "Puzzle size")).toHaveValue("11");
  await expect(radio(page, "Difficulty", "Medium")).toBeChecked();
  await page.goto("./");
  await expect(radio(page, "White", "Person")).toBeChecked();
  await expect(radio(page, "level", "Hard")).toBeChecked();
});

test("a pasted link brings its sides, and the machine waits at a pasted game", async ({ page, network }) => {
  await page.goto("#zhangqi");
  await loadGame(page, "https://example.org/#zhangqi?you=white&moves=40");
  await expect(status(page)).toHaveText("Your turn: you need 40 to catch up.");
  await loadGame(page, "2 5");
  await expect(page.getByText("The machine waits")).toBeVisible();
  expect(machineMoves(network)).toEqual([]);
});

test("swapping sides, in either order, leaves White's first pick to me", async ({ page }) => {
  for (const changes of [[["Black", "Machine"], ["White", "Person"]], [["White", "Person"], ["Black", "Machine"]]]) {
    await page.goto("#zhangqi?numbers=1,2,3,4,5,6,7");
    for (const [side, player] of changes) await radio(page, side, player).check();
    await expect(status(page)).toContainText("Your turn");
    await expect(stones(page, "Black")).toHaveCount(1);
    await expect(stones(page, "White")).toHaveCount(0);
  }
});

test("a copy is of what is on the board", async ({ page }) => {
  await page.goto("#zhangqi?you=both&moves=2,5,7,14");
  await button(page, "Undo").dblclick();
  await page.locator("#copy-game").click();
  await expect(page.getByLabel("The game:")).toHaveValue(/moves: 2 5$/);
  await page.locator("#copy-game-link").click();
  await expect(page.getByLabel("The game:")).toHaveValue(/#zhangqi\?you=both&level=medium&moves=2,5$/);

  await page.goto("#queens?n=4");
  await button(page, "Show first").click();
  await expect(said(page)).toContainText("Solution 1");
  await button(page, "Copy grid").click();
  await expect(page.getByLabel("FEN, or a grid")).toHaveValue(".Q..\n...Q\nQ...\n..Q.");
  await expect(page.locator("#queens-share-link")).toHaveValue(/queens=0-1,1-3,2-0,3-2$/);
});

test("the front page opens the game that was last played, ready to play", async ({ page, context }) => {
  await page.goto("#zhangqi?numbers=1,2,3");
  await radio(page, "Black", "Machine").check();
  await button(page, "Let the machine play").click();
  await expect(page.locator("#review-text")).not.toBeEmpty();
  await page.goto("./");
  await expect(status(page)).toContainText("Your turn");

  await page.goto(regionsLink(FIVE));
  await square(page, 1, 2).dblclick();
  const other = await context.newPage();
  await other.goto("./");
  await square(other, 2, 4).dblclick();
  await expect(marked(page, "queen")).toHaveCount(2);
});

test("a tab that follows another's moves never writes them back", async ({ page, context }) => {
  await page.goto(regionsLink(FIVE));
  await expect(square(page, 1, 1)).toBeVisible();
  await page.evaluate(() => {
    const { prototype } = globalThis.Storage;
    const { setItem } = prototype;
    globalThis.written = [];
    prototype.setItem = function (name, value) {
      globalThis.written.push(name);
      setItem.call(this, name, value);
    };
  });
  const other = await context.newPage();
  await other.goto(regionsLink(FIVE));
  await square(other, 2, 4).dblclick();
  await expect(marked(page, "queen")).toHaveCount(1);
  expect(await page.evaluate("written")).not.toContain("qisolve.progress");
});

test("a tab that was left open offers the new day's puzzle", async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 0, 4, 23, 50) });
  await page.goto("#regions");
  await expectLink(page, /n=7&puzzle=easy&day=2027-01-04/);
  await page.clock.fastForward("20:00");
  await button(page, "Play today’s puzzle").click();
  await expectLink(page, /n=8&puzzle=easy&day=2027-01-05/);
});

for (const game of ["queens", "regions"]) {
  test(`a daily ${game} puzzle that failed to load comes with a reload`, async ({ page, network }) => {
    network.drop(/puzzle/);
    await page.goto(`#${game}?daily=on`);
    await expect(said(page)).toHaveText("The puzzle could not be fetched.");
    await square(page, 1, 1).click();
    network.mend();
    await page.reload();
    await expectLink(page, /day=/);
    await expect(said(page)).toContainText("Daily puzzle");
  });

  test(`progress with the daily ${game} puzzle outlasts its button, another puzzle, the tab and a shared link`, async ({ page, context }) => {
    await page.goto(`#${game}?daily=on`);
    await expectLink(page, /day=/);
    const start = await page.evaluate("location.hash");
    await button(page, "Hint").click();
    await button(page, "Do it").click();
    const halfway = await page.evaluate("location.hash");
    expect(halfway).not.toBe(start);

    await button(page, "Daily puzzle").click();
    await expect(said(page)).toContainText("just as you left it");
    await expectLink(page, halfway);
    await button(page, "New puzzle").click();
    await expectLink(page, /^(?!.*day=)/);
    await button(page, "Daily puzzle").click();
    await expectLink(page, halfway);
    const other = await context.newPage();
    await other.goto(`#${game}?daily=on`);
    await expectLink(other, halfway);
    const friends = await context.newPage();
    await friends.goto(start);
    await expectLink(friends, halfway);
  });
}
