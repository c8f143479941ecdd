//! Finding how many cores the workers have, by a request that each of them answers.
//!
//! JetStream cannot tell: its pending batches include those of dead workers, and refused ones.

use std::time::Duration;

use async_nats::Client;
use futures_util::StreamExt;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::store::Result;
use crate::service::jobs::new_id;

/// The workers of every release listen here.
const SUBJECT: &str = "qisolve.roll";
/// How long workers have to reply.
const WINDOW: Duration = Duration::from_millis(200);

/// Replies to every request with this worker's cores, as a decimal number.
pub(super) async fn answer(client: &Client, cores: usize) {
    let Ok(mut requests) = client.subscribe(SUBJECT).await else { return };
    while let Some(request) = requests.next().await {
        if let Some(reply) = request.reply {
            client.publish(reply, cores.to_string().into()).await.ok();
        }
    }
}

/// Asks the workers, and remembers their last replies.
#[derive(Default)]
pub(super) struct Discovery(Mutex<Option<Replies>>);

#[derive(Clone, Copy)]
struct Replies {
    /// When the time for them ran out.
    until: Instant,
    cores: usize,
}

impl Discovery {
    /// The cores, as they were no more than `max_age` ago. Callers at the same time share one request.
    pub(super) async fn cores(&self, client: &Client, max_age: Duration) -> Result<usize> {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        if let Some(recent) = last.filter(|replies| replies.until + max_age >= asked) {
            return Ok(recent.cores);
        }
        let until = Instant::now() + WINDOW;
        // Not an inbox, which a worker's account may have no right to publish to.
        let reply = format!("qisolve.cores.{}", new_id());
        let mut replies = client.subscribe(reply.clone()).await?;
        client.publish_with_reply(SUBJECT, reply, "".into()).await?;
        let mut cores = 0;
        while let Ok(Some(reply)) = timeout_at(until, replies.next()).await {
            cores += usize::from(serde_json::from_slice::<u16>(&reply.payload).unwrap_or(0));
        }
        *last = Some(Replies { until, cores });
        Ok(cores)
    }
}
