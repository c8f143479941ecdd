// Zhangqi's games and boards, as people type or paste them.

import "../support/english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../../../src/web/link.js";
import { gameLink, readGame } from "../../../src/web/zhangqi/links.js";
import { checkBoard, parseGame, parseList } from "../../../src/web/zhangqi/notation.js";
import { DEFAULTS } from "../support/zhangqi.js";

const gameAt = (fragment) => readGame(new Link(fragment), DEFAULTS);

test("a game is read from a list, labelled lines, JSON or a link", () => {
  const inView = gameAt("#zhangqi?numbers=1,2,3,4,5&you=both&moves=3,1");
  for (const [text, link] of [
    ["2, 5, 7.", /#zhangqi\?you=both&level=medium&moves=2,5,7$/],
    ["Numbers: 1 2 3 4 5\r\nMoves: 3 1\r\n", /numbers=1,2,3,4,5&.*moves=3,1$/],
    ['{"moves": [4], "numbers": [4, 4, 6]}', /numbers=4,4,6&.*moves=4$/],
    ["https://example.org/#zhangqi?level=hard&amp;moves=40,7.", /\?level=hard&moves=40,7$/],
    ["you: white\nlevel: easy\nmoves: 40 7", /\?you=white&level=easy&moves=40,7$/],
  ]) {
    assert.match(gameLink(parseGame(text, inView, DEFAULTS)), link);
  }
});

test("a list of picks is for the board in view, and a copied game for its own", () => {
  const inView = gameAt("#zhangqi?numbers=1,2,3,4,5,6,7");
  for (const [text, link] of [
    ["3 4", /numbers=1,2,3,4,5,6,7&.*moves=3,4$/],
    ["2 5", /numbers=1,2,3,4,5,6,7&.*moves=2,5$/],
    ["moves: 1 3", /numbers=1,2,3,4,5,6,7&.*moves=1,3$/],
    ["moves: 2 5", /\?level=medium&moves=2,5$/],
  ]) {
    assert.match(gameLink(parseGame(text, inView, DEFAULTS)), link);
  }
});

test("a bad game is explained", () => {
  for (const [text, complaint] of [
    ["2 3", /Pick 2 is 3, which is not on the board\./],
    ["2 5 2", /Pick 3 is 2, which has already been taken\./],
    ["numbers: 1 9 moves: 9 1", /the game was already over/],
    ["e4 e5", /That is not a game\./],
  ]) {
    assert.match(parseGame(text, gameAt("#zhangqi"), DEFAULTS).complaint(), complaint);
  }
});

test("a bad board is explained", () => {
  for (const [text, complaint] of [
    ["3 four", /whole numbers/],
    ["1 ".repeat(65), /^A board has from 1 to 64 numbers\.$/],
    ["3 5 2000", /^2000 cannot be used: each number must be from 1 to 1000\.$/],
  ]) {
    assert.match(checkBoard(parseList(text)).complaint(), complaint);
  }
});
