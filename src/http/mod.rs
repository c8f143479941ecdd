//! The HTTP layer: a thin door to the service, and the accept loop.

mod auth;
mod body;
mod error;
mod jobs;
mod observe;
mod page;
mod questions;
mod reply;
mod server;
mod spec;

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::{Json, Router};
use metrics_exporter_prometheus::PrometheusRecorder;
use serde::Serialize;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::set_header::SetResponseHeaderLayer;
use tracing_appender::non_blocking::ErrorCounter;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::auth::ApiKey;
pub use self::server::serve;
use crate::api::problem::{Code, Problem, shortened};
use crate::service::{Service, ServiceError};

/// Who may connect, and how slowly.
#[derive(Clone)]
pub struct Settings {
    /// Demanded on the solver, job and metrics routes.
    pub api_key: Option<ApiKey>,
    /// Sites whose pages may call the API, or `*`.
    pub cors_origins: Vec<HeaderValue>,
    /// Open connections.
    pub max_connections: usize,
    /// For a request's headers, and for an idle connection.
    pub header_timeout: Duration,
    /// For a request's body, and for a client that stops reading.
    pub body_timeout: Duration,
    /// The lines that the log could not take.
    pub dropped_log_lines: ErrorCounter,
}

struct App {
    service: Arc<Service>,
    settings: Settings,
    recorder: PrometheusRecorder,
}

impl App {
    fn new(service: Arc<Service>, settings: Settings) -> Arc<Self> {
        Arc::new(Self { service, settings, recorder: observe::recorder() })
    }
}

type ApiRouter = OpenApiRouter<Arc<App>>;

/// The routes that the API key guards.
fn guarded_routes() -> ApiRouter {
    questions::routes().merge(jobs::routes()).routes(routes!(observe::metrics))
}

fn open_routes() -> ApiRouter {
    ApiRouter::new().routes(routes!(healthz))
}

fn router(app: Arc<App>) -> Router {
    let mut router = Router::from(guarded_routes())
        .route_layer(from_fn_with_state(Arc::clone(&app), auth::require_key))
        .merge(open_routes())
        .merge(spec::routes())
        .merge(page::routes())
        .fallback(async || not_found())
        .method_not_allowed_fallback(async |method: Method| {
            let method = shortened(method.as_str(), 20);
            let detail = format!("this route does not take {method}; use a method from the Allow header (`curl -d` sends POST)");
            Problem::new(Code::MethodNotAllowed, detail)
        })
        .layer(CatchPanicLayer::custom(|_| Problem::from(ServiceError::Internal).into_response()));
    if !app.settings.cors_origins.is_empty() {
        router = router.layer(cors(&app.settings.cors_origins));
    }
    router
        .layer((
            SetRequestIdLayer::x_request_id(MakeRequestUuid),
            PropagateRequestIdLayer::x_request_id(),
            from_fn_with_state(Arc::clone(&app), observe::record),
            SetResponseHeaderLayer::overriding(
                header::X_CONTENT_TYPE_OPTIONS,
                HeaderValue::from_static("nosniff"),
            ),
        ))
        .with_state(app)
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let request_id = HeaderName::from_static("x-request-id");
    let is_open = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if is_open {
            AllowOrigin::any()
        } else {
            AllowOrigin::list(origins.to_vec())
        })
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, request_id.clone()])
        .expose_headers([header::LOCATION, header::RETRY_AFTER, request_id])
        .max_age(Duration::from_hours(1))
}

fn not_found() -> Problem {
    Problem::new(Code::NotFound, "there is no such route; /docs lists them")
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
