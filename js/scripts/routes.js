// The package's functions and types, from openapi.yaml. So a new route needs nothing written here.

import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const GAMES = ["nqueens", "regions", "zhangqi"];
/** These only mean something to a server. */
const SERVER_FIELDS = ["cached", "elapsed_ms", "wait_ms"];
const NOTICE = "// Generated from openapi.yaml.\n\n";

/** @typedef {{content: {"application/json": {schema: {$ref: string}}}}} Body */
/** @typedef {{summary: string, requestBody: Body, responses: {200: Body}}} Operation */
/** @typedef {{properties?: Record<string, unknown>, required?: string[], allOf?: Schema[], example?: unknown}} Schema */
/** @typedef {{name: string, path: string, operation: Operation}} Route */

/**
 * @param {string} yaml The text of openapi.yaml.
 * @returns {Promise<Record<string, string>>} Each file's text, by its name.
 */
export async function routeFiles(yaml) {
  const spec = parse(yaml);
  Object.values(spec.components.schemas).forEach(dropServerFields);

  /** @param {(route: Route) => string} member */
  const byGame = (member) => GAMES.map((game) => `  ${game}: {\n${routesOf(spec.paths, game).map(member).join("")}  },\n`).join("");
  const functions = byGame(({ name, path }) => `    ${name}: ask(${JSON.stringify(path)}),\n`);
  const aliases = Object.keys(spec.components.schemas).map((name) => `export type ${name} = components["schemas"]["${name}"];\n`);
  return {
    "routes.js": `${NOTICE}export const routes = (ask) => ({\n${functions}});\n`,
    "schemas.d.ts": NOTICE + astToString(await openapiTS({ ...spec, paths: {} })) + aliases.join(""),
    "routes.d.ts": `${NOTICE}import type { Options } from "../lib/index.js";
import type * as Schemas from "./schemas.js";

export interface Routes {
${byGame(signature)}}

export function routes(ask: (path: string) => (request?: object, options?: Options) => Promise<unknown>): Routes;
`,
  };
}

/**
 * @param {Record<string, {post: Operation}>} paths
 * @param {string} game
 * @returns {Route[]}
 */
function routesOf(paths, game) {
  const own = Object.keys(paths).filter((path) => path.split("/")[1] === game);
  return own.map((path) => ({ name: path.split("/")[2] ?? "count", path, operation: paths[path].post }));
}

/** @param {Route} route */
function signature({ name, operation }) {
  const typeOf = (/** @type {Body} */ body) => `Schemas.${body.content["application/json"].schema.$ref.split("/").at(-1)}`;
  const request = typeOf(operation.requestBody);
  const answer = typeOf(operation.responses[200]);
  return `    /** ${operation.summary}. */\n    ${name}(request?: ${request}, options?: Options): Promise<${answer}>;\n`;
}

/** @param {Schema} schema */
function dropServerFields(schema) {
  for (const field of SERVER_FIELDS) delete schema.properties?.[field];
  schema.required &&= schema.required.filter((field) => !SERVER_FIELDS.includes(field));
  schema.allOf?.forEach(dropServerFields);
}
