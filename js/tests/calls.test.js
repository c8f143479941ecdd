import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { QisolveError, nqueens, picture, regions, zhangqi } from "qisolve";

/** It takes years. */
const ENDLESS = { n: 28 };

/** Runs a script that has the package as `qisolve`, and gives what it prints. It must exit by itself. */
function run(script, ...flags) {
  const code = `import * as qisolve from "qisolve"; ${script}`;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, "--input-type=module", "--eval", code], { encoding: "utf8", timeout: 25_000 });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

test("bad input rejects with the API's code and field", async () => {
  await assert.rejects(nqueens.count({ n: 33 }), (error) => error instanceof QisolveError && /from 1 to 32/.test(error.message));
  await assert.rejects(nqueens.solve({ n: 4, queens: [[0, 4]] }), { code: "invalid_value", field: "queens[0][1]" });
  await assert.rejects(regions.puzzle({ n: 8, dificulty: "hard" }), { code: "unknown_field", field: "dificulty" });
  await assert.rejects(nqueens.count(8), { code: "invalid_value" });
  await assert.rejects(nqueens.count({ n: 8 }, { memoryMb: 5000 }), { field: "memoryMb" });
  await assert.rejects(nqueens.count({ n: 8 }, { time_limit_ms: 5 }), { field: "time_limit_ms" });
  await assert.rejects(nqueens.count({ n: 8 }, { signal: new AbortController() }), { field: "signal" });
});

test("a value that JSON would change is refused, or keeps its meaning", async () => {
  const loop = [];
  loop.push(loop);
  for (const seed of [NaN, Infinity, new Date(), Promise.resolve(1), () => 1, loop]) {
    await assert.rejects(regions.puzzle({ n: 6, seed }), { code: "invalid_value", field: "seed" });
  }
  assert.equal((await nqueens.check({ solution: Uint8Array.of(1, 3, 0, 2), n: undefined })).complete, true);
  assert.equal((await nqueens.count({ n: 8, queens: new Set(["d1"]) })).count, 18);
  assert.equal((await nqueens.count({ grid: "....\n....\n....\n.#..", legend: new Map([["#", "blocked"]]) })).count, 1);
  const [last, other] = await Promise.all([1n, 2n].map((less) => regions.puzzle({ n: 9, seed: 2n ** 64n - less })));
  assert.notDeepEqual(last.regions, other.regions);
});

test("a picture draws its layers, and leaves out a puzzle's own solution", async () => {
  const puzzle = await regions.puzzle({ n: 6 });
  const [bare, solved] = [await picture(puzzle), await picture(puzzle, { solution: puzzle.solution })];
  assert.match(bare, /^<svg/);
  assert.ok(solved.length > bare.length);
  await assert.rejects(picture({}), QisolveError);
});

test("a count reports its progress, up to 1", async () => {
  const reports = [];
  assert.equal((await nqueens.count({ n: 17 }, { onProgress: (done) => reports.push(done) })).count, 95_815_104);
  assert.deepEqual(reports, reports.toSorted((a, b) => a - b));
  assert.equal(reports.at(-1), 1);
  await assert.rejects(nqueens.count({ n: 20 }, { onProgress: () => assert.fail("mine") }), /mine/);
});

test("an abort stops its own call, whether that runs or waits, and no other", async () => {
  const controller = new AbortController();
  const reason = new Error("enough");
  const endless = Array.from({ length: 6 }, () => nqueens.count(ENDLESS, { signal: controller.signal }));
  const behind = nqueens.count({ n: 8 });
  setTimeout(() => controller.abort(reason), 300);
  assert.deepEqual(await Promise.allSettled(endless), endless.map(() => ({ status: "rejected", reason })));
  assert.equal((await behind).count, 92);
  await assert.rejects(nqueens.count({ n: 8 }, { signal: controller.signal }), reason);
});

test("a quick call passes a long one, and many calls each get their own answer", async () => {
  const controller = new AbortController();
  const endless = nqueens.count(ENDLESS, { signal: controller.signal });
  const sizes = Array.from({ length: 200 }, (_, index) => 4 + (index % 50));
  const answers = await Promise.all(sizes.map((n) => nqueens.solve({ n })));
  assert.deepEqual(answers.map(({ solution }) => solution.length), sizes);
  controller.abort();
  await assert.rejects(endless, { name: "AbortError" });
});

test("time_limit_ms ends the work", async () => {
  await assert.rejects(nqueens.count({ ...ENDLESS, time_limit_ms: 50 }), { code: "out_of_time" });
  assert.equal((await nqueens.hints({ n: 24, counts: true, time_limit_ms: 50 })).limited_by, "time");
});

test("Zhangqi plays from its book, also in a worker that is new after an abort", async () => {
  assert.deepEqual((await zhangqi.move()).turn, [2]);
  const signal = AbortSignal.timeout(100);
  await Promise.allSettled(Array.from({ length: 4 }, () => nqueens.count(ENDLESS, { signal })));
  assert.equal((await zhangqi.move({ moves: [7] })).best_play, "white");
});

test("a script exits by itself, after an answer, a refusal or an abort", () => {
  assert.equal(run("console.log('unused')"), "unused");
  assert.equal(run("qisolve.nqueens.count({ n: 12 }).then(({ count }) => console.log(count))"), "14200");
  assert.equal(run("await qisolve.nqueens.count({}).catch(({ code }) => console.log(code))"), "missing_field");
  const aborted = "await qisolve.nqueens.count({ n: 28 }, { signal: AbortSignal.timeout(200) }).catch(({ name }) => console.log(name))";
  assert.equal(run(aborted), "TimeoutError");
});

test("after a lack of memory, whether it is refused or crashes the engine, the next call works", () => {
  const script = `
    const { nqueens, zhangqi } = qisolve;
    for (const call of [() => zhangqi.analyze({ catch_up: 24 }), () => nqueens.solve({ n: 1e6 })]) {
      console.log(await call().catch(({ code }) => code), (await nqueens.count({ n: 8 })).count);
    }`;
  // 20 MiB.
  assert.equal(run(script, "--wasm-max-mem-pages=320"), "too_large 92\ninternal 92");
});
