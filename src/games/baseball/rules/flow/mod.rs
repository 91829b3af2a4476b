//! A game from its first seat to its last out: who is asked what, and what each answer does.

mod commands;
mod consent;
mod holdups;
mod hosting;
mod in_a_league;
mod keeping_score;
mod offers;
mod pacing;
mod paper_cards;
mod playing;
mod reasons;
mod review;
mod seating;
mod substitution;
mod views;
mod waiting;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::holdups::Holdups;
#[cfg(test)]
pub use self::reasons::BallgameTurnReason;
use super::board::Board;
use super::diamond::Diamond;
use super::pace::Pace;
use super::plays::{HeldDice, UnscoredPlay};
use super::rosters::{Rosters, WriteIns};
use super::series::Series;
use super::setup::{Kit, Settings};
use super::team::{AtBatRoll, Lineup};
use super::terms::{BySide, Side};
use super::wire::{AskDefense, EndReason, Event, FreeRoll, Line, Play, Proposal, Substitution};
use crate::rules::{Person, Seat, To};

type Step<'a> = crate::rules::Step<'a, Baseball>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Baseball {
    pub(super) settings: Settings,
    managers: BySide<Option<Manager>>,
    write_ins: WriteIns,
    /// The starting lineups, where they are not those in the options.
    lineups_sent: BySide<Option<Lineup>>,
    stage: Stage,
    pub(super) board: Board,
    lines: BySide<Line>,
    /// The number of the next play. An undo does not take it back.
    play_number: u32,
    /// Those made since the last play, for the next one's row.
    substitutions: Vec<Substitution>,
    last_play: Option<Arc<Play>>,
    /// What an undo would go back to.
    before_last_play: Option<Box<(Board, BySide<Line>)>>,
    /// Counts the waits, to tell one clock from the next.
    waits: u32,
    /// How many of the write-ins came with the options. Those outlast a change of lineup.
    #[serde(default)]
    write_ins_kept: usize,
    #[serde(default)]
    typed_team_names: BySide<Option<String>>,
    /// Those rolled since the at-bat's own.
    #[serde(default)]
    held_dice: HeldDice,
    #[serde(default)]
    holdups: Holdups,
    /// The managers' own since the last play, for the next one's row.
    #[serde(default)]
    rolls: Vec<FreeRoll>,
    #[serde(default)]
    pace: Pace,
    /// The games before this one.
    #[serde(default)]
    series: Series,
    #[serde(default)]
    league: Option<String>,
    /// In a league, the sides that the bot manages for the rest of the game.
    #[serde(default)]
    handed_over: BySide<bool>,
    /// In a simulation, where nobody reads it, a play's commentary is left blank.
    #[serde(skip)]
    pub(in crate::games::baseball) is_silent: bool,
}

/// A person who has claimed a side.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Manager {
    person: Option<Person>,
    /// He sent `start_game`. One who takes over from a bot never does.
    ready: bool,
    ask_defense: AskDefense,
    wants_time: bool,
    /// The last play before which he called time.
    called_time_on: u32,
    /// The game has begun, and he has made no move of his own in it.
    #[serde(default)]
    is_yet_to_move: bool,
    /// The last undo that he asked for was refused, so he may not accept the score.
    #[serde(default)]
    was_overruled: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Stage {
    Pending,
    Playing(Wait),
    Over { reason: EndReason, winner: Option<Side> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Wait {
    question: Question,
    answerer: Answerer,
    since_ms: u64,
    /// How much of the time since then went on other questions.
    #[serde(default)]
    paused_ms: u64,
    #[serde(default)]
    clock_id: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    Lineup,
    Defense,
    Roll,
    /// `disputed` is an ending that the other side rejected. Typing it again rolls no new dice.
    Outcome {
        roll: AtBatRoll,
        disputed: Option<Box<UnscoredPlay>>,
    },
    Advance(Box<UnscoredPlay>),
    Throw(Box<UnscoredPlay>),
    /// Whether a typed outcome may end the game.
    Ending(Box<UnscoredPlay>),
    Consent {
        by: Side,
        proposal: Proposal,
        interrupted: Box<Question>,
    },
}

/// Who answers for the side that is asked. A bot's answer is an ordinary command from that seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Answerer {
    /// The seat's own manager, person or bot.
    Manager,
    /// The bot, for a person who is late or has asked it to.
    Coach,
    /// The bot, for a person who was not asked: it places the fielders and does no more.
    FieldCoach,
}

impl Baseball {
    /// For whoever made a game between bots. He manages nobody, and sets the pace.
    pub const HOST: Seat = Seat(2);

    fn rosters<'a>(&'a self, kit: &'a Kit) -> Rosters<'a> {
        Rosters::new(kit, &self.write_ins, self.settings.league_id)
    }

    fn team_name<'a>(&'a self, kit: &'a Kit, side: Side) -> &'a str {
        self.typed_team_names[side].as_ref().unwrap_or(&kit.teams[side].name)
    }

    pub(super) fn diamond<'a>(&'a self, kit: &'a Kit) -> Diamond<'a> {
        Diamond { rosters: self.rosters(kit), settings: &self.settings, board: &self.board }
    }

    fn has_begun(&self) -> bool {
        !self.lines.away.innings.is_empty()
    }

    fn has_person(&self, side: Side) -> bool {
        self.managers[side].is_some()
    }

    fn is_between_people(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.has_person(side))
    }
}

/// Baseball has no secrets but the dice, and speaks one language.
fn announce(step: &mut Step, event: impl Fn() -> Event) {
    step.tell(To::Everyone, |_| event());
}
