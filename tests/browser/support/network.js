// The network between a browser and the server: a reverse proxy that a test can slow down or break.
// It serves the page from `src/web`, so that a change there needs no rebuild.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";

const WEB = new URL("../../../src/web/", import.meta.url);
export const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Network {
  /** Added to every API call. */
  latencyMs = 0;
  /** Each API call so far, as "POST /nqueens {…}". Rules are matched against the same text. */
  calls = [];
  #rules = [];
  #open = new Set();
  #server = http.createServer((request, response) => {
    this.#handle(request, response).catch(() => response.destroy());
  });
  #upstream;
  #prefix;
  #policy;

  /** Resolves to the page's URL. */
  async start(upstream, prefix) {
    [this.#upstream, this.#prefix] = [upstream, prefix];
    this.#policy = (await fetch(upstream)).headers.get("content-security-policy");
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}${prefix}/`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Resolves once the page has stopped calling. */
  async settled() {
    let calls;
    do {
      calls = this.calls.length;
      await delay(60);
    } while (this.#open.size > 0 || this.calls.length > calls);
  }

  /** Lifts every rule. */
  mend() {
    this.#rules = [];
  }

  /** Drops the connection of each matching call. */
  drop(pattern) {
    this.#add(pattern, (response) => response.destroy());
  }

  /** Drops the calls that are under way, as a load balancer does to silent ones. */
  cutOff() {
    for (const response of this.#open) response.destroy();
  }

  goOffline() {
    this.drop(/./);
    this.cutOff();
  }

  hang(pattern) {
    this.#add(pattern, () => {});
  }

  /** Makes up the answer. */
  answer(pattern, status, body, times) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    this.#add(pattern, (response) => response.writeHead(status).end(text), times);
  }

  /** Changes the server's answer. */
  rewrite(pattern, changes) {
    this.#add(pattern, async (response, forward) => {
      response.end(JSON.stringify({ ...JSON.parse(await buffer(await forward())), ...changes }));
    });
  }

  /** Holds back the next matching answer. `arrived` resolves once the server has given it. */
  hold(pattern) {
    let arrive, deliver;
    const arrived = new Promise((resolve) => (arrive = resolve));
    const released = new Promise((resolve) => (deliver = resolve));
    const act = async (response, forward) => {
      const answer = await forward();
      const body = await buffer(answer);
      arrive();
      await released;
      response.writeHead(answer.statusCode, answer.headers).end(body);
    };
    this.#add(pattern, act, 1);
    return { arrived, deliver };
  }

  #add(pattern, act, times = Infinity) {
    this.#rules.unshift({ pattern, act, times });
  }

  async #handle(request, response) {
    if (!request.url.startsWith(`${this.#prefix}/`)) return response.writeHead(404).end();
    const route = request.url.slice(this.#prefix.length);
    if (route === "/" || route.startsWith("/web/")) return this.#serveFile(route.slice(5) || "index.html", response);

    // A browser's hang-up has to reach the server, which stops a count that nobody waits for.
    const hangUp = new AbortController();
    this.#open.add(response);
    response.on("close", () => {
      this.#open.delete(response);
      if (!response.writableEnded && request.method !== "DELETE") hangUp.abort();
    });
    const body = await buffer(request);
    const call = `${request.method} ${route} ${body}`;
    this.calls.push(call);
    await delay(this.latencyMs);
    const forward = () =>
      new Promise((resolve, reject) => {
        const headers = { ...request.headers, ...(this.#prefix && { "x-forwarded-prefix": this.#prefix }) };
        const options = { method: request.method, headers, signal: hangUp.signal, agent: false };
        http.request(this.#upstream + route, options, resolve).on("error", reject).end(body);
      });
    const rule = this.#rules.find(({ pattern, times }) => times > 0 && pattern.test(call));
    if (rule) {
      rule.times--;
      return rule.act(response, forward);
    }
    const answer = await forward();
    const content = await buffer(answer);
    response.writeHead(answer.statusCode, answer.headers).end(content);
  }

  async #serveFile(name, response) {
    const content = await readFile(new URL(name, WEB));
    const type = `${MEDIA_TYPES[path.extname(name)]}; charset=utf-8`;
    response.writeHead(200, { "content-type": type, "content-security-policy": this.#policy }).end(content);
  }
}
