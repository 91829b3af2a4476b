//! Baseball's teams, ballplayers and new games over HTTP.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Server, eventually};

const POSITIONS: [&str; 9] = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "P"];

pub fn team_id(server: &Server, season: u16, code: &str) -> Value {
    let list = server.get(&format!("/baseball/teams?season={season}")).ok();
    find(&list["teams"], "code", code)["team_id"].clone()
}

pub fn team(server: &Server, season: u16, code: &str) -> Value {
    server.get(&format!("/baseball/teams/{}", team_id(server, season, code))).ok()
}

#[track_caller]
pub fn find<'a>(list: &'a Value, field: &str, value: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|one| one[field] == value).unwrap()
}

/// A `pd` game, 1927's Yankees at 2025's Dodgers, but for `changes`.
fn request(server: &Server, changes: Value) -> Value {
    let (home, away) = (team_id(server, 2025, "LAN"), team_id(server, 1927, "NYA"));
    let mut request = json!({"league_id": "pd", "home_team_id": home, "away_team_id": away});
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    request
}

/// Makes a game, and gives its path.
pub fn create(server: &Server, changes: Value) -> String {
    let game = server.post("/baseball/games", request(server, changes)).ok();
    format!("/baseball/games/{}", game["game_id"].as_str().unwrap())
}

/// Has two bots play a game out, and gives its record.
pub fn record_of_bots(server: &Server, mut changes: Value) -> Value {
    (changes["home_team_is_ai"], changes["away_team_is_ai"]) = (true.into(), true.into());
    let path = create(server, changes).replace("/baseball/games", "/rooms") + "/record";
    eventually("the bots finish", || Some(server.get(&path)).filter(|r| r.status == 200)).body
}

#[test]
fn teams_are_listed_by_season_with_their_rosters_and_cards() {
    let server = Server::start();
    let all = server.get("/baseball/teams").ok();
    assert_eq!(all["seasons"], json!(Vec::from_iter((1901..=2025).rev())));
    assert!(all["teams"].as_array().unwrap().len() > 2700);
    assert_eq!(server.get("/baseball/teams?season=1899").ok()["teams"], json!([]));

    let yankees = team(&server, 1927, "NYA");
    assert_eq!((&yankees["name"], &yankees["season"]), (&json!("New York Yankees"), &json!(1927)));
    let ruth = &find(&yankees["roster"], "name", "Babe Ruth")["ballplayer_id"];
    assert_eq!(yankees["lineup"][2], json!({"ballplayer_id": ruth, "position": "RF"}));
    assert_eq!(yankees["lineup"].as_array().unwrap().len(), 9);
    assert_eq!(team(&server, 2025, "NYA")["lineup"][9]["position"], "P");

    let ruth = server.get(&format!("/baseball/ballplayers/{ruth}")).ok();
    assert_eq!((&ruth["bats"], &ruth["pitching_card"]), (&json!("L"), &Value::Null));
    assert!(ruth["ratings"]["fielding"]["RF"]["range"].is_u64());
    for grid in ["vs_left", "vs_right"] {
        let columns = ruth["batting_card"][grid].as_array().unwrap();
        assert_eq!(Vec::from_iter(columns.iter().map(|c| c.as_array().unwrap().len())), [11; 3]);
        assert_eq!(columns[0][0], "homerun");
    }

    server.get("/baseball/teams?season=last").refused(422, "invalid_request");
    for missing in ["teams/0", "teams/NYA", "ballplayers/99999999"] {
        server.get(&format!("/baseball/{missing}")).refused(404, "not_found");
    }
    for missing in ["games/nothing", "games/nothing/plays"] {
        server.get(&format!("/baseball/{missing}")).refused(404, "room_not_found");
    }
}

