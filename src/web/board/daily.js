// The puzzle of the day, and the days in a row. A day is written as YYYY-MM-DD.

/** @typedef {{n: number, difficulty: import("./squares.js").Difficulty}} Recipe */
/** @typedef {Recipe & {seed: number, stars?: number, day?: string}} Order A puzzle to ask the server for. */

const DAY_MS = 86_400_000;

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * The day on the player's own calendar.
 * @param {Date} date
 */
export const dayOf = (date) => dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));

/** @param {string} day */
const dayBefore = (day) => dayAt(Date.parse(day) - DAY_MS);

/**
 * @param {readonly Recipe[]} week From Monday to Sunday.
 * @param {string} day
 * @returns {Order}
 */
export function dailyOrder(week, day) {
  const weekday = (new Date(day).getUTCDay() + 6) % 7;
  return { ...week[weekday], seed: Number(day.replaceAll("-", "")), day };
}

/**
 * The day whose one puzzle this is. A link may give a day to a puzzle of another size or difficulty.
 * @param {readonly Recipe[]} week
 * @param {import("./squares.js").Setup} setup
 */
export function dailyDayOf(week, { n, stars = 1, puzzle }) {
  if (!puzzle?.day) return undefined;
  const order = dailyOrder(week, puzzle.day);
  return order.n === n && order.difficulty === puzzle.difficulty && stars === 1 ? puzzle.day : undefined;
}

/**
 * A streak is not broken until today is over.
 * @param {string[]} solved
 * @param {string} today
 */
export function streakOf(solved, today) {
  const days = new Set(solved);
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return streak;
}
