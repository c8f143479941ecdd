//! The HTTP layer: thin routes over the service, and the accept loop.

mod auth;
mod body;
mod connection;
mod docs;
mod error;
mod host;
mod jobs;
mod missing;
mod observe;
mod origins;
mod page;
mod prefix;
mod probes;
mod questions;
mod reply;
mod server;
mod socket;
mod spec;

use std::sync::{Arc, LazyLock};

use axum::Router;
use tokio::net::TcpListener;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::OpenApiRouter;

pub use self::auth::ApiKey;
pub use self::connection::Timeouts;
use self::host::Host;
pub use self::host::Settings;
pub use self::prefix::PathPrefix;
pub use self::server::Shutdown;
use crate::service::Service;

struct App {
    service: Arc<Service>,
    settings: Settings,
}

type ApiRouter = OpenApiRouter<Arc<App>>;

static OPENAPI: LazyLock<OpenApi> = LazyLock::new(|| {
    let guarded = api_routes().into_openapi().merge_from(observe::routes().into_openapi());
    spec::document(guarded, probes::routes().into_openapi())
});

fn api_routes() -> ApiRouter {
    questions::routes().merge(jobs::routes())
}

/// Serves the API and the page, until it has shut down.
pub async fn serve(
    listener: TcpListener,
    service: Arc<Service>,
    settings: Settings,
    shutdown: &Shutdown,
) {
    let host = Host::new(service.clone(), settings.clone(), shutdown.draining.clone());
    let guarded = Router::from(api_routes()).with_state(Arc::new(App { service, settings }));
    let router = host.router(guarded, docs::routes(&OPENAPI).merge(page::routes()));
    server::run(listener, &host, router, shutdown).await;
}

/// Serves only the probes and the metrics of `process`, for as long as it is polled.
#[cfg(feature = "cluster")]
pub async fn serve_monitoring(
    listener: TcpListener,
    process: Arc<dyn crate::service::Monitored>,
    settings: Settings,
    shutdown: &Shutdown,
) {
    let host = Host::new(process, settings, shutdown.draining.clone());
    let router = host.router(Router::new(), Router::new());
    server::run(listener, &host, router, &Shutdown::default()).await;
}
