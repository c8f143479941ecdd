// Finds the board in a screenshot: the square of evenly spaced lines that best explains the picture's straight edges.
//
// Each axis proposes spans from where its edges pile up. Pairs of spans are then scored in two dimensions. Inside the
// frame, a cell's side earns its length if an edge runs along it, and costs a little if none does. So a part of the
// board earns less than the whole, and a lattice that is too wide or too fine pays for its empty sides.

import { LARGEST_SIZE } from "../../board/squares.js";
import { SMALLEST_SIZE } from "../map.js";

/** @typedef {import("./pixels.js").Pixels} Pixels */
/** @typedef {{start: number, pitch: number, n: number}} Span The lines of one axis. */
/** @typedef {{x: Span, y: Span, score: number}} Lattice Its score is about the length of its inner edges, in pixels. */

/** In levels of a colour channel. JPEG's blocks make weaker steps than this. */
const EDGE_STEP = 14;
/** In pixels. Letters, queens and crosses have few straight edges as long as this. */
const SHORTEST_EDGE = 7;
const SMALLEST_PITCH = 10;
/** In cells. How far from its line an edge may be, since borders and gaps have a width. */
const REACH = 0.13;
/** In cells. The ends of a side are left out, since tiles may have round corners. */
const CORNER = 0.2;
const LEAST_COVER = 0.55;
const LEAST_FRAME = 0.4;
const EMPTY_SIDE_COST = 0.15;
const EMPTY_FRAME_COST = 2;
/** Of the crossing sides that an average strip of cells has. */
const MARGIN_SHARE = 0.45;
/** Of all the cells' sides, on a board that has a line along each. */
const FULLY_RULED = 0.75;
const MOST_PEAKS = 110;
const MOST_LATTICES = 4;
const SPANS_OF_A_SIZE = 12;
/** Of the cells' width over their height, or the reverse. */
const MOST_STRETCH = 1.15;

/** The straight edges that run one way: upright ones lie at an x, and level ones at a y. */
class Edges {
  /**
   * @param {Pixels} pixels
   * @param {boolean} isUpright
   */
  constructor({ width, height, data }, isUpright) {
    this.places = isUpright ? width : height;
    this.length = isUpright ? height : width;
    const [across, along] = isUpright ? [4, 4 * width] : [4 * width, 4];
    /** @type {(from: number, to: number) => number} */
    const step = (from, to) =>
      Math.max(Math.abs(data[from] - data[to]), Math.abs(data[from + 1] - data[to + 1]), Math.abs(data[from + 2] - data[to + 2]));
    /** For each place, how many edge pixels come before each point along it. */
    this.sums = Array.from({ length: this.places }, (_, place) => {
      const sums = new Uint16Array(this.length + 1);
      // A board may be cropped right to its squares.
      if (place === 0 || place === this.places - 1) return sums.map((_sum, point) => point);
      for (let point = 1, run = 0; point < this.length - 1; point++) {
        const pixel = place * across + point * along;
        const strength = step(pixel - across, pixel + across);
        run = strength >= EDGE_STEP && strength > 2 * step(pixel - along, pixel + along) ? run + 1 : 0;
        if (run === SHORTEST_EDGE) sums.fill(1, point + 2 - run, point + 2);
        else if (run > SHORTEST_EDGE) sums[point + 1] = 1;
      }
      for (let point = 1; point <= this.length; point++) sums[point] += sums[point - 1];
      return sums;
    });
    this.totals = this.sums.map((sums) => sums[this.length]);
  }

  /**
   * The share of a stretch that the best edge near a line covers. An edge counts for less the further off it is.
   * @param {number} line
   * @param {number} reach
   * @param {number} from
   * @param {number} to
   */
  cover(line, reach, from, to) {
    const [first, last] = [Math.max(0, Math.round(from)), Math.min(this.length, Math.round(to))];
    let best = 0;
    for (let place = Math.max(0, Math.ceil(line - reach)); place <= Math.min(this.places - 1, line + reach); place++) {
      const sums = this.sums[place];
      best = Math.max(best, (sums[last] - sums[first]) * (1 - (0.2 * Math.abs(place - line)) / reach));
    }
    return best / Math.max(1, last - first);
  }

  /** The likeliest spans of each size. */
  spans() {
    const { totals } = this;
    /** @param {number} place */
    const isPeak = (place) => place === 0 || (totals[place] > totals[place - 1] && totals[place] >= (totals[place + 1] ?? 0));
    const peaks = [...totals.keys()]
      .filter((place) => totals[place] >= 2 * SMALLEST_PITCH && isPeak(place))
      .sort((a, b) => totals[b] - totals[a])
      .slice(0, MOST_PEAKS);
    /** @type {Map<number, number[]>} By reach, the most that an edge near each place has. */
    const nearby = new Map();
    /** @type {(span: Span, reach: number) => number} */
    const hits = ({ start, pitch, n }, reach) => {
      const most =
        nearby.get(reach) ??
        totals.map((_, place) => Math.max(...totals.slice(Math.max(0, place - reach), place + reach + 1)));
      nearby.set(reach, most);
      let sum = 0;
      for (let line = 0; line <= n; line++) sum += Math.min(1, most[Math.round(start + line * pitch)] / (n * pitch));
      return sum - n * EMPTY_SIDE_COST;
    };
    /** @param {Span} span Its lines should be near edges, and the nearer the better. */
    const score = (span) => hits(span, Math.round(reachOf(span.pitch))) + hits(span, Math.ceil(reachOf(span.pitch) / 3));
    return Array.from({ length: LARGEST_SIZE + 1 }, (_, n) => {
      if (n < SMALLEST_SIZE) return [];
      const all = peaks.flatMap((start) => peaks.map((end) => ({ start, pitch: (end - start) / n, n })));
      const ranked = all
        .filter(({ pitch }) => pitch >= SMALLEST_PITCH && n * pitch <= this.length * MOST_STRETCH)
        .map((span) => ({ span, merit: score(span) * Math.sqrt(span.pitch) }))
        .sort((a, b) => b.merit - a.merit);
      /** @type {Span[]} */
      const chosen = [];
      for (const { span } of ranked) {
        // Both edges of a thick line are peaks, and their spans must not crowd out the rest.
        if (chosen.filter((other) => isAlike(span, other)).length < 2 && chosen.push(span) === SPANS_OF_A_SIZE) break;
      }
      return chosen;
    });
  }
}

