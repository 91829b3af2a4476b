//! What a room needs of the game.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::reasons::BallgameTurnReason;
use super::{Answerer, Baseball, Question, Stage, Step};
use crate::games::baseball::rules::board::Board;
use crate::games::baseball::rules::bot::{self, BotView};
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::pace::Pace;
use crate::games::baseball::rules::series::Series;
use crate::games::baseball::rules::setup::{Assistance, Kit, Publicity};
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::games::baseball::rules::wire::{Command, EndReason, Event, GameEnded, Play};
use crate::rules::{
    BotLevel, BotTurn, Clock, Departure, Ending, Game, GameType, Listing, Person, Placing,
    Presence, Refusal, Results, Seat, Seats, SnapshotContext, Status,
};

const LIFETIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);
/// Time for people to take in the last play.
const BEFORE_A_BOT_ROLLS: Duration = Duration::from_millis(1800);
const BEFORE_A_BOT_CHOOSES: Duration = Duration::from_millis(600);

impl Baseball {
    pub fn placings(&self) -> Vec<Placing> {
        self.results().iter().flat_map(Results::placings).collect()
    }

    pub(super) fn bot_view(
        &self,
        question: &Question,
        level: BotLevel,
        field_only: bool,
    ) -> Box<BotView> {
        let (write_ins, board, question) =
            (self.write_ins.clone(), self.board.clone(), question.clone());
        Box::new(BotView { settings: self.settings, write_ins, board, question, level, field_only })
    }
}

impl Game for Baseball {
    const NAME: GameType = "BASEBALL";
    const PLAYERS: RangeInclusive<u8> = 2..=2;
    const RULES_VERSION: u32 = 3;
    const FORMAT: u16 = 2;
    const SENDS_SNAPSHOTS: bool = false;
    const TURN_FIELD: &'static str = "play_number";
    const MESSAGES_CARRY_GAME_ID: bool = true;

    type Kit = Kit;
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Play = Arc<Play>;
    /// It is large, and would be copied at every hand that it passes through.
    type BotView = Box<BotView>;

    fn check_set_up(kit: &Kit, options: &Options) -> Result<(), Refusal> {
        options.check(kit)
    }

    fn open(kit: &Kit, options: &Options) -> Self {
        let lineups = options.starting_lineups(kit);
        Self {
            settings: options.settings,
            managers: BySide::default(),
            write_ins: options.write_ins.clone(),
            lineups_sent: if options.changes_starters { lineups } else { BySide::default() },
            stage: Stage::Pending,
            board: Board::new(lineups, options.unrested),
            lines: BySide::default(),
            play_number: 1,
            substitutions: Vec::new(),
            last_play: None,
            before_last_play: None,
            waits: 0,
            write_ins_kept: options.write_ins.len(),
            typed_team_names: options.team_names.clone(),
            held_dice: Default::default(),
            holdups: Default::default(),
            rolls: Vec::new(),
            pace: Pace { speed: options.settings.speed, coach_until: None },
            series: options.series,
            league: options.league.clone(),
            handed_over: BySide::default(),
            is_silent: false,
        }
    }

    fn join(
        &mut self,
        person: &Person,
        invited_to: Option<Seat>,
        step: &mut Step,
    ) -> Result<Seat, Refusal> {
        self.take_seat(invited_to, Some(person), step)
    }

    fn join_unnamed(&mut self, invited_to: Option<Seat>, step: &mut Step) -> Result<Seat, Refusal> {
        self.take_seat(invited_to, None, step)
    }

    fn command(&mut self, seat: Seat, command: &Command, step: &mut Step) -> Result<(), Refusal> {
        if self.status() == Status::Finished && *command != Command::Rematch {
            return Err(BallgameTurnReason::BallgameOver.into());
        }
        if let (Seat::SERVER, &Command::HandToBot { side }) = (seat, command) {
            self.hand_to_bot(side, step);
            return Ok(());
        }
        let Some(side) = Side::of_seat(seat) else { return self.carry_out_for_host(command, step) };
        // Noted first, since this may be the move that ends the game.
        let was_yet_to_move = self.is_own_move(side, command) && self.set_yet_to_move(side, false);
        let outcome = self.carry_out(side, command, step);
        if outcome.is_err() && was_yet_to_move {
            self.set_yet_to_move(side, true);
        }
        outcome.map(|()| self.read_the_card_for_a_bot(step))
    }

    fn depart(&mut self, seat: Seat, _: Departure, step: &mut Step) {
        self.finish(EndReason::Conceded, Side::of_seat(seat).map(Side::other), step);
    }

    fn is_playing(&self, seat: Seat) -> bool {
        Side::of_seat(seat).is_some_and(|side| !self.handed_over[side])
    }

    fn timeout(&mut self, step: &mut Step) {
        match self.stage {
            Stage::Pending => self.start(step),
            _ => self.hand_to_coach(),
        }
    }

    fn audience_arrived(&mut self, step: &mut Step) {
        self.start(step);
    }

    fn end(&mut self, ending: Ending, step: &mut Step) {
        let reason = match ending {
            Ending::Closed => EndReason::Closed,
            Ending::Expired => EndReason::Expired,
        };
        self.finish(reason, None, step);
    }

