// Follows a finger or a mouse that is dragged across a board.

import { cellOf } from "../board/squares.js";

/** In pixels. A tap that slips this little over a border is still a tap. */
const SLIP = 8;

export class Strokes {
  /** @type {number[]} The cells of the drag that is under way, from where it began. */
  cells = [];
  /** @type {{id: number, start: PointerEvent, last: PointerEvent} | undefined} */
  #press;
  #hasJustEnded = false;
  #board;
  #size;
  #onChange;

  /**
   * @param {HTMLElement} board
   * @param {() => number} size
   * @param {() => void} onChange
   * @param {(cells: number[]) => void} onStroke
   */
  constructor(board, size, onChange, onStroke) {
    this.#board = board;
    this.#size = size;
    this.#onChange = onChange;
    board.addEventListener("pointerdown", (event) => {
      this.#hasJustEnded = false;
      // A second finger is a pinch.
      this.cancel();
      if (event.isPrimary && event.button === 0) this.#press = { id: event.pointerId, start: event, last: event };
    });
    window.addEventListener("pointermove", (event) => this.#follow(event));
    window.addEventListener("pointercancel", () => this.cancel());
    window.addEventListener("pointerup", () => {
      const { cells } = this;
      [this.cells, this.#press, this.#hasJustEnded] = [[], undefined, cells.length > 0];
      if (cells.length > 0) onStroke(cells);
    });
    // A drag that ends where it began is followed by a click. The keyboard's clicks have no count.
    board.addEventListener("click", (event) => this.#hasJustEnded && event.detail > 0 && event.stopPropagation(), true);
  }

  cancel() {
    const wasDragging = this.cells.length > 0;
    [this.cells, this.#press] = [[], undefined];
    if (wasDragging) this.#onChange();
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (this.#press?.id !== event.pointerId) return;
    const { start, last } = this.#press;
    const isTap = this.cells.length === 0;
    if (isTap && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLIP) return;
    const cells = [...new Set([...this.cells, ...this.#cellsBetween(isTap ? start : last, event)])];
    this.#press.last = event;
    if (cells.length <= Math.max(1, this.cells.length)) return;
    this.cells = cells;
    this.#onChange();
  }

  /**
   * A quick hand crosses several squares between two events.
   * @param {PointerEvent} from
   * @param {PointerEvent} to
   */
  #cellsBetween(from, to) {
    const [n, box] = [this.#size(), this.#board.getBoundingClientRect()];
    const [a, b] = [from, to].map(({ clientX, clientY }) => [
      ((clientY - box.y) / box.height) * n,
      ((clientX - box.x) / box.width) * n,
    ]);
    const steps = Math.ceil(2 * Math.hypot(b[0] - a[0], b[1] - a[1])) || 1;
    return Array.from({ length: steps + 1 }, (_, step) => step / steps).flatMap((share) => {
      const [row, column] = [0, 1].map((axis) => Math.floor(a[axis] + (b[axis] - a[axis]) * share));
      return Math.min(row, column) >= 0 && Math.max(row, column) < n ? cellOf([row, column], n) : [];
    });
  }
}
