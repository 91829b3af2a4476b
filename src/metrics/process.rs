//! The process's own figures, from `/proc`, under the names that Prometheus's libraries share.

use std::time::SystemTime;
use std::{fmt, fs};

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;

/// Linux's `USER_HZ`, which is fixed for programs whatever the kernel's own tick.
const TICKS_A_SECOND: f64 = 100.0;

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

/// Fields 14 and 15 of `stat`. The second is the program's name, in brackets, and may hold anything.
fn cpu_seconds(stat: &str) -> Option<f64> {
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11);
    let mut ticks = || fields.next()?.parse::<f64>().ok();
    Some((ticks()? + ticks()?) / TICKS_A_SECOND)
}

fn number_after(label: &str, table: &str) -> Option<f64> {
    let rest = table.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cpu_time_is_read_whatever_the_program_is_called() {
        let stat = "7 (a) b) S 1 7 7 0 -1 4194560 900 0 3 0 250 75 8 9 20 0 4 0 1234";
        assert_eq!(cpu_seconds(stat), Some(3.25));
    }
}
