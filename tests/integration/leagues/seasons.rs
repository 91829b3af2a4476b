//! A season from its set-up to its champion, and what can be read of it.

use super::*;
use crate::any_game::assert_verifies;

#[test]
fn bots_play_a_season_whose_tables_add_up_and_whose_games_verify() {
    let server = Server::start();
    let (league, _) = League::started(&server, 5, 0);
    let after_a_week = league.advance(&server, "week");
    assert_eq!([&after_a_week["week"], &after_a_week["games_played"]], [2, 4]);
    assert_eq!(league.advance(&server, "regular_season")["status"], "playoffs");
    let end = league.advance(&server, "season");
    assert_eq!(end["status"], "finished");

    let games = league.games(&server);
    let last = games.last().unwrap();
    assert_eq!((games.len(), &last["stage"]), (13, &json!("playoff")));
    assert_eq!(end["champion"], last[text(&last["winner"])]);
    league.assert_adds_up(&server);
    assert_verifies(&server, &text(&games[0]["game_id"]));
    let plays = server.get(&format!("/baseball/games/{}/plays", text(&last["game_id"]))).ok();
    assert!(list(&plays["plays"]).len() > 50);

    let next = league.order(&server, json!({"act": "next_season"})).ok();
    let again = league.order(&server, json!({"act": "next_season"})).ok();
    assert_eq!(next["next_season_id"], again["next_season_id"]);
    let next = League::stored(&text(&next["next_season_id"]), &league.commissioner);
    assert_eq!(next.get_as(&server, &next.commissioner, "")["you"]["is_commissioner"], true);
    assert_eq!(server.as_bearer(&next.commissioner, "DELETE", &next.path(""), "").status, 204);
    let another = league.order(&server, json!({"act": "next_season"})).ok();
    League::stored(&text(&another["next_season_id"]), &league.commissioner).get(&server, "");
}

#[test]
fn the_tables_add_up_after_a_result_is_amended_or_voided() {
    let server = Server::start();
    let (league, _) = League::started(&server, 4, 0);
    league.advance(&server, "week");
    let games = league.games(&server);
    let (first, second) = (&games[0]["number"], &games[1]["number"]);
    let amend = json!({"act": "enter_result", "number": first, "away_score": 31, "home_score": 0});
    league.order(&server, amend).ok();
    league.order(&server, json!({"act": "void_result", "number": second})).ok();
    league.assert_adds_up(&server);
    assert_eq!(league.get(&server, "")["games_played"], 3);

    league.advance(&server, "season");
    league.assert_adds_up(&server);
    let now = league.games(&server);
    assert_eq!(now[0]["away_score"], 31);
    assert!(now[1]["game_id"].is_string() && now[1]["game_id"] != games[1]["game_id"]);
    let log = league.get(&server, "/log").to_string();
    assert!(log.contains("result_entered") && log.contains("result_voided"), "{log}");
}

#[test]
fn a_manager_plays_a_game_and_the_bots_play_on_to_the_next() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 4, 1);
    let (first, game_id) = league.open_next(&server, &managers[0]);
    let (mut manager, mut socket) = sit_down(&server, &managers[0], &game_id);
    manager.play(&mut socket, |_| true);
    let next = eventually("the result is in", || {
        let next = league.get_as(&server, &managers[0], "")["you"]["next_game"].clone();
        (next != first && !next.is_null()).then_some(next)
    });
    league.post(&server, &league.commissioner, "/advance", json!({"before": next})).ok();
    league.until(&server, |league| league["is_advancing"] == false);
    assert_eq!(league.open_next(&server, &managers[0]).0, next);
    league.assert_adds_up(&server);

    // The game is whole, though it has left its rows for an archive.
    let rows = |table| {
        let room = format!("SELECT number FROM rooms WHERE id = '{game_id}'");
        server.database().number(&format!("SELECT count(*) FROM {table} WHERE room = ({room})"))
    };
    assert_eq!(["steps", "plays", "archives"].map(rows), [8, 0, 1]);
    assert_verifies(&server, &game_id);
}

