// The banner that says what went wrong.

import { ApiError, UNREACHABLE } from "./api.js";
import { element, onClick, setText } from "./dom.js";
import { t } from "./text/language.js";

/** @typedef {{title: import("./text/language.js").Key, detail?: string, retry?: () => void}} Notice */

/** @type {Notice | undefined} */
let notice;

/** @param {Notice | undefined} next */
export function showNotice(next) {
  notice = next;
  drawNotice();
  if (notice) element("notice").scrollIntoView({ block: "nearest" });
}

export const clearNotice = () => showNotice(undefined);

export function drawNotice() {
  element("notice").hidden = !notice;
  element("retry").hidden = !notice?.retry;
  setText("notice-title", notice ? t(notice.title) : "");
  setText("notice-detail", notice?.detail ?? "");
}

/**
 * Reports a failure, unless the work was only overtaken by something newer.
 * @param {unknown} error
 * @param {() => void} [retry]
 */
export function report(error, retry) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof ApiError)) throw error;
  const { code, detail } = error.problem;
  showNotice({ title: code === UNREACHABLE ? "unreachable" : "serverSays", detail, retry });
}

onClick("retry", () => {
  const retry = notice?.retry;
  clearNotice();
  retry?.();
});
