//! `POST /regions/explain`

use super::board::{self, board_request};
use crate::api::explain::{Explain, explain_request};
use crate::api::{Asked, Error, Explanation, QueensBoard, Request};

explain_request!(board_request! {
    /// A region board to take one step on.
    #[schema(as = RegionsExplainRequest, example = json!({"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}))]
    struct ExplainRequest
});

impl Request for ExplainRequest {
    type Answer = Explanation;
    type Question = Explain;
    const PATH: &str = "/regions/explain";
    const SUMMARY: &str = "Explain the simplest next step in a region puzzle";
    const EXAMPLE: &str = board::EXAMPLE;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board = QueensBoard::Regions(self.take_board()?);
        let question = Explain::new(board, self.played, self.all, self.notation, self.seed)?;
        Ok(Asked::within(question, self.time_limit_ms))
    }
}
