//! The routes that take a question: a line for each.

use std::sync::Arc;

use axum::extract::State;
use axum::handler::Handler;
use axum::http::HeaderMap;
use axum::routing::post;
use utoipa::openapi::HttpMethod;
use utoipa::openapi::path::Paths;
use utoipa_axum::router::UtoipaMethodRouter;

use super::body::Valid;
use super::prefix::PathPrefix;
use super::reply::{self, Reply};
use super::{ApiRouter, App, jobs, spec};
use crate::api::nqueens::{
    CheckRequest, CountRequest, Counted, Estimate, EstimateRequest, ExplainRequest, HintsRequest,
    PuzzleRequest, SolutionsRequest, SolveRequest, TraceRequest,
};
use crate::api::zhangqi::{
    AnalyzeRequest, Description, MoveRequest, PositionRequest, ReviewRequest,
};
use crate::api::{Answer, Asked, Question, Request};
use crate::service::{CountReply, Shared};

pub(super) fn routes() -> ApiRouter {
    let routes = [
        route::<CountRequest, Counted, _>("/nqueens", "Count the solutions", count),
        question::<SolutionsRequest, _>(
            "/nqueens/solutions",
            "List the solutions, a page at a time",
        ),
        question::<SolveRequest, _>(
            "/nqueens/solve",
            "Complete a board, or prove that it has no solution",
        ),
        question::<HintsRequest, _>("/nqueens/hints", "Find where the next queen may go"),
        question::<ExplainRequest, _>("/nqueens/explain", "Explain the simplest next step"),
        question::<PuzzleRequest, _>("/nqueens/puzzle", "Make a puzzle with one solution"),
        question::<TraceRequest, _>(
            "/nqueens/trace",
            "Trace the textbook search, a page at a time",
        ),
        question::<CheckRequest, _>("/nqueens/check", "Check a board"),
        route::<EstimateRequest, Estimate, _>(
            "/nqueens/estimate",
            "Estimate the count, and its cost",
            estimate,
        ),
        question::<MoveRequest, _>("/zhangqi/move", "Play a turn"),
        route::<PositionRequest, Description, _>(
            "/zhangqi/position",
            "Apply the rules, and say whose turn it is",
            position,
        ),
        question::<AnalyzeRequest, _>("/zhangqi/analyze", "Find how every option ends"),
        question::<ReviewRequest, _>("/zhangqi/review", "Find the picks that threw a game away"),
    ];
    routes.into_iter().fold(ApiRouter::new(), ApiRouter::routes)
}

fn route<R: Request, A: Answer, T: 'static>(
    path: &str,
    summary: &str,
    handler: impl Handler<T, Arc<App>>,
) -> UtoipaMethodRouter<Arc<App>> {
    let mut paths = Paths::new();
    paths.add_path_operation(path, vec![HttpMethod::Post], spec::operation::<R, A>(path, summary));
    (spec::schemas::<R, A>(), paths, post(handler))
}

/// A route for a question that runs on one core.
fn question<R: Request<Valid = Asked<Q>>, Q: Question>(
    path: &str,
    summary: &str,
) -> UtoipaMethodRouter<Arc<App>> {
    route::<R, Q::Answer, _>(path, summary, ask::<R, Q>)
}

async fn ask<R: Request<Valid = Asked<Q>>, Q: Question>(
    State(app): State<Arc<App>>,
    request: Valid<R>,
) -> Reply {
    let answer = app.service.answer(request.valid, request.since, request.lease).await?;
    reply::stamped(&app.service.gate, answer, request.since).await
}

async fn count(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    request: Valid<CountRequest>,
) -> Reply {
    let ((board, patience), since) = request.without_lease();
    match app.service.count(board, patience).await? {
        CountReply::Done(answer) => reply::stamped(&app.service.gate, answer, since).await,
        CountReply::Accepted(job) => {
            let prefix =
                app.settings.path_prefix.clone().or_else(|| PathPrefix::forwarded(&headers));
            Ok(jobs::accepted(job, &prefix.unwrap_or_default()))
        }
    }
}

async fn estimate(State(app): State<Arc<App>>, request: Valid<EstimateRequest>) -> Reply {
    let (asked, since) = request.without_lease();
    reply::stamped(&app.service.gate, app.service.estimate(asked, since).await?, since).await
}

async fn position(State(app): State<Arc<App>>, request: Valid<PositionRequest>) -> Reply {
    reply::stamped(&app.service.gate, Shared::new(request.valid), request.since).await
}
