//! `qisolve worker`

use super::logging::Logging;
use super::nats::Nats;
use super::threads::Threads;
use super::{Failure, runtime};
use crate::service::cluster;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    nats: Nats,
    #[command(flatten)]
    logging: Logging,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let settings = args.nats.settings().ok_or("a worker needs --nats-url or QISOLVE_NATS_URL")?;
    let _log = args.logging.start();
    runtime::block_on(1, async {
        Ok(cluster::work(&settings, args.threads.count(), runtime::shutdown_signal()?).await?)
    })
}
