// Random moves, settings, links, Back, reloads and tabs, against a small model of the page's state.

import { play, scoreOf } from "../../src/web/zhangqi/rules.js";
import { FIVE, expect, goBack, number, regionsLink, test } from "./support/fixtures.js";
import { seeded } from "./support/random.js";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LEVELS = ["easy", "medium", "hard"];
/** Each game has a switch that a link may set. */
const SWITCHES = { zhangqi: "analysis", queens: "hints" };
const STEPS = 60;

/** Runs in the browser: what a visitor sees, in the model's terms. */
function look(switches) {
  const { document } = globalThis;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const game = document.querySelector(".game:not([hidden], .loading)")?.id.replace("-game", "");
  const isOn = document.getElementById(switches[game])?.checked;
  const cellsWith = (mark) => all(`#${game}-board button`).flatMap((one, cell) => (one.matches(mark) ? cell : []));
  if (game !== "zhangqi") return { game, isOn, queens: cellsWith(".queen"), crosses: cellsWith(".crossed") };
  const [black, white, level] = all(":is(#black-player, #white-player, #level) :checked").map((one) => one.value);
  return { game, isOn, black, white, level, moves: all("#move-list button").map((one) => Number(one.textContent)) };
}

const toMove = ({ moves }) => scoreOf(NUMBERS, play(NUMBERS, [], moves)).toMove;

class Tab {
  /** Each is a game, and the value that a link gave to its switch. */
  entries = [];
  /** The switches that the visitor has used since a link last set them. */
  overruled = new Set();
  isOn;

  constructor(page, own) {
    this.page = page;
    this.own = own;
  }

  get entry() {
    return this.entries.at(-1);
  }

  /** The page has opened the last entry afresh. */
  arrive() {
    const { game } = this.entry;
    if (this.overruled.has(game)) this.entry.override = undefined;
    this.isOn = game in SWITCHES ? (this.entry.override ?? this.own[game]) : undefined;
  }

  async follow(link, entry) {
    await this.page.goto(link);
    this.overruled.delete(entry.game);
    if (entry.game === "zhangqi") this.levelChosenIn = undefined;
    this.entries.push(entry);
    this.arrive();
  }

  /** Whatever the machine takes, it must keep the picks so far, and stop at a person's turn. */
  async awaitReply() {
    const before = this.entry.moves;
    await expect
      .poll(async () => {
        const { moves } = await this.page.evaluate(look, SWITCHES);
        this.entry.moves = moves;
        return moves.length > before.length && this.entry[toMove(this.entry)] !== "machine";
      })
      .toBe(true);
    expect(this.entry.moves.slice(0, before.length)).toEqual(before);
  }

  async check(story) {
    // Every tab and history entry shows a puzzle's newest marks.
    if (this.entry.game === "regions") Object.assign(this.entry, this.own.progress);
    const expected = { ...this.entry, override: undefined, isStandard: undefined, seed: undefined, isOn: this.isOn };
    await expect.poll(() => this.page.evaluate(look, SWITCHES), story).toEqual(expected);
  }
}

