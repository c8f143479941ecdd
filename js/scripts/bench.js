// Times the package under Node, beside the native program: `npm run bench`. Both must be built.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { nqueens, regions, zhangqi } from "../lib/node.js";

const PROGRAM = process.env.QISOLVE_BIN ?? fileURLToPath(new URL("../../target/release/qisolve", import.meta.url));
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

/**
 * @template T
 * @param {() => T | Promise<T>} work
 */
async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

/**
 * @param {string} what
 * @param {number[]} times
 */
function report(what, times) {
  const sorted = [...times].sort((a, b) => a - b);
  console.log(`${what}: ${sorted[sorted.length >> 1].toFixed(2)} ms in the median, and ${Math.max(...times).toFixed(2)} ms at worst`);
}

async function timeCounts() {
  const native = [];
  const packaged = [];
  for (let run = 0; run < 5; run++) {
    const program = await timed(() => execFileSync(PROGRAM, ["count", "18", "--threads", "1"], { encoding: "utf8" }));
    const call = await timed(() => nqueens.count({ n: 18 }));
    assert.equal(call.result.count_text, program.result.trim());
    native.push(program.ms);
    packaged.push(call.ms);
  }
  report("The count of n=18, native", native);
  report("The count of n=18, in the package", packaged);
}

async function timePuzzles() {
  const making = [];
  const hints = [];
  for (const seed of SEEDS) {
    const puzzle = await timed(() => regions.puzzle({ n: 9, difficulty: "hard", seed }));
    const hint = await timed(() => regions.explain({ regions: puzzle.result.regions ?? "" }));
    assert.ok(hint.result.step);
    making.push(puzzle.ms);
    hints.push(hint.ms);
  }
  return { making, hints };
}

async function timeAborts() {
  const times = [];
  for (let run = 0; run < 20; run++) {
    const controller = new AbortController();
    const count = nqueens.count({ n: 21 }, { signal: controller.signal });
    await new Promise((resolve) => setTimeout(resolve, 200));
    const stopAndAsk = async () => {
      controller.abort();
      await assert.rejects(count);
      await nqueens.count({ n: 8 });
    };
    times.push((await timed(stopAndAsk)).ms);
  }
  report("An abort, with the next call's answer", times);
}

function reportSizes() {
  const inFolder = (/** @type {string} */ folder) =>
    readdirSync(new URL(folder, import.meta.url))
      .filter((name) => /\.(js|wasm)$/.test(name))
      .map((name) => readFileSync(new URL(folder + name, import.meta.url)));
  const files = [...inFolder("../lib/"), ...inFolder("../dist/")];
  for (const [name, compress] of Object.entries({ gzip: gzipSync, Brotli: brotliCompressSync })) {
    console.log(`The queens games, with ${name}: ${files.reduce((sum, file) => sum + compress(file).length, 0)} bytes`);
  }
}

report("The first call", [(await timed(() => nqueens.count({ n: 8 }))).ms]);
await timeCounts();
// The first round warms it up.
await timePuzzles();
const { making, hints } = await timePuzzles();
report("A hard 9×9 puzzle", making);
report("A hint", hints);
report("Zhangqi's first move, with the book's loading", [(await timed(() => zhangqi.move())).ms]);
await timeAborts();
reportSizes();
