//! `rumpus bench`, in tiny runs: its counts and its checks, and never a speed.

use std::fs;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Server, eventually, rumpus};

/// A run with a folder to itself, which is also where its temporary files go.
struct Bench {
    process: Child,
    folder: TempDir,
}

impl Bench {
    fn start(arguments: &str) -> Self {
        Self::with(arguments, &[])
    }

    fn with(arguments: &str, environment: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = rumpus(folder.path());
        command.arg("bench").args(arguments.split(' '));
        command.env("TMPDIR", folder.path()).envs(environment.iter().copied());
        let process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { process, folder }
    }

    fn at(server: &Server, arguments: &str) -> Self {
        Self::start(&format!("{arguments} --url http://{}", server.address))
    }

    fn end(self) -> Output {
        let output = self.process.wait_with_output().unwrap();
        assert_eq!(fs::read_dir(self.folder.path()).unwrap().count(), 0, "it left files behind");
        output
    }

    fn text(self) -> String {
        let output = self.end();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn report(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    fn fails_with(self, cause: &str) {
        let output = self.end();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        assert!(error.contains(cause), "{error}");
    }
}

/// The shortest run at full speed: one game in each room.
const ONE_WINDOW: &str = "--warm-up 0 --seconds 0.001";

#[track_caller]
fn assert_has(report: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(report[field], *value, "{field} in {report}");
    }
}

fn finished_rooms(server: &Server) -> i64 {
    server.database().number("SELECT count(*) FROM rooms WHERE finished_at_ms IS NOT NULL")
}

#[test]
fn on_a_server_of_its_own_it_counts_each_pick_as_a_move_and_gives_every_figure() {
    let report = Bench::start(&format!("--rooms 4 {ONE_WINDOW} --json")).report();
    assert_has(&report, json!({"run": "play", "database": "sqlite", "nodes": 1, "windows": 1}));
    assert_has(&report, json!({"moves": 4 * 14, "games_finished": 4}));
    for figure in ["moves_per_second", "p50_ms", "wire_bytes_per_move", "stored_bytes_per_game"] {
        assert!(report[figure].as_f64().unwrap() > 0.0, "{figure} in {report}");
    }
    assert!(report["p50_ms"].as_f64() <= report["p99_ms"].as_f64());
    assert!(report["cpu_us_per_move"].is_number() && report["kib_per_room"].is_number());
}

#[test]
fn every_game_is_played_to_its_end_before_spectators_and_kept_off_the_leaderboard() {
    let server = Server::start();
    for (game, least_moves) in [("strategic", 14), ("super-strategic", 24), ("baseball", 51)] {
        let arguments = format!("--game {game} --spectators 3 {ONE_WINDOW} --json");
        let report = Bench::at(&server, &arguments).report();
        assert_has(&report, json!({"game": game, "rooms": 1, "games_finished": 1}));
        assert!(report["moves"].as_u64().unwrap() >= least_moves, "{report}");
        assert!(report["cpu_us_per_move"].is_number(), "{report}");
    }
    assert_eq!(finished_rooms(&server), 3);
    assert_eq!(server.database().number("SELECT count(*) FROM leaderboard"), 0);
}

#[test]
fn a_paced_run_replaces_finished_games_and_stops_at_its_count() {
    let server = Server::start();
    let arguments = "--rooms 2 --rate 1000 --moves 40 --seconds 3600 --warm-up 0";
    let table = Bench::at(&server, arguments).text();
    let row = |label| table.lines().find_map(|line| line.strip_prefix(label)).unwrap().trim();
    assert_eq!((row("Moves  "), row("Bytes stored a finished game")), ("40", "-"));
    assert_eq!(row("Games finished"), finished_rooms(&server).to_string());
    assert_ne!(row("Games finished"), "0");
}

#[test]
fn a_ballgame_is_counted_compact_or_in_full_and_archived_while_others_read_a_record() {
    let run = |flags| {
        Bench::start(&format!(
            "--game baseball --rooms 4 --match-ups 1 {ONE_WINDOW} --json {flags}"
        ))
        .report()
    };
    let (compact, full) = (run("--archive"), run("--full-events --record-readers 2"));
    let figure = |report: &Value, name| report[name].as_f64().unwrap();
    assert!(figure(&compact, "wire_bytes_per_move") < 0.7 * figure(&full, "wire_bytes_per_move"));
    assert!(
        figure(&compact, "archived_bytes_per_game") < figure(&compact, "stored_bytes_per_game")
    );
    assert_has(&compact, json!({"records_read": 0, "round_trips_per_game": null}));
    assert!(figure(&full, "records_read") > 0.0, "{full}");
}

#[test]
fn idle_rooms_have_both_their_sockets_open() {
    let report = Bench::at(&Server::start(), "idle --rooms 5 --seconds 0.01 --json").report();
    assert_has(&report, json!({"run": "idle", "rooms": 5}));
    assert!(report["open_files"].as_u64().unwrap() > 2 * 105, "{report}");
    assert!(report["kib_per_room"].is_number(), "{report}");
}

#[test]
fn a_soak_gives_the_samples_that_were_asked_for() {
    let arguments = "soak --rooms 2 --seconds 0.3 --samples 3 --json";
    let report = Bench::at(&Server::start(), arguments).report();
    let samples = report["samples"].as_array().unwrap();
    assert_eq!(samples.len(), 3);
    assert!(samples.iter().all(|sample| sample["open_files"].as_u64().unwrap() > 4), "{report}");
}

#[test]
fn start_up_is_timed_before_and_after_games_are_left_unfinished() {
    let mut server = Server::on_sqlite(&[]);
    server.kill();
    let file = server.file("rumpus.db");
    let arguments = format!("start-up --stored 3 --starts 2 --json --database {}", file.display());
    let report = Bench::start(&arguments).report();
    for starts in [&report["before"], &report["after"]] {
        assert_eq!(starts["each_ms"].as_array().unwrap().len(), 2);
    }
    assert_eq!(server.database().number("SELECT count(*) FROM rooms WHERE status = 'active'"), 3);
}

#[test]
fn a_server_that_refuses_a_move_or_dies_fails_the_run() {
    let strict = ["--rate-limits", "on", "--command-rate", "1", "--command-burst", "1"];
    // However slow the machine, some game of this long run comes too fast.
    Bench::at(&Server::with(&strict), "--rooms 1 --seconds 3600").fails_with("rate_limited");

    let mut server = Server::start();
    let bench = Bench::at(&server, "--rooms 1 --rate 0.1 --warm-up 0 --seconds 3600");
    let moves = "SELECT count(*) FROM steps WHERE command_key IS NOT NULL";
    eventually("a move is made", || (server.database().number(moves) > 0).then_some(()));
    server.kill();
    bench.fails_with("the socket was closed");
}

#[test]
fn a_server_that_cannot_start_says_why() {
    Bench::with("--rooms 1", &[("RUMPUS_CHARTS", "nowhere")]).fails_with("--charts nowhere");
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_server_and_no_file() {
    let bench = Bench::start("--rooms 1 --seconds 3600");
    let (folder, pid) = (bench.folder.path().to_owned(), bench.process.id());
    let server = eventually("its server has a database", || {
        let own = fs::read_dir(&folder).unwrap().next()?.unwrap().path();
        own.join("rumpus.db").exists().then_some(())?;
        let parent = format!("\nPPid:\t{pid}\n");
        fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).find(|process| {
            fs::read_to_string(process.join("status")).is_ok_and(|text| text.contains(&parent))
        })
    });
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {pid}")]).status().unwrap().success()
    );
    bench.fails_with("interrupted");
    assert!(!server.exists());
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    for (arguments, cause) in [
        ("--rooms 0", "--rooms"),
        ("--rate nan", "give a number, 0.1 to"),
        ("--game chess", "super-strategic"),
        ("party --game baseball", "baseball has no parties"),
        ("--nodes 3", "needs --database postgres://"),
        ("failover", "needs --nodes 2 or more"),
        ("--database x.db --database-delay 2", "needs --database postgres://"),
        ("--url https://127.0.0.1:1", "without TLS"),
        ("--url http://127.0.0.1:1 --database x.db", "cannot be used with"),
        ("start-up --url http://127.0.0.1:1", "leave out --url"),
        ("--rooms 100000 --spectators 100000", "ulimit -n"),
    ] {
        Bench::start(arguments).fails_with(cause);
    }
}

