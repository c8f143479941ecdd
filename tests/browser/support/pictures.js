// Draws screenshots of region puzzles, in the styles that apps and books use.

import { Path2D, createCanvas, loadImage } from "@napi-rs/canvas";

const PASTELS = "bba3e2 ffc992 96beff b3dfa0 dfdfdf ff7b60 e6f388 b9b29e dfa0bf a3d2d8 62efea ff93f3 8acc6d 729aec c387e0 ffe04b e9967a f5f5dc 5f9ea0 d2b48c";
const DEEP = "7a2e2e 2e5a7a 2f6b3a 7a6a22 5a3a7a 227a72 8a4a1a 55585e 8a3a66 3a3f8f 5c7a1f 1f8ab0";
const PALE = "fde8e8 e8f0fd e8fdea fdf8e0 f3e8fd e0fbfb fdeedd ededed fde4f3 eef7d9 e2e4f7 dff2e8";

/** Widths are in cells. */
export const STYLES = {
  "thin lines and heavy borders": { palette: PASTELS, paper: "#fff", ink: "#000", thin: 0.015, heavy: 0.07 },
  "rounded tiles": { palette: PASTELS, paper: "#f3f2ef", ink: "#222", gap: 0.09 },
  "flat colours": { palette: PASTELS, paper: "#fff", ink: "#333" },
  "a dark theme": { palette: DEEP, paper: "#121212", ink: "#eee", thin: 0.02, heavy: 0.06 },
  "white lines": { palette: PASTELS, paper: "#20304a", ink: "#111", lines: "#fff", thin: 0.04 },
  "black and white": { palette: "ffffff", paper: "#fff", ink: "#000", thin: 0.02, heavy: 0.1 },
  "dimmed squares": { palette: PASTELS, paper: "#fff", ink: "#000", thin: 0.015, heavy: 0.07, veil: "#0004" },
  "pale colours": { palette: PALE, paper: "#fff", ink: "#000", thin: 0.015, heavy: 0.07 },
};

function draw({ n, regions, marks = [], style, width, height, left, top, size, hasChrome, markSize = 1, degrees = 0, dimmed = [] }) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  const [palette, pitch] = [style.palette.split(" "), size / n];
  pen.fillStyle = style.paper;
  pen.fillRect(0, 0, width, height);
  if (hasChrome) {
    pen.fillStyle = "#0a66c2";
    pen.fillRect(0, 0, width, top * 0.4);
    for (const share of [0, 0.35, 0.7]) pen.fillRect(left + share * size, top + size + pitch / 2, 0.3 * size, pitch);
    pen.fillStyle = "#888";
    pen.font = `${top / 5}px sans-serif`;
    pen.fillText("Daily puzzle No. 611   0:42   Hint | Clear", left, top * 0.8);
  }
  pen.translate(left + size / 2, top + size / 2);
  pen.rotate((degrees * Math.PI) / 180);
  pen.translate(-size / 2, -size / 2);
  pen.scale(pitch, pitch);
  const gap = (style.gap ?? 0) / 2;
  regions.forEach((region, cell) => {
    pen.fillStyle = `#${palette[region % palette.length]}`;
    pen.beginPath();
    // Without a gap, each square overlaps the next, so that no seam shows.
    const side = gap ? 1 - 2 * gap : 1 + 1 / pitch;
    pen.roundRect((cell % n) + gap, Math.floor(cell / n) + gap, side, side, 3 * gap);
    pen.fill();
    pen.fillStyle = style.veil ?? "#0000";
    if (cell % n === 2 || marks[cell] === "queen") pen.fill();
  });
  const stroke = (colour, weight, ...points) => {
    if (!weight) return;
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(weight, 1 / pitch), lineCap: "square" });
    pen.stroke(new Path2D(`M${points.join(" ")}`));
  };
  const at = (x, y) => (Math.min(x, y) >= 0 && Math.max(x, y) < n ? regions[y * n + x] : -1);
  for (const isHeavy of [false, true]) {
    const line = (...points) => stroke(style.lines ?? style.ink, isHeavy ? style.heavy : style.thin, ...points);
    for (let a = 0; a <= n; a++) {
      for (let b = 0; b < n; b++) {
        if (!isHeavy || at(a - 1, b) !== at(a, b)) line(a, b, a, b + 1);
        if (!isHeavy || at(b, a - 1) !== at(b, a)) line(b, a, b + 1, a);
      }
    }
  }
  /** One stripe across a square, whose middle is the origin. */
  function hatch(step) {
    const reach = 0.45 - Math.abs(step);
    stroke("#c00", 0.04, step - reach, step + reach, step + reach, step - reach);
  }
  marks.forEach((mark, cell) => {
    pen.save();
    pen.translate((cell % n) + 0.5, Math.floor(cell / n) + 0.5);
    if (mark === "hatched") for (const step of [-0.3, -0.15, 0, 0.15, 0.3]) hatch(step);
    pen.scale(markSize, markSize);
    pen.fillStyle = style.ink;
    if (mark === "queen") pen.fill(new Path2D("M-.3 .3l-.05-.5 .2 .2 .15-.35 .15 .35 .2-.2-.05 .5z"));
    if (mark === "cross") for (const tilt of [-0.2, 0.2]) stroke(style.ink, 0.06, -0.2, -tilt, 0.2, tilt);
    pen.restore();
  });
  pen.fillStyle = "#0007";
  for (const cell of dimmed) pen.fillRect(cell % n, Math.floor(cell / n), 1, 1);
  return canvas;
}

/** A board that fills its picture. */
export const cleanScene = () => ({ width: 400, height: 400, left: 0, top: 0, size: 400 });

/** A board with marks on it, in the middle of an app, with JPEG noise. */
export function roughScene(n, random) {
  const marks = Array.from({ length: n * n }, () => (random(n) === 0 ? "queen" : ["cross", ""][random(2)]));
  return { marks, width: 620, height: 1000, left: 37, top: 210, size: 541, quality: 60, hasChrome: true };
}

/** Ways to spoil a scene: by the veil of a hint, by a row or part of one cropped off, and by a tilt. */
export const SPOILS = {
  dimmed(scene, n, random) {
    const row = random(n);
    return { ...scene, dimmed: [...Array(n * n).keys()].filter((cell) => Math.floor(cell / n) !== row && random(8) > 0) };
  },
  cropped: (scene, n, random) => ({ ...scene, height: Math.round(scene.top + scene.size - ((2 + random(2)) * scene.size) / (3 * n)) }),
  turned: (scene, n, random) => ({ ...scene, degrees: [-2, 1, 2, 3][random(4)] }),
};

/** A file, as `setInputFiles` takes it. */
export function picture(scene) {
  const mimeType = scene.quality ? "image/jpeg" : "image/png";
  return { name: "board", mimeType, buffer: draw(scene).toBuffer(mimeType, scene.quality) };
}

/** A file's pixels, as a browser gives them to the page. */
export async function decode(file) {
  const image = await loadImage(file.buffer);
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}
