//! The JetStream streams, and the few things that are done with them.
//!
//! Records are plain streams that keep one message for each subject. That gives compare-and-set as
//! a key-value bucket does, leaves no tombstones, and works from nats-server 2.9 on.

use std::error::Error;
use std::time::Duration;

use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::context::{PublishError, PublishErrorKind};
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::publish::PublishAck;
use async_nats::jetstream::stream::{
    Config, DiscardPolicy, RawMessageErrorKind, RetentionPolicy, Stream,
};
use async_nats::jetstream::{self, Context, ErrorCode};
use async_nats::{Client, connection};
use futures_util::TryStreamExt;
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::connect::{LastComplaint, NatsSettings, SettingsError};
use super::records::{self, Unreadable};
use crate::service::{NatsStatus, ServiceError};

/// A batch that is not heard of for this long goes to another worker.
pub(super) const ACK_WAIT: Duration = Duration::from_secs(6);
/// Tells workers to drop a run's batches. It is not stored.
pub(super) const STOP_SUBJECT: &str = "qisolve.stop";

const CONSUMER: &str = "workers";
const REQUEST_TIMEOUT: Duration = Duration::from_secs(2);
/// How often a write is tried while a rival's is in flight, with a longer pause each time.
const CONTENDED_TRIES: u32 = 25;
const STREAM_BYTES: i64 = 64 << 20;

/// A kind of message: its stream, and its subjects' common start.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    stream: &'static str,
    prefix: &'static str,
}

pub(super) const BATCHES: Kind = Kind { stream: "QISOLVE_BATCHES", prefix: "qisolve.batch." };
pub(super) const RESULTS: Kind = Kind { stream: "QISOLVE_RESULTS", prefix: "qisolve.result." };
pub(super) const COUNTS: Kind = Kind { stream: "QISOLVE_COUNTS", prefix: "qisolve.count." };
pub(super) const JOBS: Kind = Kind { stream: "QISOLVE_JOBS", prefix: "qisolve.job." };
pub(super) const ANSWERS: Kind = Kind { stream: "QISOLVE_ANSWERS", prefix: "qisolve.answer." };

