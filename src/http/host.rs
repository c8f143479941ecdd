//! What every listening process has, be it a server or a worker: settings, and the outer layers.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use metrics_exporter_prometheus::PrometheusRecorder;
use tokio_util::sync::CancellationToken;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::set_header::SetResponseHeaderLayer;
use tracing_appender::non_blocking::ErrorCounter;

use super::auth::{self, ApiKey};
use super::connection::{Admission, Timeouts};
use super::observe::{self, Observed};
use super::prefix::PathPrefix;
use super::probes::{self, Probed};
use super::{missing, origins};
use crate::api::problem::{Code, Problem, shortened};
use crate::service::{Monitored, ServiceError};

/// These are answered past the cap on connections, so that a busy process is not taken for dead.
const MONITORING_PATHS: [&str; 3] = ["/healthz", "/readyz", "/metrics"];

/// Who may connect, and how slowly.
#[derive(Clone)]
pub struct Settings {
    /// Demanded on the solver, job and metrics routes.
    pub api_key: Option<ApiKey>,
    /// Sites whose pages may call the API, or `*`.
    pub cors_origins: Vec<HeaderValue>,
    /// What a proxy strips from each path.
    pub path_prefix: Option<PathPrefix>,
    /// Open connections.
    pub max_connections: usize,
    pub timeouts: Timeouts,
    /// How long requests have to finish at shutdown.
    pub drain: Duration,
    /// The lines that the log could not take.
    pub dropped_log_lines: ErrorCounter,
}

pub(super) struct Host {
    pub(super) settings: Settings,
    pub(super) process: Arc<dyn Monitored>,
    pub(super) recorder: Arc<PrometheusRecorder>,
    /// Cancelled at the signal to stop.
    pub(super) draining: CancellationToken,
}

impl Host {
    pub(super) fn new(
        process: Arc<dyn Monitored>,
        settings: Settings,
        draining: CancellationToken,
    ) -> Self {
        Self { settings, process, recorder: Arc::new(observe::recorder()), draining }
    }

    /// Adds the probes, the metrics and every layer to the routes of a process.
    pub(super) fn router(&self, guarded: Router, open: Router) -> Router {
        let probed = Probed { process: Arc::clone(&self.process), draining: self.draining.clone() };
        let observed = Observed {
            process: Arc::clone(&self.process),
            recorder: Arc::clone(&self.recorder),
            dropped_log_lines: self.settings.dropped_log_lines.clone(),
        };
        let router = guarded
            .merge(observe::routes().with_state(observed))
            .route_layer(from_fn_with_state(self.settings.api_key.clone(), auth::require_key))
            .merge(open)
            .merge(probes::routes().with_state(probed))
            .fallback(missing::with_suggestion)
            .method_not_allowed_fallback(async |method: Method| method_not_allowed(&method))
            .layer((
                from_fn_with_state(self.draining.clone(), admit),
                CatchPanicLayer::custom(|_| Problem::from(ServiceError::Internal).into_response()),
            ));
        origins::restrict(router, &self.settings.cors_origins).layer((
            SetRequestIdLayer::x_request_id(MakeRequestUuid),
            PropagateRequestIdLayer::x_request_id(),
            from_fn_with_state(Arc::clone(&self.recorder), observe::record),
            SetResponseHeaderLayer::overriding(
                header::X_CONTENT_TYPE_OPTIONS,
                HeaderValue::from_static("nosniff"),
            ),
        ))
    }
}

/// Carries out what the accept loop decided. As a layer, its 503s are logged and counted like any other.
async fn admit(
    State(draining): State<CancellationToken>,
    request: Request,
    next: Next,
) -> Response {
    let busy = |cause| Problem::from(ServiceError::Busy(cause)).into_response();
    let Admission { is_over_cap, abandoning } =
        request.extensions().get().cloned().unwrap_or_default();
    if is_over_cap && !MONITORING_PATHS.contains(&request.uri().path()) {
        return busy("too many connections are open");
    }
    let answered = abandoning.run_until_cancelled(next.run(request)).await;
    let mut response = answered.unwrap_or_else(|| busy("the server is shutting down"));
    if draining.is_cancelled() {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

fn method_not_allowed(method: &Method) -> Problem {
    let detail = format!(
        "this route does not take {}; use a method from the Allow header (`curl -d` sends POST)",
        shortened(method.as_str(), 20)
    );
    Problem::new(Code::MethodNotAllowed, detail)
}
