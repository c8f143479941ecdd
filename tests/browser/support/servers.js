// Starts qisolve on loopback, alone or as a cluster.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.QISOLVE_BIN ?? fileURLToPath(new URL("../../../target/release/qisolve", import.meta.url));

/** Sends a GET, or a POST if there is a body, and resolves to the answer. */
export async function ask(serverUrl, route, body) {
  const response = await fetch(`${serverUrl}/${route}`, body && { method: "POST", body: JSON.stringify(body) });
  return response.json();
}

export class Servers {
  #stops = [];

  /** Resolves to the server's URL. */
  async start(flags, { cluster }) {
    if (!cluster) return this.#serve(flags);
    const store = await mkdtemp(path.join(tmpdir(), "qisolve-nats-"));
    this.#stops.push(() => rm(store, { recursive: true }));
    const natsFlags = ["--jetstream", "--addr", "127.0.0.1", "--port", "-1", "--store_dir", store];
    const address = await this.#run("nats-server", natsFlags, /client connections on (127\.0\.0\.1:\d+)/);
    const nats = ["--nats-url", `nats://${address}`];
    const url = await this.#serve([...flags, ...nats]);
    await this.#run(BINARY, ["worker", "--threads", "1", ...nats], /(.)/);
    return url;
  }

  async stop() {
    for (const stop of this.#stops.reverse()) await stop();
  }

  #serve(flags) {
    return this.#run(BINARY, ["serve", "--listen", "127.0.0.1:0", ...flags], /listening on (http:\/\/127\.0\.0\.1:\d+)/);
  }

  /** Resolves to what the pattern captures, once the program has logged it. */
  #run(program, flags, pattern) {
    const child = spawn(program, flags, { stdio: ["ignore", "ignore", "pipe"] });
    const closed = once(child, "close");
    this.#stops.push(async () => {
      child.kill("SIGKILL");
      await closed;
    });
    return new Promise((resolve, reject) => {
      const log = [];
      closed.then(() => reject(new Error(`${program} stopped:\n${log.join("\n")}`)), reject);
      createInterface({ input: child.stderr }).on("line", (line) => {
        log.push(line);
        const found = pattern.exec(line)?.[1];
        if (found) resolve(found);
      });
    });
  }
}
