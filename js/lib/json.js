// Requests as JSON. `JSON.stringify` would turn NaN into null and a Set into {}, and so ask another question.

import { invalid } from "./error.js";

/** No request nests as deep, so a value that does must contain itself. */
const MAX_DEPTH = 64;

/**
 * @param {unknown} value
 * @param {string} [field] The request's field that it is in.
 * @returns {string}
 */
export function toJson(value, field, depth = 0) {
  if (value === null || value === undefined) return "null";
  if (typeof value === "bigint") return String(value);
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return JSON.stringify(value);
  const name = field ?? "the request";
  if (depth > MAX_DEPTH) throw invalid(field, `${name} is nested too deeply, or contains itself`);

  const entries = entriesOf(value);
  if (entries) {
    const given = entries.filter(([, member]) => member !== undefined);
    const members = given.map(([key, member]) => `${JSON.stringify(String(key))}:${toJson(member, field ?? key, depth + 1)}`);
    return `{${members.join(",")}}`;
  }
  if (typeof value === "object" && Symbol.iterator in value) {
    const items = Array.from(/** @type {Iterable<unknown>} */ (value), (item) => toJson(item, field, depth + 1));
    return `[${items.join(",")}]`;
  }
  const what = typeof value === "number" ? value : `a ${kindOf(value)}`;
  throw invalid(field, `${name} has ${what}, which JSON cannot hold`);
}

/**
 * @param {unknown} value
 * @returns {[string, unknown][] | undefined}
 */
function entriesOf(value) {
  if (value instanceof Map) return [...value];
  return kindOf(value) === "Object" ? Object.entries(/** @type {object} */ (value)) : undefined;
}

/**
 * Such as "Object", "Date", or "Promise" where an `await` was forgotten.
 * @param {unknown} value
 */
const kindOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);
