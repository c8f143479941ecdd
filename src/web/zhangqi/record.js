// Draws the record of a game: the move list, the strip of who is winning, and the review.

import { create, element, onClick, setEnabled, setText } from "../dom.js";
import { showInSlot } from "../steady.js";
import { formatList, limitText, phrases, sentences, t } from "../text/language.js";
import { isPerson } from "./players.js";
import { isMistake, isProved } from "./review.js";
import { settings } from "./settings.js";

/**
 * @typedef {object} GameRecord
 * @property {import("./rules.js").Pick[]} picks
 * @property {number} played
 * @property {import("./players.js").Players["you"]} you
 * @property {import("../net/task.js").Task["state"]} machine
 * @property {boolean} isMachinesTurn
 * @property {boolean} isOver
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number[]} decisive
 * @property {import("./review.js").Review} review
 * @property {import("../net/task.js").Task["state"]} reviewer
 */

const MOST_ALTERNATIVES = 3;

const list = element("move-list");
const strip = element("strip");

/** @param {GameRecord} record */
export function drawRecord(record) {
  const { picks, played, canUndo, canRedo } = record;
  const hasMoved = list.dataset.played !== String(played);
  list.dataset.played = String(played);
  drawMoves(record);
  if (hasMoved) scrollToCurrent();
  drawStrip(record);
  setText("review-text", record.isOver ? reviewText(record) : "");
  drawAction(record);
  setEnabled(element("zhangqi-undo"), canUndo);
  setEnabled(element("zhangqi-redo"), canRedo);
  for (const id of ["to-start", "step-back"]) setEnabled(element(id), played > 0);
  for (const id of ["step-on", "to-end"]) setEnabled(element(id), played < picks.length);
}

/**
 * Keeps the children that are there, so that a redraw never takes away the focus or a click.
 * @param {HTMLElement} parent
 * @param {"button" | "span"} tag
 * @param {number} count
 */
function childrenOf(parent, tag, count) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(create(tag, ""));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/** @param {GameRecord} record */
function drawMoves({ picks, played, isOver, decisive, review }) {
  list.dataset.empty = t("noMoves");
  childrenOf(list, "button", picks.length).forEach((button, index) => {
    const { player, number, atPerfect } = picks[index];
    const showsDoubts = isOver || Boolean(atPerfect);
    const isUnproved = showsDoubts && Boolean(picks[index].unproved);
    const verdict = settings.strip.isOn || isOver ? review.verdicts[index] : undefined;
    const isDecisive = decisive.includes(index);
    const isSlip = showsDoubts && isMistake(verdict);
    button.className = player;
    button.classList.toggle("undone", index >= played);
    button.classList.toggle("unproved", isUnproved);
    button.dataset.mark = isDecisive ? "??" : isSlip ? "?" : "";
    button.textContent = String(number);
    button.tabIndex = index === Math.max(0, played - 1) ? 0 : -1;
    button.title = phrases(
      t("pickName", { pick: index + 1, side: t(player), number }),
      isDecisive ? t("decisivePick") : isSlip && t("mistake"),
      isUnproved && t("pickUnproved"),
      verdict && t("thenOutcome", { outcome: t(`${verdict.best_play_after}Outcome`) }),
    );
    button.setAttribute("aria-label", button.title);
    button.setAttribute("aria-current", index === played - 1 ? "step" : "false");
  });
  const legend = { legendMistake: '[data-mark="?"]', legendDecisive: '[data-mark="??"]', legendUnproved: ".unproved" };
  const used = Object.entries(legend).filter(([, selector]) => list.querySelector(selector));
  setText("move-legend", sentences(...used.map(([key]) => t(/** @type {keyof typeof legend} */ (key)))) || t("movesHelp"));
}

/** Scrolls the list alone, and only if the pick is out of its view. */
function scrollToCurrent() {
  const current = list.querySelector('[aria-current="step"]');
  if (!(current instanceof HTMLElement)) return;
  const lowest = current.offsetTop + current.offsetHeight - list.clientHeight;
  if (list.scrollTop < lowest || list.scrollTop > current.offsetTop) list.scrollTop = lowest + current.offsetHeight / 4;
}

