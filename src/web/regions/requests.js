// What the page asks the server about a region puzzle or a draft.

import { HINT_TIME_LIMIT_MS } from "../board/hint.js";
import { PUZZLE_TIME_LIMIT_MS, playedOf } from "../board/squares.js";
import { problemOf } from "../net/failure.js";
import { blank } from "./links.js";
import { regionsOf, rowsOf } from "./map.js";
import { colourApart } from "./palette.js";

/** @typedef {import("../net/task.js").Client} Client */
/** @typedef {import("./map.js").Setup} Setup */
/** @typedef {import("./state.js").Action} Action */

const TIME_LIMIT_MS = 5000;
const REPAIR_TIME_LIMIT_MS = 10_000;

/** @type {Record<string, import("../text/language.js").Key>} */
const DESIGN_FAULTS = {
  too_many_regions: "designTooManyRegions",
  too_many_pockets: "designTooManyPockets",
  small_pocket: "designSmallPocket",
  no_solution: "designNoSolution",
  not_a_puzzle: "designNotAPuzzle",
};

/**
 * One star goes unsaid, so that the server tells if more are likely.
 * @param {Setup} setup
 */
const starsOf = ({ stars = 1 }) => (stars > 1 ? stars : undefined);

/** @param {Setup} setup */
const questionOf = (setup) => ({ regions: rowsOf(setup), stars: starsOf(setup) });

/**
 * @param {string[]} rows
 * @param {number | undefined} stars
 * @returns {Setup}
 */
export function draftOf(rows, stars) {
  const map = { n: rows.length, regions: regionsOf(rows) };
  return { ...blank(map.n), ...map, stars, colours: colourApart(map) };
}

/**
 * @param {Client} client
 * @param {import("../board/daily.js").Order} order
 */
export async function fetchPuzzle(client, { day, ...order }) {
  const { regions } = await client.post("regions/puzzle", { ...order, time_limit_ms: PUZZLE_TIME_LIMIT_MS });
  const puzzle = { difficulty: order.difficulty, day, queens: 0, blocked: 0 };
  return regions ? { ...draftOf(regions, order.stars), puzzle } : undefined;
}

/**
 * @param {Client} client
 * @param {Setup} setup
 */
export const fetchHint = (client, setup) =>
  client.post("regions/explain", { ...questionOf(setup), played: playedOf(setup), time_limit_ms: HINT_TIME_LIMIT_MS });

/**
 * How many solutions a draft has, and how hard it is if it has one.
 * @param {Client} client
 * @param {Setup} setup
 * @returns {Promise<import("./state.js").Verdict>}
 */
export async function examine(client, setup) {
  const question = { ...questionOf(setup), time_limit_ms: TIME_LIMIT_MS };
  const verdict = await client.post("regions/solve", question);
  if (!verdict.unique) return verdict;
  const { difficulty, limited_by: limit } = await client.post("regions/explain", { ...question, all: true });
  return { ...verdict, grade: difficulty ?? (limit ? "unknown" : "search") };
}

/**
 * @param {Client} client
 * @param {Setup} setup
 * @param {number} seed
 * @returns {Promise<Action>}
 */
export async function repair(client, setup, seed) {
  const question = { regions: rowsOf(setup), stars: setup.stars ?? 1, seed: seed || undefined, time_limit_ms: REPAIR_TIME_LIMIT_MS };
  const { outcome, regions, changed } = await client.post("regions/repair", question);
  if (regions && changed) return { type: "worked", rows: regions, changed };
  return { type: "gaveUp", message: { text: outcome === "impossible" ? "beyondRepair" : "timedOut" } };
}

/**
 * Has the server paint what is blank.
 * @param {Client} client
 * @param {Setup} setup
 * @param {number} seed
 * @returns {Promise<Action>}
 */
export async function finish(client, setup, seed) {
  try {
    const question = { design: rowsOf(setup), stars: starsOf(setup), seed, time_limit_ms: PUZZLE_TIME_LIMIT_MS };
    const { regions } = await client.post("regions/puzzle", question);
    return regions ? { type: "worked", rows: regions } : { type: "gaveUp", message: { text: "timedOut" } };
  } catch (error) {
    const problem = problemOf(error);
    if (problem?.status !== 422) throw error;
    return { type: "gaveUp", message: { text: DESIGN_FAULTS[problem.design?.fault ?? ""] ?? "designRefused" } };
  }
}
