//! Reactions and chat: who hears them, and what is left of them.

use diesel::connection::SimpleConnection;

use super::*;
use crate::support::eventually;

fn chat(text: &str) -> Value {
    json!({"event": "chat", "text": text})
}

fn applaud() -> Value {
    json!({"event": "react", "reaction": "applause"})
}

impl Sitter {
    fn chat_log(&mut self) -> Value {
        self.play(json!({"event": "read_chat"}));
        self.hears(|event| event["event"] == "chat_log")
    }

    fn lines(&mut self) -> Vec<String> {
        let said = |line: &Value| format!("{}: {}", line["pseudo"], line["text"]).replace('"', "");
        self.chat_log()["lines"].as_array().unwrap().iter().map(said).collect()
    }
}

#[test]
fn chat_is_for_the_seats_outlasts_a_kill_and_is_in_no_record() {
    for kind in BOTH_GAMES {
        let mut server = Server::start();
        let [ann, bob] = players(&server);
        let room = Room::new(&server, kind, json!({}));
        let [mut first, mut second] = room.start(&server, [&ann, &bob]);
        let mut onlooker = room.watch(&server);
        let once = json!({"event": "chat", "text": " <b>Zebras\n", "id": "once"});
        (0..2).for_each(|_| first.play(once.clone()));
        assert_eq!(second.socket.until("chat_line")["text"], "<b>Zebras");
        second.play(chat("Yaks"));
        second.play(applaud());
        assert_eq!(onlooker.socket.until("reaction")["pseudo"], "Bob");
        for command in [chat("Hello"), applaud(), json!({"event": "read_chat"})] {
            assert_eq!(onlooker.ask(command)["reason"], "not_seated");
        }
        assert!(!json!(onlooker.socket.heard).to_string().contains("Zebras"));
        for (command, reason) in [(chat("fuck off"), "line_offensive"), (chat(" "), "line_length")]
        {
            assert_eq!(first.ask(command)["reason"], reason);
        }
        assert_eq!(first.ask(json!({"event": "react", "reaction": "x"}))["code"], "bad_message");

        server.kill();
        server.revive();
        let mut first = room.sit(&server, &ann, 0);
        assert_eq!(first.lines(), ["Ann: <b>Zebras", "Bob: Yaks"]);
        first.give_up();
        let record = server.get(&format!("/rooms/{}/record", room.id)).ok().to_string();
        assert!(!record.contains("Zebras") && !record.contains("applause"));
    }
}

#[test]
fn chat_follows_a_rematch_and_goes_with_its_writer_or_its_room() {
    let server = Server::with(&["--sweep-interval", "0.05"]);
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({}));
    let mut sitters = room.start(&server, [&ann, &bob]);
    play_out(&mut sitters);
    for sitter in &mut sitters {
        sitter.play(chat("Again?"));
        sitter.play(rematch());
    }
    let next = room.rematch(&sitters[0].socket.until("room_moved")["room_id"]);
    let [mut first, mut second] = next.start(&server, [&ann, &bob]);
    assert_eq!(first.lines(), ["Ann: Again?", "Bob: Again?"]);

    as_player(&server, &bob, "DELETE");
    assert_eq!(second.ask(chat("Still here"))["reason"], "writer_forgotten");
    assert_eq!(first.lines(), ["Ann: Again?"]);

    first.give_up();
    let mut db = server.database();
    db.batch_execute("UPDATE rooms SET finished_at_ms = finished_at_ms - 3600000").unwrap();
    eventually("it is swept", || (db.number("SELECT count(*) FROM chat_lines") == 0).then_some(()));
}

#[test]
fn strangers_may_react_and_never_chat_even_in_a_rematch() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let mut room = Room::new(&server, Kind::Cards, json!({"mode": "random"}));
    assert_eq!(Room::new(&server, Kind::Cards, json!({"mode": "random"})).id, room.id);
    for _ in 0..2 {
        let mut sitters = room.start(&server, [&ann, &bob]);
        assert_eq!(sitters[0].chat_log()["is_open"], false);
        assert_eq!(sitters[0].ask(chat("Where do you live?"))["reason"], "chat_closed");
        sitters[0].play(applaud());
        sitters[1].hears(|event| event["reaction"] == "applause");
        play_out(&mut sitters);
        sitters.iter_mut().for_each(|sitter| sitter.play(rematch()));
        room = room.rematch(&sitters[0].socket.until("room_moved")["room_id"]);
    }
}

#[test]
fn a_flood_is_refused_and_no_move_waits_for_a_line() {
    let server = Server::start();
    let [ann, bob] = players(&server);
    let room = Room::new(&server, Kind::Cards, json!({}));
    let [mut first, mut second] = room.start(&server, [&ann, &bob]);

    // While its lines cannot be stored, the room still answers a move.
    let mut db = server.database();
    db.block_writes();
    (0..100).for_each(|n| first.socket.send(json!({"event": "chat", "text": format!("No. {n}")})));
    first.hears(|event| event["reason"] == "talking_too_fast");
    let no_card = json!({"event": "selected_card", "card_id": 999});
    assert_eq!(second.ask(no_card)["code"], "illegal_move");
    db.batch_execute("ROLLBACK").unwrap();

    second.pick_in(1);
    second.hears(|event| event["text"] == "No. 7");
    let lines = second.lines();
    assert_eq!(lines[..8], Vec::from_iter((0..8).map(|n| format!("Ann: No. {n}"))));
    assert!(lines.len() < 20, "{lines:?}");
}

#[test]
fn a_room_keeps_its_last_hundred_lines() {
    let server = Server::start();
    let [ann] = players(&server);
    let mut host = Room::new(&server, Kind::Cards, json!({})).sit(&server, &ann, 0);
    let old = "INSERT INTO chat_lines (room, text, at_ms) SELECT number, 'Old', 0 FROM rooms;";
    server.database().batch_execute(&old.repeat(100)).unwrap();
    host.play(chat("New"));
    let lines = host.lines();
    assert_eq!((lines.len(), &*lines[99]), (100, "Ann: New"));
}