#[test]
fn a_set_up_that_cannot_work_is_refused_with_its_cause() {
    let server = Server::start();
    let token = person(&server, "Commish");
    let too_many = Vec::from_iter((0..32).map(|team| json!({"name": format!("Team {team}")})));
    let twice = [0, 0].map(|team| real_teams(&server, 1)[team].clone());
    for (changes, cause) in [
        (json!({"teams": real_teams(&server, 2), "playoffs": [5, 7]}), "rounds of playoffs need"),
        (json!({"teams": real_teams(&server, 1)}), "must be from 2 to 32"),
        (json!({"teams": twice}), "in the league twice"),
        (json!({"teams": named_teams(&["A", "B"])}), "has no players"),
        (json!({"teams": too_many, "draft": {"season": 1927}}), "The draft needs 1024 players"),
        (json!({"teams": named_teams(&["A", "B"]), "draft": {"season": 1850}}), "no season 1850"),
    ] {
        let message = ask_for_league(&server, &token, changes).refused(422, "invalid_request");
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(server.database().number("SELECT count(*) FROM rooms"), 0);
}

#[test]
fn a_paper_league_enters_scores_and_its_files_keep_a_formula_as_text() {
    let server = Server::start();
    let teams = named_teams(&["=1+1", "Owls"]);
    let league = League::create(&server, json!({"ruleset": "sba", "teams": teams, "weeks": 1}));
    league.order(&server, json!({"act": "start"})).ok();
    league
        .order(&server, json!({"act": "advance", "through": "week"}))
        .refused(422, "invalid_request");
    let games = league.games(&server);
    let entered = json!({"act": "enter_result", "number": games[0]["number"], "away_score": 2, "home_score": 5});
    league.order(&server, entered).ok();
    let forfeit = json!({"act": "forfeit", "number": games[1]["number"], "loser": "away"});
    assert_eq!(league.order(&server, forfeit).ok()["status"], "playoffs");
    league.assert_adds_up(&server);

    let mut teams = real_teams(&server, 2);
    teams[0]["name"] = json!("=1+1");
    let played = League::create(&server, json!({"teams": teams}));
    played.order(&server, json!({"act": "start"})).ok();
    played.advance(&server, "week");
    for table in ["schedule", "standings", "rosters", "stats"] {
        let csv = text(&played.get(&server, &format!("/{table}.csv")));
        assert!(csv.contains("'=1+1"), "{csv}");
        assert!(!csv.replace("'=1+1", "").contains("=1+1"), "{csv}");
    }
}

#[test]
fn deleting_a_league_takes_its_games_with_it() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 2, 1);
    league.advance(&server, "week");
    league.open_next(&server, &managers[0]);
    let games =
        Vec::from_iter(league.games(&server)[..3].iter().map(|game| text(&game["game_id"])));
    assert_eq!(server.as_bearer(&league.commissioner, "DELETE", &league.path(""), "").status, 204);
    server.get(&league.path("")).refused(404, "not_found");
    let left = [
        "errands",
        "steps",
        "plays",
        "archives",
        "room_players",
        "rooms WHERE kit_hash IS NOT NULL",
    ];
    let left = left.map(|rows| format!("(SELECT count(*) FROM {rows})")).join(" + ");
    eventually("all of it is gone", || (server.database().number(&left) == 0).then_some(()));
    for id in games {
        server.get(&format!("/baseball/games/{id}/box_score")).refused(410, "record_pruned");
    }
}

#[test]
fn leagues_and_their_games_count_against_an_address() {
    let server = Server::with(&["--rate-limits", "on"]);
    let token = person(&server, "Commish");
    let huge = json!({"teams": real_teams(&server, 30), "weeks": 54, "games_per_series": 3, "week_seconds": 1});
    let mut replies = (0..30).map(|_| ask_for_league(&server, &token, huge.clone()));
    replies.next().unwrap().ok();
    assert_eq!(replies.find(|reply| reply.status != 200).unwrap().status, 429);
}
