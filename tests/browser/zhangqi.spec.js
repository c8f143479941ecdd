import { button, expect, expectLink, goBack, goForward, number, pickable, radio, stones, test, toggle } from "./support/fixtures.js";

const status = (page) => page.locator("#zhangqi-status");
const moves = (page) => page.getByRole("group", { name: "Moves" }).getByRole("button");
const TWELVE = "numbers=1,2,3,4,5,6,7,8,9,10,11,12";

test("a whole game runs to its end, and names the pick that lost it", { tag: "@routes" }, async ({ page }) => {
  await page.goto("./");
  await expect(pickable(page)).toHaveCount(32);
  await expect(page.getByRole("heading", { name: "Race to 670" })).toBeVisible();
  await expect(page.getByText("it is a draw")).toBeVisible();
  await radio(page, "level", "Perfect").check();

  // Only an opening of 2 wins, so taking the largest number gives the game away at once.
  const ending = page.locator("#review-text:not(:empty)");
  while (!(await ending.isVisible())) {
    await pickable(page).last().click();
    await expect(pickable(page).first().or(ending.filter({ visible: true }))).toBeVisible();
  }

  await expect(status(page)).toContainText("The machine wins");
  await expect(page.locator("#review-text")).toHaveText(
    "Black gave the win away by taking 83 at pick 1. Taking 2 would have won.",
  );
  await expect(number(page, 83)).toHaveAccessibleName(/the deciding mistake/);
  await expect(moves(page).first()).toHaveAccessibleName(/the deciding mistake, then White wins/);
  await expect(page.locator("#strip .black")).toHaveCount(1);
  await expect(page.locator("#strip .white")).toHaveCount(await moves(page).count());

  const length = await moves(page).count();
  await button(page, "Play again from there").click();
  await expect(number(page, 2)).toBeFocused();
  await expect(page.locator("#review-text")).toContainText("Black gave the win away");
  await expect(number(page, 2)).toHaveAccessibleName("2, Black wins");
  await expect(number(page, 83)).toHaveAccessibleName("83, White wins");
  await number(page, 2).click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveCount(length);
});

test("a shared URL restores the game, and says how much is needed", async ({ page }) => {
  await page.goto("#zhangqi?you=white&level=hard&moves=40,7");
  await expect(status(page)).toHaveText("Your turn: you need 33 to catch up.");
  await expect(number(page, 40)).toHaveAccessibleName("40, taken by Black");
  await expect(radio(page, "level", "Hard")).toBeChecked();
  await number(page, 10).click();
  await expect(status(page)).toHaveText("Your turn: you need 23 to catch up.");
  await expectLink(page, /moves=40,7,10$/);
});

test("a person or the machine plays either side", async ({ page }) => {
  await page.goto("#zhangqi?numbers=1,2,3,4,5&level=perfect");
  await radio(page, "White", "Person").check();
  await number(page, 3).click();
  await expect(status(page)).toHaveText("White needs 3 to catch up.");
  await number(page, 1).click();
  await radio(page, "Black", "Machine").check();
  await expect(stones(page)).toHaveCount(2);
  await radio(page, "White", "Machine").check();
  await button(page, "Let the machine play").click();
  await expect(status(page)).toHaveText(/^Black wins, \d+ to \d+\.$/);
});

test("a game between machines can be paused", async ({ page, network }) => {
  const move = network.hold(/\/move /);
  await page.goto("#zhangqi?numbers=1,2,3&you=none");
  await button(page, "Let the machine play").click();
  await move.arrived;
  await button(page, "Pause").click();
  await expect(page.getByText("The machine waits")).toBeVisible();
  await button(page, "Let the machine play").click();
  await expect(page.locator("#review-text")).not.toBeEmpty();
});

