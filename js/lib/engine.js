// What runs in a worker.

import { Engine, initSync, loadBook, picture } from "../dist/engine.js";

/**
 * @typedef {object} Order
 * @property {WebAssembly.Module} module
 * @property {string} [path] The route. Without one, `json` has the layers of a picture.
 * @property {string} json
 * @property {number} memoryMb
 * @property {Uint8Array} [book]
 */
/**
 * @typedef {{kind: "progress", done: number}
 *   | {kind: "answer" | "refusal" | "crash", text: string}
 *   | {kind: "needsBook"}} Report
 */

/** @type {{engine: Engine, memoryMb: number} | undefined} */
let kept;

/**
 * @param {Order} order
 * @param {(report: Report) => void} report
 */
export function carryOut(order, report) {
  try {
    initSync({ module: order.module });
    if (order.book) loadBook(order.book);
    report(answer(order, (done) => report({ kind: "progress", done })));
  } catch (thrown) {
    report({ kind: typeof thrown === "string" ? "refusal" : "crash", text: String(thrown) });
  }
}

/**
 * @param {Order} order
 * @param {(done: number) => void} progress
 * @returns {Report}
 */
function answer({ path, json, memoryMb }, progress) {
  if (!path) return { kind: "answer", text: picture(json) };
  if (kept?.memoryMb !== memoryMb) {
    kept?.engine.free();
    kept = { engine: new Engine(memoryMb), memoryMb };
  }
  const text = kept.engine.answer(path, json, { progress });
  return text === undefined ? { kind: "needsBook" } : { kind: "answer", text };
}
