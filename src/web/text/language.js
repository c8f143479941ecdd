// The page's language, and numbers and lists written in it.

import { element } from "../dom.js";
import { recall, remember } from "../storage.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** @typedef {keyof typeof en} Key */

const ENGLISH = { tag: "en", name: "English", texts: en, starWords: [["queen", "star"], ["Queen", "Star"]] };
const CHINESE = { tag: "zh-Hans", name: "中文", texts: zh, starWords: [["个皇后", "颗星"], ["皇后", "星"]] };
const SECONDS_IN = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60 };

const preferred = recall("localStorage", "language") ?? navigator.language;
let language = preferred.startsWith("zh") ? CHINESE : ENGLISH;
const otherLanguage = () => (language === ENGLISH ? CHINESE : ENGLISH);

/**
 * The text for a key, with each `{name}` filled in.
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const text = language.texts[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  // Chinese sets a blank off with spaces, which only belong there if it is filled with Latin letters or digits.
  return text.replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, "$1");
}

/**
 * Where several go in a row, the pieces are called stars.
 * @param {string} text
 */
export function withStars(text, stars = 1) {
  return stars > 1 ? language.starWords.reduce((worded, [queen, star]) => worded.replaceAll(queen, star), text) : text;
}

export function switchLanguage() {
  language = otherLanguage();
  remember("localStorage", "language", language.tag);
  translatePage();
}

/** @param {Element} node It names its text in `data-text`. */
export function translate(node) {
  node.textContent = t(/** @type {Key} */ (node.getAttribute("data-text")));
}

/** Fills in the texts that the markup names. */
export function translatePage() {
  document.documentElement.lang = language.tag;
  document.querySelectorAll("[data-text]").forEach(translate);
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", t(/** @type {Key} */ (node.getAttribute("data-label"))));
  }
  element("language").textContent = otherLanguage().name;
  element("language").lang = otherLanguage().tag;
}

/** @param {(string | false | null | undefined)[]} parts Missing ones are skipped. */
export const sentences = (...parts) => parts.filter(Boolean).join(t("sentenceGap"));

/** @param {(string | false | null | undefined)[]} parts Missing ones are skipped. */
export const phrases = (...parts) => parts.filter(Boolean).join(t("phraseGap"));

/**
 * @param {(number | string)[]} items
 * @param {Intl.ListFormatType} type
 */
export const formatList = (items, type) =>
  new Intl.ListFormat(language.tag, { type }).format(items.map(String));

/** @param {string | number} count */
export const formatCount = (count) => BigInt(count).toLocaleString(language.tag);

/**
 * A count in about four characters.
 * @param {number} count
 */
export const formatBriefly = (count) =>
  count < 10_000 ? String(count) : count.toLocaleString(language.tag, { notation: "compact" });

/** @param {string} day As YYYY-MM-DD. */
export const formatDay = (day) =>
  new Date(day).toLocaleDateString(language.tag, { dateStyle: "medium", timeZone: "UTC" });

/**
 * Three significant digits, with a power of ten once the zeros would be hard to count.
 * @param {number} value
 */
export function formatEstimate(value) {
  if (value < 1e9) return value.toLocaleString(language.tag, { maximumSignificantDigits: 3 });
  const [mantissa, exponent] = value.toExponential(2).split("e+");
  const raised = [...exponent].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${mantissa}\u00a0×\u00a010${raised}`;
}

/** @param {number} seconds */
export function formatClock(seconds) {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const [first, ...rest] = [...(hours > 0 ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {number} seconds */
export function formatDuration(seconds) {
  const fitting = Object.entries(SECONDS_IN).find(([, length]) => seconds >= 2 * length);
  const [unit, length] = fitting ?? ["second", 1];
  return Math.ceil(seconds / length).toLocaleString(language.tag, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: 2,
  });
}

/** @typedef {{limited_by?: "time" | "memory" | null}} Limited An answer that may be incomplete. */

/**
 * What kept an answer from being complete, if anything did.
 * @param {Limited | undefined} answer
 */
export const limitText = (answer) =>
  answer?.limited_by ? t(answer.limited_by === "memory" ? "outOfMemory" : "outOfTime") : "";
