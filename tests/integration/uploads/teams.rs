use serde_json::{Value, json};

use super::{Owner, column, import};
use crate::baseball_routes::{find, team, team_id};
use crate::support::{Server, eventually};

const TEAMS: &str = "/baseball/teams";

/// Ten players with cards, and a range of 1.
pub fn team_file(name: &str) -> String {
    let rows = ["CF", "SS", "1B", "DH", "LF", "RF", "3B", "2B", "C", "P"].map(|at| {
        format!("{name} {at},{at},1,4,20,10,{}\n", if at == "P" { "30,30,14" } else { "40,34," })
    });
    format!(
        "Name,Position,Range,homerun,single_1,walk,strikeout,flyout_c,xcheck_ss\n{}",
        rows.concat()
    )
}

fn between_bots(home: &Value, away: &Value) -> Value {
    json!({"league_id": "pd", "home_team_id": home, "away_team_id": away, "innings": 3,
           "home_team_is_ai": true, "away_team_is_ai": true})
}

fn record_of(owner: &Owner, game: &Value) -> Value {
    let path = format!("/rooms/{}/record", game["game_id"].as_str().unwrap());
    eventually("the bots finish", || Some(owner.get(&path)).filter(|r| r.status == 200)).body
}

#[test]
fn a_players_team_is_listed_read_played_and_deleted_only_with_their_token() {
    let server = Server::start();
    let (ann, ben) = (Owner::new(&server, "Ann"), Owner::new(&server, "Ben"));
    let path = format!("{TEAMS}?name=Owls");
    server.request("POST", &path, &[], "").refused(401, "unauthorized");
    let preview = ann.send("POST", &format!("{path}&dry_run=true"), team_file("Owl")).ok();
    assert_eq!((&preview["team_id"], &preview["plays_auto"]), (&Value::Null, &json!(true)));
    assert_eq!(ann.get(TEAMS).ok()["teams"], server.get(TEAMS).ok()["teams"]);

    let id = ann.send("POST", &path, team_file("Owl")).ok()["team_id"].clone();
    let listed = &ann.get(TEAMS).ok()["teams"][0];
    assert_eq!((&listed["team_id"], &listed["own"]), (&id, &json!(true)));
    let team_path = format!("{TEAMS}/{id}");
    let owls = ann.get(&team_path).ok();
    assert_eq!(column(&owls["lineup"], "position")[..4], ["CF", "SS", "1B", "DH"]);
    let owl = &owls["roster"][0]["ballplayer_id"];
    let owl_path = format!("/baseball/ballplayers/{owl}");
    assert_eq!(ann.get(&owl_path).ok()["ratings"]["fielding"]["CF"]["range"], 1);

    let request = between_bots(&id, &team_id(&server, 1927, "NYA"));
    let nobody = Owner { server: &server, token: "none".into() };
    for other in [&ben, &nobody] {
        assert!(!column(&other.get(TEAMS).ok()["teams"], "team_id").contains(&id));
        other.get(&team_path).refused(404, "not_found");
        other.get(&owl_path).refused(404, "not_found");
        other.post("/baseball/games", request.clone()).refused(422, "invalid_request");
    }
    let poaching = ben.post(TEAMS, json!({"name": "Cuckoos", "players": [{"ballplayer_id": owl}]}));
    assert!(poaching.refused(422, "invalid_request").contains("no ballplayer"));
    ben.send("DELETE", &team_path, "").refused(404, "not_found");

    let game = ann.post("/baseball/games", request).ok();
    assert_eq!(ann.send("DELETE", &team_path, "").status, 204);
    ann.get(&team_path).refused(404, "not_found");
    ann.get(&owl_path).refused(404, "not_found");
    assert_eq!(record_of(&ann, &game)["kit"]["teams"]["home"]["name"], "Owls");
}