#[test]
fn teams_are_found_by_words_and_by_club() {
    let server = Server::start();
    let found = |query: &str| server.get(&format!("/baseball/teams?{query}")).ok()["teams"].take();
    let expos = found("q=MONTR%C3%89AL+1994");
    assert_eq!(
        (&expos[0]["name"], &expos[0]["wins"], &expos[1]),
        (&json!("Montreal Expos"), &json!(74), &Value::Null)
    );
    let club = expos[0]["franchise"].as_str().unwrap();
    assert_eq!(found(&format!("franchise={club}"))[0]["name"], "Washington Nationals");
    for (team, division) in [("expos+1994", "NL East"), ("yankees+1927", "AL")] {
        assert_eq!(found(&format!("q={team}"))[0]["division"], division);
    }
    let clubs = server.get("/baseball/franchises").ok();
    assert_eq!(find(&clubs["franchises"], "franchise", club)["first_season"], 1969);
    assert_eq!(found("saved=true"), json!([]));

    let cards = server.get(&format!("/baseball/teams/{}/cards", expos[0]["team_id"])).ok();
    assert!(find(&cards["ballplayers"], "name", "Pedro Martinez")["pitching_card"].is_object());
}

#[test]
fn either_starter_can_be_chosen_from_a_teams_pitchers() {
    let server = Server::start();
    let roster = &team(&server, 1927, "NYA")["roster"];
    let starting = |name| json!({"away_starter_id": find(roster, "name", name)["ballplayer_id"]});
    let game = server.get(&create(&server, starting("Herb Pennock"))).ok();
    let pitcher = &find(&game["away_lineup"], "position", "P")["lineup_id"];
    assert_eq!(
        &find(&game["teams"]["away"]["roster"], "name", "Herb Pennock")["lineup_id"],
        pitcher
    );
    let refused = server.post("/baseball/games", request(&server, starting("Lou Gehrig")));
    assert!(refused.refused(422, "invalid_request").contains("starter"));
}

#[test]
fn a_box_score_is_a_table_in_which_a_name_stays_text() {
    let server = Server::start();
    let lineup = POSITIONS.map(|at| json!({"name": format!("=1+{at}"), "position": at}));
    let typed = json!({
        "league_id": "sba", "home_team_id": null, "home_name": "@Hens", "home_lineup": lineup,
        "designated_hitter": false,
    });
    let made = server.post("/baseball/games", request(&server, typed)).ok();
    let id = made["game_id"].as_str().unwrap();
    let _managers = ["away", "home"].map(|side| {
        let mut socket = server.socket_io(json!({}));
        socket.play(json!({"event": "join_game", "game_id": id, "invite": made["invites"][side]}));
        socket.play(json!({"event": "start_game", "game_id": id}));
        socket
    });
    let table = server.get(&format!("/baseball/games/{id}/box_score.csv")).ok();
    assert!(table.as_str().unwrap().contains("home,,'@Hens,batting,,'=1+C,C,"), "{table}");

    let record = record_of_bots(&server, json!({"innings": 2}));
    let game = format!("/baseball/games/{}", record["room_id"].as_str().unwrap());
    let table = server.get(&format!("{game}/box_score.csv")).ok();
    let mut rows = csv::Reader::from_reader(table.as_str().unwrap().as_bytes());
    let rows = rows.deserialize::<BTreeMap<String, String>>().map(Result::unwrap);
    let visitors = rows.filter(|row| row["side"] == "away" && row["line"] == "batting");
    let hits: u64 = visitors.map(|row| row["h"].parse::<u64>().unwrap()).sum();
    assert_eq!(server.get(&format!("{game}/box_score")).ok()["teams"]["away"]["hits"], hits);
}

#[test]
fn a_new_game_has_an_invite_for_each_side_that_a_person_manages() {
    let server = Server::start();
    let invites = |changes| {
        let game = server.post("/baseball/games", request(&server, changes)).ok();
        ["away", "home"].map(|side| game["invites"][side].is_string())
    };
    assert_eq!(invites(json!({})), [true, true]);
    assert_eq!(invites(json!({"away_team_is_ai": true})), [false, true]);
    assert_eq!(invites(json!({"home_team_is_ai": true})), [true, false]);

    let game = create(&server, json!({"auto_mode": true}));
    let state = server.get(&game).ok();
    assert_eq!((&state["status"], &state["auto_mode"]), (&json!("pending"), &json!(true)));
    assert_eq!(server.get(&format!("{game}/plays")).ok(), json!({"plays": []}));
    assert_eq!(server.get(&format!("{game}/ballplayers/3")).ok()["name"], "Babe Ruth");
    server.get(&format!("{game}/ballplayers/99")).refused(404, "not_found");
}

