// Brings a puzzle in from text, which the server reads, or from a picture, which never leaves the browser.

import { LARGEST_SIZE } from "../board/squares.js";
import { copyFrom } from "../clipboard.js";
import { element, input, onClick, onSubmit, setEnabled, setText, textArea, typedElement } from "../dom.js";
import { readLinkIn } from "../link.js";
import { GRID_FAULTS, LONGEST_TEXT, misreadIn } from "../net/misread.js";
import { Task } from "../net/task.js";
import { revealBoard } from "../steady.js";
import { t } from "../text/language.js";
import { blank, readSetup } from "./links.js";
import { MOST_STARS, SMALLEST_SIZE, isWhole, rowsOf } from "./map.js";
import { colourApart, colourLike } from "./palette.js";
import { cropped, isCanvasScrambled, pixelsOf } from "./picture/pixels.js";
import { readPicture } from "./picture/read.js";
import { draftOf } from "./requests.js";

/** @typedef {import("./map.js").Setup} Setup */
/** @typedef {import("../text/language.js").Key} Key */
/** @typedef {import("./state.js").Action | import("../board/state.js").BoardAction<Setup>} Action */

/** @type {Record<string, Key>} */
const FAULTS = {
  ...GRID_FAULTS,
  region_count: "regionCount",
  address: "badAddress",
  too_small: "regionsSize",
  too_large: "regionsSize",
  blank_cell: "blankRegion",
};
const LIMITS = { smallest: SMALLEST_SIZE, largest: LARGEST_SIZE, most: MOST_STARS };

/** @type {import("./picture/pixels.js").Pixels | undefined} What the canvases hold. */
let drawn;

/** @param {import("./state.js").State} state */
export function drawImport({ setup, complaint, picture, isEnlarged }) {
  setText("import-remark", complaint ? t(complaint.text, complaint.values) : "");
  // The grid of an unfinished draft could not be loaded again. Its link can.
  setEnabled(element("copy-regions"), isWhole(setup));
  element("original").hidden = !picture || Boolean(setup.puzzle);
  element("original").setAttribute("aria-pressed", String(Boolean(isEnlarged)));
  if (!isEnlarged && document.activeElement === element("enlarged")) element("original").focus({ preventScroll: true });
  element("enlarged").hidden = !isEnlarged;
  if (!picture || picture === drawn) return;
  drawn = picture;
  const { width, height, data } = picture;
  const image = new ImageData(new Uint8ClampedArray(data), width, height);
  for (const id of ["original-small", "original-large"]) {
    const canvas = Object.assign(typedElement(id, HTMLCanvasElement), { width, height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}

export class Importer {
  #task = new Task(() => {});
  #dispatch;

  /**
   * @param {() => Setup} shown
   * @param {(action: Action) => void} dispatch
   */
  constructor(shown, dispatch) {
    this.#dispatch = dispatch;
    const text = textArea("import-text");
    onSubmit("import-form", () => this.#readText(text.value));
    text.addEventListener("input", () => {
      this.stop();
      dispatch({ type: "refused", complaint: undefined });
    });
    onClick("copy-regions", () => {
      const { n, stars = 1 } = shown();
      text.value = [...(stars > 1 ? [`${n} ${n} ${stars}`] : []), ...rowsOf(shown())].join("\n");
      copyFrom("copy-regions", text);
    });
    for (const id of ["original", "enlarged"]) onClick(id, () => dispatch({ type: "togglePicture" }));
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

  /**
   * @param {Key} text
   * @param {Record<string, string | number>} [values]
   */
  #refuse(text, values) {
    this.#dispatch({ type: "refused", complaint: { text, values: { ...LIMITS, ...values } } });
  }

  /** @param {Action} action */
  #accept(action) {
    this.#dispatch(action);
    revealBoard();
  }

  /** @param {string} text */
  #readText(text) {
    this.stop();
    if (text.length > LONGEST_TEXT) return this.#refuse("regionsSize");
    const linked = readLinkIn(text, "regions", readSetup);
    if (linked?.link.isDamaged || linked?.link.isBare) return this.#refuse("pastedLinkDamaged");
    if (linked) return this.#accept({ type: "load", setup: linked.value });
    this.#task.run(async (client) => {
      try {
        const { regions, stars, queens = [], blocked = [] } = await client.post("regions/check", { regions: text });
        if (stars > MOST_STARS) return this.#refuse("tooManyStars");
        const draft = draftOf(regions, stars);
        // A board with clues is there to be played, with them as its first marks.
        const hasClues = queens.length + blocked.length > 0;
        this.#accept({ type: "imported", setup: hasClues ? { ...draft, queens, blocked, puzzle: { queens: 0, blocked: 0 } } : draft });
      } catch (error) {
        const misread = misreadIn(error);
        this.#refuse(FAULTS[misread.fault] ?? "notRegions", misread);
      }
    });
  }

  /** @param {File} file */
  #readFile(file) {
    if (isCanvasScrambled()) return this.#refuse("canvasScrambled");
    this.#dispatch({ type: "say", message: { text: "readingPicture" } });
    this.#task.run(async (client) => {
      const pixels = await pixelsOf(file);
      // This lets the words above be drawn, and ends the work if the board has changed meanwhile.
      await client.pause(0);
      if (!pixels) return this.#refuse("notAPicture");
      const found = readPicture(pixels);
      if ("fault" in found) return this.#refuse(found.fault);
      const { n, regions, colours, queens, blocked, frame } = found;
      const setup = { ...blank(n), regions, queens, blocked, colours: colours ? colourLike(colours, n) : colourApart(found) };
      this.#accept({ type: "imported", setup, picture: cropped(pixels, frame) });
    });
  }
}
