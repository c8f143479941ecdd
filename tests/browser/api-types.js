// Writes the API's types for the page from openapi.yaml: `npm run api-types`. With `--check` it only compares them.

import { readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";

const SPEC = new URL("../../openapi.yaml", import.meta.url);
const TYPES = new URL("../../src/web/net/schema.d.ts", import.meta.url);
const HEADER = "// Generated from openapi.yaml by `npm run api-types`, in tests/browser.\n\n";

const types = HEADER + astToString(await openapiTS(SPEC), { formatOptions: { removeComments: true } });
if (!process.argv.includes("--check")) {
  await writeFile(TYPES, types);
} else if (types !== (await readFile(TYPES, "utf8"))) {
  console.error("src/web/net/schema.d.ts is out of date. Run `npm run api-types` in tests/browser.");
  process.exitCode = 1;
}
