// The panel that shows the last call as a curl command.

import { copyFrom } from "../clipboard.js";
import { element, onClick, setText } from "../dom.js";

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
  element("curl-key").hidden = !hasKey;
}

// A site with no server never loads this file.
element("call").hidden = false;
onClick("copy", () => copyFrom("copy", element("curl")));
