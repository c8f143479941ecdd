//! `POST /regions/puzzle`

use crate::api::puzzle::puzzle_route;
use crate::regions::{Difficulty, puzzle};

puzzle_route! {
    "/regions/puzzle" makes Regions from 5 to 20;

    #[schema(as = RegionsPuzzleRequest, example = json!({"n": 9, "difficulty": "hard", "seed": 1}))]
    request;

    #[schema(as = RegionsPuzzle, example = json!({
        "n": 6, "regions": ["AAABBB", "CAADDB", "CCADDD", "EEEDDD", "EFFFDD", "EFFFDD"],
        "solution": [2, 5, 1, 4, 0, 3], "difficulty": "hard", "score": 2070, "seed": 1,
        "fingerprint": "3bd07125a20aa48fe8d4a54cf05ba202", "steps": null,
        "limited_by": null, "memory_mb_needed": null
    }))]
    answer of board {
        /// A string for each row, with a letter for each region.
        regions: Vec<String> = board.rows(),
    }
}
