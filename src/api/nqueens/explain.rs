//! `POST /nqueens/explain`

use super::board::board_request;
use crate::api::explain::{Explain, explain_request};
use crate::api::{Asked, Error, Explanation, QueensBoard, Request};

explain_request!(board_request! {
    /// A board to take one step on.
    #[schema(example = json!({"n": 4, "queens": [[0, 1]]}))]
    struct ExplainRequest up to 32
});

impl Request for ExplainRequest {
    type Answer = Explanation;
    type Question = Explain;
    const PATH: &str = "/nqueens/explain";
    const SUMMARY: &str = "Explain the simplest next step";
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board = QueensBoard::NQueens(self.take_board()?);
        let question = Explain::new(board, self.played, self.all, self.notation, self.seed)?;
        Ok(Asked::within(question, self.time_limit_ms))
    }
}
