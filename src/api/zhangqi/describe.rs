//! `POST /zhangqi/position`

use super::answer::Description;
use super::request::position_request;
use crate::Stopped;
use crate::api::{Asked, Computed, Error, Question, Request, Resources};
use crate::zhangqi::Position;

position_request! {
    /// A position to describe. `{}` is the start of a game.
    #[schema(example = json!({"moves": [7, 2]}))]
    struct PositionRequest {}
}

impl Request for PositionRequest {
    type Answer = Description;
    type Question = Describe;
    const PATH: &str = "/zhangqi/position";
    const SUMMARY: &str = "Apply the rules, and say whose turn it is";
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Asked<Self::Question>, Error> {
        Ok(Asked::new(Describe(Position::new(self.setup()?)?)))
    }
}

#[derive(Hash)]
pub struct Describe(Position);

impl Question for Describe {
    type Answer = Description;
    const IS_INSTANT: bool = true;

    fn compute(&self, _: Resources) -> Result<Computed<Description>, Stopped> {
        Ok(Computed::whole(Description::of(&self.0)))
    }
}