/** @param {GameRecord} record */
function drawStrip({ picks, played, isOver, machine, decisive, reviewer, review: { verdicts } }) {
  element("strip-box").classList.toggle("unseen", !(settings.strip.isOn || isOver));
  // One segment for the start, and one for the position after each pick.
  const outcomes = [verdicts[0]?.best_play_before, ...picks.map((_, index) => verdicts[index]?.best_play_after)];
  childrenOf(strip, "span", outcomes.length).forEach((segment, index) => {
    segment.className = outcomes[index] ?? "pending";
    segment.classList.toggle("current", index === played);
    segment.classList.toggle("decisive", decisive.includes(index - 1));
  });
  const outcome = outcomes[played];
  const isPending = reviewer === "running" || (machine === "running" && picks.length > 0);
  const missing = t(reviewer === "failed" ? "reviewFailed" : isPending ? "stripPending" : "stripEmpty");
  const here = outcome && t(outcome === "unknown" ? "tooEarly" : `${outcome}Outcome`);
  setText("strip-text", here ? t("stripNow", { outcome: here }) : missing);
}

/**
 * Offers the one thing that the position calls for, besides a pick.
 * @param {GameRecord} record
 */
function drawAction({ you, picks, played, isOver, isMachinesTurn, machine, decisive, review }) {
  const isReviewed = isOver && played === picks.length && review.verdicts.length >= picks.length;
  setEnabled(element("machine-go"), isMachinesTurn && machine !== "running");
  // From the machine's own mistake, it would only make that mistake again.
  if (isReviewed && isPerson(you, picks[decisive[0]]?.player ?? null)) showInSlot("replay");
  else if (isReviewed && !review.verdicts.every(isProved)) showInSlot("review-longer");
  else showInSlot(machine === "running" && you === "none" ? "machine-pause" : "machine-go");
}

/** @param {GameRecord} record */
function reviewText({ picks, decisive, review, reviewer }) {
  if (review.verdicts.length < picks.length) return t(reviewer === "failed" ? "reviewFailed" : "reviewing");
  const findings = decisive.map((index) => {
    const { player, number, best_play_before: lost, better } = review.verdicts[index];
    const alternatives = formatList((better ?? []).slice(0, MOST_ALTERNATIVES), "disjunction");
    const loss = t(lost === "draw" ? "gaveDraw" : "gaveWin", { side: t(player), number, pick: index + 1 });
    const remedy = alternatives && t(lost === "draw" ? "wouldDraw" : "wouldWin", { better: alternatives });
    return sentences(loss, remedy);
  });
  const nothing = review.verdicts.every(isProved) ? t("noMistake") : sentences(t("reviewUnknown"), limitText(review));
  return sentences(...findings) || nothing;
}

/**
 * @param {() => {played: number, length: number}} shown
 * @param {(played: number) => void} goTo
 */
export function watchRecord(shown, goTo) {
  /** @type {Record<string, [button: string, target: () => number]>} */
  const steps = {
    Home: ["to-start", () => 0],
    ArrowLeft: ["step-back", () => Math.max(0, shown().played - 1)],
    ArrowRight: ["step-on", () => Math.min(shown().length, shown().played + 1)],
    End: ["to-end", () => shown().length],
  };
  for (const [id, target] of Object.values(steps)) onClick(id, () => goTo(target()));
  list.addEventListener("keydown", (event) => {
    if (!steps[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(steps[event.key][1]());
    /** @type {HTMLElement | null} */ (list.querySelector('[tabindex="0"]'))?.focus();
  });
  for (const [parent, picksBeforeFirst] of /** @type {const} */ ([[list, 1], [strip, 0]])) {
    parent.addEventListener("click", ({ target }) => {
      const index = [...parent.children].findIndex((child) => child === target);
      if (index >= 0) goTo(index + picksBeforeFirst);
    });
  }
}
