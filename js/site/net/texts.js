// The page's texts that speak of a server, as they read when there is none.

import { en } from "../text/en.js";
import { zh } from "../text/zh.js";

/** @type {Partial<Record<keyof typeof en, [english: string, chinese: string]>>} */
const TEXTS = {
  waitingForServer: ["Loading…", "正在加载……"],
  unreachable: ["Part of the page could not be downloaded.", "页面的一部分下载失败。"],
  overLimit: ["That is more work than this page allows.", "计算量超出了本页面的限制。"],
  refused: ["That could not be accepted. Reloading the page may help.", "无法接受该请求，刷新页面或许有用。"],
  serverFault: ["Something went wrong. This device may be short of memory.", "出错了，可能是设备内存不足。"],
  outOfMemory: ["This page has too little memory for it.", "本页面可用的内存不足。"],
  tooExpensive: ["An exact count would take about {duration}, more than this page allows.", "精确计数约需 {duration}，超出了本页面的限制。"],
};

export function rewordTexts() {
  for (const [key, [english, chinese]] of Object.entries(TEXTS)) {
    Object.assign(en, { [key]: english });
    Object.assign(zh, { [key]: chinese });
  }
}