    fn status(&self) -> Status {
        match self.stage {
            Stage::Pending => Status::Waiting,
            Stage::Playing(_) => Status::Active,
            Stage::Over { .. } => Status::Finished,
        }
    }

    fn turn(&self) -> u32 {
        self.play_number
    }

    fn clock(&self) -> Option<Clock> {
        match &self.stage {
            Stage::Pending if self.is_all_ai() => Some(Clock::pause(0, Duration::ZERO)),
            Stage::Playing(wait) if self.awaits_person(wait) && wait.question.suits_a_bot() => {
                Some(Clock::thinking(wait.clock_id, self.settings.decision_time()?))
            }
            _ => None,
        }
    }

    fn awaited(&self) -> Seats {
        let is_awaited = |&side: &Side| match &self.stage {
            Stage::Pending => self.managers[side].as_ref().is_some_and(|manager| !manager.ready),
            Stage::Playing(wait) => self.asked(&wait.question) == side,
            Stage::Over { .. } => false,
        };
        Side::BOTH.into_iter().filter(is_awaited).map(Side::seat).collect()
    }

    fn phase(&self) -> &'static str {
        match &self.stage {
            Stage::Pending => "managers",
            Stage::Playing(wait) => wait.question.decision().spelling(),
            Stage::Over { .. } => "over",
        }
    }

    fn awaits_audience(&self) -> bool {
        self.status() == Status::Waiting && !self.is_all_ai() && self.can_start()
    }

    fn runs_unattended(&self) -> bool {
        Side::BOTH.into_iter().all(|side| !self.has_person(side) || self.handed_over[side])
    }

    fn lifetime(&self) -> Duration {
        LIFETIME
    }

    fn results(&self) -> Option<Results> {
        self.how_it_came_out()
    }

    fn is_public(&self) -> bool {
        match self.settings.publicity {
            Publicity::Never => false,
            Publicity::BetweenBots => self.runs_unattended(),
            Publicity::Always => true,
        }
    }

    fn can_rematch(&self, staying: Seats) -> bool {
        Side::BOTH.into_iter().all(|side| !self.has_person(side) || staying.contains(side.seat()))
    }

    fn listing(&self, kit: &Kit) -> Option<Listing> {
        Some(self.list(kit))
    }

    /// A side that a person managed waits for him, even in an auto game. The starting lineups
    /// stand behind the next starters, and everyone who was typed stays on his roster.
    fn rematch(&self, mut options: Options, _: Seats) -> Options {
        options.settings.wait_for_managers |= Side::BOTH.iter().all(|&side| self.has_person(side));
        options.lineups = self.starting_lineups(&options);
        options.changes_starters = self.has_begun();
        options.write_ins = self.write_ins.clone();
        options.team_names = self.typed_team_names.clone();
        options.series = self.series_so_far();
        options.settings.speed = self.pace.speed;
        options
    }

    fn snapshot(&self, kit: &Kit, viewer: Option<Seat>, context: &SnapshotContext) -> Event {
        Event::GameState(Box::new(self.game_state(kit, viewer, context)))
    }

    fn compact(event: &Event) -> impl serde::Serialize {
        event.compact()
    }

    /// The rosters are most of a snapshot, and a record has them already.
    fn result(&self, kit: &Kit, context: &SnapshotContext) -> Event {
        let mut state = self.game_state(kit, None, context);
        (state.teams.away.roster, state.teams.home.roster) = Default::default();
        Event::GameState(Box::new(state))
    }

    fn presence(&self, seat: Seat, presence: Presence) -> Option<Event> {
        Some(Event::PlayerStatus {
            side: Side::of_seat(seat)?,
            connected: presence == Presence::Present,
            gone: presence == Presence::Gone,
        })
    }

    fn closed_without_state(seed: String) -> Option<Event> {
        let (reason, rated) = (EndReason::Closed, false);
        Some(Event::GameEnded(GameEnded {
            away_score: 0,
            home_score: 0,
            winner: None,
            seed,
            reason,
            rated,
            series: Series::default(),
        }))
    }

    fn bot_turn(&self, _: &Kit) -> Option<BotTurn<Self::BotView>> {
        let Stage::Playing(wait) = &self.stage else { return None };
        if self.awaits_person(wait) {
            return None;
        }
        let side = self.asked(&wait.question);
        let delay = match wait.question {
            _ if wait.answerer != Answerer::Manager => Duration::ZERO,
            Question::Roll => BEFORE_A_BOT_ROLLS,
            Question::Advance(_) | Question::Throw(_) => BEFORE_A_BOT_CHOOSES,
            _ => Duration::ZERO,
        };
        let level = match wait.answerer {
            Answerer::Manager => self.settings.bot_level[side],
            // Or else letting the clock run out would be the best move.
            _ if self.settings.assistance != Assistance::Full => BotLevel::Normal,
            Answerer::Coach | Answerer::FieldCoach => BotLevel::Hard,
        };
        let view = self.bot_view(&wait.question, level, wait.answerer == Answerer::FieldCoach);
        let delay = self.pace.pause(delay);
        Some(BotTurn { seat: side.seat(), slow: view.is_slow(), view, delay })
    }

    fn think(kit: &Kit, view: &Self::BotView, bot_seed: u64) -> Command {
        bot::think(kit, view, bot_seed)
    }
}
