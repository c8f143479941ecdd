// Writes the page as a static site: `npm run site -- FOLDER`. The package must be built.
//
// It is the page of `src/web`, with the files of `js/site` laid over it, and the package beside them.

import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The page's own policy, with WebAssembly allowed. A static host sends none. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; " +
  "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";
const SERVED = /\.(js|css|svg|wasm|bin)$/;
const FOR_SERVERS = ["api-key.js", "curl.js", "node.js", "node-thread.js"];

const repository = fileURLToPath(new URL("../..", import.meta.url));
// npm runs a script in its package's folder, and notes where it was called from.
const site = path.resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "site");

/** @param {string} source */
const isWanted = (source) => !path.extname(source) || (SERVED.test(source) && !FOR_SERVERS.includes(path.basename(source)));

await mkdir(site, { recursive: true });
const folders = { "src/web": "web", "js/site": "web", "js/lib": "web/lib", "js/dist": "web/dist" };
for (const [from, to] of Object.entries(folders)) {
  await cp(path.join(repository, from), path.join(site, to), { recursive: true, filter: isWanted });
}
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) await cp(path.join(repository, licence), path.join(site, licence));

const page = await readFile(path.join(repository, "src/web/index.html"), "utf8");
const withPolicy = page.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n  <title>`);
await writeFile(path.join(site, "index.html"), withPolicy);
console.log(`The site is in ${site}`);
