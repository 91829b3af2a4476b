//! Who gets a seat, and who is told why not.

use super::*;

#[test]
fn the_last_to_join_sees_the_waiting_room_and_then_the_start() {
    let server = Server::start();
    let [ann, ben] = Room::private(&server, SUPER, 2).start();
    assert_eq!(ben.context["phase"], "waiting");
    assert_eq!(column(&ben.socket.heard, "event"), ["game_context", "game_start", "round_start"]);
    assert_eq!(ann.all("player_join").pop().unwrap()["player"]["player_id"], ben.id());
    assert_eq!(column(list(ben.latest("players")), "connected"), [true, true]);
}

#[test]
fn a_refused_join_is_upgraded_told_why_and_closed() {
    let server = Server::start();
    let room = Room::private(&server, SUPER, 2);
    let _ann = room.join("Ann");
    for pseudo in ["", "A", &"A".repeat(25), "An\u{202E}na"] {
        assert_turned_away(room.knock(pseudo), "pseudo_invalid");
    }
    assert_turned_away(server.socket(&format!("/{SUPER}/ws/{}/Zo%EB", room.id)), "pseudo_invalid");
    assert_turned_away(room.knock("gros connard"), "pseudo_toxic");
    assert_turned_away(room.knock("Admin"), "pseudo_toxic");
    assert_turned_away(room.knock_with("made-up"), "bad_token");
    assert_turned_away(server.socket(&format!("/{SUPER}/ws/nowhere/Ben")), "room_not_found");
    assert_turned_away(server.socket(&format!("/{SUPER}/watch/nowhere")), "room_not_found");
    assert_turned_away(server.socket(&format!("/{PLAIN}/ws/{}/Ben", room.id)), "room_not_found");
    let _ben = room.join("Ben");
    assert_turned_away(room.knock("Cat"), "room_full");
}

#[test]
fn names_differing_only_in_case_are_one_name() {
    let server = Server::start();
    let room = Room::private(&server, SUPER, 3);
    let _first = room.join("Élodie");
    assert_turned_away(room.knock("éLODIE"), "pseudo_taken");
    assert_turned_away(room.knock(" e\u{301}lodie "), "pseudo_taken");
    assert_turned_away(room.knock_with(text(&server.player("ÉLODIE")["token"])), "pseudo_taken");
}

#[test]
fn names_with_spaces_and_punctuation_stay_apart_to_the_leaderboard() {
    let server = Server::start();
    let room = Room::private(&server, PLAIN, 4);
    let pseudos = ["Ann Lee", "Ann%20Lee", "Ann+Lee", "Ann/Lee?#"];
    let mut players = pseudos.map(|pseudo| room.join(pseudo));
    play_out(&mut players);
    let entries = leaderboard(&server, PLAIN);
    for (player, pseudo) in players.iter().zip(pseudos) {
        let entry = entries.iter().find(|entry| entry["player_id"] == player.id());
        assert_eq!(entry.unwrap()["pseudo"], pseudo);
    }
}

#[test]
fn the_token_alone_says_who_you_are() {
    let server = Server::start();
    let stored = server.player("Zoë");
    let context = Room::private(&server, SUPER, 2).rejoin(text(&stored["token"])).context;
    assert_eq!(context["player_id"], stored["player_id"]);
    assert_eq!(context["players"][0]["pseudo"], "Zoë");
    assert!(context.get("token").is_none());
}

#[test]
fn a_second_tab_replaces_the_first_and_takes_no_second_seat() {
    let server = Server::start();
    let room = Room::private(&server, SUPER, 2);
    let mut first = room.join("Ann");
    let second = room.rejoin(&first.token());
    first.socket.until_closed();
    assert_eq!(first.latest("code"), "replaced");
    assert_eq!(column(list(&second.context["players"]), "player_id"), [first.id()]);
    assert_eq!(play_out(&mut [second, room.join("Ben")])["reason"], "completed");
}

#[test]
fn a_rejoin_finds_the_same_seat_hand_and_pick() {
    let server = Server::start();
    let room = Room::private(&server, PLAIN, 2);
    let [mut ann, mut ben] = room.start();
    ann.pick();
    let (token, hand) = (ann.token(), ann.latest("hand").clone());
    drop(ann);
    assert_eq!(ben.socket.until("player_status")["connected"], false);

    let context = room.rejoin(&token).context;
    assert_eq!(ben.socket.until("player_status")["connected"], true);
    assert_eq!(list(&context["players"]).len(), 2);
    assert_eq!((&context["hand"], &context["selected_card_id"]), (&hand, &hand[0]["card_id"]));
    assert_eq!(context["waiting_for"], json!([ben.id()]));
}
