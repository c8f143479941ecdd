//! The `/jobs` routes.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::body::INLINE_BYTES;
use super::prefix::PathPrefix;
use super::reply::{self, Reply};
use super::{ApiRouter, App};
use crate::api::Stamped;
use crate::api::nqueens::{Counted, JsonBoard};
use crate::api::problem::{Code, Problem};
use crate::service::{Demand, Job, JobState, Json, Monitored};

pub(super) fn routes() -> ApiRouter {
    ApiRouter::new().routes(routes!(list_jobs)).routes(routes!(get_job, cancel_job))
}

/// A count that goes on after its request.
#[derive(Serialize, ToSchema)]
#[schema(as = Job, example = json!({
    "id": "5f0c8e2a9b1d4c7e3a6f8b20", "question": {"n": 20, "queens": [], "blocked": []},
    "state": "running", "progress": 0.25, "eta_seconds": 31.5, "result": null, "error": null
}))]
pub(super) struct JsonJob {
    id: String,
    question: JsonBoard,
    #[schema(inline)]
    state: JsonState,
    /// The share that is done.
    #[schema(minimum = 0, maximum = 1)]
    progress: f64,
    /// The time still to go, while it runs.
    #[schema(required)]
    eta_seconds: Option<f64>,
    /// The count, once it is done.
    #[schema(required, value_type = Option<Counted>)]
    result: Option<Stamped<Arc<Counted>>>,
    /// The cause, once it has failed.
    #[schema(required)]
    error: Option<Problem>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum JsonState {
    Queued,
    Running,
    Done,
    Cancelled,
    Failed,
}

/// All jobs.
#[derive(Serialize, ToSchema)]
struct JobList {
    /// Newest first.
    jobs: Vec<JsonJob>,
}

impl From<Job> for JsonJob {
    fn from(Job { id, board, progress, state, .. }: Job) -> Self {
        let question = JsonBoard::from(&*board);
        let job = |state| Self {
            id,
            question,
            state,
            progress,
            eta_seconds: None,
            result: None,
            error: None,
        };
        match state {
            JobState::Queued => job(JsonState::Queued),
            JobState::Running { eta_seconds } => Self { eta_seconds, ..job(JsonState::Running) },
            JobState::Done { answer, elapsed } => Self {
                result: Some(Stamped::new(answer.answer, answer.cached, elapsed)),
                ..job(JsonState::Done)
            },
            JobState::Cancelled => job(JsonState::Cancelled),
            JobState::Failed(error) => Self { error: Some(error.into()), ..job(JsonState::Failed) },
        }
    }
}

pub(super) fn accepted(job: Job, prefix: &PathPrefix) -> Response {
    let location = [(header::LOCATION, format!("{prefix}/jobs/{}", job.id))];
    (StatusCode::ACCEPTED, location, axum::Json(JsonJob::from(job))).into_response()
}

type JobId = Result<Path<String>, PathRejection>;

fn no_such_job(app: &App) -> Problem {
    let lifetime = match app.service.nats() {
        Some(_) => "an ended job lasts 24 hours",
        None => "without --nats-url jobs do not outlive a restart, an ended one lasts 24 hours",
    };
    let detail = format!("there is no job with this id; {lifetime}, and GET /jobs lists all");
    Problem::new(Code::NotFound, detail)
}

/// List the jobs
#[utoipa::path(get, path = "/jobs", tag = "Jobs", responses((status = 200, description = "The jobs", body = JobList)))]
async fn list_jobs(State(app): State<Arc<App>>) -> Reply {
    let jobs = app.service.jobs().await?;
    let gate = &app.service.gate;
    let bytes: usize = jobs
        .iter()
        .map(|job| 400 + 8 * (job.board.queens().len() + job.board.blocked().len()))
        .sum();
    let write = move || Json::of(JobList { jobs: jobs.into_iter().map(JsonJob::from).collect() });
    let list = if bytes <= INLINE_BYTES {
        write()
    } else {
        gate.run(Demand { holds_memory: true, ..Demand::admitted(bytes) }, |_| write()).await?
    };
    reply::json(gate, Arc::new(list), "}".into())
}

/// Follow a job
#[utoipa::path(get, path = "/jobs/{id}", tag = "Jobs", params(("id" = String, Path, description = "From the 202")), responses(
    (status = 200, description = "The job", body = JsonJob),
))]
async fn get_job(State(app): State<Arc<App>>, id: JobId) -> Result<axum::Json<JsonJob>, Problem> {
    let job = app.service.job(&id.map_err(|_| no_such_job(&app))?).await?;
    Ok(axum::Json(job.ok_or_else(|| no_such_job(&app))?.into()))
}

/// Cancel a job
///
/// A request that still waits for the same count keeps it going. An ended job is unchanged.
#[utoipa::path(delete, path = "/jobs/{id}", tag = "Jobs", params(("id" = String, Path, description = "From the 202")), responses(
    (status = 204, description = "The job has ended"),
))]
async fn cancel_job(State(app): State<Arc<App>>, id: JobId) -> Result<StatusCode, Problem> {
    let exists = app.service.cancel_job(&id.map_err(|_| no_such_job(&app))?).await?;
    exists.then_some(StatusCode::NO_CONTENT).ok_or_else(|| no_such_job(&app))
}
