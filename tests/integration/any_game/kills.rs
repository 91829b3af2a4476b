//! `kill -9` in the midst of the outbox's work loses no news, repeats none, and makes no twin.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::support::{PATIENCE, Sql};

const KILLS: usize = 100;
const KEYS: [&str; 4] = ["a", "b", "c", "d"];
/// Of one family: 5 rooms made, 2 deadlines, 6 steps of children, and 8 pieces of news.
const COMMITS: i64 = 21;
const COMMITS_SO_FAR: &str = "SELECT count(*) + coalesce(sum(seq), 0) FROM room_heads";

/// A parent that nobody opens. Its first deadlines are long past, so that no outage puts them off.
/// It asks for each room several times: twice in one step, and again on hearing of it.
pub fn start_family(server: &Server) -> String {
    let by_itself = |key| race(key, json!({"players": 0, "laps": 2}));
    let by_deadline = |key| race(key, json!({"deadline_ms": 1}));
    let calendar = json!([
        [1, [by_itself("a"), by_deadline("b"), by_itself("a")]],
        [2, [by_itself("c"), by_deadline("d"), by_deadline("b")]],
        [now_ms() + 100, []],
    ]);
    create(server, "ORGANISER", json!({"calendar": calendar, "asks_again": true}))
}

/// Waits until nothing is left to do, and only then looks into the parents.
pub fn check_families(server: &Server, parents: &[String]) {
    let mut db = server.database();
    let left = "(SELECT count(*) FROM outbox) + (SELECT count(*) FROM deadlines)
        + (SELECT count(*) FROM rooms WHERE game_type = 'RACE' AND finished_at_ms IS NULL)";
    eventually("all the work is done", || (db.number(left) == 0).then_some(()));

    let mut children = BTreeSet::new();
    for parent in parents {
        let Guest { snapshot, .. } = Guest::watch(server, parent);
        let heard = list(&snapshot["heard"]);
        assert_eq!(heard.len(), 2 * KEYS.len(), "{snapshot}");
        for key in KEYS {
            let place = |what| heard.iter().position(|news| news[what]["key"] == key).unwrap();
            let (opened, ended) = (place("opened"), place("ended"));
            assert!(opened < ended, "{snapshot}");
            assert_eq!(heard[opened]["opened"]["room_id"], heard[ended]["ended"]["room_id"]);
            children.insert(text(&heard[ended]["ended"]["room_id"]));
        }
        let passed: Vec<(u64, u64)> = serde_json::from_value(snapshot["passed"].clone()).unwrap();
        assert!(matches!(passed[..], [(1, _), (2, _), (due, at)] if due <= at), "{snapshot}");
    }
    assert_eq!(children.len(), parents.len() * KEYS.len());
    let races = db.number("SELECT count(*) FROM rooms WHERE game_type = 'RACE'");
    assert_eq!(races, children.len() as i64);
    assert_eq!(db.number("SELECT sum(restarts) FROM rooms"), 0);
}

/// It looks far more often than [`eventually`], so as to stop within a commit or two.
pub fn until_commits(db: &mut Sql, commits: i64) {
    let start = std::time::Instant::now();
    while db.number(COMMITS_SO_FAR) < commits {
        assert!(start.elapsed() < PATIENCE, "the work stopped short of {commits} commits");
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_hundred_kills_lose_no_news_repeat_none_and_make_no_twin() {
    let mut moments = ChaCha8Rng::seed_from_u64(12);
    let mut server = Server::of(TOYS, &["--reconnect-time", "0.05"]);
    let (mut db, mut parents) = (server.database(), Vec::new());
    let pending = [
        "SELECT count(*) FROM outbox WHERE is_request",
        "SELECT count(*) FROM outbox WHERE NOT is_request",
        "SELECT count(*) FROM deadlines WHERE due_ms <= 2",
    ];
    let mut kills_with = [0; 3];
    for _ in 0..KILLS {
        let moment = db.number(COMMITS_SO_FAR) + moments.random_range(1..=8);
        while parents.len() as i64 * COMMITS <= moment {
            parents.push(start_family(&server));
        }
        until_commits(&mut db, moment);
        server.kill();
        for (kills, query) in kills_with.iter_mut().zip(pending) {
            *kills += usize::from(db.number(query) > 0);
        }
        server.revive();
    }
    check_families(&server, &parents);

    println!("{} parents; kills with requests, news, deadlines due: {kills_with:?}", parents.len());
    assert!(kills_with.iter().all(|&kills| kills >= KILLS / 5), "they missed: {kills_with:?}");
    operate(&server, &parents[0], "close").ok();
    assert_verifies(&server, &parents[0]);
}
