//! A kind of game with its type erased.

use std::ops::RangeInclusive;
use std::sync::Arc;

use actix::prelude::*;

use super::actor::Room;
use super::command_names::is_name_of;
use super::faults::Fault;
use super::live::RoomKey;
use super::request::Request;
use super::services::{Report, Services};
use super::talk::TalkCommand;
use crate::rules::{Game, GameType, JudgedMove, Language, Mismatch, Record, Verdict, saved_game};
use crate::store::history::{PlayAsJson, play_as_json};
use crate::store::nodes::Formats;

type Start = fn(&ArbiterHandle, RoomKey, Arc<Services>, Recipient<Report>) -> Recipient<Request>;

/// Of finished games that share a kit, from that and their states as they are stored.
type JudgeMoves = fn(&str, &[Vec<u8>], Language) -> Result<Vec<JudgedMove>, Fault>;

pub struct GameKind {
    pub game_type: GameType,
    pub players: RangeInclusive<u8>,
    pub format: u16,
    pub turn_field: &'static str,
    pub messages_carry_game_id: bool,
    pub is_unlisted: bool,
    pub is_joined_by_members: bool,
    pub(super) has_long_steps: bool,
    /// Whether its rooms have a command of this name.
    pub has_command: fn(&str) -> bool,
    pub verify: fn(&Record) -> Result<Verdict, Mismatch>,
    pub play_as_json: PlayAsJson,
    pub judge_moves: JudgeMoves,
    pub(super) start: Start,
}

impl GameKind {
    pub fn formats(kinds: &[Self]) -> Formats {
        Formats(kinds.iter().map(|kind| (kind.game_type.into(), kind.format.into())).collect())
    }

    pub const fn of<G: Game>(game_type: GameType) -> Self {
        Self {
            game_type,
            players: G::PLAYERS,
            format: G::FORMAT,
            turn_field: G::TURN_FIELD,
            messages_carry_game_id: G::MESSAGES_CARRY_GAME_ID,
            is_unlisted: G::IS_UNLISTED,
            is_joined_by_members: G::IS_JOINED_BY_MEMBERS,
            has_long_steps: G::HAS_LONG_STEPS,
            has_command: |name| is_name_of::<G::Command>(name) || is_name_of::<TalkCommand>(name),
            verify: Record::verify::<G>,
            play_as_json: play_as_json::<G>,
            judge_moves: judge_moves::<G>,
            start: |thread, key, services, supervisor| {
                Room::<G>::start_in_arbiter(thread, |_| Room::new(key, services, supervisor)).into()
            },
        }
    }
}

fn judge_moves<G: Game>(
    kit: &str,
    states: &[Vec<u8>],
    language: Language,
) -> Result<Vec<JudgedMove>, Fault> {
    let kit = serde_json::from_str(kit).map_err(Fault::while_("reading the kit"))?;
    // One that an operator had to close may not be readable.
    let games = states.iter().filter_map(|state| saved_game::<G>(state).ok());
    Ok(games.flat_map(|game| game.judge_moves(&kit, language)).collect())
}
