// Draws the editor's side of a draft: the brushes, the buttons, and what the server makes of the regions.

import { element, input, radioButton, range, setEnabled, setText, typedElement } from "../dom.js";
import { formatList, sentences, t, withStars } from "../text/language.js";
import { LETTERS, UNPAINTED, inOrder } from "./map.js";
import { swatch } from "./names.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../net/task.js").Task["state"]} TaskState */

/**
 * @param {State} state
 * @param {{examiner: TaskState, worker: TaskState}} requests
 */
export function drawEditor(state, { examiner, worker }) {
  const { setup, verdict, repainted, isImported } = state;
  const hasBlanks = setup.regions.includes(UNPAINTED);
  typedElement("draft-size", HTMLSelectElement).value = String(setup.n);
  typedElement("draft-stars", HTMLSelectElement).value = String(setup.stars ?? 1);
  input("show-solution").checked = state.showsSolution;
  drawBrushes(state);
  setEnabled(element("fill"), hasBlanks && inOrder(setup.regions).length > 0);
  setEnabled(element("finish"), hasBlanks && worker !== "running");
  setEnabled(element("repair"), verdict !== undefined && !verdict.unique && worker !== "running");
  setEnabled(element("play-draft"), verdict?.outcome === "solved");
  setText("use-stars", t("useStars", { stars: verdict?.likely_stars ?? 1 }));
  if (setup.puzzle) return;
  const [headline, detail] = describe(state, examiner === "failed");
  const count = repainted.length;
  setText("regions-status", headline);
  const remarks = sentences(isImported && t(state.picture ? "checkPicture" : "checkImport"), count > 0 && t("repaired", { count }), detail);
  setText("regions-detail", withStars(remarks, setup.stars));
}

/** @param {State} state */
function drawBrushes({ setup: { n, colours }, brush }) {
  const group = element("brush");
  if (group.dataset.colours !== String(colours)) {
    group.dataset.colours = String(colours);
    group.style.setProperty("--columns", String(Math.ceil(n / 2)));
    group.replaceChildren(...range(n).map((region) => radioButton("brush", String(region), swatch(region, colours))));
  }
  group.querySelectorAll("input")[brush].checked = true;
}

/**
 * @param {State} state
 * @param {boolean} hasFailed
 * @returns {[headline: string, detail?: string]}
 */
function describe({ setup: { n, regions }, verdict }, hasFailed) {
  const unused = range(n).filter((region) => !regions.includes(region));
  const left = regions.filter((region) => region === UNPAINTED).length;
  if (unused.length === n) return [t("paintRegions", { n }), t("paintHelp")];
  const letters = formatList(unused.map((region) => LETTERS[region]), "conjunction");
  if (unused.length > 0) return [t("regionsSoFar", { painted: n - unused.length, n }), t("regionsUnused", { letters })];
  if (left > 0) return [t("squaresLeft", { left }), t("fillHelp")];
  if (!verdict) return [t(hasFailed ? "checkFailed" : "checking")];
  const { outcome, unique, grade, likely_stars: stars } = verdict;
  if (stars) return [t("likelyStars", { stars }), t("likelyStarsHelp")];
  if (outcome === "impossible") return [t("noSolution"), t("repairHelp")];
  if (unique === false) return [t("severalSolutions"), t("severalHelp")];
  if (!unique || !grade) return [t("solutionsUnknown"), t("outOfTime")];
  if (grade === "unknown") return [t("uniqueSolution"), t("gradeUnknown")];
  if (grade === "search") return [t("uniqueSolution"), t("needsSearch")];
  return [t("uniqueGraded", { difficulty: t(grade) }), t("readyToPlay")];
}
