// One exchange with the server. Everything else reaches it through a Task.

import { askForKey, authorization } from "./api-key.js";
import { showCall } from "./curl.js";
import { Failure, failureOf } from "./failure.js";

/** @typedef {import("./schema.js").components["schemas"]} Schemas */
/** @typedef {import("./schema.js").paths} Paths */
/** @typedef {{[P in keyof Paths]: Paths[P] extends {post: object} ? (P extends `/${infer R}` ? R : never) : never}[keyof Paths]} Route */
/**
 * @template {Route} R
 * @typedef {NonNullable<Paths[`/${R}`]["post"]["requestBody"]>["content"]["application/json"]} Question
 */
/**
 * @template {Route} R
 * @typedef {Paths[`/${R}`]["post"]["responses"][200]["content"]["application/json"]} Answer
 */
/**
 * @typedef {object} Exchange
 * @property {string} method
 * @property {string} path Relative, so that the page works behind a path prefix.
 * @property {object} [body]
 * @property {AbortSignal} [signal] Once it is aborted the exchange throws, so a late answer reaches nobody.
 * @property {number} [timeoutMs] Without it, the exchange waits for as long as the server does.
 * @property {boolean} [quiet] Keeps housekeeping out of the curl panel.
 */

/**
 * @param {Exchange} request
 * @returns {Promise<unknown>}
 */
export async function exchange({ method, path, body, signal, timeoutMs, quiet }) {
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
    const options = { method, headers, body: json, keepalive: method === "DELETE" };
    const { status, text } = await send(url, options, signal, timeoutMs);
    signal?.throwIfAborted();
    const hasNewKey = status === 401 && (credentials !== authorization() || (await askForKey()));
    signal?.throwIfAborted();
    if (!hasNewKey) return readAnswer(status, text);
  }
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {AbortSignal | undefined} signal
 * @param {number | undefined} timeoutMs It covers the body too, which can stall after the headers.
 */
async function send(url, options, signal, timeoutMs) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = timeoutMs && setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { ...options, cache: "no-store", signal: controller.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    signal?.throwIfAborted();
    throw new Failure(controller.signal.aborted ? "noAnswer" : "unreachable");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @param {number} status
 * @param {string} text
 */
function readAnswer(status, text) {
  if (status === 204) return null;
  const answer = parseJson(text);
  if (answer && status < 300) return answer;
  throw failureOf(answer, status);
}

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
