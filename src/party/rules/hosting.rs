//! What a room needs of a party.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Step;
use super::reasons::PartyReason;
use super::state::{Options, Party, Stage};
use super::view::PartyEvent;
use super::wire::Command;
use crate::rules::{
    ChildNews, Clock, Code, Ending, Game, GameType, Person, PlayerId, Refusal, Results, Seat,
    Seats, SnapshotContext, Status,
};

const MOST_GAMES: u8 = 20;
/// To read the standings, and to go over the last game.
const BETWEEN_GAMES: Duration = Duration::from_secs(20);

impl Game for Party {
    const NAME: GameType = "PARTY";
    const PLAYERS: RangeInclusive<u8> = 1..=1;
    const SENDS_SNAPSHOTS: bool = false;
    const IS_UNLISTED: bool = true;
    const HAS_LONG_STEPS: bool = true;
    const IS_JOINED_BY_MEMBERS: bool = true;

    type Kit = ();
    type Options = Options;
    type Command = Command;
    type Event = PartyEvent;
    type Play = ();
    type BotView = ();

    fn check_set_up(_: &(), options: &Options) -> Result<(), Refusal> {
        match (1..=MOST_GAMES).contains(&options.games) {
            true => Ok(()),
            false => Err(PartyReason::PartyGames { most: MOST_GAMES }.into()),
        }
    }

    fn open(_: &(), options: &Options) -> Self {
        Self {
            options: options.clone(),
            stage: Stage::Waiting,
            is_paused: false,
            gives_out_names: false,
            members: Vec::new(),
            removed: Vec::new(),
            game_number: 0,
            tables: Vec::new(),
            draws: 0,
            problem: None,
        }
    }

    fn join(&mut self, _: &Person, _: Option<Seat>, _: &mut Step) -> Result<Seat, Refusal> {
        Err(Code::NotAllowed.because("A party has no seats."))
    }

    fn join_as_member(&mut self, person: &Person, step: &mut Step) -> Result<(), Refusal> {
        Ok(self.admit(person, step)?)
    }

    fn member_command(
        &mut self,
        by: PlayerId,
        command: &Command,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.obey(by, command, step)
    }

    /// With no seats, only the server can have sent it.
    fn command(&mut self, _: Seat, command: &Command, step: &mut Step) -> Result<(), Refusal> {
        match *command {
            _ if self.stage == Stage::Deleted => return Err(PartyReason::NoSuchParty.into()),
            Command::Forget { player_id } if player_id == self.host() => self.delete(step),
            Command::Forget { player_id } => self.take_out(player_id, step),
            _ => return Err(PartyReason::PartyHostOnly.into()),
        }
        Ok(())
    }

    fn hear_of_child(&mut self, news: &ChildNews, step: &mut Step) {
        self.hear_of_table(news, step);
    }

    fn clock(&self) -> Option<Clock> {
        let is_due =
            self.stage == Stage::BetweenGames && !self.is_paused && self.could_fill_a_table();
        is_due.then(|| Clock::pause(self.draws, BETWEEN_GAMES))
    }

    /// It goes on though the host has closed the laptop.
    fn runs_unattended(&self) -> bool {
        self.clock().is_some()
    }

    fn timeout(&mut self, step: &mut Step) {
        self.begin_game(step);
    }

    fn end(&mut self, _: Ending, step: &mut Step) {
        self.break_off(step);
    }

    fn status(&self) -> Status {
        match self.stage {
            Stage::Waiting => Status::Waiting,
            Stage::AtTables | Stage::BetweenGames => Status::Active,
            Stage::Finished | Stage::Deleted => Status::Finished,
        }
    }

    /// So that a lesson can be set up the week before.
    fn lifetime(&self) -> Duration {
        Duration::from_hours(8 * 24)
    }

    fn turn(&self) -> u32 {
        self.game_number.into()
    }

    fn awaited(&self) -> Seats {
        Seats::default()
    }

    fn snapshot(&self, _: &(), _: Option<Seat>, context: &SnapshotContext) -> PartyEvent {
        self.show(context)
    }

    fn results(&self) -> Option<Results> {
        None
    }

    fn members(&self) -> Vec<PlayerId> {
        self.members.iter().map(|member| member.id).chain([self.host()]).collect()
    }

    fn forget(&self, player_id: PlayerId) -> Option<Command> {
        let is_here = self.stage != Stage::Deleted && self.members().contains(&player_id);
        is_here.then_some(Command::Forget { player_id })
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Waiting => "people",
            Stage::AtTables => "tables",
            Stage::BetweenGames => "the next game",
            Stage::Finished | Stage::Deleted => "over",
        }
    }
}
