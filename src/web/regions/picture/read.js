// Reads the regions in a screenshot: finds the grid, takes each cell's colour, and groups the cells.

import { allSquares, squareAt } from "../../board/squares.js";
import { UNPAINTED, inOrder, neighbours } from "../map.js";
import { background, distance, labAt, mean } from "./cells.js";
import { findLattices } from "./lattice.js";
import { readMarks } from "./marks.js";

/** @typedef {import("./pixels.js").Pixels} Pixels */
/** @typedef {import("./lattice.js").Lattice} Lattice */
/** @typedef {import("../palette.js").Lab} Lab */
/** @typedef {{cells: number[], colour: Lab}} Group */

/** In OKLab. Cells this close are never two regions' colours. */
const SAME_COLOUR = 1.6;
/** How much of a cell, on average, has its main colour. Where few lines show a grid, its cells must show it. */
const LEAST_FLATNESS = { ruled: 0.5, unruled: 0.88 };
/** In cells. Where along a side its line is weighed, and where to either hand. */
const CROSSINGS = [0.2, 0.35, 0.5, 0.65, 0.8];
const ACROSS = Array.from({ length: 33 }, (_, index) => (index - 16) / 100);
/** The ink that noise alone puts on a side, and how many times as much as a thin line a heavy one has. */
const STRAY_INK = 30;
const LEAST_JUMP = 1.25;
/** Ink is measured as if each line stood out from its cells by this much, in OKLab. */
const USUAL_CONTRAST = 80;
/** Regions' colours must be this many times as far apart as the furthest that were taken for one. */
const CLEAR_GAP = 1.8;
/** Of the flatness of an average cell. A cell with less lies across a border. */
const LEAST_EVENNESS = 0.55;
/** In OKLab. Most cells are this close to their region's colour. */
const MOST_SPREAD = 2.5;
/** Most borders part colours this far apart in OKLab, or this many times as far as a region's cells differ. */
const CLEAR_STEP = { distance: 6, spreads: 8 };
/** In cells. A board's side is at the picture's edge if it is nearer than the first, and clear of it past the second. */
const MARGIN = { none: 0.08, wide: 0.3 };
/** In cells. The least that must be left of a cropped column for its colours to show, and where they are taken. */
const SLIVER = { thinnest: 0.05, depth: 0.2 };
/** In OKLab. A colour with less is white or grey. */
const LEAST_CHROMA = 4;

/** @param {"noBoardFound" | "pictureUnsure" | "pictureCut"} fault The key of its text. */
const refusal = (fault) => ({ fault });

/**
 * Joins the closest groups until there are at most n, and no two look the same. That is clear if no join was a close call.
 * @param {Lab[]} colours
 * @param {number} n
 */
function groupByColour(colours, n) {
  /** @type {Group[]} */
  const groups = [];
  /** @type {(group: Group, cells: number[]) => void} */
  const add = (group, cells) => {
    group.cells.push(...cells);
    group.colour = mean(group.cells.map((cell) => colours[cell]));
  };
  colours.forEach((colour, cell) => {
    const twin = groups.find((group) => distance(group.colour, colour) < SAME_COLOUR / 2);
    if (twin) add(twin, [cell]);
    else groups.push({ cells: [cell], colour });
  });
  let widestJoin = 0;
  for (;;) {
    let closest = { a: 0, b: 0, gap: Infinity };
    for (let a = 0; a < groups.length; a++) {
      for (let b = a + 1; b < groups.length; b++) {
        const gap = distance(groups[a].colour, groups[b].colour);
        if (gap < closest.gap) closest = { a, b, gap };
      }
    }
    if (groups.length <= n && closest.gap >= SAME_COLOUR) {
      const labels = colours.map((_, cell) => groups.findIndex(({ cells }) => cells.includes(cell)));
      return { groups: labels, isClear: widestJoin < SAME_COLOUR || closest.gap > CLEAR_GAP * widestJoin };
    }
    widestJoin = Math.max(widestJoin, closest.gap);
    add(groups[closest.a], groups.splice(closest.b, 1)[0].cells);
  }
}

/**
 * Numbers the pieces that a board falls into.
 * @param {number} n
 * @param {(a: number, b: number) => boolean} isJoined For cells that share a side.
 */
