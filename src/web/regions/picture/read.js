// Reads the regions in a screenshot: finds the grid, takes each cell's colour, and groups the cells.

import { allSquares, squareAt } from "../../board/squares.js";
import { UNPAINTED, inOrder, neighbours } from "../map.js";
import { toLab } from "../palette.js";
import { findLattices } from "./lattice.js";
import { colourAt } from "./pixels.js";

/** @typedef {import("./pixels.js").Pixels} Pixels */
/** @typedef {import("./lattice.js").Lattice} Lattice */
/** @typedef {import("../palette.js").Lab} Lab */
/** @typedef {{cells: number[], colour: Lab}} Group */

/** Where a cell is sampled, along each axis: clear of its borders. */
const SAMPLES = [0.15, 0.2, 0.26, 0.33, 0.41, 0.5, 0.59, 0.67, 0.74, 0.8, 0.85];
/** In OKLab. Samples this close are one colour with noise on it. */
const NOISE = 4;
/** In OKLab. Cells this close are never two regions' colours. */
const SAME_COLOUR = 1.6;
/** How much of a cell, on average, has its main colour. Where few lines show a grid, its cells must show it. */
const LEAST_FLATNESS = { ruled: 0.5, unruled: 0.88 };
/** In cells. Where along a side its line is weighed, and how far to either hand. */
const CROSSINGS = [0.2, 0.35, 0.5, 0.65, 0.8];
const BORDER_REACH = 0.16;
/** The ink that noise alone puts on a side, and how many times as much as a thin line a heavy one has. */
const STRAY_INK = 30;
const LEAST_JUMP = 1.25;
/** In OKLab. Most cells are this close to their region's colour. */
const MOST_SPREAD = 2.5;
/** Most borders part colours this far apart in OKLab, or this many times as far as a region's cells differ. */
const CLEAR_STEP = { distance: 6, spreads: 8 };

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** @param {Lab[]} colours */
const mean = (colours) =>
  /** @type {Lab} */ ([0, 1, 2].map((axis) => colours.reduce((sum, colour) => sum + colour[axis], 0) / colours.length));

/**
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {number} row In cells, with a fraction.
 * @param {number} column
 */
const labAt = (pixels, { x, y }, row, column) => toLab(colourAt(pixels, x.start + column * x.pitch, y.start + row * y.pitch));

/**
 * The colour that most of a cell has. The middle counts for little, since a queen or a cross may cover it.
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {import("../../board/squares.js").Square} square
 */
function background(pixels, lattice, [row, column]) {
  const samples = SAMPLES.flatMap((down) =>
    SAMPLES.map((across) => ({
      colour: labAt(pixels, lattice, row + down, column + across),
      weight: Math.hypot(down - 0.5, across - 0.5) ** 3,
    })),
  );
  /** @param {typeof samples} some */
  const weigh = (some) => some.reduce((sum, { weight }) => sum + weight, 0);
  const crowds = samples
    .filter((_, index) => index % 3 === 0)
    .map(({ colour }) => samples.filter((other) => distance(colour, other.colour) < NOISE));
  const largest = crowds.reduce((best, crowd) => (weigh(crowd) > weigh(best) ? crowd : best));
  return { colour: mean(largest.map(({ colour }) => colour)), flatness: weigh(largest) / weigh(samples) };
}

/**
 * Joins the closest groups until there are at most n, and no two look the same.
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
  for (;;) {
    let closest = { a: 0, b: 0, gap: Infinity };
    for (let a = 0; a < groups.length; a++) {
      for (let b = a + 1; b < groups.length; b++) {
        const gap = distance(groups[a].colour, groups[b].colour);
        if (gap < closest.gap) closest = { a, b, gap };
      }
    }
    if (groups.length <= n && closest.gap >= SAME_COLOUR) break;
    add(groups[closest.a], groups.splice(closest.b, 1)[0].cells);
  }
  return colours.map((_, cell) => groups.findIndex(({ cells }) => cells.includes(cell)));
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
 * The pieces between the heavy lines, if some lines are clearly heavier than the rest.
 * @param {Pixels} pixels
 * @param {Lattice} lattice
 * @param {Lab[]} colours
 */
function groupByBorders(pixels, lattice, colours) {
  const { n } = lattice.x;
  /** @type {(a: number, b: number) => number} How much ink lies between a cell and a later neighbour. */
  const inkBetween = (a, b) => {
    const [row, column] = squareAt(b, n);
    const crossings = CROSSINGS.map((along) => {
      let ink = STRAY_INK;
      for (let across = -BORDER_REACH; across <= BORDER_REACH; across += 0.01) {
        const [down, right] = b === a + 1 ? [along, across] : [across, along];
        const colour = labAt(pixels, lattice, row + down, column + right);
        ink += Math.min(distance(colour, colours[a]), distance(colour, colours[b]));
      }
      return ink;
    });
    // A queen may reach into some of them.
    return Math.min(...crossings);
  };
  const inks = colours.map((_, a) => new Map(neighbours(a, n).filter((b) => b > a).map((b) => [b, inkBetween(a, b)])));
  const levels = inks.flatMap((sides) => [...sides.values()]).sort((a, b) => a - b);
  const jumps = levels.slice(1).map((level, index) => level / levels[index]);
  const jump = Math.max(...jumps);
  const heaviestThin = levels[jumps.indexOf(jump)];
  return jump > LEAST_JUMP ? pieces(n, (a, b) => (inks[Math.min(a, b)].get(Math.max(a, b)) ?? Infinity) <= heaviestThin) : [];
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
  const groups = groupByColour(colours, n);
  // Borders come first, since a selected or dimmed cell has a colour of its own. Some boards use a colour twice.
  const byColour = isShaded(n, colours, groups) ? [] : [groups, pieces(n, (a, b) => groups[a] === groups[b])];
  const readings = [groupByBorders(pixels, lattice, colours), ...byColour];
  const labels = readings.find((reading) => inOrder(reading).length === n) ?? byColour[0] ?? [];
  const order = inOrder(labels);
  const joins = labels.flatMap((label, cell) => neighbours(cell, n).map((other) => labels[other] === label));
  // A table or a chessboard has a grid too.
  const isScattered = joins.filter(Boolean).length < joins.length / 4;
  if (order.length <= n / 2 || (order.length < n && isScattered)) return undefined;
  const regions = labels.map((label) => order.indexOf(label));
  const seen = order.map((label) => mean(colours.filter((_, cell) => labels[cell] === label)));
  return { n, regions, colours: inOrder(groups).length > n / 2 ? seen : undefined };
}

/**
 * The board in a picture, with its regions' colours if it has any. It may have too few regions.
 * @param {Pixels} pixels
 */
export function readPicture(pixels) {
  for (const lattice of findLattices(pixels)) {
    const { n, pitch } = lattice.x;
    const cells = allSquares(n).map((square) => background(pixels, lattice, square));
    const flatness = cells.reduce((sum, cell) => sum + cell.flatness, 0) / cells.length;
    const isRuled = lattice.score > (n * n * pitch) / 2;
    if (flatness < LEAST_FLATNESS[isRuled ? "ruled" : "unruled"]) continue;
    return readRegions(pixels, lattice, cells.map(({ colour }) => colour));
  }
  return undefined;
}
