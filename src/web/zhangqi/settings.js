// The controls for who plays, and for what the page shows of the machine's knowledge.

import { Setting, Switch } from "../setting.js";
import { LEVELS, isPerson } from "./players.js";
import { COLOURS } from "./rules.js";

/** @typedef {import("./players.js").Players} Players */

const PLAYERS = /** @type {const} */ (["person", "machine"]);

export const settings = {
  black: new Setting("black-player", "person", PLAYERS),
  white: new Setting("white-player", "machine", PLAYERS),
  level: new Setting("level", "medium", LEVELS),
  analysis: new Switch("analysis", "off"),
  strip: new Switch("show-strip", "on"),
};

/**
 * @param {"own" | "value"} source As the visitor last chose them, or as the controls show them.
 * @returns {Players}
 */
export function playersFrom(source) {
  const sides = COLOURS.filter((colour) => settings[colour][source] === "person");
  return { you: sides.length === 2 ? "both" : (sides[0] ?? "none"), level: settings.level[source] };
}

/** @param {Players} players */
export function showPlayers({ you, level }) {
  for (const colour of COLOURS) settings[colour].show(isPerson(you, colour) ? "person" : "machine");
  settings.level.show(level);
}
