// Reading the regions in a screenshot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPicture } from "../../../src/web/regions/picture/read.js";
import { STYLES, cleanScene, decode, picture, roughScene } from "../support/pictures.js";
import { randomRegions, seeded } from "../support/random.js";

const read = async (scene) => readPicture(await decode(picture(scene)));

for (const [index, [name, style]] of Object.entries(STYLES).entries()) {
  test(`a screenshot with ${name} is read, clean or with marks, margins and JPEG noise`, async () => {
    const random = seeded(100 + index);
    for (const [n, isRough] of [[6 + index, false], [12 - index, true]]) {
      const regions = randomRegions(n, random);
      const rough = roughScene(n, random);
      const found = await read({ n, regions, style, ...(isRough ? rough : cleanScene()) });
      assert.deepEqual(found?.regions, regions);
    }
  });
}

test("a chessboard, an empty grid and a blank picture are not puzzles", async () => {
  const n = 8;
  const chequered = Array.from({ length: n * n }, (_, cell) => (cell + Math.floor(cell / n)) % 2);
  const plain = Array(n * n).fill(0);
  for (const [regions, name] of [[chequered, "flat colours"], [plain, "black and white"], [plain, "flat colours"]]) {
    assert.equal(await read({ n, regions, style: STYLES[name], ...cleanScene() }), undefined);
  }
});
