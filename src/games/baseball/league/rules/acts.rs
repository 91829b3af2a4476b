//! What people do to a league, who may do each, and what the server tells it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Step;
use super::numbers::{GameNumber, TeamNumber};
use super::reasons::LeagueReason::{self, *};
use super::report::{GameReport, GameRow};
use super::state::{League, Orders, Rerating, ResultSource};
use super::terms::TermsRequest;
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::rules::{Person, PlayerId};

/// The score of a forfeit, by rule 7.03.
const FORFEIT_RUNS: u16 = 9;

/// Only the server sends these.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Command {
    Act {
        by: Person,
        act: Act,
        /// That of the new invite, for an act that makes one.
        invite_hash: Option<String>,
        /// For an act on a game's result: that game's row, whose use of players is given back.
        row: Option<Box<GameRow>>,
    },
    Join {
        by: Person,
        invite_hash: String,
    },
    SetWebhook {
        by: Person,
        is_set: bool,
    },
    Delete {
        by: Person,
    },
    Report {
        games: Vec<GameReport>,
    },
    NextSeasonDeleted {
        id: String,
    },
    Forget {
        player: PlayerId,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueAct", tag = "act", rename_all = "snake_case")]
pub enum Act {
    // The commissioner's.
    ChangeTerms {
        terms: TermsRequest,
    },
    Start,
    Advance {
        #[cfg_attr(test, ts(optional))]
        through: Option<Through>,
        /// In place of `through`: every game before this one.
        #[cfg_attr(test, ts(optional))]
        before: Option<GameNumber>,
    },
    /// Takes away its manager, if it has one. The answer has the new invite.
    NewInvite {
        team: TeamNumber,
    },
    /// To that team's manager.
    HandOverOffice {
        team: TeamNumber,
    },
    Rerate(Rerating),
    /// In place of any result, or game in progress.
    EnterResult {
        number: GameNumber,
        away_score: u16,
        home_score: u16,
    },
    Forfeit {
        number: GameNumber,
        loser: Side,
    },
    /// The game is then to be played again.
    VoidResult {
        number: GameNumber,
    },
    /// For a manager who does not come, so that the other can play.
    HandSideToBot {
        number: GameNumber,
        side: Side,
    },
    PauseDraft {
        paused: bool,
    },
    /// `pick` is the last one's number, from 1. It pauses the draft.
    TakeBackPick {
        pick: usize,
    },
    ReverseTrade {
        offer: u32,
    },
    NextSeason,

    // A manager's.
    Resign,
    SetQueue {
        ballplayer_ids: Vec<BallplayerId>,
    },
    Pick {
        ballplayer_id: BallplayerId,
        /// Its number, from 1, so that it cannot land on a later one.
        #[cfg_attr(test, ts(optional))]
        pick: Option<usize>,
    },
    SetOrders {
        orders: Orders,
    },
    /// The others on the roster are its reserves.
    SetActive {
        ballplayer_ids: Vec<BallplayerId>,
    },
    /// The answer has its `game_id`, also if it is open already.
    OpenGame {
        number: GameNumber,
    },
    HandToBot {
        number: GameNumber,
    },
    OfferTrade {
        to: TeamNumber,
        gives: Vec<BallplayerId>,
        gets: Vec<BallplayerId>,
    },
    /// Whoever offered can withdraw it, with false.
    AnswerTrade {
        offer: u32,
        accept: bool,
    },
    Sign {
        ballplayer_id: BallplayerId,
        /// One to release in the same move.
        #[cfg_attr(test, ts(optional))]
        release: Option<BallplayerId>,
    },
    Release {
        ballplayer_id: BallplayerId,
    },
    /// With 0 games, he is well again.
    ReportInjury {
        ballplayer_id: BallplayerId,
        games: u8,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Through {
    Week,
    RegularSeason,
    Season,
}

impl Act {
    /// The game whose result it changes.
    pub fn amends(&self) -> Option<GameNumber> {
        match *self {
            Self::EnterResult { number, .. }
            | Self::Forfeit { number, .. }
            | Self::VoidResult { number } => Some(number),
            _ => None,
        }
    }
}

impl League {
    pub(super) fn act(
        &mut self,
        by: &Person,
        act: &Act,
        invite_hash: Option<&str>,
        row: Option<&GameRow>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let office = self.check_commissioner(by);
        let own_team = self.team_of(by.player_id).ok_or(ManagersOnly);
        match *act {
            Act::ChangeTerms { ref terms } => office.and_then(|()| self.change_terms(terms, step)),
            Act::Start => office.and_then(|()| self.start(step)),
            Act::Advance { through, before } => {
                office.and_then(|()| self.advance(through, before, step))
            }
            Act::NewInvite { team } => {
                office.and_then(|()| self.new_invite(team, invite_hash, step))
            }
            Act::HandOverOffice { team } => office.and_then(|()| self.hand_over_office(team, step)),
            Act::Rerate(ref rerating) => office.and_then(|()| self.rerate(rerating, step)),
            Act::EnterResult { number, away_score: away, home_score: home } => {
                office.and_then(|()| {
                    self.enter_result(
                        number,
                        BySide { away, home },
                        ResultSource::Entered,
                        row,
                        step,
                    )
                })
            }
            Act::Forfeit { number, loser } => {
                let score = BySide::from_fn(|side| if side == loser { 0 } else { FORFEIT_RUNS });
                office.and_then(|()| {
                    self.enter_result(number, score, ResultSource::Forfeit, row, step)
                })
            }
            Act::VoidResult { number } => office.and_then(|()| self.void_result(number, row, step)),
            Act::HandSideToBot { number, side } => {
                office.and_then(|()| self.hand_side_to_bot(number, side, step))
            }
            Act::PauseDraft { paused } => office.and_then(|()| self.pause_draft(paused, step)),
            Act::TakeBackPick { pick } => office.and_then(|()| self.take_back_pick(pick, step)),
            Act::ReverseTrade { offer } => office.and_then(|()| self.reverse_trade(offer, step)),
            Act::NextSeason => office.and_then(|()| self.ask_for_next_season(by, step)),

            Act::Resign => own_team.map(|team| self.remove_manager(team, step)),
            Act::SetQueue { ref ballplayer_ids } => {
                self.set_queue(own_team?, ballplayer_ids, step.kit)
            }
            Act::Pick { ballplayer_id, pick } => self.pick(own_team?, ballplayer_id, pick, step),
            Act::SetOrders { ref orders } => self.set_orders(own_team?, orders, step.kit),
            Act::SetActive { ref ballplayer_ids } => {
                self.set_active(own_team?, ballplayer_ids, step.kit)
            }
            Act::OpenGame { number } => self.open_game(own_team?, number, step),
            Act::HandToBot { number } => self.hand_to_bot(own_team?, number, step),
            Act::OfferTrade { to, ref gives, ref gets } => {
                self.offer_trade(own_team?, to, gives, gets, step)
            }
            Act::AnswerTrade { offer, accept } => self.answer_trade(own_team?, offer, accept, step),
            Act::Sign { ballplayer_id, release } => {
                self.sign(own_team?, Some(ballplayer_id), release, step)
            }
            Act::Release { ballplayer_id } => self.sign(own_team?, None, Some(ballplayer_id), step),
            Act::ReportInjury { ballplayer_id, games } => {
                self.report_injury(own_team?, ballplayer_id, games, step)
            }
        }
    }

    pub(super) fn check_commissioner(&self, person: &Person) -> Result<(), LeagueReason> {
        self.is_commissioner(person.player_id).then_some(()).ok_or(CommissionerOnly)
    }

    pub(super) fn check_team(&self, team: TeamNumber) -> Result<(), LeagueReason> {
        self.team_numbers().contains(&team).then_some(()).ok_or(NoSuchTeamNumber { team })
    }
}
