// The panel that shows the last call as a curl command.

import { element, onClick, setText } from "./dom.js";
import { t } from "./text/language.js";

/** @param {string} text */
const shellQuote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * @param {string} method
 * @param {string} url
 * @param {string | undefined} json
 * @param {boolean} hasKey The key itself is never shown.
 */
export function showCall(method, url, json, hasKey) {
  const words = ["curl"];
  if (method === "DELETE") words.push("-X", method);
  words.push(/^[\w:/.-]+$/.test(url) ? url : shellQuote(url));
  if (hasKey) words.push("-H", '"Authorization: Bearer $QISOLVE_API_KEY"');
  if (json) words.push("-d", shellQuote(json));
  setText("curl", words.join(" "));
  setText("copy", t("copy"));
}

onClick("copy", async () => {
  const command = element("curl");
  try {
    await navigator.clipboard.writeText(command.textContent ?? "");
    setText("copy", t("copied"));
  } catch {
    // Plain HTTP has no clipboard, except on localhost.
    getSelection()?.selectAllChildren(command);
    setText("copy", t("selected"));
  }
});
