//! Baseball's events as lists of values, for a socket that asks with `?compact=true`.

use serde_json::{Value, json};

use crate::support::{Regular, Server, Socket};

fn expand(mut event: Value, columns: &Value) -> Value {
    event.as_object_mut().unwrap().remove("columns");
    if let Some(Value::Array(cells)) = event.as_object_mut().unwrap().remove("cells") {
        let names = columns[event["event"].as_str().unwrap()].as_array().unwrap();
        assert_eq!(names.len(), cells.len());
        for (name, cell) in names.iter().zip(cells) {
            *name.as_str().unwrap().split('.').fold(&mut event, |part, name| &mut part[name]) =
                cell;
        }
    }
    event
}

#[test]
fn they_say_all_that_the_full_ones_do_but_for_two_sentences_in_half_the_bytes() {
    let server = Server::start();
    let options = json!({"home_team_is_ai": true, "innings": 3, "decision_seconds": 3600});
    let (id, mut managers) = Regular::ballgame(&server, options);
    let watch = |query| {
        let mut socket = server.socket(&format!("/rooms/{id}/ws{query}"));
        socket.send(json!({"event": "join"}));
        socket.until("game_state");
        socket.heard.clear();
        socket
    };
    let mut socket = managers[0].connect(&server.address).unwrap();
    let spectators = ["", "?compact=true"].map(watch);
    managers[0].play(&mut socket, |_| true);
    let [mut full, compact] = spectators.map(|mut socket: Socket| {
        socket.until("game_ended");
        socket.heard
    });

    let bytes = |events: &[Value]| -> usize {
        events
            .iter()
            .filter(|it| it["event"] == "play_resolved")
            .map(|it| it.to_string().len())
            .sum()
    };
    assert!(bytes(&compact) * 2 < bytes(&full), "{} of {}", bytes(&compact), bytes(&full));
    for event in full.iter_mut().map(|event| event.as_object_mut().unwrap()) {
        event.retain(|name, _| !["prompt", "description", "game_id"].contains(&&**name));
    }
    let columns = compact.iter().find(|it| it["event"] == "game_state").unwrap()["columns"].clone();
    assert_eq!(compact.len(), full.len());
    assert!(compact.iter().any(|it| it["event"] == "awaiting" && it["cells"].is_array()));
    for (compact, full) in compact.into_iter().zip(full) {
        let mut compact = expand(compact, &columns);
        compact.as_object_mut().unwrap().remove("game_id");
        // Two snapshots are made a moment apart, and their clocks may differ.
        let shown = |event: &Value| {
            if event["event"] == "game_state" { event["teams"].clone() } else { event.clone() }
        };
        assert_eq!(shown(&compact), shown(&full));
    }
}

#[test]
fn a_value_that_is_neither_true_nor_false_is_refused() {
    let message = Server::start().get("/rooms/any/ws?compact=yes").refused(422, "invalid_request");
    assert_eq!(message, "compact must be true or false.");
}
