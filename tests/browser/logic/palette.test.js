import assert from "node:assert/strict";
import { test } from "node:test";
import { CONTRAST, borders, colourApart } from "../../../src/web/regions/palette.js";
import { randomRegions, seeded } from "../support/random.js";

test("neighbouring regions get colours far apart, up to 20 × 20", () => {
  const random = seeded(7);
  for (let n = 5; n <= 20; n++) {
    for (let board = 0; board < 5; board++) {
      const map = { n, regions: randomRegions(n, random) };
      const colours = colourApart(map);
      assert.equal(new Set(colours).size, n);
      const least = Math.min(...borders(map).map(([a, b]) => CONTRAST[colours[a]][colours[b]]));
      assert.ok(least > 10, `two neighbours are ${least} apart at n=${n}`);
    }
  }
});