#[test]
fn rules_that_are_left_out_are_those_of_the_home_teams_season() {
    let server = Server::start();
    let rules = |season, code, mut changes: Value| {
        (changes["home_team_id"], changes["innings"]) = (team_id(&server, season, code), 1.into());
        let settings = &record_of_bots(&server, changes)["options"]["settings"];
        ["designated_hitter", "extra_inning_runner"].map(|rule| settings[rule] == true)
    };
    assert_eq!(rules(1975, "CIN", json!({})), [false, false]);
    assert_eq!(rules(1975, "BOS", json!({})), [true, false]);
    assert_eq!(rules(2025, "CIN", json!({})), [true, true]);
    assert_eq!(rules(2025, "CIN", json!({"designated_hitter": false})), [false, true]);
    assert_eq!(rules(1927, "CIN", json!({"extra_inning_runner": true})), [false, true]);
}

#[test]
fn two_ai_teams_play_unwatched_and_their_plays_add_up_to_the_score() {
    let server = Server::start();
    let record = record_of_bots(&server, json!({"innings": 3, "bot_level": "easy"}));
    let game = format!("/baseball/games/{}", record["room_id"].as_str().unwrap());
    let (end, plays) = (server.get(&game).ok(), server.get(&format!("{game}/plays")).ok());
    assert_eq!(end["status"], "finished");
    let plays = plays["plays"].as_array().unwrap();
    assert!(plays.len() >= 12 && plays.is_sorted_by_key(|play| play["play_number"].as_u64()));
    for (half, score) in [("top", "away_score"), ("bottom", "home_score")] {
        let of_half = plays.iter().filter(|play| play["half"] == half);
        let runs: u64 = of_half.map(|play| play["runs_scored"].as_u64().unwrap()).sum();
        assert_eq!(end["state"][score], runs);
    }
}

#[test]
fn a_lineup_may_name_a_reserve_and_an_sba_side_needs_only_names() {
    let server = Server::start();
    let dodgers = team(&server, 2025, "LAN");
    let (mut lineup, reserve) = (dodgers["lineup"].clone(), &dodgers["reserves"][0]);
    lineup[0]["ballplayer_id"] = reserve["ballplayer_id"].clone();
    let game = create(&server, json!({"home_lineup": lineup}));
    assert_eq!(server.get(&format!("{game}/ballplayers/127")).ok()["name"], reserve["name"]);

    let names = POSITIONS.map(|at| json!({"name": format!("Our {at}"), "position": at}));
    let typed = json!({
        "league_id": "sba", "home_team_id": null, "home_name": " Mud <Hens> ", "home_lineup": names,
    });
    let game = create(&server, typed);
    assert!(server.get(&game).ok().to_string().contains("\"Mud <Hens>\""));
    let shortstop = server.get(&format!("{game}/ballplayers/105")).ok();
    assert_eq!(shortstop["name"], "Our SS");
    let ruth = server.get(&format!("{game}/ballplayers/3")).ok();
    assert_eq!(ruth["ratings"]["fielding"]["RF"], json!({"range": 3, "error": 15, "arm": 0}));
}

#[test]
fn games_that_differ_only_in_what_was_typed_share_one_kit() {
    let server = Server::start();
    let mut yankees = team(&server, 1927, "NYA")["lineup"].take();
    for (name, running) in [("Owls", 8), ("Foxes", 17)] {
        let names = POSITIONS.map(|at| json!({"name": format!("{name} {at}"), "position": at}));
        yankees[2]["ratings"] = json!({"running": running});
        let typed = json!({
            "league_id": "sba", "home_team_id": null, "home_name": name, "home_lineup": names,
            "away_name": format!("Anti-{name}"), "away_lineup": yankees,
        });
        let game = create(&server, typed);
        let get = |page: &str| server.get(&format!("{game}{page}")).ok();
        assert_eq!(get("")["teams"]["away"]["name"], format!("Anti-{name}"));
        assert_eq!(get("")["home_lineup"][4]["name"], format!("{name} SS"));
        assert_eq!(get("/box_score")["teams"]["home"]["name"], name);
        let ruth = get("/ballplayers/3");
        assert!(ruth["ratings"]["running"] == running && ruth["batting_card"].is_object());
    }
    assert_eq!(server.database().number("SELECT count(*) FROM kits"), 1);
}

