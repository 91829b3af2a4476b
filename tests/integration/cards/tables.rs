//! What the host changes in the waiting room, and what a table keeps from game to game.

use super::*;
use crate::support::Reply;
use crate::uploads::deck_file;

impl Room<'_> {
    fn change(&self, token: &str, mut settings: Value) -> Reply {
        settings["mode"] = json!("private");
        let path = format!("/{}/rooms/{}/settings", self.game, self.id);
        self.server.as_bearer(token, "PUT", &path, &settings.to_string())
    }
}

#[test]
fn the_host_changes_the_table_for_everyone_at_it_and_a_kill_keeps_that() {
    let mut server = Server::start();
    let room = Room::private(&server, SUPER, 3);
    let (ann, mut ben, onlooker) = (room.join("Ann"), room.join("Ben"), room.watch());
    let wanted = json!({"max_players": 4, "deck_id": "foods", "select_time_seconds": 900, "spectators": false});
    assert_eq!(room.change(&ben.token(), wanted.clone()).body["reason"], "host_only");
    let forged = json!({"event": "set_table", "by": ann.id(), "kit_hash": "", "max_players": 2,
        "event_time_ms": 1, "select_time_ms": 1, "rated": true, "public": true, "bars_spectators": false});
    ben.socket.refused(forged, "not_allowed");
    let both = json!({"listed": true, "spectators": false});
    room.change(&ann.token(), both).refused(422, "invalid_request");

    assert_eq!(room.change(&ann.token(), wanted).status, 204);
    let seen = ben.socket.until("game_context");
    let terms = |seen: &Value| {
        json!([
            seen["max_players"],
            seen["deck"]["slug"],
            seen["select_time_seconds"],
            seen["code"]
        ])
    };
    assert_eq!(terms(&seen), json!([4, "foods", 900.0, ann.context["code"]]));
    assert_eq!({ onlooker }.socket.until("error")["reason"], "no_spectators");
    assert_turned_away(server.socket(&format!("/{SUPER}/watch/{}", room.id)), "not_allowed");
    let mine = server.as_bearer(&ann.token(), "GET", "/players/me", "").ok();
    assert_eq!(mine["games_in_progress"][0]["title"], seen["deck"]["name"], "{mine}");

    let id = room.id;
    server.kill();
    server.revive();
    let room = Room { server: &server, game: SUPER, id };
    assert_eq!(terms(&room.rejoin(&ann.token()).context), terms(&seen));
}

#[test]
fn a_table_shrinks_to_those_who_are_there_and_its_record_verifies_with_a_smaller_deck() {
    let server = Server::start();
    let room = Room::private(&server, PLAIN, 4);
    let (mut ann, mut ben, cat) = (room.join("Ann"), room.join("Ben"), room.join("Cat"));
    let token = ann.token();
    let own = server.as_bearer(&token, "POST", "/decks?name=Trees", &deck_file("Oak", 16)).ok();
    let small = |seats| json!({"max_players": seats, "deck_id": own["deck_id"]});
    assert_eq!(room.change(&token, small(3)).body["reason"], "deck_too_small");
    assert_eq!(room.change(&token, small(2)).body["reason"], "too_few_seats");
    ben.socket.play(leave());
    assert_eq!(room.change(&token, small(2)).status, 204);

    assert!(text(&ann.socket.until("round_start")["hand"][0]["name"]).starts_with("Oak"));
    room.change(&token, json!({})).refused(409, "wrong_phase");
    assert_eq!(play_out(&mut [ann, cat])["rated"], false);
    assert_verifies(&room, &token);
    server.get(&format!("/rooms/{}/record", room.id)).refused(403, "not_allowed");
}

#[test]
fn a_table_keeps_its_code_its_settings_and_its_tally_across_rematches() {
    let server = Server::start();
    let mut room = Room::private(&server, PLAIN, 2);
    let mut ann = room.join("Ann");
    room.change(&ann.token(), json!({"max_players": 3, "deck_id": "elements"}));
    ann.socket.play(json!({"event": "add_bot", "level": "easy"}));
    let mut players = [ann, room.join("Ben")];
    let tokens = players.each_ref().map(Client::token);
    let code = text(&players[0].context["code"]).to_owned();

    let mut sums = std::collections::BTreeMap::<i64, [i64; 2]>::new();
    for games in 1..=3 {
        let finish = play_out(&mut players);
        // The bot sits second in the first game, and last in a rematch.
        let who = |line: &Value| line["player_id"].as_i64().unwrap().max(0);
        for standing in list(&finish["ranking"]) {
            let [wins, points] = sums.entry(who(standing)).or_default();
            *wins += i64::from(standing["rank"] == 1);
            *points += standing["score"].as_i64().unwrap();
        }
        assert_eq!(
            (&finish["tally"]["games"], list(&finish["tally"]["lines"]).len()),
            (&json!(games), 3)
        );
        for line in list(&finish["tally"]["lines"]) {
            assert_eq!(json!([line["wins"], line["points"]]), json!(sums[&who(line)]));
        }

        // The code must outlast a room that is loaded again after its end.
        server.admin("POST", &format!("/admin/rooms/{}/restart", room.id));
        players.iter_mut().for_each(|one| drop(one.socket.play(json!({"event": "rematch"}))));
        room.id = text(&players[0].socket.until("room_moved")["room_id"]).into();
        players = tokens.each_ref().map(|token| room.rejoin(token));
        assert_eq!(players[0].context["code"], code);
        assert_eq!(players[0].context["deck"]["slug"], "elements");
        let found =
            server.request("GET", &format!("/join/{code}"), &[("Accept", "application/json")], "");
        assert_eq!(found.ok()["room_id"], room.id);
    }
}
