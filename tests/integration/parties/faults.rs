//! A party goes on, with its host away, whatever stops.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::support::{Cluster, Plan, Site};

const PEOPLE: usize = 10;
const GAMES: u8 = 6;
const AWAY_AT_ONCE: [&str; 2] = ["--reconnect-time", "0.05"];

fn party_of_absentees(server: &Server) -> Party {
    let party = Party::new(server, "SUPER_STRATEGIC", json!({}), GAMES);
    party.welcome_many(server, PEOPLE);
    party.start(server);
    party
}

fn steps(server: &Server) -> i64 {
    server.database().number("SELECT count(*) FROM steps")
}

#[track_caller]
fn assert_each_game_was_played_once(server: &Server, party: &Party) {
    let end = sees(&mut party.projector(server), is_over);
    assert!((all_points(&end) - 1.5 * PEOPLE as f64 * f64::from(GAMES)).abs() < 1e-6, "{end}");
    let report = party.read(server, &party.host, "report").ok();
    assert!(list(&report["people"]).iter().all(|one| one["games"] == GAMES), "{report}");
    let tables = "SELECT count(*) FROM rooms WHERE game_type = 'SUPER_STRATEGIC'";
    let played_out = format!("{tables} AND result LIKE '%\"completed\"%'");
    assert_eq!(
        [tables, &played_out].map(|query| server.database().number(query)),
        [3 * i64::from(GAMES); 2]
    );
}

pub fn goes_through_faults(plan: Plan) -> Site {
    // With short pauses, it lasts for many faults.
    let mut site = Site::start(plan, &[AWAY_AT_ONCE, ["--pace", "0.03"]].concat());
    let party = party_of_absentees(&site.nodes[0]);
    let look = |server: &Server| {
        eventually("its node answers", || {
            let mut projector = knock(&server.address, &party.id, json!({"token": party.host}))?;
            std::iter::from_fn(|| projector.try_next())
                .find(|event| event["event"] == "party_state")
        })
    };
    let mut seen = look(&site.nodes[0]);
    while site.has_faults_left() && !is_over(&seen) {
        let (witness, node) = (site.any_node(), site.any_node());
        site.strike(node);
        let (server, before) = (&site.nodes[witness], steps(&site.nodes[witness]));
        let now = look(server);
        let is_kept =
            now["seq"].as_u64() >= seen["seq"].as_u64() && all_points(&now) >= all_points(&seen);
        assert!(is_kept, "{seen} was seen, and then came {now}");
        eventually("it goes on", || {
            (steps(server) > before || is_over(&look(server))).then_some(())
        });
        seen = look(server);
    }
    assert_each_game_was_played_once(&site.nodes[0], &party);
    site
}

#[test]
fn through_kills_and_restarts_of_its_room_and_its_tables() {
    let mut server = Server::with(&AWAY_AT_ONCE);
    let (party, mut chance) = (party_of_absentees(&server), ChaCha8Rng::seed_from_u64(1));
    let is_going = |server: &Server| {
        server.database().number("SELECT count(*) FROM rooms WHERE finished_at_ms IS NULL") > 0
    };
    for fault in 0..12 {
        let due = steps(&server) + chance.random_range(1..60);
        eventually("it goes on", || (steps(&server) >= due || !is_going(&server)).then_some(()));
        let table = party.read(&server, &party.host, "tables").ok()["tables"][0]["room_id"].take();
        match (fault % 3, table.as_str()) {
            (0, _) => {
                drop(server.admin("POST", &format!("/admin/rooms/{}/restart", party.id)).ok())
            }
            (1, Some(table)) => {
                drop(server.admin("POST", &format!("/admin/rooms/{table}/restart")).ok())
            }
            _ => {
                server.kill();
                server.revive();
            }
        }
    }
    assert_each_game_was_played_once(&server, &party);
}

mod production {
    use super::*;

    #[test]
    #[ignore = "needs PostgreSQL and Redis"]
    fn through_the_loss_of_its_node() {
        let mut cluster = Cluster::with(2, &[AWAY_AT_ONCE, ["--lease-time", "2"]].concat());
        cluster.until_ready();
        let party = party_of_absentees(&cluster.nodes[0]);
        let _keeps_it_awake = party.projector(&cluster.nodes[0]);
        let owner = eventually("it has a node", || cluster.owners().get(&party.id).copied());
        let mut phone = party.projector(&cluster.nodes[1 - owner]);
        cluster.nodes[owner].kill();
        assert_eq!(sees(&mut phone, is_over)["is_host"], true);
        assert_each_game_was_played_once(&cluster.nodes[1 - owner], &party);
    }
}
