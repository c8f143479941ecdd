//! `POST /zhangqi/position`

use super::answer::Description;
use super::request::position_request;
use crate::api::Request;
use crate::api::problem::Problem;
use crate::zhangqi::Position;

position_request! {
    /// A position to describe. `{}` is the start of a game.
    #[schema(example = json!({"moves": [7, 2]}))]
    struct PositionRequest {}
}

impl Request for PositionRequest {
    type Valid = Description;
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Description, Problem> {
        Ok(Description::of(&Position::new(self.setup()?)?))
    }
}