#[test]
fn a_side_that_waits_for_a_friend_is_not_listed_as_a_bot() {
    let server = Server::start();
    let ann = server.player("Ann");
    for home_team_is_ai in [false, true] {
        let changes = json!({"home_team_is_ai": home_team_is_ai});
        let game = server.post("/baseball/games", request(&server, changes)).ok();
        let (id, invite) = (&game["game_id"], &game["invites"]["away"]);
        let mut socket = server.socket_io(json!({"token": ann["token"]}));
        socket.send(json!({"event": "join_game", "game_id": id, "invite": invite}));
        socket.until("game_state");
        let bearer = format!("Bearer {}", ann["token"].as_str().unwrap());
        let me = server.request("GET", "/players/me", &[("Authorization", &bearer)], "").ok();
        let listed = find(&me["games_in_progress"], "room_id", id.as_str().unwrap());
        assert_eq!(listed["players"][1]["is_bot"], home_team_is_ai);
    }
}

#[test]
fn a_faulty_lineup_is_refused_with_each_fault_and_its_values() {
    let server = Server::start();
    let mut lineup = team(&server, 2025, "LAN")["lineup"].take();
    let shortstop = lineup.as_array_mut().unwrap().iter_mut().find(|one| one["position"] == "SS");
    shortstop.unwrap()["position"] = json!("LF");
    let request = request(&server, json!({"home_lineup": lineup}));
    let refusal = server.post("/baseball/games", request).body;
    assert_eq!(refusal["reason"], "faulty_lineup");
    assert_eq!(
        refusal["values"],
        json!({"side": "home", "faults": [
            {"reason": "unfilled", "values": {"position": "SS"}},
            {"reason": "shared", "values": {"position": "LF", "count": 2}},
        ]})
    );
}

#[test]
fn a_game_that_breaks_a_rule_is_refused_with_its_cause() {
    let server = Server::start();
    let lineup = team(&server, 2025, "LAN")["lineup"].as_array().unwrap().clone();
    let no_shortstop = Vec::from_iter(lineup.iter().filter(|slot| slot["position"] != "SS"));
    let (no_auto, bad_lineup, invalid) =
        ("auto_mode_not_supported", "invalid_lineup", "invalid_request");
    for (changes, code, cause) in [
        (json!({"league_id": "sba", "auto_mode": true}), no_auto, "sba"),
        (json!({"league_id": "sba", "home_auto": true}), no_auto, "sba"),
        (json!({"league_id": "sba", "away_team_is_ai": true}), no_auto, "sba"),
        (json!({"home_lineup": no_shortstop}), bad_lineup, "SS"),
        (json!({"home_lineup": []}), bad_lineup, "0 batters"),
        (json!({"away_lineup": lineup}), bad_lineup, "not on the roster"),
        (json!({"home_lineup": lineup, "designated_hitter": false}), bad_lineup, "no DH"),
        (json!({"home_team_id": 0}), invalid, "home_team_id"),
        (json!({"away_team_id": null}), invalid, "away_team_id"),
        (json!({"league_id": "sba", "away_team_id": null}), invalid, "away_name"),
        (json!({"home_name": "\u{7}"}), invalid, "home_name"),
        (json!({"league_id": "mlb"}), invalid, "league_id"),
        (json!({"bot_level": "genius"}), invalid, "bot_level"),
        (json!({"innings": 0}), invalid, "innings"),
        (json!({"innings": 900}), invalid, "innings"),
        (json!({"decision_seconds": -1}), invalid, "decision_seconds"),
        (json!({"forfeit_minutes": 0}), invalid, "forfeit_minutes"),
    ] {
        let message = server.post("/baseball/games", request(&server, changes)).refused(422, code);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(server.admin("GET", "/admin/rooms").ok()["rooms"], json!([]));
}