test("the machine's picks appear one by one, and a change of level takes none back", async ({ page }) => {
  await page.goto("#zhangqi?numbers=1,2,3,4,9&you=both&moves=9");
  await radio(page, "Black", "Machine").check();
  const counts = await page.locator("#zhangqi-board").evaluateHandle((board) => {
    const seen = [0];
    const record = () => {
      const count = board.querySelectorAll("button.white").length;
      if (count === seen.at(-1)) return;
      seen.push(count);
      if (count === 2) board.ownerDocument.querySelector('#level [value="easy"]').click();
    };
    new globalThis.MutationObserver(record).observe(board, { subtree: true, attributes: true });
    return seen;
  });
  await radio(page, "White", "Machine").check();
  await button(page, "Let the machine play").click();
  await expect(status(page)).toHaveText("White wins, 10 to 9.");
  await expect(radio(page, "level", "Easy")).toBeChecked();
  expect(await counts.jsonValue()).toEqual([0, 1, 2, 3, 4]);
});

test("a turn that was not proved says so", async ({ page, network }) => {
  await page.goto(`#zhangqi?${TWELVE}&you=white&level=perfect`);
  await button(page, "New game").click();
  await expect(page.locator("#zhangqi-detail")).toHaveText(/^The machine took \d+\.$/);
  await expect(button(page, "Undo")).toBeDisabled();

  network.rewrite(/\/move /, { proved: false, limited_by: "memory" });
  await button(page, "New game").click();
  await expect(page.getByText("could not prove that this was best. The server has too little memory")).toBeVisible();
  await page.reload();
  await expect(moves(page).first()).toHaveAccessibleName(/not proved to be best/);
  await expect(page.locator("#move-legend")).toContainText("An underlined pick was not proved to be best.");
});

test("below the perfect level, doubts wait for the review, which explains its marks", async ({ page, network }) => {
  network.rewrite(/\/move /, { proved: false });
  await page.goto(`#zhangqi?${TWELVE}&level=easy`);
  const doubts = page.locator('#move-list :is(.unproved, [data-mark^="?"])');
  await number(page, 12).click();
  await expect(page.locator("#zhangqi-detail")).toHaveText(/^The machine took [^.]+\.$/);
  await expect(page.locator("#strip-text")).toContainText("Here:");
  await radio(page, "level", "Perfect").check();
  await expect(page.locator("#zhangqi-detail")).toHaveText(/^The machine took [^.]+\.$/);
  await expect(doubts).toHaveCount(0);

  await page.goto("#zhangqi?numbers=1,2,3,4,5&moves=5,1,3,4,2&you=white&level=easy");
  await expect(doubts).toHaveCount(1);
  await expect(page.locator("#move-legend")).toHaveText("?? decided the game.");
});

test("Back and Undo take back a pick with its reply, and Redo brings both back", { tag: "@firefox" }, async ({ page }) => {
  await page.goto(`#zhangqi?${TWELVE}`);
  await number(page, 9).click();
  await expect(number(page, 9)).toBeDisabled();
  await expect(status(page)).toContainText("Your turn");
  const [link, played] = [await page.evaluate("location.hash"), await stones(page).count()];

  await goBack(page);
  await expect(stones(page)).toHaveCount(0);
  await goForward(page);
  await expect(stones(page)).toHaveCount(played);
  await button(page, "Undo").click();
  await expect(pickable(page)).toHaveCount(12);
  await page.reload();
  await button(page, "Redo").click();
  await expectLink(page, link);
});

