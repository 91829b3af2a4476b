//! What a party shows. It knows nothing of what is on its tables, so it has no secret but their ids.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::state::{Member, Party, Stage};
use crate::rules::{PlayerId, SnapshotContext};

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum PartyEvent {
    PartyState(PartyState),
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyState {
    room_id: String,
    /// For the host and the members, until it is over.
    code: Option<String>,
    game_type: String,
    status: PartyStatus,
    /// Of the game in progress, or else the last. 0 before the first.
    game_number: u8,
    games: u8,
    /// Those of this game that are still being played. 0 between games.
    tables_left: usize,
    /// How many people it takes to start.
    fewest_people: u8,
    is_paused: bool,
    gives_out_names: bool,
    /// Why a table could not be made.
    problem: Option<String>,
    /// The best first, and among equals as they came.
    members: Vec<MemberView>,
    /// Null for a spectator.
    player_id: Option<PlayerId>,
    is_host: bool,
    /// Your table, while its game goes on.
    your_room_id: Option<String>,
    /// Sent once, to a player who joined without one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    token: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum PartyStatus {
    Waiting,
    Playing,
    Finished,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "PartyMember")]
pub struct MemberView {
    pub player_id: PlayerId,
    pub pseudo: String,
    pub points: f64,
    /// The sum of the games' own, which settles equal points.
    pub score: i64,
    pub rank: usize,
}

impl Party {
    pub fn standings(&self) -> Vec<MemberView> {
        let mut members = Vec::from_iter(&self.members);
        members.sort_by_key(|member| Reverse(member.merit()));
        let show = |member: &&Member| MemberView {
            player_id: member.id,
            pseudo: member.pseudo.clone(),
            points: member.points.to_f64(),
            score: member.score,
            rank: 1 + members.partition_point(|other| other.merit() > member.merit()),
        };
        members.iter().map(show).collect()
    }

    pub(super) fn show(&self, context: &SnapshotContext) -> PartyEvent {
        let in_play = || self.tables.iter().filter(|table| !table.is_over);
        let is_host = context.member == Some(self.host());
        let member = context.member.and_then(|id| self.member(id));
        let own_table = member.and_then(|me| in_play().find(|it| it.players.contains(&me.id)));
        PartyEvent::PartyState(PartyState {
            room_id: context.room_id.clone(),
            code: context.code.clone().filter(|_| is_host || member.is_some()),
            game_type: self.options.game_type.clone(),
            status: match self.stage {
                Stage::Waiting => PartyStatus::Waiting,
                Stage::AtTables | Stage::BetweenGames => PartyStatus::Playing,
                Stage::Finished | Stage::Deleted => PartyStatus::Finished,
            },
            game_number: self.game_number,
            games: self.options.games,
            tables_left: in_play().count(),
            fewest_people: self.options.table_sizes.0,
            is_paused: self.is_paused,
            gives_out_names: self.gives_out_names,
            problem: self.problem.clone().filter(|_| is_host),
            members: self.standings(),
            player_id: context.member,
            is_host,
            your_room_id: own_table.and_then(|table| table.room_id.clone()),
            token: context.new_token.clone(),
        })
    }
}
