// Draws the board of either queens game: its squares, its coordinates, and the lines over them.

import { create, element, range, typedElement } from "../dom.js";
import { Grid } from "../grid.js";
import { Switch } from "../setting.js";
import { phrases, t, withStars } from "../text/language.js";
import { allSquares, cellOf } from "./squares.js";

/** @typedef {import("./squares.js").Square} Square */
/**
 * @typedef {object} Look
 * @property {import("../text/language.js").Key[]} marks Each is a CSS class, and a text for screen readers.
 * @property {string} classes Those that say nothing.
 * @property {string} title
 * @property {string} [region] For screen readers, before the marks.
 * @property {string} [remark] For screen readers, after them.
 * @property {string} [figure] Written in the middle.
 * @property {string} [letter] Written in a corner.
 * @property {string} [colour]
 */
/**
 * @typedef {object} Picture
 * @property {number} n
 * @property {number} [stars]
 * @property {(square: Square) => Look} lookOf
 * @property {{rank: (row: number) => string, file: (column: number) => string}} [coordinates]
 * @property {{a: Square, b: Square}[]} [conflicts]
 * @property {Record<string, (square: Square) => number | boolean>} [outlines] By CSS class. A line runs wherever
 *   the value changes.
 * @property {boolean} [isWhole] Whether all of the board must be in view, even with larger squares.
 */

/** In squares. A line of attack stops this far from each end's centre. */
const QUEEN_RADIUS = 0.32;
/** In pixels, at the smallest type that the page uses. */
const DIGIT_WIDTH = 8.5;
const FIGURE_GAP = 3;
const ZOOMED_SQUARE = 34;
const LABEL_WIDTH = 18;

export class BoardView {
  /** Whether the squares are too small for their figures, which are then left out. */
  isCramped = false;
  #part;
  #zoom;
  /** @type {HTMLElement | undefined} The square that keeps its place when the squares grow again after a hint. */
  #landmark;

