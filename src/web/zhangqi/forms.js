// The forms that choose another board, and that copy or paste a game.

import { copyFrom } from "../clipboard.js";
import { input, onClick, onSubmit, setText, textArea } from "../dom.js";
import { addressOf } from "../history.js";
import { wholeNumber } from "../link.js";
import { Setting } from "../setting.js";
import { revealBoard } from "../steady.js";
import { gameLink } from "./links.js";
import { checkBoard, formatGame, parseGame, parseList } from "./notation.js";
import { MOST_NUMBERS } from "./rules.js";
import { playersFrom } from "./settings.js";

/** @param {import("./state.js").State["refusal"]} refusal */
export function drawForms(refusal) {
  for (const id of ["catch-up-error", "board-error", "game-error"]) setText(id, refusal?.id === id ? refusal.complaint() : "");
}

/**
 * @param {object} table
 * @param {() => import("./links.js").Game} table.game As it is on the board.
 * @param {() => number[]} table.standardBoard
 * @param {(numbers: number[] | undefined) => void} table.startOn
 * @param {(action: import("./state.js").Action) => void} table.dispatch
 */
export function watchForms({ game, standardBoard, startOn, dispatch }) {
  /**
   * Bad input is explained, and never costs the game in progress.
   * @template {object} T
   * @param {T | import("./notation.js").Refusal} reading
   * @param {string} id Where a complaint goes: just above the button, so that it is in view without scrolling.
   * @param {(value: T) => void} accept
   */
  function offer(reading, id, accept) {
    if ("complaint" in reading) {
      dispatch({ type: "refused", refusal: { id, complaint: reading.complaint } });
    } else {
      accept(reading);
      revealBoard();
    }
  }

  new Setting("catch-up-size", "12");
  new Setting("custom-numbers", "");
  /** @type {(list: number[] | undefined, id: string) => void} */
  const offerBoard = (list, id) => offer(checkBoard(list), id, ({ numbers }) => startOn(numbers));

  onClick("standard-board", () => offer({}, "board-error", () => startOn(undefined)));
  onSubmit("custom-form", () => offerBoard(parseList(input("custom-numbers").value), "board-error"));
  onSubmit("catch-up-form", () => {
    const size = wholeNumber(input("catch-up-size").value.normalize("NFKC").trim()) ?? 0;
    offerBoard(Array.from({ length: Math.min(size, MOST_NUMBERS + 1) }, (_, index) => index + 1), "catch-up-error");
  });
  onSubmit("game-form", () => {
    const defaults = { board: standardBoard(), players: playersFrom("own") };
    offer(parseGame(textArea("game-text").value, game(), defaults), "game-error", (loaded) => dispatch({ type: "load", game: loaded }));
  });
  const copies = { "copy-game": () => formatGame(game()), "copy-game-link": () => addressOf(gameLink(game())) };
  for (const [id, write] of Object.entries(copies)) {
    onClick(id, () => {
      textArea("game-text").value = write();
      copyFrom(id, textArea("game-text"));
    });
  }
}
