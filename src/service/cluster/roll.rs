//! Counting the workers' cores, by asking who is there.
//!
//! JetStream cannot tell: its pending batches include those of dead workers, and refused ones.

use std::time::Duration;

use async_nats::Client;
use futures_util::StreamExt;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::store::Result;
use crate::service::jobs::new_id;

const SUBJECT: &str = "qisolve.roll";
/// How long workers have to reply.
const WINDOW: Duration = Duration::from_millis(200);

/// Replies to every roll call with this worker's cores, as a decimal number.
pub(super) async fn answer(client: &Client, cores: usize) {
    let Ok(mut calls) = client.subscribe(SUBJECT).await else { return };
    while let Some(call) = calls.next().await {
        if let Some(reply) = call.reply {
            client.publish(reply, cores.to_string().into()).await.ok();
        }
    }
}

/// The last roll call: when it was made, and the cores that it found.
#[derive(Default)]
pub(super) struct Roll(Mutex<Option<(Instant, usize)>>);

impl Roll {
    /// The cores, by a roll call made no more than `max_age` ago. Callers at the same time share one.
    pub(super) async fn cores(&self, client: &Client, max_age: Duration) -> Result<usize> {
        let (asked, mut last) = (Instant::now(), self.0.lock().await);
        if let Some((_, cores)) = last.filter(|&(made, _)| made + WINDOW + max_age >= asked) {
            return Ok(cores);
        }
        // Not an inbox, which a worker's account may have no right to publish to.
        let (made, reply) = (Instant::now(), format!("qisolve.cores.{}", new_id()));
        let mut replies = client.subscribe(reply.clone()).await?;
        client.publish_with_reply(SUBJECT, reply, "".into()).await?;
        let mut cores = 0;
        while let Ok(Some(reply)) = timeout_at(made + WINDOW, replies.next()).await {
            cores += usize::from(serde_json::from_slice::<u16>(&reply.payload).unwrap_or(0));
        }
        *last = Some((made, cores));
        Ok(cores)
    }
}
