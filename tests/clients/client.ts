// Calls the server whose URL is the argument, through types generated from openapi.yaml.
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/schema.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

const { data: counted } = await client.POST("/nqueens", { body: { n: 19 } });
assert(counted && "count" in counted);
assert.equal(counted.count, 4968057848);
assert.equal(BigInt(counted.count_text), 4968057848n);

// Neither `limit` nor `time_limit_ms` is required.
const { data: page } = await client.POST("/nqueens/solutions", { body: { n: 8, queens: [[0, 3]] } });
assert.equal(page?.solutions.length, 18);

const { data: report } = await client.POST("/nqueens/check", { body: { n: 8, queens: [[0, 0], "h1"] } });
assert(report);
assert.deepEqual(report.conflicts[0].b, [7, 7]);
// openapi-fetch widens the pairs in an answer to arrays, so this tests the generated type.
// @ts-expect-error A square is a pair.
const triple: components["schemas"]["Conflict"]["b"] = [0, 1, 2];

const { error } = await client.POST("/nqueens/solve", { body: { n: 8, queens: [triple] } });
assert.equal(error?.type, "urn:qisolve:error:invalid_value");

const { data: solved } = await client.POST("/nqueens/solve", { body: { grid: [".Q..", "....", "....", "...."] } });
assert.deepEqual(solved?.solution, [1, 3, 0, 2]);

const { data: turn } = await client.POST("/zhangqi/move", { body: { level: "perfect" } });
assert.deepEqual([turn?.move, turn?.best_play], [2, "black"]);
console.log("the TypeScript client works");
