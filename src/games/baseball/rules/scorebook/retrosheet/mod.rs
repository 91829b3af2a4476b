//! A game as the records of a Retrosheet event file.

mod correction;
mod event;
mod names;
mod play_by_play;
mod season;

use std::collections::BTreeMap;

use time::Date;

pub use names::team_ids;
pub use season::{GameFiles, SeasonTeam, season_files};

use super::Scorebook;
use crate::games::baseball::rules::team::{Ballplayer, LineupId};
use crate::games::baseball::rules::terms::{BySide, Position, Side};
use crate::games::baseball::rules::wire::{EndReason, Substitution};
use names::quoted;
use play_by_play::PlayByPlay;

/// The `info` records that readers expect and a tabletop has no use for, each with its "unknown".
const NOT_KEPT: [(&str, &str); 11] = [
    ("starttime", "0:00"),
    ("daynight", "unknown"),
    ("pitches", "none"),
    ("temp", "0"),
    ("winddir", "unknown"),
    ("windspeed", "-1"),
    ("fieldcond", "unknown"),
    ("precip", "unknown"),
    ("sky", "unknown"),
    ("timeofgame", "0"),
    ("attendance", "0"),
];

/// What an event file says of a game that the game does not know.
pub struct Occasion {
    pub date: Date,
    /// From [`team_ids`].
    pub teams: BySide<String>,
}

impl Occasion {
    /// Such as `NYA192704120`.
    pub fn game_id(&self) -> String {
        format!("{}{}0", self.teams.home, self.date.to_string().replace('-', ""))
    }
}

pub struct EventFile<'a> {
    book: &'a Scorebook<'a>,
    ids: BTreeMap<LineupId, String>,
    pub text: String,
}

impl<'a> Scorebook<'a> {
    /// None if the game has not begun.
    pub fn event_file(&'a self, occasion: &Occasion) -> Option<EventFile<'a>> {
        self.starters?;
        let ids = names::player_ids(|side| self.rosters.of(side));
        let mut file = EventFile { book: self, ids, text: String::new() };
        file.heading(occasion);
        self.starts().for_each(|start| file.appearance("start", start));
        let teams = self.team_names;
        file.comment(&format!("{} at {}", teams.away, teams.home));
        PlayByPlay::write(&mut file);
        file.ending();
        file.earned_runs();
        Some(file)
    }
}

impl<'a> EventFile<'a> {
    /// Everyone who played, with his side and his id in this file.
    pub fn players(&self) -> impl Iterator<Item = (Side, &str, &'a Ballplayer)> {
        let ids = self.book.appearances().map(|made| made.in_id);
        ids.map(|id| (id.side(), self.id(id), self.book.rosters.player(id)))
    }

    fn heading(&mut self, occasion: &Occasion) {
        let settings = self.book.settings;
        self.record(format!("id,{}", occasion.game_id()));
        self.record("version,2".to_owned());
        self.info("visteam", &occasion.teams.away);
        self.info("hometeam", &occasion.teams.home);
        self.info("date", &occasion.date.to_string().replace('-', "/"));
        self.info("number", "0");
        self.info("usedh", &settings.designated_hitter.to_string());
        self.info("innings", &settings.innings.to_string());
        if settings.extra_inning_runner {
            self.info("tiebreaker", "2");
        }
        NOT_KEPT.into_iter().for_each(|(field, unknown)| self.info(field, unknown));
        self.info("inputprogvers", "Rumpus");
        let decisions = self.book.decisions();
        let pitchers = [
            ("wp", decisions.map(|decisions| decisions.win)),
            ("lp", decisions.map(|decisions| decisions.loss)),
            ("save", decisions.and_then(|decisions| decisions.save)),
        ];
        for (field, pitcher) in pitchers {
            self.record(format!("info,{field},{}", pitcher.map_or("", |id| self.id(id))));
        }
    }

    /// Says so where the plays alone do not tell how the game stands.
    fn ending(&mut self) {
        let book = self.book;
        let name = |side: Side| book.team_names[side];
        let loser = book.winner.map_or("", |winner| name(winner.other()));
        let how = match book.reason {
            Some(EndReason::Completed) if !book.plays.iter().any(|play| play.is_correction()) => {
                return;
            }
            Some(EndReason::Completed) => "Final score, with the managers' corrections".to_owned(),
            Some(EndReason::Conceded) => format!("The game was conceded by {loser}"),
            Some(EndReason::Forfeit) => format!("The game was forfeited by {loser}"),
            Some(EndReason::Disputed) => "The managers did not agree on the last play".to_owned(),
            Some(EndReason::Closed) => "The game was closed unfinished".to_owned(),
            Some(EndReason::CalledOff) => "The game was called off".to_owned(),
            Some(EndReason::Expired) => "The game expired unfinished".to_owned(),
            None => "The game is not over".to_owned(),
        };
        let [away, home] =
            Side::BOTH.map(|side| format!("{} {}", name(side), book.board.score[side]));
        self.comment(&format!("{how}: {away}, {home}."));
    }

    fn earned_runs(&mut self) {
        let book = self.book;
        for id in Side::BOTH.into_iter().flat_map(|side| book.players_at(side, Position::Pitcher)) {
            self.record(format!("data,er,{},{}", self.id(id), book.pitching(id).er));
        }
    }

    fn appearance(&mut self, kind: &str, made: Substitution) {
        let (id, name) = (self.id(made.in_id), quoted(self.book.rosters.name(made.in_id)));
        let (team, slot) = (made.in_id.side() as u8, made.batting_order.map_or(0, |at| at + 1));
        self.record(format!("{kind},{id},{name},{team},{slot},{}", event::number(made.position)));
    }

    fn info(&mut self, field: &str, value: &str) {
        self.record(format!("info,{field},{value}"));
    }

    fn comment(&mut self, text: &str) {
        self.record(format!("com,{}", quoted(text)));
    }

    fn record(&mut self, record: String) {
        self.text.extend([&*record, "\r\n"]);
    }

    fn id(&self, id: LineupId) -> &str {
        &self.ids[&id]
    }
}
