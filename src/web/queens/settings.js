// How the N-Queens board is drawn and played.

import { Setting, Switch } from "../setting.js";

const STEPS_A_SECOND = [1, 2, 4, 10, 30, 100, 1000];

export const settings = {
  tool: new Setting("tool", "queens", /** @type {const} */ (["queens", "blocked"])),
  hints: new Switch("hints", "off"),
  heat: new Switch("heat", "off"),
  shading: new Switch("shading", "on"),
  coordinates: new Switch("coordinates", "on"),
  speed: new Setting("speed", "2", [...STEPS_A_SECOND.keys()].map(String)),
};

export const stepsASecond = () => STEPS_A_SECOND[Number(settings.speed.value)];
