// A picture's pixels.

/** @typedef {{width: number, height: number, data: Uint8ClampedArray}} Pixels Red, green, blue and alpha, row by row. */

/** Enough for the thin lines of a small board on a large screen. */
const MOST_PIXELS = 4_000_000;

/**
 * @param {Blob} file
 * @returns {Promise<Pixels | undefined>} Nothing if the browser cannot decode it.
 */
export async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.ceil(length * scale));
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) return undefined;
  // What is transparent was most likely meant for white paper.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/**
 * The colour at a point, or at the nearest one inside the picture.
 * @param {Pixels} pixels
 * @param {number} x
 * @param {number} y
 */
export function colourAt({ width, height, data }, x, y) {
  const [column, row] = [Math.max(0, Math.min(width - 1, Math.floor(x))), Math.max(0, Math.min(height - 1, Math.floor(y)))];
  const start = 4 * (row * width + column);
  return [data[start], data[start + 1], data[start + 2]];
}

/**
 * The part of a picture that lies in a frame.
 * @param {Pixels} pixels
 * @param {{left: number, top: number, width: number, height: number}} frame
 * @returns {Pixels}
 */
export function cropped(pixels, frame) {
  const left = Math.max(0, Math.round(frame.left));
  const top = Math.max(0, Math.round(frame.top));
  const width = Math.min(pixels.width, Math.round(frame.left + frame.width)) - left;
  const height = Math.min(pixels.height, Math.round(frame.top + frame.height)) - top;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((top + row) * pixels.width + left);
    data.set(pixels.data.subarray(start, start + 4 * width), 4 * row * width);
  }
  return { width, height, data };
}

/** Firefox hands out made-up pixels when it resists fingerprinting. A little noise does no harm. */
export function isCanvasScrambled() {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return false;
  const colour = [40, 120, 200, 255];
  context.fillStyle = "rgb(40 120 200)";
  context.fillRect(0, 0, 8, 8);
  return context.getImageData(0, 0, 8, 8).data.some((value, index) => Math.abs(value - colour[index % 4]) > 8);
}
