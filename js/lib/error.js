/** @typedef {import("./index.js").QisolveError["problem"]} Problem */

/** Why a call has no answer. */
export class QisolveError extends Error {
  /**
   * @param {Problem} problem
   * @param {{cause?: unknown}} [options]
   */
  constructor(problem, options) {
    super(problem.detail, options);
    this.name = "QisolveError";
    this.code = problem.code;
    this.field = problem.field;
    this.problem = problem;
  }
}

/**
 * @param {string | undefined} field
 * @param {string} detail
 */
export const invalid = (field, detail) => new QisolveError({ code: "invalid_value", field, detail });

/**
 * @param {string} what
 * @param {unknown} cause
 */
export function notLoaded(what, cause) {
  const why = cause instanceof Error ? cause.message : String(cause);
  return new QisolveError({ code: "not_loaded", detail: `${what} could not be loaded: ${why}` }, { cause });
}