/// What needs PostgreSQL and Redis.
mod production {
    use super::*;
    use crate::support::{PgDatabase, Redis};

    #[test]
    #[ignore = "needs PostgreSQL and Redis"]
    fn games_are_played_across_nodes() {
        let (database, redis) = (PgDatabase::ready(), Redis::start());
        let nodes = format!("--nodes 2 --database {} --redis {}", database.url(), redis.url());
        let run = format!("--rooms 2 {ONE_WINDOW} --database-delay 0 --json {nodes}");
        let report = Bench::start(&run).report();
        // Two games share a round trip at most.
        assert!(report["round_trips_per_game"].as_f64() > Some(7.0), "{report}");
        assert_has(&report, json!({"database": "postgres", "nodes": 2, "moves": 2 * 14}));
        assert!(report["stored_bytes_per_game"].is_number(), "{report}");
    }

    #[test]
    #[ignore = "needs PostgreSQL and Redis"]
    fn a_deploy_is_timed_with_the_database_at_a_distance() {
        let (database, redis) = (PgDatabase::ready(), Redis::start());
        let nodes = format!("--nodes 2 --database {} --redis {}", database.url(), redis.url());
        let run = format!("failover --rooms 5 --database-delay 20 --json {nodes}");
        let report = Bench::start(&run).report();
        assert_has(&report, json!({"run": "failover", "rooms": 5, "stop": "term"}));
        // A room is given up, taken and read, and each of those is a round trip.
        assert!(report["median_pause_ms"].as_f64() >= Some(3.0 * 20.0), "{report}");
    }
}

#[test]
fn a_league_is_played_alone_and_beside_people() {
    let size = "--teams 4 --weeks 2 --games-per-series 1 --other-leagues 1";
    let report = Bench::start(&format!("league {size} --rooms 2 --seconds 0.001 --json")).report();
    assert_has(&report, json!({"run": "job", "games": 4}));
    for figure in [&report["stored_bytes_per_game"], &report["p99_ms"], &report["read_ms"]["stats"]]
    {
        assert!(figure.as_f64().unwrap() > 0.0, "{report}");
    }
}

#[test]
fn a_party_is_timed_to_its_tables() {
    let report = Bench::start("party --people 9 --json").report();
    assert_has(&report, json!({"run": "party", "people": 9, "tables": 3}));
    assert!(report["last_ms"].as_f64() >= report["median_ms"].as_f64(), "{report}");
    assert!(report["most_bytes"].as_u64() > Some(0), "{report}");
}
