// Copies and pastes a board as a grid or FEN. The server does the reading, so both agree on every form.

import { LARGEST_SIZE, allSquares, includes } from "../board/squares.js";
import { copyFrom } from "../clipboard.js";
import { onClick, onSubmit, setText, textArea } from "../dom.js";
import { readLinkIn } from "../link.js";
import { GRID_FAULTS, LONGEST_TEXT, misreadIn } from "../net/misread.js";
import { Task } from "../net/task.js";
import { showInSlot } from "../steady.js";
import { t } from "../text/language.js";
import { readSetup } from "./links.js";

/** @typedef {import("../board/squares.js").Board} Board */
/** @typedef {import("../text/language.js").Key} Key */

/** @type {Record<string, Key>} */
const FAULTS = {
  ...GRID_FAULTS,
  unknown_character: "unknownCharacter",
  ambiguous_hash: "unknownCharacter",
  unknown_word: "unknownWord",
  blank_cell: "blankCell",
  too_large: "boardTooLarge",
};

export const pasteTask = new Task(drawNotation);
/** @type {{text: Key, fault?: ReturnType<typeof misreadIn>, canAsk?: boolean} | undefined} */
let remark;
/** @type {import("../net/api.js").Schemas["Legend"]} What the player has said that characters mean. */
let legend = {};

/** @param {Board} board */
function formatGrid({ n, queens, blocked }) {
  const cells = allSquares(n).map((square) => (includes(queens, square) ? "Q" : includes(blocked, square) ? "#" : "."));
  return Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n).join("")).join("\n");
}

/** @param {Board} board */
const formatFen = (board) =>
  formatGrid({ ...board, blocked: [] })
    .replaceAll("\n", "/")
    .replace(/\.+/g, (run) => String(run.length));

/** @param {(board: Board) => void} onBoard */
function paste(onBoard) {
  const text = textArea("board-text").value;
  remark = text.length > LONGEST_TEXT ? { text: "boardTooLarge" } : undefined;
  if (remark) return drawNotation();
  const linked = readLinkIn(text, "queens", (link) => {
    for (const aid of ["hints", "heat"]) link.read(aid, String);
    return readSetup(link);
  });
  if (linked?.link.isDamaged) remark = { text: "pastedLinkDamaged" };
  if (linked) return remark ? drawNotation() : onBoard(linked.value);
  const question = { grid: text, ...(Object.keys(legend).length > 0 && { legend }) };
  pasteTask.run(async (client) => {
    try {
      const { board, given } = await client.post("nqueens/check", question);
      // A saved puzzle has its solution too, which is not to be given away.
      if (board) onBoard({ ...board, queens: given ?? board.queens });
      else remark = { text: "boardTooLarge" };
    } catch (error) {
      const fault = misreadIn(error);
      const complaint = FAULTS[fault.fault] ?? "notABoard";
      const isCharacter = complaint === "unknownCharacter";
      const canAsk = isCharacter && !text.includes("/");
      remark = { text: isCharacter && !canAsk ? "fenCharacter" : complaint, fault, canAsk };
    }
  });
}

export function drawNotation() {
  setText("board-text-remark", remark ? t(remark.text, { ...remark.fault, largest: LARGEST_SIZE }) : "");
  showInSlot(remark?.canAsk ? "legend" : "board-actions");
}

/**
 * @param {() => Board} board
 * @param {(board: Board) => void} onBoard
 */
export function watchNotation(board, onBoard) {
  /** @param {typeof remark} [next] */
  const startAfresh = (next) => {
    pasteTask.stop();
    [legend, remark] = [{}, next];
    drawNotation();
  };
  for (const [id, format] of /** @type {const} */ ([["copy-grid", formatGrid], ["copy-fen", formatFen]])) {
    onClick(id, () => {
      startAfresh(format === formatFen && board().blocked.length > 0 ? { text: "fenDropsBlocked" } : undefined);
      textArea("board-text").value = format(board());
      copyFrom(id, textArea("board-text"));
    });
  }
  for (const meaning of /** @type {const} */ (["queen", "empty", "blocked"])) {
    onClick(`means-${meaning}`, () => {
      legend[remark?.fault?.character ?? "#"] = meaning;
      paste(onBoard);
    });
  }
  textArea("board-text").addEventListener("input", () => startAfresh());
  onSubmit("board-form", () => paste(onBoard));
}
