// Remembered settings. A browser may forbid storage, and the page must work without it.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return window[store].getItem(`qisolve.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} value
 */
export function remember(store, name, value) {
  try {
    window[store].setItem(`qisolve.${name}`, value);
  } catch {
    // The setting still holds until the page is reloaded.
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @returns {any[]}
 */
export function recallList(store, name) {
  try {
    return [...JSON.parse(recall(store, name) ?? "[]")];
  } catch {
    return [];
  }
}
