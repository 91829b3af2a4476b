use serde_json::{Value, json};

use super::header::{Header, read_id};
use super::transport::Incoming;
use crate::fuzz;

#[test]
fn a_header_says_what_its_command_says_and_the_command_is_passed_on_whole() {
    let commands = [
        json!({"event": "move", "piece_id": 7, "lap": 2, "id": "a"}),
        json!({"event": "pass", "game_id": "g", "move_number": 9}),
        json!({"game_id": "g", "id": "b", "changes": [{"out_id": 3, "event": "inner"}]}),
        json!({}),
    ];
    fuzz::run(3000, |case| {
        let sound = case.pick(&commands);
        let text = case.spoil_json(sound, &commands);
        let emitted = [None, sound["event"].as_str().map(String::from), Some(case.word())];
        let event = case.pick(&emitted).clone();
        let incoming = Incoming { text: text.as_str().into(), event, callback: None };
        let read = || read_id(&text).and_then(|id| Ok((id, Header::read(incoming)?)));
        let Some((id, header)) = case.attempt(&text, read) else { return };

        let passed_on = Incoming { text: header.json.clone(), event: None, callback: None };
        assert_eq!(Header::read(passed_on).unwrap().event, header.event);
        assert!(crate::room::unknown_event(&header.event).message.len() < 1000);
        // A field that nobody reads may be too deep or too large for a `Value`.
        let Ok(mut sent) = serde_json::from_str::<Value>(&text) else { return };
        assert_eq!([json!(id), json!(header.game_id)], ["id", "game_id"].map(|f| sent[f].clone()));
        for own_word in ["lap", "move_number"] {
            let named =
                Some(&sent["turn"]).filter(|turn| !turn.is_null()).unwrap_or(&sent[own_word]);
            let turn = serde_json::from_value::<Option<u32>>(named.clone());
            assert_eq!(header.turn(own_word).ok(), turn.ok());
        }
        sent["event"] = header.event.into();
        assert_eq!(serde_json::from_str::<Value>(&header.json).unwrap(), sent);
    });
}
