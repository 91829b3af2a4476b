//! Which games count, and for how much.

use super::*;
use crate::support::eventually;

#[test]
fn a_game_given_up_before_everyone_has_moved_counts_for_nothing() {
    for kind in BOTH_GAMES {
        let server = Server::start();
        let [ann, bob] = players(&server);
        let [mut host, mut guest] =
            Room::new(&server, kind, json!({})).start(&server, [&ann, &bob]);
        match kind {
            Kind::Cards => host.pick_in(1),
            Kind::Baseball => host.bat("homerun"),
        }
        guest.give_up();
        assert_eq!(host.the_end()["rated"], false);
        assert_eq!([rating_of(&server, &ann), rating_of(&server, &bob)], [None, None]);
    }
}

#[test]
fn twenty_wins_over_new_players_gain_little_and_friends_who_play_on_draw_apart() {
    for kind in BOTH_GAMES {
        let server = Server::start();
        let beat = |winner: &Value, loser: &Value| {
            let mut sitters = Room::new(&server, kind, json!({})).start(&server, [winner, loser]);
            everyone_moves(&mut sitters);
            sitters[1].give_up();
            assert_eq!(sitters[0].the_end()["rated"], true);
        };
        let [ann, bob, cyd] = players(&server);
        (0..20).for_each(|_| beat(&ann, &server.player("Guest")));
        assert!((1001..1200).contains(&rating_of(&server, &ann).unwrap()));
        (0..6).for_each(|_| beat(&bob, &cyd));
        assert!(rating_of(&server, &bob) > Some(1200) && rating_of(&server, &cyd) < Some(1000));
    }
}

#[test]
fn a_rushed_game_is_unrated_and_its_guest_is_told_before_it_starts() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    for (kind, field, value) in [
        (Kind::Baseball, "forfeit_minutes", 0.001),
        (Kind::Baseball, "decision_seconds", 4.5),
        (Kind::Cards, "select_time_seconds", 4.5),
    ] {
        let view = Room::new(&server, kind, json!({field: value})).sit(&server, &bob, 1).view;
        assert_eq!((&view[field], &view["rated"]), (&json!(value), &json!(false)));
    }
    let room = Room::new(&server, Kind::Baseball, json!({"forfeit_minutes": 0.001}));
    let mut sitters = room.start(&server, [&ann, &bob]);
    everyone_moves(&mut sitters);
    claim_forfeit(&mut sitters[0]);
    assert_eq!(sitters[0].the_end()["reason"], "forfeit");
    assert_eq!(rating_of(&server, &ann), None);
}

fn claim_forfeit(sitter: &mut Sitter) {
    let claim = || sitter.ask(json!({"event": "claim_forfeit"}))["event"].eq("ack").then_some(());
    eventually("the forfeit is due", claim);
}

#[test]
fn an_ending_that_is_rejected_and_then_left_is_disputed_whoever_leaves_it() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    for claimant in [0, 1] {
        let room = Room::new(&server, Kind::Baseball, json!({"forfeit_minutes": 0.001}));
        let mut sitters = room.start(&server, [&ann, &bob]);
        everyone_moves(&mut sitters);
        sitters[1].bat("homerun");
        sitters[0].play(json!({"event": "answer", "accept": false}));
        if claimant == 1 {
            sitters[1].play(json!({"event": "submit_manual_outcome", "outcome": "homerun"}));
        }
        claim_forfeit(&mut sitters[claimant]);
        let end = sitters[claimant].the_end();
        assert_eq!((&end["reason"], &end["winner"]), (&json!("disputed"), &Value::Null));
    }
}

#[test]
fn an_ending_that_is_rejected_three_times_is_disputed_and_unrated() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let mut sitters = Room::new(&server, Kind::Baseball, json!({})).start(&server, [&ann, &bob]);
    everyone_moves(&mut sitters);
    sitters[1].play(json!({"event": "roll_dice"}));
    for _ in 0..3 {
        sitters[1].play(json!({"event": "submit_manual_outcome", "outcome": "homerun"}));
        sitters[0].play(json!({"event": "answer", "accept": false}));
    }
    assert_eq!(sitters[1].the_end()["reason"], "disputed");
    assert_eq!([rating_of(&server, &ann), rating_of(&server, &bob)], [None, None]);
}

#[test]
fn a_manager_who_gives_up_over_a_refused_undo_is_not_rated() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let mut sitters = Room::new(&server, Kind::Baseball, json!({})).start(&server, [&ann, &bob]);
    everyone_moves(&mut sitters);
    sitters[0].play(json!({"event": "propose", "undo": true}));
    sitters[1].play(json!({"event": "answer", "accept": false}));
    sitters[1].bat("strikeout");
    sitters[0].give_up();
    assert_eq!([rating_of(&server, &ann), rating_of(&server, &bob)], [None, None]);
}

#[test]
fn a_game_with_a_players_own_team_is_unrated() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let token = ann["token"].as_str().unwrap();
    let positions = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "P"];
    let file =
        format!("name,position\n{}", positions.map(|at| format!("Our {at},{at}\n")).concat());
    let team = server.as_bearer(token, "POST", "/baseball/teams?name=Ringers", &file).ok();
    let request =
        json!({"league_id": "sba", "home_team_id": team["team_id"], "away_name": "Foxes"});
    let game = server.as_bearer(token, "POST", "/baseball/games", &request.to_string()).ok();
    let invites = ["away", "home"].map(|side| game["invites"][side].clone());
    let room = Room { kind: Kind::Baseball, id: game["game_id"].as_str().unwrap().into(), invites };
    assert_eq!(room.sit(&server, &bob, 0).view["rated"], false);
}

#[test]
fn a_ballgame_that_is_called_off_before_it_begins_is_nobodys_win() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Baseball, json!({}));
    let (_guest, mut host) = (room.sit(&server, &bob, 0), room.sit(&server, &ann, 1));
    host.give_up();
    let game = &as_player(&server, &bob, "GET")["past_games"][0];
    assert_eq!((&game["room_id"], &game["players"][0]["rank"]), (&json!(room.id), &Value::Null));
}
