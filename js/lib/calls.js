// The package's functions, given a way to start workers and read files.

import { routes } from "../dist/routes.js";
import { Download } from "./download.js";
import { QisolveError, invalid } from "./error.js";
import { toJson } from "./json.js";
import { Pool } from "./pool.js";

/** @typedef {import("./index.js").Options} Options */
/**
 * @typedef {object} Host
 * @property {import("./worker.js").StartThread} startThread
 * @property {(url: URL) => Promise<Uint8Array<ArrayBuffer>>} read
 */

const MEMORY_MB = { least: 16, usual: 512, most: 2048 };

/**
 * @param {Host} host
 * @returns {Omit<typeof import("./index.js"), "QisolveError">}
 */
export function functionsFor({ startThread, read }) {
  const pool = new Pool(startThread);
  // Bundlers find the files by these very expressions.
  const engine = new Download("the engine", async () => WebAssembly.compile(await read(new URL("../dist/engine_bg.wasm", import.meta.url))));
  const book = new Download("Zhangqi's opening book", () => read(new URL("../dist/book.bin", import.meta.url)));

  /**
   * @param {string | undefined} path
   * @param {string} json
   * @param {Options} options
   */
  async function call(path, json, options) {
    const { signal, onProgress, memoryMb } = checked(options);
    const report = await pool.use(async (worker) => {
      const order = { module: await engine.get(), path, json, memoryMb };
      let last = await worker.ask(order, onProgress);
      if (last.kind === "needsBook") last = await worker.ask({ ...order, book: await book.get() }, onProgress);
      if (last.kind === "needsBook") throw book.discard("the file is damaged, or is something else");
      if (last.kind === "crash") throw new QisolveError({ code: "internal", detail: `the engine ran out of memory, or has a fault: ${last.text}` });
      return last;
    }, signal);
    if (report.kind === "refusal") throw new QisolveError(JSON.parse(report.text));
    return report.text;
  }

  return {
    ...routes((path) => async (request = {}, options = {}) => JSON.parse(await call(path, toJson(request), options))),
    picture: async (...layers) => call(undefined, toJson(layers), {}),
  };
}

/** @param {Options} options */
function checked(options) {
  const { signal, onProgress, memoryMb = MEMORY_MB.usual, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw invalid(unknown, `${unknown} is no option; they are signal, onProgress and memoryMb, and the request comes first`);
  if (signal && typeof signal.addEventListener !== "function") throw invalid("signal", "signal must be an AbortSignal");
  if (onProgress && typeof onProgress !== "function") throw invalid("onProgress", "onProgress must be a function");
  if (!Number.isInteger(memoryMb) || memoryMb < MEMORY_MB.least || memoryMb > MEMORY_MB.most) {
    throw invalid("memoryMb", `memoryMb must be a whole number from ${MEMORY_MB.least} to ${MEMORY_MB.most}`);
  }
  return { signal, onProgress, memoryMb };
}
