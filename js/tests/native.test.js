// Every route, with seeded requests, against the native program. That covers 32-bit arithmetic.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import * as qisolve from "qisolve";

const PROGRAM = process.env.QISOLVE_BIN;
const DIFFICULTIES = ["easy", "medium", "hard", "expert"];
const STANDARD_OPENING = [2, 17, 11, 5, 10, 14, 83, 15, 20, 23, 25];

let state = 1;
/** From `low` to `high`, and the same in every run. */
function random(low, high) {
  state = (state * 48271) % 2147483647;
  return low + (state % (high - low + 1));
}
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const pick = (choices) => choices[random(0, choices.length - 1)];
/** Most of them need more than 32 bits. */
const seed = () => random(0, 2 ** 21) * 2 ** 31 + random(0, 1000);
const squares = (count, n) => many(count, () => [random(0, n - 1), random(0, n - 1)]);
const board = (n) => ({ n, queens: squares(random(0, 1), n), blocked: squares(random(0, n), n) });

/** The program's answers, without the line numbers of its errors. */
function native(path, requests, memoryMb = 512) {
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const flags = ["--threads", "1", "--memory-mb", String(memoryMb)];
  const { stdout, stderr } = spawnSync(PROGRAM, ["batch", path, ...flags], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const answers = stdout.trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(answers.length, requests.length, stderr);
  for (const answer of answers) if (answer.status) delete answer.line;
  return answers;
}

const puzzleRequests = [
  ...many(40, () => ({ n: random(5, 14), difficulty: pick(DIFFICULTIES), seed: seed(), steps: true })),
  ...many(8, () => ({ n: random(9, 10), stars: 2, difficulty: pick(DIFFICULTIES), seed: seed() })),
  ...many(6, () => ({ n: random(7, 9), style: pick(["symmetric", "shapes"]), seed: seed() })),
  { n: 13, stars: 3, seed: seed() },
  { n: 20, difficulty: "easy", seed: seed() },
  { design: [".......", ".AA.AA.", ".AAAAA.", "..AAA..", "...A...", ".......", "......."], seed: seed() },
];
const puzzles = native("/regions/puzzle", puzzleRequests).filter(({ n }) => n < 13);
const boardOf = ({ regions, stars }) => ({ regions, stars });
const stripes = (n) => many(n, (row) => String.fromCharCode(65 + row).repeat(n));
const numbers = (count) => many(count, () => random(1, pick([12, 60, 1000])));
const positions = [
  ...many(STANDARD_OPENING.length + 1, (length) => ({ moves: STANDARD_OPENING.slice(0, length) })).filter((_, length) => length % 3 !== 0),
  ...many(12, () => ({ numbers: numbers(random(1, 14)) })),
  { catch_up: 19, moves: [7] },
  { moves: [999] },
];

const REQUESTS = {
  "/nqueens": [...many(16, (index) => ({ n: index + 1 })), ...many(30, () => board(random(4, 15))), { n: 33 }, { n: 8, queen: ["d1"] }],
  "/nqueens/solutions": [...many(20, () => ({ ...board(random(4, 12)), limit: 20 })), { n: 10, unique_only: true }, { n: 24, limit: 3 }],
  "/nqueens/solve": [...many(30, () => ({ ...board(random(2, 200)), seed: seed() })), { n: 200_000, queens: [[5, 70_000]], seed: seed() }],
  "/nqueens/hints": [...many(16, (index) => ({ ...board(random(4, 12)), counts: index % 2 === 0 })), { n: 15, counts: true }],
  "/nqueens/explain": many(16, () => ({ ...board(random(4, 10)), all: true, notation: "chess", seed: seed() })),
  "/nqueens/puzzle": many(24, () => ({ n: random(8, 14), difficulty: pick(DIFFICULTIES), seed: seed() })),
  "/nqueens/trace": many(8, () => ({ ...board(random(4, 10)), limit: 200 })),
  "/nqueens/check": [
    ...many(20, () => ({ solution: many(8, () => random(0, 7)) })),
    { n: 1_000_000, queens: squares(50, 1_000_000) },
    { grid: "[Q][ ][ ][ ]\n[ ][ ][Q][ ]" },
    { solution: "2 4 1 3", one_based: true },
    { solution: [4294967296, 1] },
  ],
  "/nqueens/estimate": [{ n: 12, seed: seed() }, { n: 30, seed: seed() }, { ...board(22), seed: seed() }],
  "/regions/solve": [...puzzles.map(boardOf), { regions: stripes(20), seed: seed() }, { regions: "AB\nA" }],
  "/regions/count": [...puzzles.map(boardOf), { regions: stripes(9), stars: 2 }, { regions: stripes(15) }],
  "/regions/check": puzzles.map((puzzle) => ({ ...boardOf(puzzle), queens: squares(3, puzzle.n) })),
  "/regions/explain": puzzles.map((puzzle, index) => ({ ...boardOf(puzzle), all: true, played: { queens: squares(index % 2, puzzle.n) } })),
  "/regions/puzzle": puzzleRequests,
  "/regions/repair": [...many(4, (index) => ({ regions: stripes(5 + index), seed: seed() })), { regions: stripes(9), stars: 2, seed: seed() }],
  "/zhangqi/move": positions.map((position) => ({ ...position, level: pick(["easy", "medium", "hard", "perfect"]), seed: seed() })),
  "/zhangqi/position": positions,
  "/zhangqi/analyze": positions,
  "/zhangqi/review": [{ moves: STANDARD_OPENING }, { catch_up: 12, moves: [3, 1, 12, 5, 6] }],
  "/zhangqi/table": many(6, () => ({ numbers: numbers(random(1, 6)) })),
};

/** An error is compared as an answer is. `seconds` is measured, so it differs. */
async function compare(path, questions, memoryMb) {
  // So that a busy machine changes no answer.
  const requests = questions.map((question) => ({ ...question, time_limit_ms: 120_000 }));
  const [, game, name = "count"] = path.split("/");
  const comparable = (answer) => JSON.stringify({ ...answer, seconds: undefined });
  const expected = native(path, requests, memoryMb);
  for (const [index, request] of requests.entries()) {
    const answer = await qisolve[game][name](request, { memoryMb }).catch((error) => error.problem);
    assert.equal(comparable(answer), comparable(expected[index]), JSON.stringify(request).slice(0, 500));
  }
  return expected;
}

test("the requests cover every function, and the functions every route", () => {
  const paths = ["nqueens", "regions", "zhangqi"].flatMap((game) => Object.keys(qisolve[game]).map((name) => `/${game}/${name}`));
  const routes = spawnSync(PROGRAM, ["batch", "--help"], { encoding: "utf8" }).stdout.match(/\/(nqueens|regions|zhangqi)[\w/]*/g);
  assert.deepEqual(new Set(Object.keys(REQUESTS)), new Set(routes));
  assert.deepEqual(new Set(paths.map((path) => path.replace("/nqueens/count", "/nqueens"))), new Set(routes));
});

for (const [path, requests] of Object.entries(REQUESTS)) {
  test(`${path} answers as the program does`, async () => {
    const answers = await compare(path, requests);
    assert.ok(answers.filter((answer) => !answer.status).length > requests.length / 2, "most requests must be sound");
  });
}

test("an answer names the memory that it lacks, even past 32 bits", async () => {
  const requests = [32, 34].map((size) => ({ catch_up: size, time_limit_ms: 1 }));
  const expected = native("/zhangqi/analyze", requests).map((answer) => answer.memory_mb_needed);
  assert.ok(expected.at(-1) > 4096);
  for (const [index, request] of requests.entries()) {
    assert.equal((await qisolve.zhangqi.analyze(request)).memory_mb_needed, expected[index]);
  }
});

test("a table in a ring answers as the program does", async () => {
  await compare("/zhangqi/analyze", [{ catch_up: 22 }, { catch_up: 23 }], 32);
});
