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
