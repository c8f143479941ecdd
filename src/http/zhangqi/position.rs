//! `POST /zhangqi/position`

use std::sync::Arc;

use axum::extract::State;

use super::answer::Description;
use super::request::position_request;
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::service::Answer;
use crate::zhangqi::Position;

position_request! {
    /// A position to describe. `{}` is the start of a game.
    #[schema(example = json!({"moves": [7, 2]}))]
    struct PositionRequest {}
}

impl ApiRequest for PositionRequest {
    type Question = Position;
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Position, Problem> {
        self.position()
    }
}

/// Apply the rules
///
/// Checks a position, and says whose turn it is. It searches nothing.
#[utoipa::path(post, path = "/zhangqi/position", tag = "Zhangqi", request_body = PositionRequest,
    responses((status = 200, description = "The position", body = Stamped<Description>)))]
pub(super) async fn position(
    State(app): State<Arc<App>>,
    request: Valid<PositionRequest>,
) -> Reply {
    reply::stamped(&app, &Answer::new(&Description::of(&request.question)), request.asked)
}
