// One exchange, answered by the package. In the static site, this takes the place of the page's own api.js.

import { QisolveError, nqueens, regions, zhangqi } from "../lib/browser.js";
import { cancelJob, count, jobOf } from "./counts.js";
import { Failure, failureOf } from "./failure.js";
import { rewordTexts } from "./texts.js";

/** @type {Record<string, Record<string, Function>>} */
const GAMES = { nqueens, regions, zhangqi };

rewordTexts();

/**
 * It has no time-out, since only a download can be slow, and that is worth waiting for.
 * @param {import("../../../src/web/net/api.js").Exchange} request
 * @returns {Promise<unknown>}
 */
export async function exchange({ method, path, body, signal }) {
  const [game, name] = path.split("/");
  try {
    signal?.throwIfAborted();
    if (game === "jobs") return method === "DELETE" ? cancelJob(name) : jobOf(name);
    return await (name ? GAMES[game][name](body, { signal }) : count(body ?? {}, signal));
  } catch (error) {
    if (!(error instanceof QisolveError)) throw error;
    throw error.code === "not_loaded" ? new Failure("unreachable") : failureOf(error.problem, error.problem.status);
  }
}
