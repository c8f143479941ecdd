// The one puzzle of each day, the front page, and what release 6df11ca stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dailyOrder, streakOf } from "../../../src/web/board/daily.js";
import { resultOf, secondsOf } from "../../../src/web/board/progress.js";
import { storeNames } from "../../../src/web/board/saved.js";
import { isNewDay } from "../../../src/web/board/state.js";
import { Link } from "../../../src/web/link.js";
import { gameLink, readGame } from "../../../src/web/zhangqi/links.js";
import { GAMES, Tab } from "../support/tabs.js";
import { DEFAULTS } from "../support/zhangqi.js";

const MONDAY = "2027-01-04";
const GRADES = ["easy", "medium", "hard", "expert"];

/** Monday's size and difficulty, with one queen to go. */
const nearlySolved = (fields) => `#queens?n=8&${fields}&given=7-0&queens=0-0,1-4,2-7,3-5,4-2,5-6,6-1`;
const solve = (tab) => tab.do({ type: "toggle", cell: 59, kind: "queens" });

test("each day's puzzle is harder than the last, until Monday", () => {
  for (const { rules } of Object.values(GAMES)) {
    const week = [4, 5, 6, 7, 8, 9, 10, 11].map((date) => dailyOrder(rules.week, `2027-01-${String(date).padStart(2, "0")}`));
    const ranks = week.map(({ n, difficulty }) => 100 * GRADES.indexOf(difficulty) + n);
    assert.ok(ranks.slice(1, 7).every((rank, index) => rank > ranks[index]));
    assert.equal(ranks[7], ranks[0]);
    assert.equal(week[0].seed, 20270104);
  }
});

test("only the day's own puzzle counts for the streak", () => {
  for (const [difficulty, streak] of [["easy", 2], ["hard", 1]]) {
    const tab = new Tab(GAMES.queens, { store: { solved: '["2027-01-01","2027-01-03"]' }, today: MONDAY });
    solve(tab.visit(nearlySolved(`puzzle=${difficulty}&day=${MONDAY}`)));
    assert.equal(streakOf(tab.state.saved.solved, MONDAY), streak);
  }
});

test("on the next day an open tab offers the new puzzle, and the front page opens it", () => {
  const browser = { store: {}, today: MONDAY };
  const link = nearlySolved(`puzzle=easy&day=${MONDAY}`);
  const tab = new Tab(GAMES.queens, browser).visit(link, "front page");
  assert.deepEqual([tab.link, isNewDay(tab.state)], [link, false]);
  browser.today = "2027-01-05";
  assert.equal(isNewDay(tab.sync().state), true);
  assert.equal(tab.do("daily").state.order.day, browser.today);
  assert.equal(tab.visit(link, "front page").state.order.day, browser.today);
});

test("a result has the hints that were used, and the best time is the least", () => {
  const browser = { store: {}, today: MONDAY };
  const step = { kind: "place", squares: [[7, 3]] };
  for (const [seconds, blocked, best] of [[5, "", 5], [9, "7-0", 5], [2, "7-1", 2]]) {
    const link = nearlySolved("puzzle=easy").replace("given=7-0", blocked ? `blocked=${blocked}&given=7-1` : "given=7-0");
    const tab = new Tab(GAMES.queens, browser).visit(link);
    for (let second = 1; second <= seconds; second++) tab.do({ type: "tick", now: 1000 * second });
    tab.do("hint").do({ type: "hinted", answer: { step } }).do("hint").do("applyHint");
    assert.deepEqual(resultOf(GAMES.queens.rules, tab.state), { seconds, hints: 1 });
    assert.deepEqual(tab.state.saved.bests.map((one) => one.seconds), [best]);
  }
});

test("the links and progress that release 6df11ca wrote still open, whole", () => {
  const { localStorage, links } = JSON.parse(readFileSync(new URL("../support/release-6df11ca.json", import.meta.url)));
  for (const fragment of links) {
    const link = new Link(fragment);
    const { rules } = GAMES[link.game] ?? {};
    const written = rules ? rules.link(rules.read(link)) : gameLink(readGame(link, DEFAULTS));
    assert.deepEqual([written.replace("draft=on", "make=on"), link.isDamaged], [fragment, false]);
  }
  const progress = JSON.parse(localStorage["qisolve.progress"]);
  assert.equal(progress.filter(({ isSolved }) => isSolved).length, 1);
  for (const { puzzle, played = puzzle, seconds, isSolved = false } of progress) {
    const game = GAMES[new Link(puzzle).game];
    const names = Object.entries(storeNames(game.rules.name === "regions" ? "regions-" : ""));
    const store = Object.fromEntries(names.map(([list, name]) => [list, localStorage[`qisolve.${name}`]]));
    const { link, state } = new Tab(game, { store, today: "2027-01-07" }).visit(puzzle);
    assert.deepEqual([link, secondsOf(game.rules, state), Boolean(resultOf(game.rules, state))], [played, seconds, isSolved]);
    if (isSolved) assert.equal(streakOf(state.saved.solved, state.today), 1);
  }
});