  /**
   * @param {string} game
   * @param {(cell: number) => void} onPress
   * @param {() => void} redraw
   */
  constructor(game, onPress, redraw) {
    this.#part = (/** @type {string} */ name) => element(`${game}-${name}`);
    this.grid = new Grid(this.#part("board"), (cell) => {
      this.#landmark &&= this.grid.buttons[cell];
      onPress(cell);
    });
    this.lines = typedElement(`${game}-lines`, SVGSVGElement);
    this.#zoom = new Switch(`${game}-zoom`, "off");
    this.#zoom.onChange(redraw);
    this.#part("scroller").addEventListener("scroll", () => this.#drawEdges());
  }

  /** @param {(cell: number, key: string) => boolean} press It says if it used the key, which may be `RightClick`. */
  watchKeys(press) {
    /**
     * @param {Event} event
     * @param {string} key
     */
    const offer = (event, key) => {
      const cell = this.grid.indexOf(event);
      if (cell >= 0 && press(cell, key)) event.preventDefault();
    };
    this.#part("board").addEventListener("contextmenu", (event) => offer(event, "RightClick"));
    this.#part("board").addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey) offer(event, event.key);
    });
  }

  /** @param {Picture} picture */
  draw({ n, stars, lookOf, coordinates, conflicts = [], outlines = {}, isWhole = false }) {
    const place = this.#landmark?.getBoundingClientRect();
    const squares = allSquares(n);
    const looks = squares.map(lookOf);
    const isZoomed = this.#zoom.isOn && !isWhole;
    const digits = Math.max(...looks.map(({ figure }) => widthInDigits(figure ?? "")));
    const figureWidth = digits > 0 ? DIGIT_WIDTH * digits + FIGURE_GAP : 0;
    const smallest = isZoomed ? Math.max(ZOOMED_SQUARE, figureWidth + DIGIT_WIDTH) : 0;
    const frame = this.#part("frame");
    frame.style.setProperty("--columns", String(n));
    frame.style.setProperty("--digits", String(digits || 1));
    frame.style.setProperty("--smallest-square", `${smallest}px`);
    frame.classList.toggle("with-coordinates", Boolean(coordinates));
    this.grid.resize(n * n, n);
    const side = this.#part("board").clientWidth / n;
    this.isCramped = figureWidth > side && !isWhole;

    this.grid.buttons.forEach((button, cell) => this.#drawSquare(button, squares[cell], looks[cell], stars));
    const every = Math.ceil(LABEL_WIDTH / side);
    /** @param {((index: number) => string) | undefined} nameOf */
    const labels = (nameOf) => range(n).map((index) => create("span", "", (index % every === 0 && nameOf?.(index)) || ""));
    this.#part("ranks").replaceChildren(...labels(coordinates?.rank));
    this.#part("files").replaceChildren(...labels(coordinates?.file));
    this.#drawLines(n, outlines, conflicts);
    this.#keepPlace(isWhole, place);
    this.#drawEdges();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Square} square
   * @param {Look} look
   * @param {number | undefined} stars
   */
  #drawSquare(button, [row, column], { marks, classes, title, region, remark, figure, letter, colour }, stars) {
    const shown = this.isCramped ? "" : (figure ?? "");
    button.className = [classes, ...marks].join(" ");
    button.style.setProperty("--colour", colour ?? "");
    if (button.textContent !== shown) button.replaceChildren(...(shown ? [create("span", "", shown)] : []));
    button.title = title;
    button.parentElement?.setAttribute("data-letter", letter ?? "");
    const place = t("square", { row: row + 1, column: column + 1 });
    button.setAttribute("aria-label", phrases(place, region, ...marks.map((mark) => withStars(t(mark), stars)), remark));
  }

  /**
   * @param {number} n
   * @param {NonNullable<Picture["outlines"]>} outlines
   * @param {{a: Square, b: Square}[]} conflicts
   */
  #drawLines(n, outlines, conflicts) {
    /**
     * @param {string} className
     * @param {string} course
     */
    const path = (className, course) => {
      const line = document.createElementNS(this.lines.namespaceURI, "path");
      line.setAttribute("class", className);
      line.setAttribute("d", course);
      return line;
    };
    this.lines.setAttribute("viewBox", `0 0 ${n} ${n}`);
    this.lines.replaceChildren(
      ...Object.entries(outlines).flatMap(([name, valueAt]) => {
        const course = outline(n, valueAt);
        return [path(`${name} halo`, course), path(name, course)];
      }),
      ...conflicts.map(({ a, b }) => {
        const [down, across] = [0, 1].map((axis) => ((b[axis] - a[axis]) * QUEEN_RADIUS) / Math.hypot(b[0] - a[0], b[1] - a[1]));
        return path("conflict", `M${a[1] + 0.5 + across} ${a[0] + 0.5 + down}L${b[1] + 0.5 - across} ${b[0] + 0.5 - down}`);
      }),
    );
  }

  /**
   * @param {boolean} isWhole
   * @param {DOMRect | undefined} before Where the landmark was.
   */
  #keepPlace(isWhole, before) {
    const landmark = this.#landmark;
    this.#landmark = isWhole ? this.grid.buttons.find((button) => button.matches(".hintQueen, .hintCross, .toBlame")) : undefined;
    if (isWhole || !landmark || !before) return;
    const [after, board] = [landmark, this.#part("board")].map((box) => box.getBoundingClientRect());
    // It grows toward the board's middle, so that it covers its old place and stays in view.
    const scroller = this.#part("scroller");
    const scrollBar = scroller.offsetWidth - scroller.clientWidth;
    const growth = (after.width - before.width + scrollBar) / (board.width - after.width);
    const [left, top] = /** @type {const} */ (["x", "y"]).map((axis) => after[axis] - before[axis] + growth * (after[axis] - board[axis]));
    scroller.scrollBy({ left, top });
  }

  /** Shades each edge that has more of the board beyond it. */
  #drawEdges() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#part("scroller");
    const beyond = {
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
      top: scrollTop,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    this.#part("wood").dataset.more = Object.entries(beyond).flatMap(([edge, pixels]) => (pixels > 2 ? edge : [])).join(" ");
  }
}

/**
 * A figure may end in a letter or a Chinese character, which is wider than a digit.
 * @param {string} figure
 */
const widthInDigits = (figure) => figure.length + (/\D$/.test(figure) ? 0.5 : 0);

/**
 * An SVG path along each side of a square that has another value beyond it. Off the board, the value is `false`.
 * @param {number} n
 * @param {(square: Square) => number | boolean} valueAt
 */
function outline(n, valueAt) {
  const values = allSquares(n).map(valueAt);
  /** @param {Square} square */
  const at = (square) => square.every((index) => index >= 0 && index < n) && values[cellOf(square, n)];
  let course = "";
  for (const line of range(n + 1)) {
    for (const along of range(n)) {
      if (at([line - 1, along]) !== at([line, along])) course += `M${along} ${line}h1`;
      if (at([along, line - 1]) !== at([along, line])) course += `M${line} ${along}v1`;
    }
  }
  return course;
}
