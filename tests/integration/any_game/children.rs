//! What a parent hears of the rooms that it asks for.

use diesel::connection::SimpleConnection;

use super::*;

fn of_room(id: &str) -> String {
    format!("room = (SELECT number FROM rooms WHERE id = '{id}')")
}

/// Makes a room's state unreadable, and gives the SQL that mends it.
fn damage(server: &Server, id: &str) -> String {
    let room = of_room(id);
    let damage = format!(
        "CREATE TABLE kept AS SELECT state FROM room_heads WHERE {room};
        UPDATE room_heads SET state = '' WHERE {room}"
    );
    server.database().batch_execute(&damage).unwrap();
    format!("UPDATE room_heads SET state = (SELECT state FROM kept) WHERE {room}")
}

#[test]
fn every_ending_reaches_the_parent_whose_record_then_verifies() {
    let server = Server::of(TOYS, &["--sweep-interval", "0.1"]);
    let (parent, mut olga) = organiser(&server);

    let played = olga.open(race("played", json!({})));
    let mut runners = ["Ann", "Bob"].map(|pseudo| Guest::named(&server, &played, pseudo));
    runners.iter_mut().for_each(Guest::run);
    let ended = olga.hears("ended", "played");
    assert_eq!(ended["room_id"], played);
    assert_eq!(ranks(&ended), json!([["Ann", 2], ["Bob", 1]]));

    olga.open(race("expired", json!({"lifetime_ms": 1})));
    assert_eq!(ranks(&olga.hears("ended", "expired")), json!([]));

    let closed = olga.open(race("closed", json!({})));
    let _cat = Guest::named(&server, &closed, "Cat");
    operate(&server, &closed, "close").ok();
    operate(&server, &closed, "close").ok();
    assert_eq!(ranks(&olga.hears("ended", "closed")), json!([["Cat", null]]));

    let damaged = olga.open(race("damaged", json!({})));
    let mut dan = Guest::named(&server, &damaged, "Dan");
    damage(&server, &damaged);
    operate(&server, &damaged, "restart").refused(503, "unavailable");
    operate(&server, &damaged, "close").ok();
    assert!(dan.socket.until("game_closed")["seed"].is_string());
    operate(&server, &damaged, "close").ok();
    assert_eq!(ranks(&olga.hears("ended", "damaged")), json!([["Dan", null]]));

    until_outbox_is_empty(&server);
    let expected = ["played", "expired", "closed", "damaged"]
        .map(|key| [format!("opened {key}"), format!("ended {key}")]);
    assert_eq!(news_of(&server, &parent), expected.concat());
    operate(&server, &parent, "close").ok();
    assert_verifies(&server, &parent);
    assert_verifies(&server, &played);
}

#[test]
fn a_room_that_cannot_be_made_is_refused_with_the_cause_and_its_key_is_free_again() {
    let server = toys();
    let (parent, mut olga) = organiser(&server);
    let [ann, bob] = ["Ann", "Bob"].map(|pseudo| server.player(pseudo));
    let could_not = "could not make that room";
    let refused = [
        (race("unread", json!({"laps": "many"})), "laps: invalid type"),
        (race("no object", json!([2])), "must be a JSON object"),
        (race("against the rules", json!({"players": 5})), "four lanes"),
        (wanted("unknown", "CHESS", json!({}), &[]), "CHESS, which this server does not host"),
        (race("reader", json!({"panics_in": "reader"})), could_not),
        (race("check_set_up", json!({"panics_in": "check_set_up"})), could_not),
        (race("open", json!({"panics_in": "open"})), could_not),
        (race("over as it opens", json!({"laps": 0})), could_not),
        (
            wanted("crowded", "RACE", json!({"players": 1}), &[(0, &ann), (1, &bob)]),
            "seats to keep",
        ),
        (wanted("no such seat", "RACE", json!({}), &[(3, &ann)]), "seats to keep"),
    ];
    olga.ask_for(&refused.clone().map(|(room, _)| room));
    for (room, cause) in &refused {
        let refusal = &olga.hears("refused", &text(&room["key"]))["refusal"];
        assert!(text(&refusal["message"]).contains(cause), "{room} got {refusal}");
    }
    olga.open(race("open", Value::Null));

    until_outbox_is_empty(&server);
    assert_eq!(news_of(&server, &parent).len(), refused.len() + 1);
    assert_eq!(server.database().number("SELECT count(*) FROM rooms"), 2);
    operate(&server, &parent, "close").ok();
    assert_verifies(&server, &parent);
}

