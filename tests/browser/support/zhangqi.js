/** What a new visitor's Zhangqi starts from. The board stands in for the standard one, which the page gets from the server. */
export const DEFAULTS = { board: [2, 5, 7, 14, 40, 83], players: { you: "black", level: "medium" } };
