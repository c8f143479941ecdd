// How the N-Queens board is drawn and played.

import { Setting, Switch } from "../setting.js";

export const settings = {
  tool: new Setting("tool", "queens", /** @type {const} */ (["queens", "blocked"])),
  hints: new Switch("hints", "off"),
  heat: new Switch("heat", "off"),
  shading: new Switch("shading", "on"),
  coordinates: new Switch("coordinates", "on"),
};
