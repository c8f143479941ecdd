//! `POST /nqueens/puzzle`

use crate::api::puzzle::puzzle_route;
use crate::api::square::{JsonSquare, json_squares};
use crate::nqueens::notation::write_grid;
use crate::nqueens::{Difficulty, puzzle};

puzzle_route! {
    "/nqueens/puzzle" makes NQueens from 8 to 20;

    #[schema(example = json!({"n": 8, "difficulty": "medium", "seed": 1}))]
    request;

    #[schema(example = json!({
        "n": 8, "queens": [[1, 6], [7, 7]], "blocked": [[3, 0], [3, 2], [6, 2]],
        "grid": [
            "........", "......Q.", "........", "#.#.....", "........", "........", "..#.....", ".......Q"
        ],
        "solution": [4, 6, 1, 5, 2, 0, 3, 7], "difficulty": "medium", "score": 1026, "seed": 1,
        "fingerprint": "8ccb2d5e25d63cb028e21905dc7ad0a9", "steps": null,
        "limited_by": null, "memory_mb_needed": null
    }))]
    answer of board {
        /// The given queens.
        queens: Vec<JsonSquare> = json_squares(board.queens()),
        /// Squares that may not hold a queen.
        blocked: Vec<JsonSquare> = json_squares(board.blocked()),
        /// The same clues, a string for each row: `Q` is a queen, `#` is blocked and `.` is empty.
        grid: Vec<String> = write_grid(board),
    }
}
