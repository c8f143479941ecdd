// Reading the regions in a screenshot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPicture } from "../../../src/web/regions/picture/read.js";
import { SPOILS, STYLES, cleanScene, decode, picture, roughScene } from "../support/pictures.js";
import { randomRegions, seeded } from "../support/random.js";

const read = async (scene) => readPicture(await decode(picture(scene)));

for (const [index, [name, style]] of Object.entries(STYLES).entries()) {
  test(`a screenshot with ${name} is read, clean or with marks, margins and JPEG noise`, async () => {
    const random = seeded(100 + index);
    for (const [n, isRough] of [[6 + index, false], [12 - index, true]]) {
      const regions = randomRegions(n, random);
      const rough = roughScene(n, random);
      const found = await read({ n, regions, style, ...(isRough ? rough : cleanScene()) });
      assert.deepEqual(found.regions, regions);
      const cellsOf = (squares) => squares.map(([row, column]) => row * n + column);
      const drawn = (wanted) => (isRough ? rough.marks.flatMap((mark, cell) => (mark === wanted ? cell : [])) : []);
      assert.deepEqual([cellsOf(found.queens), cellsOf(found.blocked)], [drawn("queen"), drawn("cross")]);
    }
  });
}

for (const [name, spoil] of Object.entries(SPOILS)) {
  test(`a screenshot that is ${name} is read rightly or refused, and never as another board`, async () => {
    const random = seeded(7);
    for (const [styleName, style] of Object.entries(STYLES)) {
      const n = 6 + random(6);
      const regions = randomRegions(n, random);
      const found = await read({ n, regions, style, ...spoil({ width: 420, height: 440, left: 30, top: 40, size: 360 }, n, random) });
      if (!found.fault) assert.deepEqual(found.regions, regions, styleName);
    }
  });
}

test("small crowns are queens, small crosses are crosses, and a hint's hatching is neither", async () => {
  const regions = randomRegions(8, seeded(3));
  const marks = ["queen", "cross", "hatched"];
  const found = await read({ n: 8, regions, marks, markSize: 0.5, style: STYLES["thin lines and heavy borders"], ...cleanScene() });
  assert.deepEqual([found.queens, found.blocked], [[[0, 0]], [[0, 1]]]);
});

test("a crop that takes a row, a column and a whole region is refused, though it leaves a square puzzle", async () => {
  const regions = ["001122", "001222", "033222", "333442", "334445", "334455"].flatMap((row) => [...row]).map(Number);
  for (const sliver of [0, 6, 12]) {
    const scene = { left: 40, top: 40, size: 360, width: 340 + sliver, height: 340 + sliver };
    const found = await read({ n: 6, regions, style: STYLES["thin lines and heavy borders"], ...scene });
    assert.deepEqual(found, { fault: "pictureCut" }, `with ${sliver} px left`);
  }
});

test("a chessboard, an empty grid and a blank picture are not puzzles", async () => {
  const n = 8;
  const chequered = Array.from({ length: n * n }, (_, cell) => (cell + Math.floor(cell / n)) % 2);
  const plain = Array(n * n).fill(0);
  for (const [regions, name] of [[chequered, "flat colours"], [plain, "black and white"], [plain, "flat colours"]]) {
    assert.deepEqual(await read({ n, regions, style: STYLES[name], ...cleanScene() }), { fault: "noBoardFound" });
  }
});
