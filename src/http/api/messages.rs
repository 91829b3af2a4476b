//! The JSON Schema of the socket messages.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;

use super::operation::{as_read, definitions};
use crate::room::{Envelope, Notice, RoomEvent, TalkCommand};
use crate::rules::Game;
use crate::session::{Fields, Id, JoinGame, JoinRoom};

/// What a game's sockets carry.
pub struct Protocol {
    name: &'static str,
    from_client: fn() -> Schema,
    from_server: fn(&mut SchemaGenerator) -> Schema,
}

impl Protocol {
    pub const fn of<G: Game<Command: JsonSchema, Event: JsonSchema>>(name: &'static str) -> Self {
        Self { name, from_client: from_client::<G>, from_server: from_server::<G> }
    }
}

fn named(event: &str) -> Schema {
    json_schema!({"properties": {"event": {"const": event}}})
}

fn from_client<G: Game<Command: JsonSchema>>() -> Schema {
    let join = json_schema!({"allOf": [named("join"), as_read::<JoinRoom>()]});
    let mut commands = vec![as_read::<G::Command>(), as_read::<TalkCommand>(), named("ping"), join];
    if G::MESSAGES_CARRY_GAME_ID {
        commands.push(json_schema!({"allOf": [named("join_game"), as_read::<JoinGame>()]}));
    }
    json_schema!({
        "required": ["event"],
        "properties": {(G::TURN_FIELD): as_read::<Option<u32>>()},
        "allOf": [as_read::<Id>(), as_read::<Fields>(), {"anyOf": commands}],
    })
}

fn from_server<G: Game<Event: JsonSchema>>(written: &mut SchemaGenerator) -> Schema {
    let of_game = written.subschema_for::<Envelope<G::Event>>();
    json_schema!({"anyOf": [of_game, of_any_room(written)]})
}

fn of_any_room(written: &mut SchemaGenerator) -> Schema {
    let notice = written.subschema_for::<Envelope<Notice>>();
    json_schema!({"anyOf": [notice, written.subschema_for::<Envelope<RoomEvent>>()]})
}

/// A JSON Schema that any socket message meets.
#[derive(Serialize, JsonSchema)]
#[serde(rename = "MessageSchema")]
pub struct Catalogue {
    #[serde(rename = "$schema")]
    dialect: &'static str,
    title: &'static str,
    #[serde(rename = "anyOf")]
    #[schemars(skip)]
    any_of: Vec<Schema>,
    #[serde(rename = "$defs")]
    #[schemars(skip)]
    definitions: BTreeMap<String, Schema>,
}

impl Catalogue {
    pub fn of(protocols: &[Protocol]) -> Self {
        let mut written = SchemaSettings::draft2020_12().for_serialize().into_generator();
        let mut roots = BTreeMap::from([("RoomServerMessage".into(), of_any_room(&mut written))]);
        for Protocol { name, from_client, from_server } in protocols {
            roots.insert(format!("{name}ClientMessage"), from_client());
            roots.insert(format!("{name}ServerMessage"), from_server(&mut written));
        }
        Self {
            dialect: schemars::consts::meta_schemas::DRAFT2020_12,
            title: "Rumpus socket messages",
            any_of: roots.keys().map(|name| Schema::new_ref(format!("#/$defs/{name}"))).collect(),
            definitions: definitions(written).into_iter().chain(roots).collect(),
        }
    }
}
