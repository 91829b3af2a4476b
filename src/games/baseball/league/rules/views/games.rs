//! The schedule, with its results.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::baseball::league::rules::numbers::{GameNumber, TeamNumber};
use crate::games::baseball::league::rules::report::GameRow;
use crate::games::baseball::league::rules::schedule::Fixture;
use crate::games::baseball::league::rules::state::{League, ResultSource};
use crate::games::baseball::league::rules::statistics::Stage;
use crate::games::baseball::rules::terms::Side;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueSchedule")]
pub struct Schedule {
    /// In the order of play. A playoff game is listed once it is sure to be the next of its series.
    pub games: Vec<ScheduledGame>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScheduledGame {
    pub number: GameNumber,
    pub week: u16,
    pub stage: Stage,
    pub home: TeamNumber,
    pub away: TeamNumber,
    /// From when it is opened. Null for a result that was entered.
    pub game_id: Option<String>,
    pub home_score: Option<u16>,
    pub away_score: Option<u16>,
    /// The score does not say, for a game that was conceded.
    pub winner: Option<Side>,
    pub source: Option<ResultSource>,
    /// It is the next of both its teams, and has not begun.
    pub can_open: bool,
    /// The sides whose managers have left it to the bot.
    pub handed_over: Vec<Side>,
}

impl League {
    /// `rows` are those that count.
    pub fn schedule(&self, rows: impl Iterator<Item = GameRow>) -> Schedule {
        let ids = BTreeMap::from_iter(rows.map(|row| (row.number, row.game_id)));
        let playable = self.playable();
        let game = |Fixture { number, week, teams, .. }| {
            let result = self.results.get(&number);
            ScheduledGame {
                number,
                week,
                stage: self.stage_of(number),
                home: teams.home,
                away: teams.away,
                game_id: ids
                    .get(&number)
                    .map(String::as_str)
                    .or(self.room_of(number).flatten())
                    .map(Into::into),
                home_score: result.map(|result| result.score.home),
                away_score: result.map(|result| result.score.away),
                winner: result.map(|result| result.winner),
                source: result.map(|result| result.source),
                can_open: playable.iter().any(|next| next.number == number),
                handed_over: Side::BOTH
                    .into_iter()
                    .filter(|&side| self.handed_over.contains(&(number, side)))
                    .collect(),
            }
        };
        Schedule { games: self.fixtures().map(game).collect() }
    }

    /// For a game that has been opened and is not over: its id, once its room is made.
    pub fn room_of(&self, number: GameNumber) -> Option<Option<&str>> {
        self.under_way.get(&number).filter(|game| game.has_room).map(|game| game.game_id.as_deref())
    }
}
