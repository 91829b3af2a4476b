//! What a node counts, for `GET /metrics`.
//!
//! Each metric is a field of [`METRICS`], so counting a step is one atomic addition: labels are
//! bound once, here. Only refusals look theirs up.

#[cfg(target_os = "linux")]
mod process;
pub mod procfs;
mod share;

use std::fmt::{self, Write};
use std::sync::LazyLock;
use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelValue, LabelValueEncoder, prometheus_text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::{Metric, Registry};

pub use prometheus_text::CONTENT_TYPE;
pub use share::Share;

use crate::rules::Code;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

type Labelled<V, M> = Family<[(&'static str, V); 1], M>;

pub struct Metrics {
    pub rooms_awake: Gauge,
    pub rooms_paused: Gauge,
    pub rooms_quarantined: Gauge,
    pub room_requests_waiting: Gauge,
    pub steps: Counter,
    pub restarts_by_fault: Counter,
    pub restarts_by_operator: Counter,
    pub websockets: Gauge,
    pub polling_clients: Gauge,
    pub socket_bytes: Gauge,
    pub connections_displaced: Counter,
    pub writes_waiting: Gauge,
    pub failed_commits: Counter,
    pub draining: Gauge,
    pub relay_up: Gauge,
    pub relay_gaps: Counter,
    pub takeovers: Counter,
    commit_seconds: Histogram,
    batch_writes: Histogram,
    refusals: Labelled<Code, Counter>,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::default();
        #[cfg(target_os = "linux")]
        registry.register_collector(Box::new(process::Process::new()));
        let mut ours = Names(registry.sub_registry_with_prefix("rumpus"));
        ours.0.register("build", "The version that is running", Info::new([("version", VERSION)]));

        let restarts: Labelled<_, Counter> =
            ours.add("room_restarts", "Rooms rebuilt from their last commit");
        let sockets: Labelled<_, Gauge> = ours.add("sockets", "Clients' open connections");
        let refusals: Labelled<_, Counter> =
            ours.add("refusals", "Requests and commands that were refused");
        // A series that appears with its first count hides that count from an alert.
        for code in [Code::Unavailable, Code::RateLimited] {
            refusals.get_or_create_owned(&[("code", code)]);
        }
        Self {
            rooms_awake: ours.add("rooms_awake", "Rooms in this node's memory"),
            rooms_paused: ours.add("rooms_paused", "Rooms that wait for the database or a restart"),
            rooms_quarantined: ours
                .add("rooms_quarantined", "Rooms of any node that wait for an operator"),
            room_requests_waiting: ours
                .add("room_requests_waiting", "Requests in all rooms' inboxes"),
            steps: ours.add("steps", "Steps of games that were committed"),
            restarts_by_fault: restarts.get_or_create_owned(&[("cause", "fault")]),
            restarts_by_operator: restarts.get_or_create_owned(&[("cause", "operator")]),
            websockets: sockets.get_or_create_owned(&[("transport", "websocket")]),
            polling_clients: sockets.get_or_create_owned(&[("transport", "polling")]),
            socket_bytes: ours.add("socket_queued_bytes", "What all clients have yet to read"),
            connections_displaced: ours
                .add("connections_displaced", "Connections closed to make way for others"),
            writes_waiting: ours.add("writes_waiting", "Writes that await their commit"),
            failed_commits: ours.add("commit_failures", "Writes that found the database away"),
            draining: ours.add("draining", "1 while this node takes no new rooms"),
            relay_up: ours.add("relay_up", "0 while the relay to other nodes is broken"),
            relay_gaps: ours.add("relay_gaps", "Times that relayed messages were found missing"),
            takeovers: ours.add("takeovers", "Rooms claimed from a node whose lease had lapsed"),
            commit_seconds: ours.add_histogram(
                "commit_duration_seconds",
                "The time from a transaction's start to its commit",
                exponential_buckets(0.000_25, 2.0, 16),
            ),
            batch_writes: ours.add_histogram(
                "commit_batch_writes",
                "Writes that shared a commit",
                exponential_buckets(1.0, 2.0, 13),
            ),
            refusals,
            registry,
        }
    }

    pub fn committed(&self, writes: usize, took: Duration) {
        self.batch_writes.observe(writes as f64);
        self.commit_seconds.observe(took.as_secs_f64());
    }

    pub fn refused(&self, code: &Code) {
        self.refusals.get_or_create(&[("code", code.clone())]).inc();
    }

    /// In Prometheus's text format. It lists the process's open files, so it may block.
    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_text::encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Gives a metric its name, and hands it back.
struct Names<'a>(&'a mut Registry);

impl Names<'_> {
    fn add<M: Metric + Clone + Default>(&mut self, name: &str, help: &str) -> M {
        let metric = M::default();
        self.0.register(name, help, metric.clone());
        metric
    }

    fn add_histogram(
        &mut self,
        name: &str,
        help: &str,
        buckets: impl Iterator<Item = f64>,
    ) -> Histogram {
        let histogram = Histogram::new(buckets);
        self.0.register(name, help, histogram.clone());
        histogram
    }
}

impl EncodeLabelValue for Code {
    fn encode(&self, encoder: &mut LabelValueEncoder) -> fmt::Result {
        write!(encoder, "{}", fmt::from_fn(|name| serde::Serialize::serialize(self, name)))
    }
}
