//! The N-Queens routes.

mod board;
mod check;
mod count;
mod estimate;
mod hints;
mod solutions;
mod solve;

use utoipa_axum::routes;

pub(super) use self::board::JsonSquare;
use super::ApiRouter;

pub(super) fn routes() -> ApiRouter {
    ApiRouter::new()
        .routes(routes!(count::count))
        .routes(routes!(solutions::solutions))
        .routes(routes!(solve::solve))
        .routes(routes!(hints::hints))
        .routes(routes!(check::check))
        .routes(routes!(estimate::estimate))
}