impl Kind {
    fn subject(self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

/// NATS did not do what was asked.
#[derive(Debug)]
pub(super) struct Unavailable(pub(super) String);

impl<E: std::fmt::Display> From<E> for Unavailable {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

pub(super) type Result<T> = std::result::Result<T, Unavailable>;

/// A record, and its place in its stream.
pub(super) struct Stored<T> {
    pub(super) record: T,
    pub(super) sequence: u64,
}

pub(super) struct Store {
    pub(super) client: Client,
    jetstream: Context,
    replicas: usize,
    complaint: LastComplaint,
    /// Why the streams could not be set up at the last try.
    set_up_failure: Mutex<Option<String>>,
}

impl Store {
    /// Returns whether or not NATS is up.
    pub(super) async fn connect(
        settings: &NatsSettings,
    ) -> std::result::Result<Self, SettingsError> {
        let complaint = LastComplaint::default();
        let client = settings.connect(&complaint).await?;
        let mut jetstream = jetstream::new(client.clone());
        jetstream.set_timeout(REQUEST_TIMEOUT);
        let set_up_failure = Mutex::new(Some("the streams are not set up yet".to_owned()));
        Ok(Self { client, jetstream, replicas: settings.replicas, complaint, set_up_failure })
    }

    pub(super) fn status(&self) -> NatsStatus {
        let failure = self.connected().err().map(|Unavailable(cause)| cause);
        let connected = failure.is_none();
        let trouble = failure.or_else(|| self.set_up_failure.lock().clone());
        NatsStatus { connected, trouble: trouble.map(|cause| self.with_complaint(cause)) }
    }

    /// The error for a request that failed. A missing stream or a time-out is often only a symptom.
    pub(super) fn explain(&self, Unavailable(symptom): Unavailable) -> ServiceError {
        let cause = self.status().trouble.unwrap_or_else(|| self.with_complaint(symptom));
        tracing::warn!(cause, "NATS is unavailable");
        ServiceError::StoreUnavailable(cause)
    }

    fn with_complaint(&self, cause: String) -> String {
        match &*self.complaint.lock() {
            Some(complaint) => format!("{cause} (last error from NATS: {complaint})"),
            None => cause,
        }
    }

    /// Creates whatever is missing. Streams that exist keep their settings, such as replicas.
    pub(super) async fn set_up(&self) -> Result<PullConsumer> {
        let consumer = self.create_streams().await;
        *self.set_up_failure.lock() = consumer.as_ref().err().map(|error| error.0.clone());
        consumer
    }

    async fn create_streams(&self) -> Result<PullConsumer> {
        // A lost batch or result is counted again, and a lost answer is only a cache miss. A count
        // or a job must never be pushed out.
        let log = Config { max_age: Duration::from_hours(7 * 24), ..Config::default() };
        let records = Config { max_messages_per_subject: 1, ..Config::default() };
        let queue = Config {
            retention: RetentionPolicy::WorkQueue,
            discard: DiscardPolicy::New,
            ..log.clone()
        };
        for (kind, config) in [
            (BATCHES, queue),
            (RESULTS, log),
            (COUNTS, Config { discard: DiscardPolicy::New, ..records.clone() }),
            (JOBS, Config { discard: DiscardPolicy::New, ..records.clone() }),
            (ANSWERS, records),
        ] {
            let config = Config {
                name: kind.stream.to_owned(),
                subjects: vec![kind.subject("*")],
                max_bytes: STREAM_BYTES,
                num_replicas: self.replicas,
                ..config
            };
            let created = self.connected()?.get_or_create_stream(config).await;
            created.map_err(|error| format!("stream {}: {error}", kind.stream))?;
        }
        let consumer = pull::Config {
            durable_name: Some(CONSUMER.to_owned()),
            ack_wait: ACK_WAIT,
            // The defaults would cap the cluster at 1,000 busy cores and 512 idle ones.
            max_ack_pending: -1,
            max_waiting: 100_000,
            ..pull::Config::default()
        };
        Ok(self.stream(BATCHES).await?.get_or_create_consumer(CONSUMER, consumer).await?)
    }

    /// The latest place in the stream of batches that a worker has taken.
    pub(super) async fn taken_sequence(&self) -> Result<u64> {
        Ok(self.stream(BATCHES).await?.consumer_info(CONSUMER).await?.delivered.stream_sequence)
    }

    /// The names that have a message.
    pub(super) async fn names(&self, kind: Kind) -> Result<Vec<String>> {
        let subjects = self.stream(kind).await?.info_with_subjects(kind.subject("*")).await?;
        let names =
            subjects.map_ok(|(subject, _)| subject.trim_start_matches(kind.prefix).to_owned());
        Ok(names.try_collect().await?)
    }

    /// How many messages have that name.
    pub(super) async fn count_messages(&self, kind: Kind, name: &str) -> Result<usize> {
        let mut subjects = self.stream(kind).await?.info_with_subjects(kind.subject(name)).await?;
        Ok(subjects.try_next().await?.map_or(0, |(_, messages)| messages))
    }

    /// The first message of that name from `sequence` on.
    pub(super) async fn next<T: DeserializeOwned>(
        &self,
        kind: Kind,
        name: &str,
        sequence: u64,
    ) -> Result<Option<Stored<std::result::Result<T, Unreadable>>>> {
        let stream = self.stream(kind).await?;
        match stream.get_first_raw_message_by_subject(kind.subject(name), sequence).await {
            Ok(message) => Ok(Some(Stored {
                record: records::decode(&message.payload),
                sequence: message.sequence,
            })),
            Err(error) if error.kind() == RawMessageErrorKind::NoMessageFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// The record of that name. A malformed one is dropped, and one of another version is hidden.
    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        kind: Kind,
        name: &str,
    ) -> Result<Option<Stored<T>>> {
        let stream = self.stream(kind).await?;
        let message = match stream.get_last_raw_message_by_subject(&kind.subject(name)).await {
            Err(error) if error.kind() == RawMessageErrorKind::NoMessageFound => return Ok(None),
            found => found?,
        };
        match records::decode(&message.payload) {
            Ok(record) => return Ok(Some(Stored { record, sequence: message.sequence })),
            Err(cause @ Unreadable::Version(_)) => {
                tracing::debug!(name, cause = cause.to_string(), "skipping a record")
            }
            Err(cause) => {
                tracing::warn!(name, cause = cause.to_string(), "dropping a record");
                self.remove(kind, name, message.sequence).await?;
            }
        }
        Ok(None)
    }

    /// Writes a record if the stored one is still at `sequence`, which is 0 for none. Gives its new place.
    pub(super) async fn swap(
        &self,
        kind: Kind,
        name: &str,
        sequence: u64,
        record: &impl Serialize,
    ) -> Result<Option<u64>> {
        let mut message = PublishMessage::build().expected_last_subject_sequence(sequence);
        // Before nats-server 2.11, a replicated stream lets two such writes in at once unless they
        // share an id (nats-io/nats-server#4320). Every new record follows 0, so that is no id.
        // 2.11 must get none: it keeps the id of a write that it refuses, and then refuses the retry.
        if sequence > 0 && !self.client.is_server_compatible(2, 11, 0) {
            message = message.message_id(format!("after.{sequence}"));
        }
        let ack = self.publish(kind, name, message, record).await?;
        Ok(ack.filter(|ack| !ack.duplicate).map(|ack| ack.sequence))
    }

    /// Stores a message, and gives its place. JetStream drops a repeat of `id` within two minutes.
    pub(super) async fn append(
        &self,
        kind: Kind,
        name: &str,
        id: Option<String>,
        record: &impl Serialize,
    ) -> Result<u64> {
        let mut message = PublishMessage::build();
        if let Some(id) = id {
            message = message.message_id(id);
        }
        let ack = self.publish(kind, name, message, record).await?;
        Ok(ack.ok_or("a message was refused")?.sequence)
    }

    /// Removes a record, unless it has changed since `sequence`.
    pub(super) async fn remove(&self, kind: Kind, name: &str, sequence: u64) -> Result<()> {
        self.stream(kind).await?.purge().filter(kind.subject(name)).sequence(sequence + 1).await?;
        Ok(())
    }

    /// Removes one message, if it is still there.
    pub(super) async fn delete(&self, kind: Kind, sequence: u64) -> Result<()> {
        self.stream(kind).await?.delete_message(sequence).await.ok();
        Ok(())
    }

    /// Removes every message of that name.
    ///
    /// Not for batches: in nats-server 2.9, this makes a consumer skip messages of other names.
    pub(super) async fn purge(&self, kind: Kind, name: &str) -> Result<()> {
        self.stream(kind).await?.purge().filter(kind.subject(name)).await?;
        Ok(())
    }

    async fn publish(
        &self,
        kind: Kind,
        name: &str,
        message: PublishMessage,
        record: &impl Serialize,
    ) -> Result<Option<PublishAck>> {
        let message = message.payload(serde_json::to_vec(record)?.into());
        let mut tries = 0;
        loop {
            tries += 1;
            match self.connected()?.send_publish(kind.subject(name), message.clone()).await?.await {
                Ok(ack) => return Ok(Some(ack)),
                Err(error) if error.kind() == PublishErrorKind::WrongLastSequence => {
                    return Ok(None);
                }
                Err(error) if is_contended(&error) && tries < CONTENDED_TRIES => {
                    tokio::time::sleep(tries * Duration::from_millis(5)).await;
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    async fn stream(&self, kind: Kind) -> Result<Stream<()>> {
        Ok(self.connected()?.get_stream_no_info(kind.stream).await?)
    }

    /// While it is disconnected, the client would hold a request until it times out.
    pub(super) fn connected(&self) -> Result<&Context> {
        let is_connected = self.client.connection_state() == connection::State::Connected;
        Ok(is_connected.then_some(&self.jetstream).ok_or("not connected")?)
    }
}

/// From nats-server 2.11, a replicated stream refuses a write while a rival's is still being copied.
/// Whether that one lands is not yet known.
fn is_contended(error: &PublishError) -> bool {
    let refusal = error.source().and_then(|source| source.downcast_ref::<jetstream::Error>());
    refusal.is_some_and(|refusal| {
        [
            ErrorCode::STREAM_WRONG_LAST_SEQUENCE_CONSTANT,
            ErrorCode::STREAM_DUPLICATE_MESSAGE_CONFLICT,
        ]
        .contains(&refusal.error_code())
    })
}
