//! Naming the case that hangs or fills the memory, which no panic would do.

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

/// Only a case that would never end takes this long.
const LONGEST_CASE: Duration = Duration::from_secs(300);
/// 2 GiB, where a page is 4 KiB.
const MOST_PAGES: u64 = 1 << 19;
const LONGEST_SHOWN: usize = 400;

/// The case that is running.
pub struct Current(Mutex<Running>);

struct Running {
    seed: u64,
    since: Instant,
    input: Vec<u8>,
}

impl Running {
    fn new(seed: u64) -> Self {
        Self { seed, since: Instant::now(), input: Vec::new() }
    }
}

impl Current {
    pub fn begin(&self, seed: u64) {
        *self.0.lock().unwrap() = Running::new(seed);
    }

    pub fn show(&self, input: &[u8]) {
        self.0.lock().unwrap().input = input.into();
    }

    /// An input that is too long to read in a terminal goes to a file.
    pub fn report(&self, target: &str, what_it_did: &str) -> String {
        let Running { seed, input, .. } = &*self.0.lock().unwrap();
        let shown = if input.len() <= LONGEST_SHOWN {
            format!("\"{}\"", input.escape_ascii())
        } else {
            let file = env::temp_dir().join(format!("{}-{seed}", target.replace("::", "-")));
            let saved = fs::write(&file, input);
            saved.map_or_else(|why| why.to_string(), |()| format!("in {}", file.display()))
        };
        format!("FUZZ_SEED={seed} FUZZ_CASES=1 {target} {what_it_did}. Its last input: {shown}")
    }
}

/// Runs `cases`, and ends the process if one of them gets out of hand.
pub fn over(target: &str, cases: impl FnOnce(&Current)) {
    let current = &Current(Mutex::new(Running::new(0)));
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                let hangs = current.0.lock().unwrap().since.elapsed() > LONGEST_CASE;
                if hangs || resident_pages() > Some(MOST_PAGES) {
                    let what = if hangs { "hangs" } else { "was running as the memory filled" };
                    // `eprintln!` would be captured by the test harness, and lost.
                    writeln!(io::stderr(), "{}", current.report(target, what)).ok();
                    process::exit(1);
                }
            }
        });
        cases(current);
        drop(running);
    });
}

/// None where there is no `/proc`.
fn resident_pages() -> Option<u64> {
    fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(1)?.parse().ok()
}