function actions(random, own) {
  const any = (items) => items[random(items.length)];
  const anyOverride = (game) => any([[undefined, ""], [true, `&${SWITCHES[game]}=on`], [false, `&${SWITCHES[game]}=off`]]);
  const flipped = (cells, cell) => (cells.includes(cell) ? cells.filter((one) => one !== cell) : [...cells, cell].sort((a, b) => a - b));
  // Each link differs from the last, or the browser would make no new entry for it.
  let serial = 0;
  const newPlayers = () => ({ ...own.players, ...(own.players.white === "machine" && { black: "person" }) });

  // An action that sets the machine going resolves to true.
  return {
    async zhangqiLink(tab) {
      const [you, level, [override, field]] = [any(["black", "white", "both", "none"]), any(LEVELS), anyOverride("zhangqi")];
      const moves = [any([1, 2]), any([3, 4])].slice(0, 1 + random(2));
      const [black, white] = ["black", "white"].map((side) => ([side, "both"].includes(you) ? "person" : "machine"));
      const link = `#zhangqi?seed=${++serial}&numbers=${NUMBERS}&you=${you}&level=${level}&moves=${moves}${field}`;
      await tab.follow(link, { game: "zhangqi", black, white, level, moves, override, seed: serial });
    },
    async queensLink(tab) {
      const [override, field] = anyOverride("queens");
      await tab.follow(`#queens?queens=0-1&n=5${field}`, { game: "queens", queens: [1], crosses: [], override });
    },
    regionsLink: (tab) => tab.follow(regionsLink(FIVE), { game: "regions", queens: [], crosses: [] }),
    newZhangqi: (tab) => tab.follow("#zhangqi", { game: "zhangqi", ...newPlayers(), moves: [], isStandard: true, seed: ++serial }),
    async back(tab) {
      if (tab.entries.length < 2) return;
      await goBack(tab.page);
      const left = tab.entries.pop();
      // Back does not undo a choice of level.
      if (tab.levelChosenIn && tab.levelChosenIn === tab.entry.seed) tab.entry.level = left.level;
      else if (tab.entry.game === "zhangqi") tab.levelChosenIn = undefined;
      tab.arrive();
    },
    async reload(tab) {
      await tab.page.reload();
      tab.overruled.clear();
      tab.levelChosenIn = undefined;
      tab.arrive();
    },
    async flipSwitch(tab) {
      const { game } = tab.entry;
      if (!(game in SWITCHES)) return;
      await tab.page.locator(`#${SWITCHES[game]}`).click();
      tab.isOn = own[game] = !tab.isOn;
      tab.entry.override = undefined;
      tab.overruled.add(game);
    },
    async setLevel(tab) {
      const { page, entry } = tab;
      if (entry.game !== "zhangqi") return;
      tab.levelChosenIn = entry.seed;
      entry.level = own.players.level = any(LEVELS.filter((level) => level !== entry.level));
      await page.locator(`#level [value=${entry.level}]`).check();
    },
    async swapPlayer(tab) {
      const { page, entry } = tab;
      if (entry.game !== "zhangqi" || entry.isStandard) return false;
      const side = any(["black", "white"]);
      entry[side] = entry[side] === "person" ? "machine" : "person";
      Object.assign(own.players, { black: entry.black, white: entry.white });
      await page.locator(`#${side}-player [value=${entry[side]}]`).check();
      const playsOn = entry[toMove(entry)] === "machine" && entry.black !== entry.white;
      if (playsOn) tab.entries.push({ ...entry });
      return playsOn;
    },
    async move(tab) {
      const { page, entry } = tab;
      if (entry.game !== "zhangqi") {
        const cell = random(25);
        if (entry.game === "regions") Object.assign(entry, own.progress);
        await page.locator(`#${entry.game}-board button`).nth(cell).click();
        const isCycle = entry.game === "regions";
        const [wasQueen, wasCross] = [entry.queens.includes(cell), entry.crosses.includes(cell)];
        const queens = !isCycle || wasQueen || wasCross ? flipped(entry.queens, cell) : entry.queens;
        const next = { ...entry, queens, crosses: isCycle && !wasQueen ? flipped(entry.crosses, cell) : entry.crosses };
        // A move in a puzzle makes no history entry.
        if (isCycle) own.progress = next;
        else tab.entries.push(next);
        return false;
      }
      if (entry.isStandard || entry[toMove(entry)] !== "person") return false;
      const pick = any(NUMBERS.filter((one) => !entry.moves.includes(one)));
      await number(page, pick).click();
      tab.entries.push({ ...entry, moves: [...entry.moves, pick] });
      return entry[toMove(tab.entry)] === "machine";
    },
  };
}

for (const [seed, tag] of [[11, "@firefox"], [2027, []]]) {
  test(`the page follows its model through random use, with seed ${seed}`, { tag }, async ({ page, context, network }) => {
    const random = seeded(seed);
    const own = { players: { black: "person", white: "machine", level: "medium" }, zhangqi: false, queens: false };
    const act = actions(random, own);
    const choices = [...Object.keys(act), "move", "move", "move", "back", "back", "zhangqiLink"];
    const tabs = [new Tab(page, own), new Tab(await context.newPage(), own)];
    const machineMoves = () => network.calls.filter((call) => call.includes("/move ")).length;
    const story = [];
    for (let step = 0, index = 0, asked = 0; step < STEPS; step++) {
      if (random(6) === 0) index = 1 - index;
      const tab = tabs[index];
      const name = tab.entry ? choices[random(choices.length)] : "zhangqiLink";
      story.push(`${index}:${name}`);
      await tab.page.bringToFront();
      if (await act[name](tab)) {
        await tab.awaitReply();
        asked = machineMoves();
      }
      await tab.check(story.join(" "));
      expect(machineMoves(), story.join(" ")).toBe(asked);
    }
  });
}
