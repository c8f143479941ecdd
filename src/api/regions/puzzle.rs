//! `POST /regions/puzzle`

use crate::api::puzzle::puzzle_route;
use crate::regions::{Difficulty, puzzle};

puzzle_route! {
    "/regions/puzzle" makes Regions from 5 to 20;

    #[schema(as = RegionsPuzzleRequest, example = json!({"n": 9, "difficulty": "hard", "seed": 1}))]
    request;

    #[schema(as = RegionsPuzzle, example = json!({
        "n": 5, "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"],
        "solution": [1, 3, 0, 4, 2], "difficulty": "medium", "score": 1022, "seed": 1,
        "fingerprint": "a41d6e0c7b9248f3b05e6d1c83f79a20", "steps": null,
        "limited_by": null, "memory_mb_needed": null
    }))]
    answer of board {
        /// A string for each row, with a letter for each region.
        regions: Vec<String> = board.rows(),
    }
}