/** @param {number} pitch */
const reachOf = (pitch) => Math.max(2, REACH * pitch);

/**
 * @param {Span} a
 * @param {Span} b
 */
const isAlike = (a, b) =>
  [0, a.n].every((line) => Math.abs(a.start - b.start + line * (a.pitch - b.pitch)) < 2 * reachOf(a.pitch));

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * For each line of a span, how well an edge covers each cell's side.
 * @param {Edges} edges
 * @param {Span} lines
 * @param {Span} cells Along the lines.
 */
const sidesOf = (edges, lines, { start, pitch, n }) =>
  Array.from({ length: n + 1 }, (_line, line) =>
    Array.from({ length: n }, (_cell, cell) => {
      const [from, to] = [cell + CORNER, cell + 1 - CORNER].map((point) => start + point * pitch);
      const cover = edges.cover(lines.start + line * lines.pitch, reachOf(lines.pitch), from, to);
      return cover > LEAST_COVER ? cover : 0;
    }),
  );

/**
 * What the lines that run one way earn, in whole lines.
 * @param {number[][]} lines
 * @param {number[][]} crossing
 */
function earnings(lines, crossing) {
  const n = lines.length - 1;
  const shares = lines.map(mean);
  if (Math.min(shares[0], shares[n]) < LEAST_FRAME) return -Infinity;
  // Even without a grid, most lines are some region's border.
  if (shares.filter((share) => share > 0).length < (2 * n) / 3) return -Infinity;
  // An outer strip that hardly any line crosses may be a margin, and then the line beside it is the real frame.
  const crossed = lines[0].map((_, strip) => mean(crossing.slice(1, n).map((sides) => sides[strip])));
  const isBusy = crossed.map((share) => share > MARGIN_SHARE * mean(crossed));
  const [first, last] = [isBusy.indexOf(true), isBusy.lastIndexOf(true)];
  const inner = shares.slice(1, n).map((share, index) => (index >= first && index < last ? share : 0) - EMPTY_SIDE_COST);
  return (n - 1) * mean(inner) - EMPTY_FRAME_COST * (2 - shares[0] - shares[n]);
}

/**
 * Whether the lines that run one way go on past the frame, or stop short of it, so that the board is not square.
 * @param {Edges} edges
 * @param {Span} lines
 * @param {Span} cells Along the lines.
 */
function isMisframed(edges, lines, cells) {
  /** @param {number} strip The share of the inner lines that cross it. */
  const crossed = (strip) => {
    const sides = sidesOf(edges, lines, { ...cells, start: cells.start + strip * cells.pitch });
    return mean(sides.slice(1, -1).map(([side]) => side));
  };
  const usual = mean(sidesOf(edges, lines, cells).slice(1, -1).flat());
  const goesOn = [-1, cells.n].some((strip) => crossed(strip) > MARGIN_SHARE * usual);
  const stopsShort = usual > FULLY_RULED && [0, cells.n - 1].some((strip) => crossed(strip) < MARGIN_SHARE * usual);
  return goesOn || stopsShort;
}

/**
 * @param {Pixels} pixels
 * @returns {(Lattice & {isCut: boolean})[]} The likeliest few, no two alike.
 */
export function findLattices(pixels) {
  const [upright, level] = [new Edges(pixels, true), new Edges(pixels, false)];
  const ySpans = level.spans();
  const found = upright.spans().flatMap((xSpans, n) =>
    xSpans.flatMap((x) =>
      ySpans[n].flatMap((y) => {
        if (Math.max(x.pitch / y.pitch, y.pitch / x.pitch) > MOST_STRETCH) return [];
        const [columns, rows] = [sidesOf(upright, x, y), sidesOf(level, y, x)];
        return { x, y, score: n * (y.pitch * earnings(columns, rows) + x.pitch * earnings(rows, columns)) };
      }),
    ),
  );
  /** @type {Lattice[]} */
  const chosen = [];
  for (const lattice of found.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)) {
    const isNew = !chosen.some(({ x, y }) => x.n === lattice.x.n && isAlike(x, lattice.x) && isAlike(y, lattice.y));
    if (isNew && chosen.push(lattice) === MOST_LATTICES) break;
  }
  return chosen.map((lattice) => {
    const { x, y } = lattice;
    return { ...lattice, isCut: isMisframed(upright, x, y) || isMisframed(level, y, x) };
  });
}
