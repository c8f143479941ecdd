// What the browser keeps for the page. It may forbid storage or have no room, and the page must work all the same.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {Map<string, string>} What could not be stored. It holds until the page is reloaded. */
const unstored = new Map();

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return unstored.get(`${store} ${name}`) ?? window[store].getItem(`qisolve.${name}`);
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
    unstored.delete(`${store} ${name}`);
  } catch {
    unstored.set(`${store} ${name}`, value);
  }
}

/**
 * @param {string | null | undefined} text
 * @returns {any[]} Empty if the text is not a list in JSON.
 */
export function parseStoredList(text) {
  try {
    return [...JSON.parse(text ?? "[]")];
  } catch {
    return [];
  }
}
