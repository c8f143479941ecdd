// The rules that the page applies by itself, against the server's.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { conflictsOf } from "../../../src/web/regions/map.js";
import { play, scoreOf } from "../../../src/web/zhangqi/rules.js";
import { randomRegions, seeded } from "../support/random.js";
import { Servers, ask } from "../support/servers.js";

const servers = new Servers();
const serverUrl = await servers.start([], { cluster: false });
after(() => servers.stop());

test("Zhangqi's totals, turns and results agree on random games", async () => {
  const random = seeded(1);
  for (let game = 0; game < 40; game++) {
    const board = Array.from({ length: 1 + random(8) }, () => 1 + random(6));
    const order = board.map((value) => [random(1000), value]).sort(([a], [b]) => a - b).map(([, value]) => value);
    for (let length = 0; length <= order.length; length++) {
      const moves = order.slice(0, length);
      const { totals, to_move: toMove, result } = await ask(serverUrl, "zhangqi/position", { numbers: board, moves });
      assert.deepEqual(scoreOf(board, play(board, [], moves)), { totals, toMove, result });
      if (result) break;
    }
  }
});

test("a region puzzle's conflicts agree on random boards", async () => {
  const random = seeded(3);
  // Of three queens in a line, the server pairs only the neighbours.
  const sorted = (conflicts) => [...new Set(conflicts.flatMap(({ a, b }) => [`${a}`, `${b}`]))].sort();
  for (let board = 0; board < 90; board++) {
    const n = 4 * (1 + (board % 3)) + random(5);
    const regions = randomRegions(n, random);
    const stars = 1 + (board % 3);
    const queens = [...new Set(Array.from({ length: 4 * stars }, () => random(n * n)))].map((cell) => [Math.floor(cell / n), cell % n]);
    const rows = Array.from({ length: n }, (_, row) => regions.slice(row * n, (row + 1) * n));
    const { conflicts } = await ask(serverUrl, "regions/check", { regions: rows, stars, queens });
    assert.deepEqual(sorted(conflictsOf({ n, stars, regions, queens })), sorted(conflicts));
  }
});
