// The words of the hints with several stars, for the steps that the server really gives.

import "../support/english.js";
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { shownPart } from "../../../src/web/board/hint.js";
import { regionsOf } from "../../../src/web/regions/map.js";
import { namesOn } from "../../../src/web/regions/names.js";
import { Servers, ask } from "../support/servers.js";

/** About what fits above the board on a phone. */
const LONGEST_PART = 300;

const servers = new Servers();
const serverUrl = await servers.start([], { cluster: false });
after(() => servers.stop());

const PUZZLES = ["easy", "medium", "hard", "expert"].flatMap((difficulty) => [
  { n: 9, stars: 2, difficulty },
  { n: 13, stars: 3, difficulty },
]);

test("every part of every hint is whole and short, and its sums add up", async () => {
  const texts = [];
  for (const puzzle of PUZZLES) {
    const { n, regions, steps } = await ask(serverUrl, "regions/puzzle", { ...puzzle, seed: 1, steps: true });
    const setup = { n, stars: puzzle.stars, regions: regionsOf(regions), queens: [], blocked: [] };
    for (const step of steps) {
      const partAfter = (presses) => shownPart({ setup, hint: { answer: { step }, presses } }, namesOn(setup));
      for (let presses = 0; presses < partAfter(0).count; presses++) texts.push(partAfter(presses).text);
    }
  }
  for (const text of texts) {
    assert.doesNotMatch(text, /undefined|queen|NaN| {2}| [.,]/i);
    assert.ok(text.length <= LONGEST_PART, text);
  }
  const sums = texts.flatMap((text) => [...text.matchAll(/(\d+) − (\d+) = (\d+)/g)]);
  assert.ok(sums.length > 0 && texts.some((text) => text.startsWith("Suppose")));
  for (const [sum, need, others, left] of sums) assert.equal(need - others, Number(left), sum);
});
