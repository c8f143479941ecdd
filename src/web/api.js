// Calls to the server.

import { askForKey, authorization } from "./api-key.js";
import { showCall } from "./curl.js";

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {string} [field]
 * @property {number} [estimated_seconds]
 */

/** The code of the one problem that does not come from the server. */
export const UNREACHABLE = "unreachable";

export class ApiError extends Error {
  /**
   * @param {Problem} problem
   * @param {number} [status]
   */
  constructor(problem, status) {
    super(problem.detail);
    this.problem = problem;
    this.status = status;
  }
}

/**
 * Once `signal` is aborted this throws instead of returning, so a late answer reaches nobody.
 * @param {string} path Relative, so that the page works behind a path prefix.
 * @param {object} [options]
 * @param {string} [options.method]
 * @param {object} [options.body]
 * @param {AbortSignal} [options.signal]
 * @param {boolean} [options.quiet] Keeps housekeeping out of the curl panel.
 * @returns {Promise<any>}
 */
export async function request(path, { method = "GET", body, signal, quiet = false } = {}) {
  const url = new URL(path, location.href).href;
  const json = body && JSON.stringify(body);
  for (;;) {
    signal?.throwIfAborted();
    const credentials = authorization();
    if (!quiet) showCall(method, url, json, Boolean(credentials));
    const headers = new Headers();
    if (json) headers.set("Content-Type", "application/json");
    if (credentials) headers.set("Authorization", credentials);
    // A job's DELETE has to outlive a page that is closing.
    const keepalive = method === "DELETE";
    const { status, text } = await send(url, { method, headers, body: json, signal, keepalive });
    signal?.throwIfAborted();
    const mayRetry = status === 401 && (credentials !== authorization() || (await askForKey()));
    signal?.throwIfAborted();
    if (!mayRetry) return readAnswer(status, text);
  }
}

/**
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export const post = (path, body, signal) => request(path, { method: "POST", body, signal });

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function send(url, options) {
  try {
    const response = await fetch(url, options);
    return { status: response.status, text: await response.text() };
  } catch {
    options.signal?.throwIfAborted();
    throw new ApiError({ code: UNREACHABLE, detail: "" });
  }
}

/**
 * @param {number} status
 * @param {string} text
 */
function readAnswer(status, text) {
  if (status === 204) return null;
  const answer = parseKeepingCounts(text);
  if (answer && status < 300) return answer;
  // A proxy's error page is not a problem document.
  const problem = answer?.detail ? answer : { code: "unexpected", detail: `HTTP ${status}` };
  throw new ApiError(problem, status);
}

/**
 * Counts can pass 2^53, so they are read as strings of digits.
 * @param {string} text
 */
function parseKeepingCounts(text) {
  try {
    return JSON.parse(text.replace(/"(count|unique)":\s*(\d+)/g, '"$1":"$2"'));
  } catch {
    return undefined;
  }
}
