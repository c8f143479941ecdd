// The URL's fragment, which holds the position: `#game?name=value&name=value`.

/** The longest link takes fewer than this, however it is wrapped. */
const MOST_LINES = 200;

/**
 * Undoes what mail and chat programs do to a link, where only one reading is possible.
 * @param {string} fragment
 */
function repair(fragment) {
  let text = fragment;
  try {
    text = decodeURIComponent(text);
  } catch {
    // The field with the broken escape is refused when it is read.
  }
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, "")
    .replace(/&(amp;|#38;)+/g, "&")
    .replace(/^#|[.,;:!?)\]}>"'*_/。、”’」]+$/g, "");
}

/** Reads a fragment's fields. What makes no sense is left out, and shows in `isDamaged`. */
export class Link {
  /** @type {Map<string, string>} Those that have not been read yet. */
  #fields = new Map();
  #hasFault = false;

  /**
   * @param {string} fragment
   * @param {boolean} [isRevisited] Whether the page itself wrote it, and Back, a tab or a reload has led to it.
   */
  constructor(fragment, isRevisited = false) {
    this.isRevisited = isRevisited;
    const [game, ...query] = repair(fragment).split("?");
    this.game = game;
    this.isBare = query.length === 0;
    for (const field of this.isBare ? [] : query.join("?").split("&")) {
      const [name, ...rest] = field.split("=");
      const value = rest.join("=");
      if (!value || (this.#fields.get(name) ?? value) !== value) this.markDamaged();
      else this.#fields.set(name, value);
    }
  }

  /** Ask once every known field has been read: one that is left over was misspelt or cut short. */
  get isDamaged() {
    return this.#hasFault || this.#fields.size > 0;
  }

  /** @param {string} name A field that has not been read yet. */
  has(name) {
    return this.#fields.has(name);
  }

  markDamaged() {
    this.#hasFault = true;
  }

  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T | undefined} parse
   * @returns {T | undefined}
   */
  read(name, parse) {
    const text = this.#fields.get(name);
    if (text === undefined) return undefined;
    this.#fields.delete(name);
    const value = parse(text);
    if (value === undefined) this.markDamaged();
    return value;
  }

  /**
   * The items before the first that cannot be parsed.
   * @template T
   * @param {string} name
   * @param {(text: string) => T | undefined} parseItem
   */
  list(name, parseItem) {
    /** @type {T[]} */
    const items = [];
    for (const text of this.read(name, (list) => list.split(",")) ?? []) {
      const item = parseItem(text);
      if (item === undefined) {
        this.markDamaged();
        break;
      }
      items.push(item);
    }
    return items;
  }

  /**
   * @template {string} T
   * @param {string} name
   * @param {readonly T[]} choices
   */
  choice(name, choices) {
    return this.read(name, (text) => choices.find((choice) => choice === text));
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
 * Reads the link to that game in a pasted text, if there is one. It ends at a word, a blank line or any character
 * that no link has. A new line may go on with a wrapped link or begin a message, so it counts if it can be read.
 * @template T
 * @param {string} text
 * @param {string} game
 * @param {(link: Link) => T} read
 */
export function readLinkIn(text, game, read) {
  const plain = text.normalize("NFKC");
  const start = plain.search(new RegExp(`#${game}`, "i"));
  if (start < 0) return undefined;
  const unindented = plain.slice(start).replace(/\n[^\S\n]+/g, "\n");
  const lines = unindented.split(/[^\S\n][a-z(]|\n\n|[^\s!-~]/i)[0].split("\n").slice(0, MOST_LINES);
  for (;;) {
    const link = new Link(lines.join(""));
    const value = read(link);
    // A line that looks like the rest of a link is never left out.
    if (!link.isDamaged || lines.length === 1 || /[=&]|^[\d,-]+\s*$/.test(lines.pop() ?? "")) return { link, value };
  }
}
