//! Faults drawn from a seed, one after another, for games, leagues and parties on both databases.

use std::collections::BTreeMap;
use std::panic::catch_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::support::{Fault, Plan, Site};
use crate::{leagues, parties};

const FAULTS_AN_EPISODE: usize = 40;
const MOST_FAILURES: usize = 10;

/// Each goes to its end on servers of its own, with its checks, and gives those servers back.
type Episode = fn(Plan) -> Site;

const EPISODES: [(&str, Episode); 3] = [
    ("games", games_go_through_faults),
    ("leagues", leagues::goes_through_faults),
    ("parties", parties::goes_through_faults),
];

fn games_go_through_faults(plan: Plan) -> Site {
    let (mut site, mut crowd) = (Site::start(plan, &[]), Crowd::of(8, &[SLOW]));
    while site.has_faults_left() {
        crowd.gather_for(&format!("fault {}", site.faults.len()), &site.nodes);
        let (node, start) = (site.any_node(), Instant::now());
        crowd.avoid(node);
        crowd.rush_all();
        site.strike(node);
        crowd.look_up(&site.nodes);
        assert_recovery(&crowd, &site.nodes[node], start, Some(node));
    }
    crowd.finish(&site.nodes[0]);
    site
}

/// Gives each fault with its episode's subject and database. A seed alone settles what an episode is.
fn run(seed: u64, most_faults: usize) -> Vec<(&'static str, &'static str, Fault)> {
    let ((subject, episode), has_nodes) = (EPISODES[seed as usize % 3], seed % 2 == 1);
    let site = episode(Plan { seed, has_nodes, most_faults });
    site.assert_no_room_faulted();
    let database = if has_nodes { "three nodes" } else { "SQLite" };
    site.faults.iter().map(|&(fault, ..)| (subject, database, fault)).collect()
}

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_few_seeded_faults_harm_no_game_league_or_party() {
    thread::scope(|scope| {
        for seeds in [[0, 3, 2], [1, 4, 5]] {
            scope.spawn(move || {
                seeds.into_iter().for_each(|seed| assert!(!run(seed, 5).is_empty()))
            });
        }
    });
}

#[test]
#[ignore = "takes long: scripts/fault-run"]
fn long_run() {
    let setting =
        |name, default| std::env::var(name).map_or(default, |text: String| text.parse().unwrap());
    let (wanted, next_seed) = (setting("FAULTS", 10_000), AtomicU64::new(setting("FAULT_SEED", 0)));
    let (faults, failed) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
    let count = || faults.lock().unwrap().len() as u64;
    let work = || {
        while count() < wanted && failed.lock().unwrap().len() < MOST_FAILURES {
            let seed = next_seed.fetch_add(1, Ordering::Relaxed);
            match catch_unwind(|| run(seed, FAULTS_AN_EPISODE)) {
                Ok(survived) => faults.lock().unwrap().extend(survived),
                Err(_) => failed.lock().unwrap().push(seed),
            }
            eprintln!(
                "seed {seed} is over: {} faults survived, and seeds {:?} failed",
                count(),
                failed.lock().unwrap()
            );
        }
    };
    thread::scope(|scope| (0..setting("FAULT_SITES", 12)).for_each(|_| drop(scope.spawn(work))));

    let mut tally = BTreeMap::<_, usize>::new();
    for &(subject, database, fault) in faults.lock().unwrap().iter() {
        for heading in [format!("{subject} on {database}"), format!("{fault:?}")] {
            *tally.entry(heading).or_default() += 1;
        }
    }
    eprintln!("{} faults: {tally:#?}", count());
    assert_eq!(*failed.lock().unwrap(), [0; 0], "these seeds failed");
}
