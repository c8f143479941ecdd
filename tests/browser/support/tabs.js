// The tabs of one browser, without the browser: each runs a queens game's `update` over a store that they share.

import { parseSaved } from "../../../src/web/board/saved.js";
import { boardState } from "../../../src/web/board/state.js";
import { Link } from "../../../src/web/link.js";
import { rules as queensRules } from "../../../src/web/queens/rules.js";
import * as queens from "../../../src/web/queens/state.js";
import { rules as regionsRules } from "../../../src/web/regions/rules.js";
import * as regions from "../../../src/web/regions/state.js";

export const GAMES = { queens: { ...queens, rules: queensRules }, regions: { ...regions, rules: regionsRules } };

/** A state that `update` cannot change without throwing. */
export function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export class Tab {
  /** `browser` has `today`, and `store`: each saved list as JSON. */
  constructor(game, browser) {
    this.game = game;
    this.browser = browser;
  }

  get link() {
    return this.game.rules.link(this.state.setup);
  }

  /** Loads the page afresh. */
  visit(fragment, from = "link", wants = undefined) {
    this.state = this.game.start(boardState(this.game.rules.blank(1), this.#world()));
    return this.follow(fragment, from, wants);
  }

  follow(fragment, from = "link", wants = undefined) {
    return this.do({ type: "open", setup: this.game.rules.read(new Link(fragment, from !== "link")), from, wants });
  }

  reload() {
    return this.visit(this.link, "history");
  }

  sync() {
    this.state = this.game.update(frozen(this.state), { type: "sync", ...this.#world() });
    return this;
  }

  do(action) {
    this.state = this.game.update(frozen(this.sync().state), typeof action === "string" ? { type: action } : action);
    for (const [list, entries] of Object.entries(this.state.saved)) this.browser.store[list] = JSON.stringify(entries);
    return this;
  }

  #world() {
    return { saved: parseSaved((list) => this.browser.store[list]), today: this.browser.today };
  }
}
