//! Loading seasons and charts, and `rumpus sim`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Output;
use std::{io, thread};

use diesel::connection::SimpleConnection;
use serde_json::{Value, json};
use tempfile::TempDir;
use zip::ZipArchive;

use crate::baseball_routes::{find, record_of_bots, team, team_id};
use crate::support::{PgDatabase, Server, rumpus};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data");

/// A Lahman folder of one season: the bundled 1927, called `year`.
fn folder_with_1927_as(year: u16) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut bundle =
        ZipArchive::new(File::open(format!("{DATA}/lahman/seasons.zip")).unwrap()).unwrap();
    for name in
        ["People", "Teams", "1927/Batting", "1927/Pitching", "1927/Fielding", "1927/Appearances"]
    {
        let text = io::read_to_string(bundle.by_name(&format!("{name}.csv")).unwrap()).unwrap();
        let is_kept =
            |(row, line): &(usize, &str)| name != "Teams" || *row == 0 || line.starts_with("1927,");
        let kept = String::from_iter(
            text.split_inclusive('\n').enumerate().filter(is_kept).map(|(_, line)| line),
        );
        let file = folder.path().join(name.trim_start_matches("1927/")).with_extension("csv");
        fs::write(file, kept.replace("1927,", &format!("{year},"))).unwrap();
    }
    folder
}

