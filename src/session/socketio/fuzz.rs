use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::packet::{self, Packet, SEPARATOR};
use crate::fuzz::{self, Case};

const PACKETS: [&str; 11] = [
    "1",
    "2probe",
    "3",
    "5",
    "bAQID",
    "40",
    r#"40{"token":"secret"}"#,
    "40/chat,{}",
    r#"42["roll_dice",{"game_id":"g","id":"é"}]"#,
    r#"42/,17["ping"]"#,
    r#"451-["go",{"_placeholder":true,"num":0}]"#,
];

#[test]
fn each_packet_of_a_polling_body_is_read_as_what_it_says() {
    fuzz::run(3000, |case| {
        let packets = Vec::from_iter((0..=case.below(3)).map(|_| *case.pick(&PACKETS)));
        let body = case.spoil_text(&packets.join(SEPARATOR));
        body.split(SEPARATOR).for_each(|text| check(case, text));
    });
}

fn check(case: &mut Case, text: &str) {
    let read = || match packet::parse(text) {
        Packet::Unreadable { why, .. } => Err(why),
        Packet::Invalid => Err("no packet"),
        packet => Ok(packet),
    };
    match case.attempt(text, read) {
        Some(Packet::Event { name, argument, callback }) => {
            let (head, array) = text.split_at(text.find('[').unwrap());
            let parts: Vec<&RawValue> = serde_json::from_str(array).unwrap();
            assert_eq!(serde_json::from_str::<String>(parts[0].get()).unwrap(), name);
            assert_eq!(parts.get(1).map_or("{}", |part| part.get()), argument);
            let number = head.strip_prefix("42").unwrap().trim_start_matches(['/', ',']);
            assert_eq!(callback, number.trim_end().parse().ok());
        }
        Some(Packet::ConnectElsewhere { namespace }) => {
            let answer = packet::no_such_namespace(namespace);
            let (head, object) = answer.split_once(',').unwrap();
            assert!(text[2..].starts_with(&head[2..]));
            assert!(serde_json::from_str::<Value>(object).unwrap()["message"].is_string());
        }
        _ => {}
    }
}

#[test]
fn an_emitted_event_is_one_packet_that_reads_back_whatever_text_it_holds() {
    fuzz::run(1000, |case| {
        let object = format!(r#"{{"event":"ack","id":{}}}"#, json!(case.spoil_text("an id")));
        let emitted = packet::event(&object);
        let cut = emitted.floor_char_boundary(case.below(emitted.len()));
        for (text, is_whole) in [(&emitted[..], true), (&emitted[..cut], false)] {
            let read = case.attempt(text, || match packet::parse(text) {
                Packet::Event { name, argument, callback: None } => Ok((name, argument)),
                _ => Err("no event"),
            });
            assert_eq!(read, is_whole.then(|| ("ack".into(), &*object)));
        }
        assert!(!emitted.contains(SEPARATOR));
    });
}
