// A host that only serves the files of the static site.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { MEDIA_TYPES } from "./network.js";

const SITE = process.env.QISOLVE_SITE ?? fileURLToPath(new URL("../../../site", import.meta.url));

export class StaticHost {
  /** The files that were asked for. */
  requests = [];
  /** Files whose names match this are not found. */
  missing;
  #server = http.createServer((request, response) => this.#serve(request, response));
  #prefix;

  /** Resolves to the page's URL. */
  async start(_upstream, prefix) {
    if (!existsSync(SITE)) throw new Error(`${SITE} is missing; write it with \`npm --prefix js run site\``);
    this.#prefix = `${prefix}/`;
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}${this.#prefix}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(request, response) {
    const name = request.url.slice(this.#prefix.length) || "index.html";
    const file = path.join(SITE, name);
    this.requests.push(name);
    if (!request.url.startsWith(this.#prefix) || !existsSync(file) || this.missing?.test(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": MEDIA_TYPES[path.extname(name)] ?? "application/octet-stream" }).end(await readFile(file));
  }
}
