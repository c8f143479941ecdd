// Brings a puzzle in from text, which the server reads, or from a picture, which never leaves the browser.

import { LARGEST_SIZE } from "../board/squares.js";
import { copyFrom } from "../clipboard.js";
import { element, input, onClick, onSubmit, setEnabled, setText, textArea } from "../dom.js";
import { linkIn } from "../link.js";
import { GRID_FAULTS, LONGEST_TEXT, misreadIn } from "../net/misread.js";
import { Task } from "../net/task.js";
import { t } from "../text/language.js";
import { blank, readSetup } from "./links.js";
import { SMALLEST_SIZE, isWhole, regionsOf, rowsOf } from "./map.js";
import { colourApart, colourLike } from "./palette.js";
import { pixelsOf } from "./picture/pixels.js";
import { readPicture } from "./picture/read.js";

/** @typedef {import("./map.js").Setup} Setup */
/** @typedef {import("../text/language.js").Key} Key */

/** @type {Record<string, Key>} */
const FAULTS = {
  ...GRID_FAULTS,
  region_count: "regionCount",
  address: "badAddress",
  too_small: "regionsSize",
  too_large: "regionsSize",
  blank_cell: "blankRegion",
};

export class Importer {
  /** @type {(() => string) | undefined} */
  #complaint;
  #task = new Task(() => {});
  #session;
  #onDraft;

  /**
   * @param {import("../board/session.js").Session<Setup>} session
   * @param {(draft: Setup) => void} onDraft
   */
  constructor(session, onDraft) {
    this.#session = session;
    this.#onDraft = onDraft;
    const text = textArea("import-text");
    onSubmit("import-form", () => this.#readText(text.value));
    text.addEventListener("input", () => {
      this.stop();
      this.draw();
    });
    onClick("copy-regions", () => {
      text.value = rowsOf(session.setup).join("\n");
      copyFrom("copy-regions", text);
    });
    onClick("choose-picture", () => input("picture").click());
    input("picture").addEventListener("change", () => {
      const [file] = input("picture").files ?? [];
      if (file) this.#readFile(file);
      // Or the same file could not be chosen again.
      input("picture").value = "";
    });
    document.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => {
      if (!element("regions-game").hidden) event.preventDefault();
    });
  }

  stop() {
    this.#task.stop();
    this.#complaint = undefined;
  }

  draw() {
    setText("import-remark", this.#complaint?.() ?? "");
    // The grid of an unfinished draft could not be loaded again. Its link can.
    setEnabled(element("copy-regions"), isWhole(this.#session.setup));
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    if (element("regions-game").hidden || !data || document.querySelector("dialog[open]")) return;
    const text = data.getData("text/plain");
    // A spreadsheet copies its cells both as text and as a picture.
    const file = /[\t\n]./.test(text) ? undefined : data.files[0];
    if (!file && (!text.trim() || event.target === textArea("import-text"))) return;
    event.preventDefault();
    if (file) return this.#readFile(file);
    textArea("import-text").value = text;
    this.#readText(text);
  }

  /** @param {() => string} complaint It is said above the board too, since a paste can come from anywhere. */
  #refuse(complaint) {
    this.#complaint = complaint;
    this.#session.say(complaint);
  }

  /** @param {string} text */
  #readText(text) {
    this.stop();
    const sizes = { smallest: SMALLEST_SIZE, largest: LARGEST_SIZE };
    if (text.length > LONGEST_TEXT) return this.#refuse(() => t("regionsSize", sizes));
    const link = linkIn(text, "regions");
    if (link) {
      const setup = this.#session.resumed(readSetup(link));
      return link.isDamaged || link.isBare ? this.#refuse(() => t("pastedLinkDamaged")) : this.#session.load(setup);
    }
    this.#task.run(async (client) => {
      try {
        /** @type {{regions: string[], stars: number, queens?: Setup["queens"], blocked?: Setup["blocked"]}} */
        const { regions: rows, stars, queens = [], blocked = [] } = await client.post("regions/check", { regions: text });
        // The page plays with one star only.
        if (stars > 1) return this.#refuse(() => t("badAddress"));
        const map = { n: rows.length, regions: regionsOf(rows) };
        const draft = { ...blank(map.n), ...map, colours: colourApart(map) };
        if (queens.length + blocked.length === 0) return this.#onDraft(draft);
        // A draft has no place for clues, so the board opens for play, with them as its first marks.
        this.#session.load({ ...draft, queens, blocked, puzzle: { queens: 0, blocked: 0 } });
      } catch (error) {
        const misread = misreadIn(error);
        this.#refuse(() => t(FAULTS[misread.fault] ?? "notRegions", { ...sizes, ...misread }));
      }
    });
  }

  /** @param {File} file */
  #readFile(file) {
    this.stop();
    this.#session.say(() => t("readingPicture"));
    this.#task.run(async (client) => {
      const pixels = await pixelsOf(file);
      // This lets the words above be drawn, and ends the work if the board has changed meanwhile.
      await client.pause(0);
      const found = pixels && readPicture(pixels);
      if (!found) return this.#refuse(() => t(pixels ? "noBoardFound" : "notAPicture"));
      const { n, regions, colours } = found;
      this.#onDraft({ ...blank(n), regions, colours: colours ? colourLike(colours, n) : colourApart(found) });
    });
  }
}
