import assert from "node:assert/strict";
import { test } from "node:test";
import { en } from "../../../src/web/text/en.js";
import { zh } from "../../../src/web/text/zh.js";

test("every text has the same blanks in both languages", () => {
  const blanks = (texts) => Object.entries(texts).map(([key, text]) => [key, (text.match(/\{\w+\}/g) ?? []).sort()]);
  assert.deepEqual(blanks(zh), blanks(en));
});
