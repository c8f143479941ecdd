//! `/healthz` and `/readyz`.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use tokio_util::sync::CancellationToken;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::api::problem::{Code, NatsState, Problem};
use crate::service::Monitored;

#[derive(Clone)]
pub(super) struct Probed {
    pub(super) process: Arc<dyn Monitored>,
    pub(super) draining: CancellationToken,
}

pub(super) fn routes() -> OpenApiRouter<Probed> {
    OpenApiRouter::new().routes(routes!(healthz)).routes(routes!(readyz))
}

/// The server is up.
#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
    /// The release.
    version: &'static str,
}

/// Check that the server is up
#[utoipa::path(get, path = "/healthz", tag = "Service", responses((status = 200, description = "It is", body = Health)))]
async fn healthz() -> Json<Health> {
    Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") })
}

/// The server takes work.
#[derive(Serialize, ToSchema)]
struct Readiness {
    #[schema(example = "ready")]
    status: &'static str,
    nats: NatsState,
    /// Why the cluster's streams cannot be used, while they cannot.
    #[schema(required)]
    nats_error: Option<String>,
}

/// Check that the server takes work
///
/// A server is ready without NATS, since it answers short requests by itself. A worker is not.
#[utoipa::path(get, path = "/readyz", tag = "Service", responses(
    (status = 200, description = "It does", body = Readiness),
    (status = 503, description = "It does not, and `detail` says why", body = Problem, content_type = "application/problem+json"),
))]
async fn readyz(
    State(Probed { process, draining }): State<Probed>,
) -> Result<Json<Readiness>, Problem> {
    let (nats, nats_error) = match process.nats() {
        None => (NatsState::NotConfigured, None),
        Some(status) if status.connected => (NatsState::Connected, status.trouble),
        Some(status) => (NatsState::Disconnected, status.trouble),
    };
    let cause = match nats_error {
        _ if draining.is_cancelled() => "draining: this process is shutting down".to_owned(),
        Some(cause) if process.needs_nats() => format!("NATS cannot be used: {cause}"),
        _ => return Ok(Json(Readiness { status: "ready", nats, nats_error })),
    };
    let mut problem = Problem::new(Code::Busy, cause);
    problem.nats = Some(nats);
    Err(problem)
}
