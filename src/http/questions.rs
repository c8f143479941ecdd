//! The routes that take a question.

use std::sync::Arc;

use axum::extract::State;
use axum::handler::Handler;
use axum::http::HeaderMap;
use axum::routing::post;
use utoipa::openapi::HttpMethod;
use utoipa::openapi::path::{Operation, Paths};

use super::body::Valid;
use super::prefix::PathPrefix;
use super::reply::{self, Reply};
use super::{ApiRouter, App, jobs, spec};
use crate::api::nqueens::{CountRequest, EstimateRequest};
use crate::api::{Door, Request, each_question};
use crate::service::{CountReply, Json};

pub(super) fn routes() -> ApiRouter {
    let mut routes = Routes(ApiRouter::new());
    each_question(&mut routes);
    routes.0
}

struct Routes(ApiRouter);

impl Routes {
    fn post<R: Request, T: 'static>(
        &mut self,
        spec: Operation,
        handler: impl Handler<T, Arc<App>>,
    ) {
        let mut paths = Paths::new();
        paths.add_path_operation(R::PATH, vec![HttpMethod::Post], spec);
        self.0 = std::mem::take(&mut self.0).routes((spec::schemas::<R>(), paths, post(handler)));
    }
}

impl Door for Routes {
    fn add<R: Request>(&mut self) {
        self.post::<R, _>(spec::operation::<R>(), ask::<R>);
    }

    fn add_count(&mut self) {
        self.post::<CountRequest, _>(spec::count_operation(), count);
    }

    fn add_estimate(&mut self) {
        self.post::<EstimateRequest, _>(spec::operation::<EstimateRequest>(), estimate);
    }
}

/// For a question that runs on one core.
async fn ask<R: Request>(State(app): State<Arc<App>>, request: Valid<R>) -> Reply {
    let Valid { asked, since, lease } = request;
    let answer = app.service.answer(asked, since, lease, Json::of).await?;
    reply::stamped(&app.service.gate, answer, since)
}

async fn count(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Valid { asked, since, lease }: Valid<CountRequest>,
) -> Reply {
    // The board is small, however large its body was.
    drop(lease);
    match app.service.count(asked.question.board, asked.question.patience).await? {
        CountReply::Done(answer) => reply::small(answer, since),
        CountReply::Accepted(job) => {
            let prefix =
                app.settings.path_prefix.clone().or_else(|| PathPrefix::forwarded(&headers));
            Ok(jobs::accepted(job, &prefix.unwrap_or_default()))
        }
    }
}

async fn estimate(State(app): State<Arc<App>>, request: Valid<EstimateRequest>) -> Reply {
    drop(request.lease);
    reply::small(app.service.estimate(request.asked, request.since).await?, request.since)
}
