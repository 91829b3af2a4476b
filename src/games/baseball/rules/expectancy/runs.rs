//! The runs that these rules give from each state of bases and outs, as counted in simulated games.

use std::sync::LazyLock;

use crate::games::baseball::rules::terms::{BaseSet, Outs};

/// The last column of the table counts this many runs or more.
pub(super) const MOST_RUNS: usize = 12;

/// How often each number of runs scored in the rest of the inning, by outs and `on_base_code`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunCounts(pub [[[u32; MOST_RUNS + 1]; 8]; 3]);

impl RunCounts {
    /// The table that `sim/expectancy.rs` writes, and checks against the rules.
    pub fn bundled() -> Self {
        let text = include_str!("../../../../../data/runs_to_end_of_inning.csv");
        let mut counts = Self::default();
        for row in csv::Reader::from_reader(text.as_bytes()).deserialize() {
            let (outs, bases, by_runs): (usize, usize, _) =
                row.expect("the bundled table is sound");
            counts.0[outs][bases] = by_runs;
        }
        counts
    }
}

/// The chance of each number of runs, from none up.
pub(super) fn chances(outs: Outs, bases: BaseSet) -> &'static [f64] {
    static CHANCES: LazyLock<[[[f64; MOST_RUNS + 1]; 8]; 3]> = LazyLock::new(|| {
        let shares = |counts: [u32; MOST_RUNS + 1]| {
            let total: u32 = counts.iter().sum();
            counts.map(|count| f64::from(count) / f64::from(total))
        };
        RunCounts::bundled().0.map(|by_bases| by_bases.map(shares))
    });
    &CHANCES[usize::from(outs.0)][usize::from(bases.0)]
}
