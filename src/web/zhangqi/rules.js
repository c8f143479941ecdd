// The rules of Zhangqi. The page applies them itself, so that a pick never waits for the network.

/** @typedef {(typeof COLOURS)[number]} Colour */
/** @typedef {Colour | "draw"} Result */
/** @typedef {Result | "unknown"} Outcome */
/**
 * @typedef {object} Pick
 * @property {number} cell Its place on the board, which tells equal numbers apart.
 * @property {number} number
 * @property {Colour} player
 * @property {boolean} [unproved] The machine took it without proof that it keeps the outcome.
 * @property {boolean} [atPerfect] It was taken at the perfect level, where doubts about a pick are told at once.
 */
/** @typedef {{totals: Record<Colour, number>, toMove: Colour | null, result: Result | null}} Score */

export const COLOURS = /** @type {const} */ (["black", "white"]);
export const MOST_NUMBERS = 64;
export const LARGEST_NUMBER = 1000;

/** @param {Colour} colour */
export const opponent = (colour) => (colour === "black" ? "white" : "black");

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number[]} numbers */
export const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

/** @param {number[]} board */
export const winningTotal = (board) => Math.floor(sum(board) / 2) + 1;

/** @param {Pick[]} picks */
export const numbersOf = (picks) => picks.map((pick) => pick.number);

/**
 * @param {Pick[]} picks
 * @param {Colour} colour
 */
export const heldBy = (picks, colour) => numbersOf(picks.filter((pick) => pick.player === colour));

/**
 * @param {number[]} board
 * @param {Pick[]} picks
 * @returns {Score}
 */
export function scoreOf(board, picks) {
  const totals = { black: sum(heldBy(picks, "black")), white: sum(heldBy(picks, "white")) };
  const winner = COLOURS.find((colour) => totals[colour] >= winningTotal(board));
  const result = winner ?? (picks.length === board.length ? "draw" : null);
  if (result) return { totals, toMove: null, result };
  const last = picks.at(-1)?.player ?? "white";
  return { totals, toMove: totals[last] < totals[opponent(last)] ? last : opponent(last), result };
}

/**
 * The picks with those moves added, up to the first that cannot be played.
 * @param {number[]} board
 * @param {Pick[]} picks
 * @param {number[]} moves
 * @param {number[]} [cells] For each move, the cell to prefer among equal numbers.
 */
export function play(board, picks, moves, cells = []) {
  const played = [...picks];
  for (const [index, number] of moves.entries()) {
    const player = scoreOf(board, played).toMove;
    const free = [...board.keys()].filter(
      (cell) => board[cell] === number && played.every((pick) => pick.cell !== cell),
    );
    if (!player || free.length === 0) break;
    played.push({ cell: free.includes(cells[index]) ? cells[index] : free[0], number, player });
  }
  return played;
}

/**
 * Why those numbers make no board, as the key of a text.
 * @param {number[]} numbers
 */
export function boardFault(numbers) {
  if (numbers.length === 0 || numbers.length > MOST_NUMBERS) return "badBoardSize";
  return numbers.some((number) => number < 1 || number > LARGEST_NUMBER) ? "badNumber" : undefined;
}
