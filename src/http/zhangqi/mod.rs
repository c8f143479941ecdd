//! The Zhangqi routes.

mod analyze;
mod answer;
mod play;
mod position;
mod request;
mod solver;

use utoipa_axum::routes;

use super::ApiRouter;

pub(super) fn routes() -> ApiRouter {
    ApiRouter::new()
        .routes(routes!(play::play))
        .routes(routes!(position::position))
        .routes(routes!(analyze::analyze))
}
