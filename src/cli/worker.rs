//! `qisolve worker`

use super::hosting::Hosting;
use super::logging::Logging;
use super::memory::Memory;
use super::nats::Nats;
use super::outcome::Failure;
use super::threads::Threads;
use super::{runtime, signals};
use crate::http;
use crate::service::cluster::Worker;

#[derive(clap::Args)]
#[command(
    after_help = "It listens only if it is given an address, and then serves /healthz, /readyz and /metrics.\n\n\
    Example:\n  qisolve worker --nats-url nats://127.0.0.1:4222 --listen :9090"
)]
pub(super) struct Args {
    #[command(flatten)]
    hosting: Hosting,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    nats: Nats,
    #[command(flatten)]
    logging: Logging,
}

pub(super) fn run(Args { hosting, threads, memory, nats, logging }: Args) -> Result<(), Failure> {
    let nats = nats.settings().ok_or("a worker needs --nats-url or QISOLVE_NATS_URL")?;
    let (_log, dropped_log_lines) = logging.start();
    let settings = hosting.settings(dropped_log_lines)?;
    let budget = memory.budget(threads.count().get(), Some(0));
    budget.warn_if_over_limit();
    runtime::block_on(1, async {
        let shutdown = signals::listen()?;
        let listener = hosting.listen.bind_if_named()?;
        let worker = Worker::join(&nats, threads.count().get(), budget.work).await?;
        let working = worker.run(&shutdown.draining, shutdown.out_of_time(settings.drain));
        let Some(listener) = listener else {
            working.await;
            return Ok(());
        };
        tracing::info!("listening on http://{}", listener.local_addr()?);
        tokio::select! {
            () = working => {}
            () = http::serve_monitoring(listener, worker.clone(), settings, &shutdown) => {}
        }
        Ok(())
    })
}
