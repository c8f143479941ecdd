//! Request logs, and Prometheus metrics.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use metrics::{
    counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram,
    with_local_recorder,
};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusRecorder};
use tracing::Instrument;
use tracing_appender::non_blocking::ErrorCounter;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::api::problem::shortened;
use crate::service::{Monitored, Reading};

const LATENCY_BUCKETS: [f64; 14] =
    [0.000_25, 0.001, 0.002_5, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0, 120.0];

#[derive(Clone)]
pub(super) struct Observed {
    pub(super) process: Arc<dyn Monitored>,
    pub(super) recorder: Arc<PrometheusRecorder>,
    pub(super) dropped_log_lines: ErrorCounter,
}

pub(super) fn routes() -> OpenApiRouter<Observed> {
    OpenApiRouter::new().routes(routes!(metrics))
}

/// Belongs to one server, so that several can share a process.
pub(super) fn recorder() -> PrometheusRecorder {
    let recorder = PrometheusBuilder::new()
        .set_buckets(&LATENCY_BUCKETS)
        .expect("there are buckets")
        .build_recorder();
    with_local_recorder(&recorder, || {
        describe_counter!("qisolve_http_requests_total", "Requests answered, by route and status");
        describe_histogram!("qisolve_http_request_duration_seconds", "Time to answer, by route");
    });
    recorder
}

pub(super) async fn record(
    State(recorder): State<Arc<PrometheusRecorder>>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    // Labels come from the router only, so callers cannot make new series.
    let route = request
        .extensions()
        .get::<MatchedPath>()
        .map_or("unmatched", MatchedPath::as_str)
        .to_owned();
    let id = request.headers().get("x-request-id").map_or(&[][..], |id| id.as_bytes());
    let id = String::from_utf8_lossy(id);
    // As strings, these are quoted and escaped in the log.
    let id = shortened(&id, 200);
    let path = shortened(request.uri().path(), 100);
    let span =
        tracing::info_span!("request", id, method = shortened(request.method().as_str(), 20), path);

    let response = next.run(request).instrument(span.clone()).await;
    let status = response.status();
    let elapsed = started.elapsed();
    tracing::info!(parent: &span, status = status.as_u16(), elapsed_ms = elapsed.as_micros() as f64 / 1000.0, "answered");
    with_local_recorder(&*recorder, || {
        histogram!("qisolve_http_request_duration_seconds", "route" => route.clone())
            .record(elapsed);
        counter!("qisolve_http_requests_total", "route" => route, "status" => status.as_str().to_owned()).increment(1);
    });
    response
}

/// Prometheus metrics
#[utoipa::path(get, path = "/metrics", tag = "Service", responses(
    (status = 200, description = "The text format", body = String, content_type = "text/plain"),
))]
async fn metrics(
    State(Observed { process, recorder, dropped_log_lines }): State<Observed>,
) -> Response {
    let load = process.gate().load();
    let shared = [
        ("qisolve_cores_busy", "Cores doing engine work", load.running),
        ("qisolve_queue_length", "Requests waiting for their first turn", load.queued),
        ("qisolve_long_work_waiting", "Long work waiting for its next turn", load.paused),
        ("qisolve_memory_granted_bytes", "Memory granted to work and bodies", load.granted_bytes),
        ("qisolve_memory_pooled_bytes", "Idle workspaces kept for reuse", load.pooled_bytes),
        (
            "qisolve_log_lines_dropped_total",
            "Log lines that nobody read in time",
            dropped_log_lines.dropped_lines(),
        ),
    ];
    let nats = process.nats().map(|status| {
        Reading::new("qisolve_nats_connected", "1 while NATS is connected", status.connected.into())
    });
    let shared = shared.map(|(name, help, value)| Reading::new(name, help, value as u64));
    with_local_recorder(&*recorder, || {
        for Reading { name, help, value } in
            process.readings().into_iter().chain(shared).chain(nats)
        {
            if name.ends_with("_total") {
                describe_counter!(name, help);
                counter!(name).absolute(value);
            } else {
                describe_gauge!(name, help);
                gauge!(name).set(value as f64);
            }
        }
    });
    let media_type = [(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")];
    (media_type, recorder.handle().render()).into_response()
}
