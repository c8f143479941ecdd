// The package in a browser, with or without a bundler.

import { functionsFor } from "./calls.js";

export { QisolveError } from "./error.js";

export const { nqueens, regions, zhangqi, picture } = functionsFor({
  startThread(onReport, onError) {
    const worker = new Worker(new URL("./browser-thread.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => onReport(data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      onError(event.message ?? "its script did not arrive");
    });
    return { post: (order) => worker.postMessage(order), terminate: () => worker.terminate() };
  },

  async read(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave the status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },
});
