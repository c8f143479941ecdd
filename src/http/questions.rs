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
use crate::api::nqueens::{CountBoard, CountRequest, EstimateRequest};
use crate::api::{Asked, Error, Registry, Request, each_question};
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

impl Registry for Routes {
    fn add<R: Request>(&mut self) {
        match R::PATH {
            // These two depend on all the server's cores, and the others run on one.
            CountRequest::PATH => self.post::<R, _>(spec::count_operation(), count),
            EstimateRequest::PATH => self.post::<R, _>(spec::operation::<R>(), estimate),
            _ => self.post::<R, _>(spec::operation::<R>(), ask::<R>),
        }
    }
}

async fn ask<R: Request>(State(app): State<Arc<App>>, request: Valid<R>) -> Reply {
    let since = request.asked.since;
    let answer = app.service.answer(request.asked, request.lease, Json::of).await?;
    reply::stamped(&app.service.gate, answer, since)
}

async fn count(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    request: Valid<CountRequest>,
) -> Reply {
    // The board is small, however large its body was.
    drop(request.lease);
    let Asked { question: CountBoard { board, wait }, since, own_limit, .. } = request.asked;
    let counting = app.service.count(board, wait);
    let counted = match own_limit {
        // Dropping the future stops the count, unless someone else is waiting for it too.
        Some(limit) => tokio::time::timeout_at((since + limit).into(), counting).await,
        None => Ok(counting.await),
    };
    match counted.map_err(|_| Error::CountOutOfTime)?? {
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
    let since = request.asked.since;
    reply::small(app.service.estimate(request.asked).await?, since)
}
