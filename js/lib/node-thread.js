import { parentPort } from "node:worker_threads";
import { carryOut } from "./engine.js";

parentPort?.on("message", (order) => carryOut(order, (report) => parentPort?.postMessage(report)));