test("the move list steps through a game, and the machine waits there", async ({ page }) => {
  await page.goto(`#zhangqi?${TWELVE}&moves=5,1,2,3`);
  await expect(moves(page)).toHaveText(["5", "1", "2", "3"]);
  await moves(page).nth(1).click();
  await expect(stones(page)).toHaveCount(2);
  await expect(page.getByText("The machine waits")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(moves(page).nth(2)).toBeFocused();
  await expect(stones(page)).toHaveCount(3);
  await button(page, "Go to the start").click();
  await expect(stones(page)).toHaveCount(0);
  await button(page, "Go to the end").click();
  await expect(stones(page)).toHaveCount(4);
});

test("the strip follows a game as the review of the whole would", async ({ page, api }) => {
  const [numbers, line] = [[1, 2, 3, 4, 5, 6, 7, 8], [3, 1, 2, 4, 8]];
  await page.goto(`#zhangqi?numbers=${numbers}&you=both`);
  for (const value of line) {
    await number(page, value).click();
    await expect(page.locator("#strip-text")).toContainText("Here:");
  }
  const { picks } = await api("zhangqi/review", { numbers, moves: line });
  const outcomes = [picks[0].best_play_before, ...picks.map((pick) => pick.best_play_after)];
  await expect(page.locator("#strip span")).toContainClass(outcomes);
  await toggle(page, "who is winning").uncheck();
  await expect(page.locator("#strip")).toBeHidden();
});

test("a review that is not proved names no pick, and can be given longer", async ({ page, network }) => {
  const unknown = { player: "black", number: 1, best_play_before: "unknown", best_play_after: "unknown", better: null };
  const picks = [unknown, { ...unknown, player: "white", number: 3 }, { ...unknown, number: 2 }];
  network.answer(/review/, 200, { picks, limited_by: "time" }, 1);
  await page.goto("#zhangqi?numbers=1,2,3&you=both&moves=1,3,2");
  await expect(page.locator("#review-text")).toHaveText("The deciding pick could not be proved. Time ran out.");
  await button(page, "Try for longer").click();
  await expect(page.locator("#strip .unknown")).toHaveCount(0);
  await expect(page.locator("#review-text")).toContainText(/gave the/);
});

test("a stone lands on the twin that was clicked, and stays there", async ({ page }) => {
  await page.goto("#zhangqi?numbers=5,5,5,5,20,21&you=white&moves=20");
  for (const twin of [3, 1]) await number(page, 5).nth(twin).click();
  for (const look of [() => {}, () => page.reload()]) {
    await look();
    await expect(number(page, 5)).toContainClass(["free", "white", "free", "white"]);
  }
});

test("custom boards take repeats, draws and Catch-Up, and a bad one is explained", async ({ page }) => {
  await page.goto("./");
  const complaint = page.locator("#board-error");
  const offer = async (text) => {
    await page.getByLabel("Your own numbers").fill(text);
    await button(page, "Play these numbers").click();
  };

  await offer("3 5 2000");
  await expect(complaint).toHaveText("2000 cannot be used: each number must be from 1 to 1000.");
  await button(page, "中文").click();
  await expect(complaint).toHaveText("不能使用 2000：每个数须在 1 到 1000 之间。");
  await button(page, "English").click();
  await expect(pickable(page)).toHaveCount(32);

  await offer("５，5");
  await pickable(page).first().click();
  await expect(status(page)).toHaveText("A draw, 5 each.");
  await expect(page.locator("#review-text")).toContainText("No pick gave the game away");

  await button(page, "Play Catch-Up").click();
  await expect(pickable(page)).toHaveCount(12);
  await button(page, "Standard board").click();
  await expect(pickable(page)).toHaveCount(32);
});

test("a game is copied and pasted, and a bad one is explained", async ({ page }) => {
  await page.goto("#zhangqi?numbers=1,2,3,4,5&you=both&moves=3,1");
  const text = page.getByLabel("The game:");
  const paste = async (game) => {
    await text.fill(game);
    await button(page, "Load game").click();
  };
  await button(page, "Copy game").click();
  await expect(text).toHaveValue("you: both\nlevel: medium\nnumbers: 1 2 3 4 5\nmoves: 3 1");

  await paste("2, 5, 7.");
  await expectLink(page, /#zhangqi\?you=both&level=medium&moves=2,5,7$/);
  await paste("2 3");
  await expect(page.locator("#game-error")).toContainText("Pick 2 is 3, which is not on the board.");
  await expect(stones(page)).toHaveCount(3);
});
