// The URL's fragment, which holds the position: `#game?name=value&name=value`.

/** Reads a fragment's fields. A field that makes no sense is left out, and sets `damaged`. */
export class Link {
  damaged = false;
  #fields;

  /** @param {string} fragment */
  constructor(fragment) {
    const [game, ...query] = fragment.replace(/^#/, "").split("?");
    this.game = game;
    this.#fields = new URLSearchParams(query.join("?"));
  }

  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T | undefined} parse
   * @returns {T | undefined}
   */
  read(name, parse) {
    const text = this.#fields.get(name);
    if (!text) return undefined;
    const value = parse(text);
    if (value === undefined) this.damaged = true;
    return value;
  }

  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T | undefined} parseItem
   */
  list(name, parseItem) {
    return this.read(name, (text) => parseAll(text.split(","), parseItem));
  }

  /**
   * @template {string} T
   * @param {string} name
   * @param {readonly T[]} choices
   */
  choice(name, choices) {
    return this.read(name, (text) => choices.find((choice) => choice === text));
  }

  /** @param {string} name */
  flag(name) {
    return this.choice(name, ["on", "off"]) === "on";
  }
}

/** @param {string} text */
export const wholeNumber = (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined);

/**
 * Every item, or nothing if one cannot be parsed.
 * @template T
 * @param {string[]} texts
 * @param {(text: string) => T | undefined} parse
 */
export function parseAll(texts, parse) {
  const items = texts.map(parse);
  return items.every((item) => item !== undefined) ? items : undefined;
}

/**
 * @param {string} game
 * @param {Record<string, string | number | false | undefined>} fields Empty ones are left out.
 */
export function formatLink(game, fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return pairs.length > 0 ? `#${game}?${pairs.join("&")}` : `#${game}`;
}

/**
 * Makes a step that Back undoes.
 * @param {string} fragment
 */
export function pushLink(fragment) {
  if (fragment !== location.hash) history.pushState(null, "", fragment);
}

/** @param {string} fragment */
export function replaceLink(fragment) {
  history.replaceState(null, "", fragment);
}