#[test]
fn a_team_can_take_ballplayers_from_any_season_and_from_a_team_that_is_then_deleted() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let owls = ann.send("POST", &format!("{TEAMS}?name=Owls"), team_file("Owl")).ok();
    let owls_path = format!("{TEAMS}/{}", owls["team_id"]);
    let mut players = team(&server, 2025, "LAN")["lineup"].as_array().unwrap().clone();
    players.push(json!({"lahman_id": "ruthba01", "season": 1927}));
    players.push(json!({"ballplayer_id": ann.get(&owls_path).ok()["roster"][0]["ballplayer_id"]}));
    let id = &ann.post(TEAMS, json!({"name": "Stars", "players": players})).ok()["team_id"];
    assert_eq!(ann.send("DELETE", &owls_path, "").status, 204);

    let stars = ann.get(&format!("{TEAMS}/{id}")).ok();
    assert_eq!(stars["lineup"], json!(players[..10]));
    let ruth = |team: &Value| find(&team["roster"], "name", "Babe Ruth").clone();
    assert_eq!(ruth(&stars), ruth(&team(&server, 1927, "NYA")));
    find(&stars["roster"], "name", "Owl CF");
    record_of(&ann, &ann.post("/baseball/games", between_bots(id, id)).ok());
}

#[test]
fn an_imported_team_is_everybodys_and_importing_it_again_replaces_it() {
    let server = Server::start();
    import(&server, "team", team_file("Owl"), &["--name", "Birds", "--dry-run"]).unwrap();
    assert_eq!(server.get(TEAMS).ok()["teams"][0]["season"], 2025);
    for bird in ["Owl", "Jay"] {
        import(&server, "team", team_file(bird), &["--name", "Birds"]).unwrap();
    }
    let teams = &server.get(TEAMS).ok()["teams"];
    assert_eq!(column(teams, "season")[..2], [Value::Null, json!(2025)]);
    let path = format!("{TEAMS}/{}", teams[0]["team_id"]);
    assert_eq!(server.get(&path).ok()["roster"][0]["name"], "Jay CF");
    Owner::new(&server, "Ann").send("DELETE", &path, "").refused(404, "not_found");
}

#[test]
fn a_team_with_no_cards_plays_by_hand_with_the_ratings_that_were_entered() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let no_cards = team_file("Owl")
        .lines()
        .map(|row| Vec::from_iter(row.split(',').take(3)).join(",") + "\n")
        .collect::<String>();
    let saved = ann.send("POST", &format!("{TEAMS}?name=Owls"), no_cards).ok();
    let id = &saved["team_id"];
    assert_eq!(saved["plays_auto"], false);
    ann.post("/baseball/games", between_bots(id, id)).refused(422, "auto_mode_not_supported");
    let game = ann.post(
        "/baseball/games",
        json!({"league_id": "sba", "home_team_id": id, "away_team_id": id}),
    );
    let owl = format!("/baseball/games/{}/ballplayers/1", game.ok()["game_id"].as_str().unwrap());
    assert_eq!(ann.get(&owl).ok()["ratings"]["fielding"]["CF"]["range"], 1);
}

#[test]
fn bots_can_play_a_team_that_was_given_average_cards() {
    let server = Server::start();
    let ann = Owner::new(&server, "Ann");
    let file = team_file("Owl") + "Newcomer,DH/P\n";
    let saved = ann.send("POST", &format!("{TEAMS}?name=Owls&average_cards=true"), file).ok();
    assert_eq!((&saved["given_cards"], &saved["plays_auto"]), (&json!(["Newcomer"]), &json!(true)));
    let walks =
        |player: usize, card: &str| saved["players"][player][card]["vs_left"]["walk"].clone();
    assert_eq!(
        [walks(0, "batting_card"), walks(10, "batting_card"), walks(10, "pitching_card")],
        [10.0, 9.3, 8.8]
    );
    ann.post("/baseball/games", between_bots(&saved["team_id"], &saved["team_id"])).ok();
}
