//! The process's own figures, from `/proc`, under the names that Prometheus's libraries share.

use std::time::SystemTime;
use std::{fmt, fs};

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;

use super::procfs::{cpu_seconds, number_after};

#[derive(Debug)]
pub struct Process {
    started: SystemTime,
}

impl Process {
    pub fn new() -> Self {
        Self { started: SystemTime::now() }
    }
}

impl Collector for Process {
    /// A figure that cannot be read is left out.
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let read = |name| fs::read_to_string(format!("/proc/self/{name}")).unwrap_or_default();
        let mut put = |name: &str, help: &str, metric: &dyn EncodeMetric| {
            metric.encode(encoder.encode_descriptor(name, help, None, metric.metric_type())?)
        };
        if let Some(seconds) = cpu_seconds(&read("stat")) {
            put("process_cpu_seconds", "User and system time.", &ConstCounter::new(seconds))?;
        }
        let resident = number_after("VmRSS:", &read("status")).map(|kib| kib * 1024.0);
        let open = fs::read_dir("/proc/self/fd").ok().map(|files| files.count() as f64);
        let most_open = number_after("Max open files", &read("limits"));
        let started = self.started.duration_since(SystemTime::UNIX_EPOCH).ok();
        for (name, help, value) in [
            ("process_resident_memory_bytes", "Resident memory.", resident),
            ("process_open_fds", "Open files, sockets included.", open),
            ("process_max_fds", "The limit on open files.", most_open),
            ("process_start_time_seconds", "In Unix time.", started.map(|at| at.as_secs_f64())),
        ] {
            if let Some(value) = value {
                put(name, help, &ConstGauge::new(value))?;
            }
        }
        Ok(())
    }
}
