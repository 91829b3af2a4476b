//! What a process has used, as Linux reports it.

use std::fs;
use std::ops::Add;

use anyhow::ensure;

use crate::metrics::procfs::{self, number_after};

/// For the database, HTTP, and sockets on their way in or out.
const SPARE_FILES: usize = 600;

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
            resident_kib: number_after("VmRSS:", &status)?,
            open_files: fs::read_dir(format!("/proc/{pid}/fd")).ok()?.count() as u64,
        })
    }

    pub fn from_metrics(text: &str) -> Option<Self> {
        Some(Self {
            cpu_seconds: number_after("process_cpu_seconds_total ", text)?,
            resident_kib: number_after("process_resident_memory_bytes ", text)? / 1024.0,
            open_files: number_after("process_open_fds ", text)? as u64,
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
    procfs::cpu_seconds(&stat)
}

/// The servers that this process starts inherit its limit.
pub fn check_open_files(sockets: usize) -> anyhow::Result<()> {
    let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let (limit, needed) = (number_after("Max open files", &limits), sockets + SPARE_FILES);
    let limit = limit.map_or(needed, |limit| limit as usize);
    ensure!(
        needed <= limit,
        "{sockets} sockets need more than the {limit} open files allowed: first run `ulimit -n {needed}`"
    );
    Ok(())
}
