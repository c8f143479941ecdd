// What the package exports, from node.js and browser.js alike.

import type { Routes } from "../dist/routes.js";
import type { Problem } from "../dist/schemas.js";

export type * from "../dist/schemas.js";

export interface Options {
  /** Aborting it stops the call, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** A count calls it with the fraction that is done, up to twenty times a second. */
  onProgress?: (done: number) => void;
  /** The most memory that the call may take, from 16 to 2048. Default: 512. */
  memoryMb?: number;
}

/** Why a call has no answer. */
export class QisolveError extends Error {
  /** One of the HTTP API's codes, or `not_loaded` if a file of the package could not be loaded. */
  code: string;
  /** The field at fault, as a path such as `queens[2][0]`. */
  field?: string | null;
  /** All that the HTTP API would say of it. */
  problem: Pick<Problem, "code" | "detail"> & Partial<Problem>;
}

/** N-Queens: count, list, complete, check, explain, and make puzzles. */
export const nqueens: Routes["nqueens"];

/** Region puzzles and Star Battle. */
export const regions: Routes["regions"];

/** Zhangqi, the two-player number game. */
export const zhangqi: Routes["zhangqi"];

/** Draws requests and answers, one over another, as SVG. The first that has a board gives it. */
export function picture(...layers: object[]): Promise<string>;
