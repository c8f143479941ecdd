// The package in Node.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { functionsFor } from "./calls.js";

export { QisolveError } from "./error.js";

export const { nqueens, regions, zhangqi, picture } = functionsFor({
  startThread(onReport, onError) {
    // A worker would inherit the script's flags, and it refuses some, such as --input-type.
    const worker = new Worker(new URL("./node-thread.js", import.meta.url), { execArgv: [] });
    worker.on("message", onReport).on("error", onError);
    return {
      post: (order) => worker.postMessage(order),
      terminate: () => worker.terminate(),
      holdProcess: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  },

  read: readFile,
});
