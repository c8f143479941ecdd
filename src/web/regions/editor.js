// The editor's side of a draft: the brush, what the server makes of the regions, and their repair.

import { LARGEST_SIZE } from "../board/squares.js";
import { element, offerSizes, onClick, radioButton, range, setEnabled, setText, typedElement } from "../dom.js";
import { Task } from "../net/task.js";
import { showInSlot } from "../steady.js";
import { formatList, sentences, t } from "../text/language.js";
import { LETTERS, SMALLEST_SIZE, UNPAINTED, filled, inOrder, isWhole, regionsOf, renamedAsBefore, resized, rowsOf } from "./map.js";
import { swatch } from "./names.js";
import { colourApart, extended } from "./palette.js";

/** @typedef {import("./map.js").Setup} Setup */
/** @typedef {import("../board/squares.js").Square} Square */
/**
 * @typedef {object} Verdict
 * @property {"solved" | "impossible" | "unknown"} outcome
 * @property {number[] | null} solution
 * @property {boolean | null} unique
 * @property {number[] | null} other
 * @property {import("../board/squares.js").Difficulty | "search" | "unknown"} [difficulty]
 */

const TIME_LIMIT_MS = 5000;
const REPAIR_TIME_LIMIT_MS = 10_000;

export class Editor {
  /** The region that a click paints. */
  brush = 0;
  /** @type {Verdict | undefined} */
  verdict;
  /** @type {Square[]} By the repair that made this draft. */
  repainted = [];
  /** Whether this draft has just been brought in, and so wants checking. */
  isImported = false;
  #attempts = 0;
  #paletteShown = "";
  #session;
  #examiner;
  #repairer;

  /**
   * @param {import("../board/session.js").Session<Setup>} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#examiner = new Task(onChange);
    this.#repairer = new Task(onChange);
    const size = typedElement("draft-size", HTMLSelectElement);
    offerSizes(size.id, SMALLEST_SIZE, LARGEST_SIZE);
    size.addEventListener("change", () => {
      const n = Number(size.value);
      session.play({ n, regions: resized(session.setup, n), colours: extended(session.setup.colours, n) });
    });
    element("brush").addEventListener("change", ({ target }) => {
      this.brush = Number(/** @type {HTMLInputElement} */ (target).value);
    });
    onClick("fill", () => session.play({ regions: filled(session.setup) }));
    onClick("repair", () => this.#repair());
    onClick("play-draft", () => this.#play());
  }

  stop() {
    this.#examiner.stop();
    this.#repairer.stop();
    [this.verdict, this.repainted, this.isImported] = [undefined, [], false];
  }

  /** Asks how many solutions the draft has, and how hard it is if it has one. */
  examine() {
    const { setup } = this.#session;
    if (this.brush >= setup.n) this.brush = 0;
    if (setup.puzzle || !isWhole(setup)) return;
    const question = { regions: rowsOf(setup), time_limit_ms: TIME_LIMIT_MS };
    this.#examiner.run(async (client) => {
      /** @type {Verdict} */
      const verdict = await client.post("regions/solve", question);
      if (verdict.unique) {
        const { difficulty, limited_by: limit } = await client.post("regions/explain", { ...question, all: true });
        verdict.difficulty = difficulty ?? (limit ? "unknown" : "search");
      }
      this.verdict = verdict;
    });
  }

  #repair() {
    const { setup } = this.#session;
    this.#repairer.run(async (client) => {
      // Another seed gives a repair that ran out of time a new chance.
      const question = { regions: rowsOf(setup), seed: this.#attempts || undefined, time_limit_ms: REPAIR_TIME_LIMIT_MS };
      const { outcome, regions, changed } = await client.post("regions/repair", question);
      if (outcome !== "solved") {
        this.#attempts++;
        return this.#session.say(() => t(outcome === "impossible" ? "beyondRepair" : "timedOut"));
      }
      this.#session.play({ regions: renamedAsBefore(setup, regionsOf(regions), changed) });
      showInSlot("regions-position");
      this.repainted = changed;
    });
    this.#session.say(() => t(this.#repairer.state === "failed" ? "repairFailed" : "repairing"));
  }

  #play() {
    const { setup } = this.#session;
    const grade = this.verdict?.difficulty;
    const puzzle = { difficulty: grade === "search" || grade === "unknown" ? undefined : grade, queens: 0, blocked: 0 };
    this.#session.load({ ...setup, colours: colourApart(setup, setup.colours), puzzle });
  }

  draw() {
    const { setup } = this.#session;
    const { verdict } = this;
    typedElement("draft-size", HTMLSelectElement).value = String(setup.n);
    this.#drawBrushes(setup);
    setEnabled(element("fill"), setup.regions.includes(UNPAINTED) && inOrder(setup.regions).length > 0);
    setEnabled(element("repair"), verdict !== undefined && !verdict.unique && this.#repairer.state !== "running");
    setEnabled(element("play-draft"), verdict?.outcome === "solved");
    if (setup.puzzle) return;
    const [headline, detail] = this.#describe(setup);
    const count = this.repainted.length;
    setText("regions-status", headline);
    setText("regions-detail", sentences(this.isImported && t("checkImport"), count > 0 && t("repaired", { count }), detail));
  }

  /** @param {Setup} setup */
  #drawBrushes({ n, colours }) {
    const group = element("brush");
    if (this.#paletteShown !== String(colours)) {
      this.#paletteShown = String(colours);
      group.style.setProperty("--columns", String(Math.ceil(n / 2)));
      group.replaceChildren(...range(n).map((region) => radioButton("brush", String(region), swatch(region, colours))));
    }
    group.querySelectorAll("input")[this.brush].checked = true;
  }

  /**
   * @param {Setup} setup
   * @returns {[headline: string, detail?: string]}
   */
  #describe({ n, regions }) {
    const unused = range(n).filter((region) => !regions.includes(region));
    const left = regions.filter((region) => region === UNPAINTED).length;
    if (unused.length === n) return [t("paintRegions", { n }), t("paintHelp")];
    const letters = formatList(unused.map((region) => LETTERS[region]), "conjunction");
    if (unused.length > 0) return [t("regionsSoFar", { painted: n - unused.length, n }), t("regionsUnused", { letters })];
    if (left > 0) return [t("squaresLeft", { left }), t("fillHelp")];
    if (!this.verdict) return [t(this.#examiner.state === "failed" ? "checkFailed" : "checking")];
    const { outcome, unique, difficulty } = this.verdict;
    if (outcome === "impossible") return [t("noSolution"), t("repairHelp")];
    if (unique === false) return [t("severalSolutions"), t("severalHelp")];
    if (!unique || !difficulty) return [t("solutionsUnknown"), t("outOfTime")];
    if (difficulty === "unknown") return [t("uniqueSolution"), t("gradeUnknown")];
    if (difficulty === "search") return [t("uniqueSolution"), t("needsSearch")];
    return [t("uniqueGraded", { difficulty: t(difficulty) }), t("readyToPlay")];
  }
}