function pieces(n, isJoined) {
  const labels = Array(n * n).fill(UNPAINTED);
  for (const first of labels.keys()) {
    const piece = labels[first] === UNPAINTED ? [first] : [];
    for (const cell of piece) {
      labels[cell] = first;
      const unvisited = neighbours(cell, n).filter((other) => labels[other] === UNPAINTED && !piece.includes(other));
      piece.push(...unvisited.filter((other) => isJoined(cell, other)));
    }
  }
  return labels;
}

/**
 * How much ink lies on each side between two cells. A line stands out less from a dimmed cell, which is allowed for.
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {Lab[]} colours
 */
function weighSides(pixels, lattice, colours) {
  const { n } = lattice.x;
  const sides = colours.flatMap((_, a) =>
    neighbours(a, n).filter((b) => b > a).map((b) => {
      const [row, column] = squareAt(b, n);
      const crossings = CROSSINGS.map((along) =>
        ACROSS.map((across) => {
          const [down, right] = b === a + 1 ? [along, across] : [across, along];
          const colour = labAt(pixels, lattice, row + down, column + right);
          return { colour, contrast: Math.min(distance(colour, colours[a]), distance(colour, colours[b])) };
        }),
      );
      return { a, b, crossings };
    }),
  );
  const boldest = sides.flatMap(({ crossings }) => crossings[0]).reduce((best, next) => (next.contrast > best.contrast ? next : best));
  return sides.map(({ a, b, crossings }) => {
    const contrast = Math.max(USUAL_CONTRAST / 3, Math.min(distance(boldest.colour, colours[a]), distance(boldest.colour, colours[b])));
    // A queen may reach into some of them.
    const least = Math.min(...crossings.map((samples) => samples.reduce((sum, sample) => sum + sample.contrast, 0)));
    return { a, b, ink: STRAY_INK + (least * USUAL_CONTRAST) / contrast };
  });
}

/**
 * The pieces between the heavy lines, if some lines are clearly heavier than the rest, and each parts two pieces.
 * @param {number} n
 * @param {{a: number, b: number, ink: number}[]} sides
 */
