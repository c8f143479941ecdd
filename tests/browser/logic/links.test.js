// Reading and writing the three games' links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Link, readLinkIn } from "../../../src/web/link.js";
import * as queens from "../../../src/web/queens/links.js";
import * as regions from "../../../src/web/regions/links.js";
import { rowsOf } from "../../../src/web/regions/map.js";
import { gameLink, readGame } from "../../../src/web/zhangqi/links.js";
import { numbersOf } from "../../../src/web/zhangqi/rules.js";
import { DEFAULTS } from "../support/zhangqi.js";

test("a link that mail has mangled still gives its game", () => {
  for (const fragment of [
    "#zhangqi?you=both&amp;level=hard&amp;amp;moves=2,5,7,14",
    "#zhangqi?you=both&moves=2,5,7,14.",
    "#zhangqi?you=both&moves=2,5,7,14,",
    "#zhangqi?moves=2,5,7,14&you=both?",
    "#zhangqi?you=both&moves=2,5,7,14).",
    "#zhangqi?you=both&moves=2,5,7,14>",
    "#zhangqi?you=both&moves=2,5,7,14。",
    "#zhangqi%3Fyou%3Dboth%26moves%3D2%2C5%2C7%2C14",
    "#Zhangqi?you=both&moves=2,5,%207,14",
  ]) {
    const link = new Link(fragment);
    assert.equal(link.game, "zhangqi", fragment);
    assert.match(gameLink(readGame(link, DEFAULTS)), /^#zhangqi\?you=both&level=\w+&moves=2,5,7,14$/, fragment);
    assert.equal(link.isDamaged, false, fragment);
  }
});

test("a damaged Zhangqi link keeps the moves that are sound", () => {
  for (const [fragment, kept] of [
    ["#zhangqi?you=both&move=2,5", []],
    ["#zhangqi?you=both&mov", []],
    ["#zhangqi?you=both&moves=", []],
    ["#zhangqi?you=both&", []],
    ["#zhangqi?you=both&moves=2,5,,7", [2, 5]],
    ["#zhangqi?you=both&moves=2,5,3,7", [2, 5]],
    ["#zhangqi?you=both&moves=2,%zz,<b>&level=silly", [2]],
    ["#zhangqi?you=both&moves=2&moves=5", [2]],
    ["#zhangqi?numbers=0,5000&moves=1", []],
  ]) {
    const link = new Link(fragment);
    assert.deepEqual(numbersOf(readGame(link, DEFAULTS).picks), kept, fragment);
    assert.equal(link.isDamaged, true, fragment);
  }
});

test("only a bare Zhangqi link takes the visitor's own sides", () => {
  const defaults = { ...DEFAULTS, players: { you: "white", level: "hard" } };
  assert.equal(gameLink(readGame(new Link("#zhangqi"), defaults)), "#zhangqi?you=white&level=hard");
  assert.equal(gameLink(readGame(new Link("#zhangqi?moves=2"), defaults)), "#zhangqi?level=hard&moves=2");
});

test("a damaged queens link keeps its sound parts, and a cut puzzle is no puzzle", () => {
  for (const [fragment, kept] of [
    ["#queens?n=5&queens=0-9&blocked=1-1", { n: 5, queens: [], blocked: [[1, 1]] }],
    ["#queens?n=8&puzzle=easy&given=0-9&blocked=1-1,2-2", { n: 8, queens: [], blocked: [[1, 1], [2, 2]] }],
  ]) {
    const link = new Link(fragment);
    assert.deepEqual(queens.readSetup(link), kept);
    assert.equal(link.isDamaged, true, fragment);
  }
});

test("a cut region link gives what is left of it, as a draft", () => {
  const link = new Link("#regions?n=5&puzzle=easy&map=abbccabccdad");
  const setup = regions.readSetup(link);
  assert.deepEqual(rowsOf(setup).slice(0, 2), ["ABBCC", "ABCCD"]);
  assert.match(regions.setupLink(setup), /&make=on&.*&map=abbccabccdad0{13}$/);
  assert.equal(link.isDamaged, true);
});

test("each game writes a link back as it read it", () => {
  const rewrite = {
    zhangqi: (link) => gameLink(readGame(link, DEFAULTS)),
    queens: (link) => queens.setupLink(queens.readSetup(link)),
    regions: (link) => regions.setupLink(regions.readSetup(link)),
  };
  for (const fragment of [
    "#zhangqi?numbers=5,5,5,9&you=none&level=easy&seed=7&cells=2,0&unproved=1&redo=5&moves=5",
    "#zhangqi?level=perfect&unproved=1&perfect=none&moves=2,5",
    "#regions?n=4&colours=abcd&stars=2&map=aaaabbbbccccdddd",
    "#queens?n=8&puzzle=hard&day=2026-01-31&given=1-1&queens=0-3,4-1&blocked=2-2",
    "#regions?n=5&puzzle=expert&colours=edcba&map=abbccabccdaddddeedddeeedd&queens=0-1&blocked=0-0",
  ]) {
    const link = new Link(fragment);
    assert.equal(rewrite[link.game](link), fragment);
    assert.equal(link.isDamaged, false, fragment);
  }
});

test("a link is found in a message, even if it was wrapped", () => {
  for (const text of [
    "Try https://example.org/#queens?n=5&que\r\nens=0-1 before lunch!",
    "#queens?n=5&queens=0\n  -1",
    "来试试：https://example.org/#queens?n=5&queens=0-1，很好玩",
    "#queens?n=5&queens=0-1 很好玩",
    "#queens?n=5&queens=0-1\n很好玩",
    "#queens?n=5&queens=0-1\r\nThanks\r\nSee you",
    "#queens?n=5&queens=0-1\r\n\r\n2027",
  ]) {
    const { link, value } = readLinkIn(text, "queens", queens.readSetup);
    assert.deepEqual([value, link.isDamaged], [{ n: 5, queens: [[0, 1]], blocked: [] }, false], text);
  }
  assert.equal(readLinkIn("#queens?n=5\n&queens=0-9", "queens", queens.readSetup).link.isDamaged, true);
  assert.equal(readLinkIn("Try https://example.org/#queens", "regions", regions.readSetup), undefined);
});

test("a finished draft stays in its painter's editor, and its link opens it to be played", () => {
  const fragment = regions.setupLink(regions.readSetup(new Link("#regions?make=on&map=abbccabccdaddddeedddeeedd")));
  assert.equal(regions.readSetup(new Link(fragment, true)).puzzle, undefined);
  assert.ok(regions.readSetup(new Link(fragment)).puzzle);
});

test("a new Zhangqi game has a seed, and a person to play it", () => {
  const defaults = { ...DEFAULTS, players: { you: "none", level: "hard" }, seed: 7 };
  assert.equal(gameLink(readGame(new Link("#zhangqi"), defaults)), "#zhangqi?level=hard&seed=7");
});
