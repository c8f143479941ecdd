// Draws what both queens games have around their board: its name and clock, the answers, the card and the buttons.

import { element, input, setEnabled, setText } from "../dom.js";
import { addressOf } from "../history.js";
import { fitStatus, showInSlot } from "../steady.js";
import { formatClock, formatDay, limitText, sentences, t } from "../text/language.js";
import { dailyDayOf, streakOf } from "./daily.js";
import { kindOf, puzzleLink, resultOf, secondsOf } from "./progress.js";
import { bestOf, progressOf } from "./saved.js";
import { givensOf } from "./squares.js";
import { isNewDay } from "./state.js";

/** @typedef {import("./squares.js").Setup} Setup */
/** @typedef {import("../net/task.js").Task["state"]} TaskState */
/**
 * @template {Setup} S
 * @typedef {object} Panel What the game adds to its state.
 * @property {S} shared What Copy link shares. A puzzle goes without the player's marks.
 * @property {{puzzleQuery: {state: TaskState}, hintQuery: {state: TaskState}}} queries
 * @property {import("./hint.js").ShownPart | undefined} part
 * @property {(text: string) => (Node | string)[]} [decorate]
 * @property {string} [answer] What the game's own work has to say.
 * @property {string} [ownSlot] What the game shows in the status, in place of the position.
 */

/**
 * @template {Setup} S
 * @param {import("./progress.js").Rules<S>} rules
 * @param {import("./state.js").BoardState<S>} state
 * @param {Panel<S>} panel
 */
export function drawPanel(rules, state, panel) {
  const { setup, hint, saved } = state;
  const { name } = rules;
  const mode = setup.puzzle ? "puzzle" : "free";
  const isReady = !setup.puzzle?.isAwaited;
  const step = hint?.answer?.step;
  element(`${name}-game`).dataset.mode = mode;
  element(`${name}-game`).classList.toggle("awaiting", !isReady);
  for (const radio of element(`${name}-mode`).querySelectorAll("input")) radio.checked = radio.value === mode;
  setText(`${name}-free-name`, t(`${name}Free`));
  setText(`${name}-take-apart`, t(`${name}TakeApart`));
  setText(`${name}-name`, nameOf(rules, setup));
  const { number = 1, count = 1 } = panel.part ?? {};
  setText(`${name}-hint`, t(count > 1 ? "hintPart" : "hint", { number, count }));
  setText(`${name}-apply-hint`, t(step?.kind === "impossible" ? "takeOff" : "applyHint"));
  input(`${name}-share-link`).value = addressOf(rules.link(panel.shared.puzzle ? givensOf(panel.shared) : panel.shared));
  const enabled = {
    undo: state.undo.length > 0,
    redo: state.redo.length > 0,
    hint: isReady,
    "apply-hint": Boolean(step?.squares.length),
    "take-apart": isReady,
    "earlier-draft": saved.drafts.some(({ link }) => link !== rules.link(setup)),
  };
  for (const [part, isEnabled] of Object.entries(enabled)) setEnabled(element(`${name}-${part}`), isEnabled);
  drawDaily(rules, state);
  drawResult(rules, state);
  drawClock(rules, state);
  drawAnswers(name, state, panel);
}

/**
 * @template {Setup} S
 * @param {string} name
 * @param {import("./state.js").BoardState<S>} state
 * @param {Panel<S>} panel
 */
function drawAnswers(name, { hint, order, message }, { queries, part, decorate, answer, ownSlot }) {
  const fetching = order && t(queries.puzzleQuery.state === "failed" ? "puzzleFailed" : "makingPuzzle");
  const said = fetching || (message && t(message.text, message.values)) || answer || "";
  setText(`${name}-answer`, said);
  const box = element(`${name}-hint-text`);
  const text = hint ? (part?.text ?? hintlessText(hint.answer, queries.hintQuery.state)) : "";
  if (box.dataset.source !== text) box.replaceChildren(...(decorate?.(text) ?? [text]));
  box.dataset.source = text;
  showInSlot(hint ? box.id : said ? `${name}-answer` : (ownSlot ?? `${name}-position`));
  fitStatus(element(`${name}-replies`));
}

/**
 * @param {import("./state.js").Explanation | undefined} answer
 * @param {TaskState} request
 */
function hintlessText(answer, request) {
  if (!answer) return t(request === "failed" ? "hintFailed" : "thinking");
  return answer.solved ? t("nothingLeft") : sentences(t("noHint"), limitText(answer));
}

/**
 * @template {Setup} S
 * @param {import("./progress.js").Rules<S>} rules
 * @param {S} setup
 */
function nameOf(rules, setup) {
  const { n, stars = 1, puzzle } = setup;
  const size = [`${n} × ${n}`, stars > 1 && `${stars}★`];
  /** @param {(string | false | undefined)[]} parts */
  const joined = (...parts) => parts.filter(Boolean).join(" · ");
  if (!puzzle) return joined(t(`${rules.name}FreeName`), ...size);
  if (puzzle.isAwaited) return t("daily");
  const difficulty = puzzle.difficulty && t(puzzle.difficulty);
  if (!puzzle.day) return joined(t("puzzle"), difficulty, ...size);
  return joined(t(dailyDayOf(rules.week, setup) ? "daily" : "puzzle"), formatDay(puzzle.day), difficulty);
}

/**
 * @template {Setup} S
 * @param {import("./progress.js").Rules<S>} rules
 * @param {import("./state.js").BoardState<S>} state
 */
function drawDaily(rules, state) {
  const { setup, saved, today } = state;
  const isOffered = isNewDay(state);
  setText(`${rules.name}-daily`, t(isOffered ? "dailyNew" : "daily"));
  element(`${rules.name}-daily`).classList.toggle("urged", isOffered);
  const isDone = dailyDayOf(rules.week, setup) === today && progressOf(saved, puzzleLink(rules, setup)).result;
  const days = streakOf(saved.solved, today);
  setText(`${rules.name}-streak`, sentences(isDone && t("dailyDone"), days > 0 && t("streak", { days })) || t("dailyHelp"));
}

/**
 * The card of a solved puzzle.
 * @template {Setup} S
 * @param {import("./progress.js").Rules<S>} rules
 * @param {import("./state.js").BoardState<S>} state
 */
function drawResult(rules, state) {
  const { setup, saved, today } = state;
  const result = resultOf(rules, state);
  element(`${rules.name}-result`).hidden = !result;
  element(`${rules.name}-detail`).hidden = Boolean(result);
  if (!result) return;
  const time = formatClock(result.seconds);
  const best = formatClock(Math.min(result.seconds, bestOf(saved, kindOf(setup)) ?? Infinity));
  const facts = [t("resultTime", { time }), ...(result.hints === undefined ? [] : [t("resultHints", { hints: result.hints })])];
  const standing = [t("resultStreak", { days: streakOf(saved.solved, today) }), t("resultBest", { best })];
  setText(`${rules.name}-result-facts`, [...facts, ...standing].join(" · "));
  const line = [t(rules.name), nameOf(rules, setup), ...facts].join(" · ");
  input(`${rules.name}-result-line`).value = `${line} ${addressOf(puzzleLink(rules, setup))}`;
}

/**
 * @template {Setup} S
 * @param {import("./progress.js").Rules<S>} rules
 * @param {import("./state.js").BoardState<S>} state
 */
export function drawClock(rules, state) {
  setText(`${rules.name}-clock`, state.setup.puzzle ? formatClock(secondsOf(rules, state)) : "");
}
