// Why a request failed, in terms that a player can be told.

/** @typedef {Partial<import("./api.js").Schemas["Problem"]>} Problem */
/**
 * @typedef {"unreachable" | "noAnswer" | "serverBusy" | "tooManyJobs" | "keyNeeded" | "overLimit" | "refused"
 *   | "serverFault"} Cause Each is also the key of its text.
 */

export class Failure extends Error {
  /**
   * @param {Cause} reason
   * @param {Problem} [problem]
   */
  constructor(reason, problem) {
    super(reason);
    this.reason = reason;
    this.problem = problem;
  }

  /** Whether the same request may well succeed in a moment. */
  get isTransient() {
    return ["unreachable", "noAnswer", "serverBusy"].includes(this.reason);
  }
}

/**
 * @param {Problem | undefined} problem A proxy's error page, or a Wi-Fi login page, has none.
 * @param {number} [status]
 */
export function failureOf(problem, status = 500) {
  if (!problem?.code) return new Failure(status === 500 ? "serverFault" : "unreachable");
  if (problem.limit === "jobs") return new Failure("tooManyJobs", problem);
  /** @type {Record<string, Cause>} */
  const causes = {
    busy: "serverBusy",
    request_timeout: "noAnswer",
    unauthorized: "keyNeeded",
    too_expensive: "overLimit",
  };
  return new Failure(causes[problem.code] ?? (status >= 500 ? "serverFault" : "refused"), problem);
}

/**
 * The API's error document, if that is what was thrown.
 * @param {unknown} error
 */
export const problemOf = (error) => (error instanceof Failure ? error.problem : undefined);