function groupByBorders(n, sides) {
  const levels = sides.map(({ ink }) => ink).sort((a, b) => a - b);
  const jumps = levels.slice(1).map((level, index) => level / levels[index]);
  const jump = Math.max(...jumps);
  if (jump <= LEAST_JUMP) return [];
  const heavy = sides.filter(({ ink }) => ink > levels[jumps.indexOf(jump)]);
  const walls = new Set(heavy.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const labels = pieces(n, (a, b) => !walls.has(`${a} ${b}`));
  return heavy.every(({ a, b }) => labels[a] !== labels[b]) ? labels : [];
}

/**
 * Whether the colours run into each other, as on wood or a heat map, so that any grouping of them is chance.
 * @param {number} n
 * @param {Lab[]} colours
 * @param {number[]} groups
 */
function isShaded(n, colours, groups) {
  const centres = inOrder(groups).map((_, group) => mean(colours.filter((_colour, cell) => groups[cell] === group)));
  const spreads = colours.map((colour, cell) => distance(colour, centres[groups[cell]]));
  const strays = spreads.filter((spread) => spread > MOST_SPREAD);
  const meanSpread = spreads.reduce((sum, spread) => sum + spread) / spreads.length;
  const clearStep = Math.min(CLEAR_STEP.distance, CLEAR_STEP.spreads * meanSpread);
  const steps = groups.flatMap((group, cell) =>
    neighbours(cell, n).flatMap((other) => (groups[other] === group ? [] : distance(colours[cell], colours[other]))),
  );
  return strays.length > colours.length / 5 || steps.filter((step) => step < clearStep).length > steps.length / 2;
}

/**
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {Lab[]} colours
 */
function readRegions(pixels, lattice, colours) {
  const { n } = lattice.x;
  const { groups, isClear } = groupByColour(colours, n);
  // Borders come first, since a selected or dimmed cell has a colour of its own. Some boards use a colour twice.
  const byColour = isShaded(n, colours, groups) ? [] : [groups, pieces(n, (a, b) => groups[a] === groups[b])];
  const readings = [groupByBorders(n, weighSides(pixels, lattice, colours)), ...(isClear ? byColour : [])];
  const labels = readings.find((reading) => inOrder(reading).length === n);
  if (!labels) {
    const joins = groups.flatMap((group, cell) => neighbours(cell, n).map((other) => groups[other] === group));
    // A table or a chessboard has a grid too.
    const isScattered = joins.filter(Boolean).length < joins.length / 4;
    const isBoard = !isScattered && [groups, ...readings].some((reading) => inOrder(reading).length > n / 2);
    return refusal(isBoard ? "pictureUnsure" : "noBoardFound");
  }
  const order = inOrder(labels);
  const regions = labels.map((label) => order.indexOf(label));
  const seen = order.map((label) => mean(colours.filter((_, cell) => labels[cell] === label)));
  return { n, regions, colours: inOrder(groups).length > n / 2 ? seen : undefined };
}

/**
 * Whether the cells along one side have more of the board's colours beyond them. Where there are no lines, or just a
 * sliver is left, only that shows a column that was left out to make a cropped board square.
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {Lab[]} colours
 */
function coloursGoOn(pixels, lattice, colours) {
  const { x, y } = lattice;
  const { n } = x;
  // A white or grey region proves nothing from afar, since the paper may have its colour.
  const hues = colours.filter(([, a, b]) => Math.hypot(a, b) > LEAST_CHROMA);
  /** @param {[number, number]} point In cells. */
  const isInPicture = ([row, column]) => {
    const left = x.start + column * x.pitch;
    const top = y.start + row * y.pitch;
    return Math.min(left, top) >= 0 && left < pixels.width && top < pixels.height;
  };
  return [[-1, 0], [1, 0], [0, -1], [0, 1]].some(([down, right]) => {
    const matches = allSquares(n).filter(([fromRow, fromColumn], cell) => {
      const row = fromRow + down;
      const column = fromColumn + right;
      const isOffBoard = Math.min(row, column) < 0 || Math.max(row, column) === n;
      /** @type {(depth: number) => [number, number]} The point that is so far past the middle of the cell's side. */
      const beyond = (depth) => [fromRow + 0.5 + down * (0.5 + depth), fromColumn + 0.5 + right * (0.5 + depth)];
      if (!isOffBoard || !isInPicture(beyond(SLIVER.thinnest))) return false;
      const seen = labAt(pixels, lattice, ...beyond(SLIVER.depth));
      return [colours[cell], ...hues].some((colour) => distance(seen, colour) < MOST_SPREAD);
    });
    return matches.length > n / 2;
  });
}

/**
 * Whether the board runs into one corner of the picture, with room on its other two sides. A row and a column may then
 * have been cropped off together, which leaves a square.
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 */
function isCornered({ width, height }, { x, y }) {
  /** @type {(span: import("./lattice.js").Span, length: number) => boolean} */
  const isLopsided = ({ start, pitch, n }, length) => {
    const margins = [start / pitch, (length - start) / pitch - n];
    return Math.min(...margins) < MARGIN.none && Math.max(...margins) > MARGIN.wide;
  };
  return isLopsided(x, width) && isLopsided(y, height);
}

/**
 * The board in a picture, with its marks, and its regions' colours if it has any; or else why it was not read.
 * @param {Pixels} pixels
 */
export function readPicture(pixels) {
  for (const lattice of findLattices(pixels)) {
    const { x, y } = lattice;
    const { n, pitch } = x;
    const cells = allSquares(n).map((square) => background(pixels, lattice, square));
    const flatness = cells.reduce((sum, cell) => sum + cell.flatness, 0) / cells.length;
    const isRuled = lattice.score > (n * n * pitch) / 2;
    if (flatness < LEAST_FLATNESS[isRuled ? "ruled" : "unruled"]) continue;
    const colours = cells.map(({ colour }) => colour);
    const board = readRegions(pixels, lattice, colours);
    if ("fault" in board && board.fault === "noBoardFound") return board;
    if (lattice.isCut || isCornered(pixels, lattice)) return refusal("pictureCut");
    if ("fault" in board) return board;
    if (board.colours && coloursGoOn(pixels, lattice, colours)) return refusal("pictureCut");
    if (cells.some((cell) => cell.flatness < LEAST_EVENNESS * flatness)) return refusal("pictureUnsure");
    // With a margin, so that a row or column that was missed would show.
    const frame = { left: x.start - pitch, top: y.start - y.pitch, width: (n + 2) * pitch, height: (n + 2) * y.pitch };
    return { ...board, ...readMarks(pixels, lattice, colours), frame };
  }
  return refusal("noBoardFound");
}
