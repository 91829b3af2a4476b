//! What a process has used, as Linux reports it.

use std::fs;
use std::ops::Add;

use anyhow::ensure;

/// Linux's `USER_HZ`.
const TICKS_A_SECOND: f64 = 100.0;
/// For the database, HTTP, and sockets on their way in or out.
const SPARE_FILES: usize = 250;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub resident_kib: f64,
    pub open_files: u64,
}

impl Usage {
    pub fn of_process(pid: u32) -> Option<Self> {
        let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        Some(Self {
            cpu_seconds: cpu_seconds(pid)?,
            resident_kib: figure(&status, "VmRSS:")?,
            open_files: fs::read_dir(format!("/proc/{pid}/fd")).ok()?.count() as u64,
        })
    }

    pub fn from_metrics(text: &str) -> Option<Self> {
        Some(Self {
            cpu_seconds: figure(text, "process_cpu_seconds_total ")?,
            resident_kib: figure(text, "process_resident_memory_bytes ")? / 1024.0,
            open_files: figure(text, "process_open_fds ")? as u64,
        })
    }
}

impl Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            cpu_seconds: self.cpu_seconds + other.cpu_seconds,
            resident_kib: self.resident_kib + other.resident_kib,
            open_files: self.open_files + other.open_files,
        }
    }
}

/// User and system time, of all its threads.
pub fn cpu_seconds(pid: u32) -> Option<f64> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let times = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    Some(times.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<f64>>()? / TICKS_A_SECOND)
}

/// The servers that this process starts inherit its limit.
pub fn check_open_files(sockets: usize) -> anyhow::Result<()> {
    let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let (limit, needed) = (figure(&limits, "Max open files"), sockets + SPARE_FILES);
    let limit = limit.map_or(needed, |limit| limit as usize);
    ensure!(
        needed <= limit,
        "{sockets} sockets need more than the {limit} open files allowed: first run `ulimit -n {needed}`"
    );
    Ok(())
}

fn figure(lines: &str, label: &str) -> Option<f64> {
    lines.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok())
}
