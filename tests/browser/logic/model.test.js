// Random use of each game's `update`, in two tabs, against a small model of what the player has made.

import assert from "node:assert/strict";
import { test } from "node:test";
import { resultOf, secondsOf } from "../../../src/web/board/progress.js";
import { Link } from "../../../src/web/link.js";
import { gameLink, readGame } from "../../../src/web/zhangqi/links.js";
import { numbersOf } from "../../../src/web/zhangqi/rules.js";
import * as zhangqi from "../../../src/web/zhangqi/state.js";
import { seeded } from "../support/random.js";
import { GAMES, Tab, frozen } from "../support/tabs.js";
import { DEFAULTS } from "../support/zhangqi.js";

const SEEDS = [...Array(12).keys()].map((index) => 11 + 97 * index);
const STEPS = 150;
const PUZZLES = {
  queens: { link: "#queens?n=4&puzzle=easy&given=0-1&blocked=0-1", solution: [2, 4, 11, 13] },
  regions: { link: "#regions?n=5&puzzle=easy&colours=abcde&map=abbccabccdaddddeedddeeedd", solution: [1, 8, 10, 19, 22] },
};

const marksOf = ({ state: { setup } }) => `${setup.queens.join(" ")} / ${setup.blocked.join(" ")}`;

for (const [name, { link, solution }] of Object.entries(PUZZLES)) {
  test(`a ${name} puzzle keeps its newest marks, one clock and its first time, and its moves make no history`, () => {
    const { rules } = GAMES[name];
    for (const seed of SEEDS) {
      const random = seeded(seed);
      const browser = { store: {}, today: "2027-01-04" };
      const tabs = [0, 1].map(() => new Tab(GAMES[name], browser).visit(link));
      const empty = marksOf(tabs[0]);
      const model = { marks: empty, seconds: 0, time: undefined, now: 0 };
      const story = [];

      function move(tab, action) {
        const { entries, arrivals } = tab.sync().state;
        tab.do(action);
        if (tab.state.arrivals !== arrivals) return tab.follow(link);
        assert.equal(tab.state.entries, entries);
        if (marksOf(tab) === empty && model.marks !== empty && model.time !== undefined) model.seconds = 0;
        model.marks = marksOf(tab);
        if (rules.isSolved(tab.state.setup)) model.time ??= model.seconds;
      }
      const actions = {
        queen: (tab) => move(tab, { type: "toggle", cell: random(16), kind: "queens" }),
        cross: (tab) => move(tab, { type: "toggle", cell: random(16), kind: "blocked" }),
        clear: (tab) => move(tab, "clear"),
        undo: (tab) => move(tab, "undo"),
        redo: (tab) => move(tab, "redo"),
        solve(tab) {
          move(tab, "clear");
          for (const cell of solution) move(tab, { type: "toggle", cell, kind: "queens" });
        },
        secondInBothTabs(tab) {
          if (!rules.isSolved(tab.sync().state.setup)) model.seconds++;
          model.now += 1000;
          for (const [index, one] of tabs.entries()) one.do({ type: "tick", now: model.now + 50 * index });
        },
        reload: (tab) => tab.reload(),
        sharedLink: (tab) => tab.visit(link),
        otherModeAndBack: (tab) => tab.do("switchMode").do("switchMode"),
        editAndPlay: (tab) => tab.do("takeApart").do(name === "regions" ? "playDraft" : "switchMode"),
      };

      for (let step = 0; step < STEPS; step++) {
        const tab = tabs[random(2)];
        const action = Object.keys(actions)[random(Object.keys(actions).length)];
        story.push(action);
        actions[action](tab);
        assert.equal(marksOf(tab.sync()), model.marks, story.join(" "));
        const isSolved = rules.isSolved(tab.state.setup);
        assert.equal(secondsOf(rules, tab.state), isSolved ? model.time : model.seconds, story.join(" "));
        assert.equal(Boolean(resultOf(rules, tab.state)), isSolved, story.join(" "));
      }
    }
  });
}

test("a draft keeps its paint through other sizes, reloads, new tabs and another tab's work", () => {
  for (const seed of SEEDS) {
    const random = seeded(seed);
    const browser = { store: {}, today: "2027-01-04" };
    const tab = new Tab(GAMES.regions, browser).visit("#regions?make=on&n=8");
    /** Each painted square's region, by its row and column. */
    const paint = new Map();
    const actions = {
      paint() {
        const { n } = tab.state.setup;
        const cell = random(n * n);
        const region = random(n);
        tab.do({ type: "paint", cell, region });
        paint.set(`${Math.floor(cell / n)} ${cell % n}`, region);
      },
      resize: () => tab.do({ type: "resize", n: 4 + random(6) }),
      reload: () => tab.reload(),
      newTab: () => tab.visit("#regions?make=on", "link", "draft"),
      undoAndRedo: () => tab.state.undo.length > 0 && tab.do("undo").do("redo"),
    };
    actions.paint();
    for (let step = 0; step < STEPS; step++) {
      Object.values(actions)[random(Object.keys(actions).length)]();
      const { n, regions } = tab.state.setup;
      const painted = regions.map((_, cell) => paint.get(`${Math.floor(cell / n)} ${cell % n}`));
      assert.deepEqual(regions, painted.map((region) => (region < n ? region : -1)), `seed ${seed}, step ${step}`);
    }

    const stale = new Tab(GAMES.regions, browser).visit(tab.link, "history");
    const paintAnew = (one, cell) => one.do({ type: "paint", cell, region: one.state.setup.regions[cell] === 0 ? 1 : 0 });
    paintAnew(tab, 0);
    paintAnew(stale, 1);
    assert.equal(stale.do("earlierDraft").link, tab.link);
  }
});

test("a count's progress outlasts the other games, a puzzle and the aids", () => {
  const count = { phase: "counting" };
  const tab = new Tab(GAMES.queens, { store: {}, today: "2027-01-04" }).visit("#queens?n=21").do({ type: "counting", count });
  tab.do("changeAids").do("hint").do("close").follow("#queens?n=21", "history").do("switchMode").do("switchMode");
  assert.deepEqual([tab.link, tab.state.count], ["#queens?n=21", count]);
});

test("Undo brings back every line of Zhangqi that play displaced, and Redo returns from it", () => {
  const lineOf = ({ game }) => `${game.seed}: ${numbersOf(game.picks)}`;
  for (const seed of SEEDS) {
    const random = seeded(seed);
    const game = readGame(new Link("#zhangqi?numbers=1,2,3,4,5,6,7,8,9&you=both"), DEFAULTS);
    let state = zhangqi.update(zhangqi.START, { type: "open", game, standardBoard: DEFAULTS.board, from: "link" });
    const act = (action) => (state = zhangqi.update(frozen(state), action));
    const displaced = new Set();
    for (let step = 0; step < STEPS; step++) {
      const before = state;
      const choice = random(12);
      if (choice < 8) act({ type: "pick", cell: random(9) });
      else if (choice < 11) act({ type: "goTo", played: random(state.game.picks.length + 1) });
      else act({ type: "start", numbers: game.numbers, seed: step + 1 });
      if (before.game.picks.length > 0 && !lineOf(state).startsWith(lineOf(before))) displaced.add(lineOf(before));
    }
    assert.ok(displaced.size > 5);
    while (zhangqi.canUndo(state)) {
      const before = state;
      act({ type: "undo" });
      displaced.delete(lineOf(state));
      assert.equal(gameLink(zhangqi.update(state, { type: "redo" }).game), gameLink(before.game));
    }
    assert.deepEqual([...displaced], []);
  }
});
