//! Packets as text. The first digit is Engine.IO's type; after a `4`, the second is Socket.IO's.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::store::Token;

pub const CLOSE: &str = "1";
pub const PING: &str = "2";
pub const PROBE_ANSWER: &str = "3probe";
pub const NOOP: &str = "6";
/// Between packets in a polling body.
pub const SEPARATOR: &str = "\u{1e}";

#[derive(Debug)]
pub enum Packet<'a> {
    Close,
    Probe,
    Pong,
    Upgrade,
    Connect {
        token: Option<Token>,
    },
    ConnectElsewhere {
        namespace: &'a str,
    },
    Disconnect,
    Event {
        name: String,
        argument: &'a str,
        callback: Option<u64>,
    },
    Ignored,
    /// Socket.IO can carry it, but it is no event of ours.
    Unreadable {
        why: &'static str,
        callback: Option<u64>,
    },
    /// It ends the connection.
    Invalid,
}

pub fn parse(text: &str) -> Packet<'_> {
    match text.split_at_checked(1) {
        Some(("1", _)) => Packet::Close,
        Some(("2", "probe")) => Packet::Probe,
        Some(("3", _)) => Packet::Pong,
        Some(("4", message)) => parse_message(message),
        Some(("5", _)) => Packet::Upgrade,
        Some(("6" | "b", _)) => Packet::Ignored,
        _ => Packet::Invalid,
    }
}

fn parse_message(message: &str) -> Packet<'_> {
    let Some((kind, rest)) = message.split_at_checked(1) else { return Packet::Invalid };
    let Some(rest) = without_attachment_count(kind, rest) else { return Packet::Invalid };
    let (namespace, rest) = if rest.starts_with('/') {
        rest.split_once(',').unwrap_or((rest, ""))
    } else {
        ("/", rest)
    };
    match (kind, namespace) {
        ("0", "/") => parse_connect(rest),
        ("0", _) => Packet::ConnectElsewhere { namespace },
        ("1", "/") if rest.is_empty() => Packet::Disconnect,
        ("1", _) if rest.is_empty() => Packet::Ignored,
        ("2", "/") => parse_event(rest).unwrap_or(Packet::Invalid),
        ("5", "/") => numbered_array(rest).map_or(Packet::Invalid, |(callback, _)| {
            Packet::Unreadable { why: "A message must be text.", callback }
        }),
        ("3" | "6", "/") if numbered_array(rest).is_some() => Packet::Ignored,
        _ => Packet::Invalid,
    }
}

/// A binary event or acknowledgement begins with the number of its attachments, and a dash.
fn without_attachment_count<'a>(kind: &str, rest: &'a str) -> Option<&'a str> {
    match kind {
        "5" | "6" => rest.split_once('-').filter(|it| it.0.parse::<u32>().is_ok()).map(|it| it.1),
        _ => Some(rest),
    }
}

fn parse_connect(auth: &str) -> Packet<'_> {
    #[derive(Deserialize)]
    struct Auth {
        token: Option<Token>,
    }
    match serde_json::from_str(if auth.is_empty() { "{}" } else { auth }) {
        Ok(Auth { token }) if !auth.trim_start().starts_with('[') => Packet::Connect { token },
        _ => Packet::Invalid,
    }
}

fn parse_event(rest: &str) -> Option<Packet<'_>> {
    let (callback, parts) = numbered_array(rest)?;
    let name = parts.first()?.get();
    if name.parse::<f64>().is_ok() {
        return Some(Packet::Unreadable { why: "An event's name must be text.", callback });
    }
    let argument = parts.get(1).map_or("{}", |argument| argument.get());
    Some(Packet::Event { name: serde_json::from_str(name).ok()?, argument, callback })
}

/// A JSON array, after the number of a callback if there is one.
fn numbered_array(text: &str) -> Option<(Option<u64>, Vec<&RawValue>)> {
    let array = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let callback = match &text[..text.len() - array.len()] {
        "" => None,
        number => Some(number.parse().ok()?),
    };
    Some((callback, serde_json::from_str(array).ok()?))
}

pub fn open(sid: &str, can_upgrade: bool, ping_ms: (u128, u128), max_payload: usize) -> String {
    let (upgrades, (interval, timeout)) = (if can_upgrade { "\"websocket\"" } else { "" }, ping_ms);
    format!(
        r#"0{{"sid":"{sid}","upgrades":[{upgrades}],"pingInterval":{interval},"pingTimeout":{timeout},"maxPayload":{max_payload}}}"#
    )
}

pub fn connected(socket_id: &str) -> String {
    format!(r#"40{{"sid":"{socket_id}"}}"#)
}

pub fn no_such_namespace(namespace: &str) -> String {
    format!(r#"44{namespace},{{"message":"Invalid namespace"}}"#)
}

/// `object` is one of our own, and so begins with its `event`.
pub fn event(object: &str) -> String {
    let name = object.split('"').nth(3).unwrap_or_default();
    ["42[\"", name, "\",", object, "]"].concat()
}

pub fn acknowledgement(callback: u64, object: &str) -> String {
    format!("43{callback}[{object}]")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, expected: &str) {
        let parsed = format!("{:?}", parse(text));
        assert!(parsed.starts_with(expected), "{text} gave {parsed}");
    }

    #[test]
    fn events_have_a_name_an_argument_and_perhaps_a_callback() {
        check(r#"42["go",[1]]"#, r#"Event { name: "go", argument: "[1]", callback: None }"#);
        check(r#"4217["go"]"#, r#"Event { name: "go", argument: "{}", callback: Some(17) }"#);
        check(r#"42/,3["go"]"#, r#"Event { name: "go", argument: "{}", callback: Some(3) }"#);
    }

    #[test]
    fn connecting_takes_an_optional_token_and_the_main_namespace_only() {
        check("40", "Connect { token: None }");
        check(r#"40{"token":"secret"}"#, "Connect { token: Some(");
        check("40/chat,", r#"ConnectElsewhere { namespace: "/chat" }"#);
    }

    #[test]
    fn an_event_that_we_cannot_read_keeps_its_callback() {
        for text in ["423[7]", "451-3[\"go\"]", "451-/,3[\"go\"]"] {
            assert!(matches!(parse(text), Packet::Unreadable { callback: Some(3), .. }), "{text}");
        }
    }

    #[test]
    fn a_malformed_packet_is_invalid() {
        let packets =
            ["", "é", "4", "4é", "47", "9", "2", "40[", "40[null]", "41{}", "43x", "45[]"];
        let events =
            ["42", "42[]", "42{}", "42[null]", "42[\"go\"", "42x[\"go\"]", "42/a,[\"go\"]"];
        packets.into_iter().chain(events).for_each(|text| check(text, "Invalid"));
    }

    #[test]
    fn an_event_is_emitted_under_its_own_name() {
        assert_eq!(event(r#"{"event":"ack","id":"x"}"#), r#"42["ack",{"event":"ack","id":"x"}]"#);
    }
}
