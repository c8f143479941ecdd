// The forms that choose another board.

import { ApiError } from "../api.js";
import { input, onClick, onSubmit, setText } from "../dom.js";
import { parseAll, wholeNumber } from "../link.js";
import { report } from "../notice.js";
import { Latest } from "../tasks.js";
import { t } from "../text/language.js";
import { describe } from "./server.js";

const checking = new Latest();

/** Drops a board that the server is still checking, and the last complaint. */
export function resetBoardForms() {
  checking.stop();
  setText("board-error", "");
}

/** @param {(numbers: number[] | undefined) => void} onChoose */
export function watchBoardForms(onChoose) {
  /**
   * Asks the server first, so that a bad board does not cost the game in progress.
   * @param {number[]} numbers
   */
  async function offer(numbers) {
    try {
      await describe({ numbers }, checking.restart());
      onChoose(numbers);
    } catch (error) {
      if (error instanceof ApiError && error.status === 422) setText("board-error", error.message);
      else report(error, () => offer(numbers));
    }
  }

  onClick("standard-board", () => onChoose(undefined));
  onSubmit("catch-up-form", () => {
    offer(Array.from({ length: input("catch-up-size").valueAsNumber }, (_, index) => index + 1));
  });
  onSubmit("custom-form", () => {
    // NFKC turns the full-width digits and commas of a Chinese keyboard into plain ones.
    const words = input("custom-numbers").value.normalize("NFKC").match(/[^\s,、]+/g) ?? [];
    const numbers = parseAll(words, wholeNumber);
    if (numbers) offer(numbers);
    else setText("board-error", t("notNumbers"));
  });
}
