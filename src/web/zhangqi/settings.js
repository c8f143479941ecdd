// Who plays each side, and what the page shows of the machine's knowledge.

import { Setting, switchSetting } from "../setting.js";
import { COLOURS } from "./rules.js";

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "perfect"]);
const PLAYERS = /** @type {const} */ (["person", "machine"]);

export const settings = {
  black: new Setting("black-player", "person", PLAYERS),
  white: new Setting("white-player", "machine", PLAYERS),
  level: new Setting("level", "medium", LEVELS),
  analysis: switchSetting("analysis", "off"),
  strip: switchSetting("show-strip", "on"),
};

/** @param {import("./rules.js").Colour | null} colour */
export const isPerson = (colour) => colour !== null && settings[colour].value === "person";

/** @param {import("./rules.js").Colour | null} colour */
export const isMachine = (colour) => colour !== null && !isPerson(colour);

/** The sides that people play. */
export function yourSide() {
  const sides = COLOURS.filter(isPerson);
  return sides.length === 1 ? sides[0] : sides.length === 2 ? "both" : "none";
}

/** @param {ReturnType<typeof yourSide>} you */
export function adoptSide(you) {
  for (const colour of COLOURS) settings[colour].adopt(you === colour || you === "both" ? "person" : "machine");
}