fn path(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

fn run(arguments: &[&str]) -> Output {
    rumpus(TempDir::new().unwrap().path()).args(arguments).output().unwrap()
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn complaint(output: Output) -> String {
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

const MADE: &str = "Made a season's cards";

fn ballplayers_of(server: &Server, year: u16) -> i64 {
    server.database().number(&format!("SELECT count(*) FROM ballplayers WHERE season = {year}"))
}

#[test]
fn a_seasons_cards_are_made_when_a_game_first_needs_them_and_its_teams_keep_their_ids() {
    let server = Server::for_the_first_time();
    let listed = server.get("/baseball/teams?q=1961+yankees").ok()["teams"][0]["team_id"].clone();
    assert_eq!(server.database().number("SELECT count(*) FROM ballplayers"), 0);

    let request = json!({"league_id": "pd", "home_team_id": listed, "away_team_id": listed});
    server.post("/baseball/games", request).ok();
    assert_eq!(team_id(&server, 1961, "NYA"), listed);
    find(&team(&server, 1961, "NYA")["roster"], "name", "Roger Maris");
    assert_eq!(server.database().number("SELECT count(DISTINCT season) FROM ballplayers"), 1);
}

#[test]
fn nodes_that_are_asked_for_a_season_at_once_make_it_once() {
    let database = PgDatabase::ready();
    let nodes = [(); 2].map(|()| Server::on(&database, &[]));
    let answers = thread::scope(|scope| {
        let asking = [0, 1, 0, 1]
            .map(|node| &nodes[node])
            .map(|node| scope.spawn(|| team(node, 1961, "DET")));
        asking.map(|asker| asker.join().unwrap())
    });
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    assert_eq!(nodes.iter().map(|node| node.log().matches(MADE).count()).sum::<usize>(), 1);
}

#[test]
fn a_season_that_was_half_made_when_its_node_died_is_made_whole() {
    let mut server = Server::start();
    let (before, everyone) = (team(&server, 1961, "NYA"), ballplayers_of(&server, 1961));
    server.kill();
    // As a kill between two of its writes leaves it, with a claim that has yet to run out.
    let claimed_until = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() + 1500;
    let half_made = format!(
        "UPDATE seasons SET formulas = 0, claimed_until_ms = {claimed_until} WHERE year = 1961;
        UPDATE teams SET sheet = '' WHERE season = 1961;
        DELETE FROM ballplayers WHERE season = 1961 AND lahman_id > 'n'"
    );
    server.database().batch_execute(&half_made).unwrap();
    server.revive();
    let after = team(&server, 1961, "NYA");
    assert_eq!(ballplayers_of(&server, 1961), everyone);
    assert_eq!(
        find(&after["roster"], "name", "Roger Maris"),
        find(&before["roster"], "name", "Roger Maris")
    );
    find(&after["roster"], "name", "Bill Skowron");
}

#[test]
fn new_formulas_make_new_cards_under_the_same_ids_but_leave_an_imported_season_alone() {
    let (mut server, folder) = (Server::start(), folder_with_1927_as(1961));
    printed(server.cli(&["import", "season", path(&folder), "--season", "1961"]));
    let before = team(&server, 1998, "NYA");
    server.kill();
    let older = "UPDATE seasons SET formulas = 1, claimed_until_ms = 0 WHERE formulas > 0; UPDATE teams SET name = 'Older'";
    server.database().batch_execute(older).unwrap();
    server.revive();
    assert_eq!(team(&server, 1998, "NYA"), before);
    let imported = team(&server, 1961, "NYA");
    assert_eq!(imported["name"], "Older");
    find(&imported["roster"], "name", "Babe Ruth");
    let teams = server.get("/baseball/teams?season=1961").ok();
    assert_eq!(teams["teams"].as_array().unwrap().len(), 16);
}

#[test]
fn a_season_imported_beside_a_running_server_can_be_played_and_imported_again() {
    let (server, folder) = (Server::start(), folder_with_1927_as(2026));
    let import = || server.cli(&["import", "season", path(&folder), "--season", "2026"]);
    assert!(printed(import()).contains("16 teams"));
    let pirates = team(&server, 2026, "PIT");
    record_of_bots(&server, json!({"home_team_id": pirates["team_id"], "innings": 1}));

    let fielding = folder.path().join("Fielding.csv");
    let text = fs::read_to_string(&fielding).unwrap();
    let line = text.lines().find(|line| line.starts_with("traynpi01,2026,PIT,NL,1,3B")).unwrap();
    let flawless = "traynpi01,2026,PIT,NL,1,3B,143,,212,265,0,,,";
    fs::write(&fielding, text.replace(line, flawless)).unwrap();
    printed(import());
    let again = team(&server, 2026, "PIT");
    assert_eq!((&again["team_id"], &again["lineup"]), (&pirates["team_id"], &pirates["lineup"]));
    let errors = |team: &Value| {
        find(&team["roster"], "name", "Pie Traynor")["ratings"]["fielding"]["3B"]["error"].as_u64()
    };
    assert!(errors(&again) < errors(&pirates));
}

#[test]
fn an_import_that_fails_names_the_cause_and_stores_nothing() {
    let (here, folder) = (TempDir::new().unwrap(), folder_with_1927_as(2026));
    let import = |year| {
        let arguments = ["import", "season", path(&folder), "--season", year];
        complaint(rumpus(here.path()).args(arguments).output().unwrap())
    };
    assert!(import("1899").contains("no AL or NL teams in 1899; it has 2026"));
    fs::remove_file(folder.path().join("Pitching.csv")).unwrap();
    assert!(import("2026").contains("Pitching.csv: cannot be read"));
    assert!(!here.path().join("rumpus.db").exists());
}

/// The bundled chart for a position, with its grounders and its singles all turned into triples.
fn write_generous_chart(folder: &Path, file: &str) -> String {
    let mut chart = fs::read_to_string(format!("{DATA}/charts/{file}")).unwrap();
    for result in ["G2#", "G3#", "G1", "G2", "G3", "SI1", "SI2"] {
        chart = chart.replace(result, "TR3");
    }
    fs::write(folder.join(file), &chart).unwrap();
    chart
}

#[test]
fn a_leagues_own_charts_are_played_on_and_a_bad_one_stops_the_start() {
    let folder = TempDir::new().unwrap();
    assert!(complaint(run(&["--charts", path(&folder)])).contains("holds no charts"));
    let chart = write_generous_chart(folder.path(), "ss.txt");
    let server = Server::with(&["--charts", path(&folder)]);
    assert_eq!(record_of_bots(&server, json!({"innings": 1}))["kit"]["charts"]["ss.txt"], chart);

    let triples = |more: &[&str]| match_up(more)["totals"]["triple"].as_u64().unwrap();
    assert!(triples(&["--charts", path(&folder)]) > 3 * triples(&[]));

    fs::write(folder.path().join("ss.txt"), chart.replacen("TR3", "TR4", 1)).unwrap();
    let message = complaint(run(&["--charts", path(&folder)]));
    assert!(message.contains("--charts") && message.contains("ss.txt, line"), "{message}");
}

fn match_up(more: &[&str]) -> Value {
    let fixed = "sim --home 1927:NYA --away 2025:LAN --replays 40 --seed 7 --json".split(' ');
    serde_json::from_str(&printed(run(&Vec::from_iter(fixed.chain(more.iter().copied()))))).unwrap()
}

#[test]
fn a_match_up_adds_up_and_repeats_from_its_seed() {
    let result = match_up(&[]);
    assert_eq!(result, match_up(&[]));
    let sum = |list: &str, field: &str| -> u64 {
        result[list].as_array().unwrap().iter().map(|one| one[field].as_u64().unwrap()).sum()
    };
    assert_eq!([sum("teams", "wins"), sum("teams", "losses")], [40; 2]);
    assert_eq!(result["games"], 40);
    assert_eq!(result["totals"]["r"], sum("teams", "runs"));
    for field in ["pa", "ab", "r", "h", "hr", "bb", "so"] {
        assert_eq!(result["totals"][field], sum("batters", field));
        assert_eq!(result["totals"][field], sum("pitchers", field));
    }
    assert!(find(&result["batters"], "lahman_id", "ruthba01")["pa"].as_u64() > Some(120));
}

#[test]
fn each_side_of_a_match_up_can_have_a_bot_of_its_own() {
    let steals = |more: &[&str]| {
        let result = match_up(more);
        let batters = result["batters"].as_array().unwrap();
        batters.iter().map(|batter| batter["sb"].as_u64().unwrap()).sum::<u64>()
    };
    // The easy bot never steals, and Lazzeri ran often for the home side.
    assert_eq!(steals(&["--home-bot", "easy", "--away-bot", "easy"]), 0);
    assert!(steals(&["--home-bot", "easy"]) > 0 && steals(&["--away-bot", "easy"]) > 0);
    let result = match_up(&["--home-bot", "easy"]);
    assert_eq!(find(&result["batters"], "lahman_id", "lazzeto01")["sb"], 0);
}

#[test]
fn a_season_is_printed_beside_the_real_one() {
    let folder = folder_with_1927_as(2026);
    let page = printed(run(&["sim", "--season", "2026", "--lahman", path(&folder), "--seed", "1"]));
    let yankees = page.lines().find(|line| line.starts_with("New York Yankees")).unwrap();
    assert!(yankees.split_whitespace().skip(7).eq(["110", "44", "975", "599"]), "{yankees}");
    assert!(page.lines().any(|line| line.contains("Babe Ruth") && line.ends_with(" 60")), "{page}");
}

#[test]
fn a_simulation_that_cannot_be_set_up_says_why() {
    for (arguments, cause) in [
        ("sim", "--season"),
        ("sim", "--home"),
        ("sim --season 1899", "no AL or NL teams in 1899"),
        ("sim --season 2025 --replays 0", "--replays"),
        ("sim --home 1927:NYA", "--away"),
        ("sim --away 1927:NYA", "--home"),
        ("sim --home NYA --away 2025:LAN", "1927:NYA"),
        ("sim --home 1927:NYY --away 2025:LAN", "1927 has no team NYY; its teams are BOS"),
    ] {
        let message = complaint(run(&Vec::from_iter(arguments.split(' '))));
        assert!(message.contains(cause), "{message}");
    }
}
