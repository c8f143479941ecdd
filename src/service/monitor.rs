//! What a process tells its probes and its metrics, be it a server or a worker.

use super::gate::Gate;

/// A process that can be watched.
pub trait Monitored: Send + Sync {
    fn gate(&self) -> &Gate;
    /// Its metrics, other than the gate's.
    fn readings(&self) -> Vec<Reading>;
    /// `None` unless it is part of a cluster.
    fn nats(&self) -> Option<NatsStatus>;
    /// Whether it is of no use without NATS.
    fn needs_nats(&self) -> bool;
}

/// A metric as it stands. It is a counter if its name ends in `_total`, and otherwise a gauge.
pub struct Reading {
    pub name: &'static str,
    pub help: &'static str,
    pub value: u64,
}

impl Reading {
    pub fn new(name: &'static str, help: &'static str, value: u64) -> Self {
        Self { name, help, value }
    }
}

/// The state of the link to NATS.
pub struct NatsStatus {
    pub connected: bool,
    /// Why the streams cannot be used, while they cannot.
    pub trouble: Option<String>,
}
