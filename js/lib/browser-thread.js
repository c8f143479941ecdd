import { carryOut } from "./engine.js";

self.addEventListener("message", ({ data }) => carryOut(data, (report) => self.postMessage(report)));