#[test]
fn a_key_names_one_room_of_one_parent_whatever_is_asked_under_it_later() {
    let server = toys();
    let [(parent, mut olga), (_, mut other)] = [organiser(&server), organiser(&server)];
    let first = olga.open(race("final", json!({})));
    assert_ne!(other.open(race("final", json!({}))), first);
    olga.ask_for(&[race("final", json!({"laps": 9})), race("final", json!({"players": 5}))]);
    until_outbox_is_empty(&server);
    assert_eq!(news_of(&server, &parent), ["opened final"]);
    assert_eq!(server.database().number("SELECT count(*) FROM rooms"), 4);
}

#[test]
fn a_finished_parent_gets_no_more_rooms_or_news_and_its_children_play_on() {
    let server = toys();
    let (parent, mut olga) = organiser(&server);
    let child = olga.open(race("early", json!({"players": 1, "laps": 1})));
    let late = race("late", json!({}));
    olga.socket.play(json!({"event": "ask", "rooms": [late], "and_finish": true}));
    Guest::named(&server, &child, "Ann").run();
    until_status(&server, &child, "finished");

    until_outbox_is_empty(&server);
    assert_eq!(news_of(&server, &parent), ["opened early"]);
    assert_eq!(server.database().number("SELECT count(*) FROM rooms"), 2);
    assert_eq!(listed(&server, &parent)["restarts"], 0);
}

#[test]
fn a_quarantined_parent_hears_its_news_once_it_is_mended() {
    let server = toys();
    let (parent, mut olga) = organiser(&server);
    let child = olga.open(race("final", json!({"players": 1, "laps": 1})));
    let mend = damage(&server, &parent);
    operate(&server, &parent, "restart").refused(503, "unavailable");
    until_status(&server, &parent, "quarantined");

    Guest::named(&server, &child, "Ann").run();
    // Another parent's news, which came later, is not held up.
    let (_, mut other) = organiser(&server);
    other.open(race("later", json!({})));
    server.database().batch_execute(&mend).unwrap();
    operate(&server, &parent, "restart").ok();
    assert_eq!(ranks(&olga.hears("ended", "final")), json!([["Ann", 1]]));
    until_outbox_is_empty(&server);
    assert_eq!(news_of(&server, &parent), ["opened final", "ended final"]);
}

#[test]
fn a_parent_that_panics_at_news_harms_no_child_and_can_be_closed() {
    let server = toys();
    let calendar = json!([[1, [race("final", json!({"players": 0}))]]]);
    let parent =
        create(&server, "ORGANISER", json!({"calendar": calendar, "panics_at_news": true}));
    assert!(
        text(&until_status(&server, &parent, "quarantined")["last_fault"]).contains("asked to")
    );
    let well = "SELECT count(*) FROM rooms WHERE status = 'finished' AND restarts = 0";
    assert_eq!(server.database().number(well), 1);
    assert_eq!(server.database().number("SELECT count(*) FROM outbox"), 2);
    operate(&server, &parent, "close").ok();
    until_outbox_is_empty(&server);
}

#[test]
fn a_parent_can_be_a_child_and_can_ask_for_more_rooms_than_are_read_at_once() {
    let server = Server::of(TOYS, &["--max-message-bytes", "65536"]);
    let (_, mut olga) = organiser(&server);
    let heats = Vec::from_iter((0..260).map(|heat| race(&heat.to_string(), json!({}))));
    let round = olga.open(wanted("round", "ORGANISER", json!({"calendar": [[1, heats]]}), &[]));
    eventually("it has heard", || (listed(&server, &round)["seq"] == 261).then_some(()));
    let in_order = Vec::from_iter((0..260).map(|heat| format!("opened {heat}")));
    assert_eq!(news_of(&server, &round), in_order);
    operate(&server, &round, "close").ok();
    assert_eq!(olga.hears("ended", "round")["room_id"], round);
}
