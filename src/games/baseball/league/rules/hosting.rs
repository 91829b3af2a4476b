//! What a room needs of a league.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Step;
use super::acts::Command;
use super::kit::LeagueKit;
use super::log::{Happening, LogEntry};
use super::reasons::LeagueReason;
use super::report::GameRow;
use super::set_up::NEXT_SEASON;
use super::state::{League, LeagueStatus, Options};
use crate::rules::{
    ChildNews, Clock, Code, Ending, Game, GameType, Language, Listing, Person, PlayerId, Refusal,
    Results, Seat, Seats, SnapshotContext, Status,
};

const DAY: Duration = Duration::from_hours(24);

/// A game's is under its number. The log's come after them all.
#[derive(Serialize, Deserialize)]
pub enum Row {
    Game(GameRow),
    Log(LogEntry),
}

impl Row {
    pub fn into_game(self) -> Option<GameRow> {
        if let Self::Game(row) = self { Some(row) } else { None }
    }

    pub fn into_log_entry(self) -> Option<LogEntry> {
        if let Self::Log(entry) = self { Some(entry) } else { None }
    }
}

/// All that a socket is told. A page fetches what it shows again.
#[derive(Serialize)]
#[serde(tag = "event", rename = "league_changed")]
pub struct Changed {
    status: LeagueStatus,
    week: u16,
    games_played: usize,
}

impl Game for League {
    const NAME: GameType = "BASEBALL_LEAGUE";
    const PLAYERS: RangeInclusive<u8> = 1..=1;
    const IS_UNLISTED: bool = true;
    const HAS_LONG_STEPS: bool = true;

    type Kit = LeagueKit;
    type Options = Options;
    type Command = Command;
    type Event = Changed;
    type Play = Row;
    type BotView = ();

    fn check_set_up(kit: &LeagueKit, options: &Options) -> Result<(), Refusal> {
        Ok(Self::open(kit, options).check_terms(&options.terms, kit)?)
    }

    fn open(_: &LeagueKit, options: &Options) -> Self {
        Self {
            terms: options.terms.clone(),
            commissioner: Some(options.commissioner.clone()),
            teams: options.teams.clone(),
            status: LeagueStatus::Forming,
            draft: Default::default(),
            pairings: Vec::new(),
            week: 0,
            week_ends_ms: None,
            reminder_ms: None,
            bots_play_until: None,
            results: Default::default(),
            under_way: Default::default(),
            handed_over: Default::default(),
            tie_draw: Vec::new(),
            seeds: Vec::new(),
            champion: None,
            conditions: Default::default(),
            reratings: Vec::new(),
            offers: Vec::new(),
            reversible_trades: Vec::new(),
            serials: 0,
            log_length: 0,
            has_webhook: false,
            unsent_news: Vec::new(),
            next_season_id: None,
            next_seasons_deleted: 0,
            is_closed: false,
            is_deleted: false,
            declined_offers: Vec::new(),
        }
    }

    fn join(&mut self, _: &Person, _: Option<Seat>, _: &mut Step) -> Result<Seat, Refusal> {
        Err(Code::NotAllowed.because("A league has no seats. Take a team by its invite."))
    }

    fn command(&mut self, _: Seat, command: &Command, step: &mut Step) -> Result<(), Refusal> {
        match command {
            _ if self.is_deleted => return Err(LeagueReason::NoSuchLeague.into()),
            Command::Delete { by } => self.check_commissioner(by).map(|()| self.delete(step))?,
            _ if self.is_closed => return Err(LeagueReason::LeagueClosed.into()),
            Command::Act { by, act, invite_hash, row } => {
                self.act(by, act, invite_hash.as_deref(), row.as_deref(), step)?
            }
            Command::Join { by, invite_hash } => self.take_team(by, invite_hash, step)?,
            &Command::SetWebhook { ref by, is_set } => {
                self.check_commissioner(by)?;
                self.has_webhook = is_set;
                self.log(Happening::WebhookChanged { is_set }, step);
            }
            Command::Report { games } => games.iter().for_each(|game| self.take_report(game, step)),
            Command::NextSeasonDeleted { id } => {
                let was_next = self.next_season_id.take_if(|next| next == id).is_some();
                self.next_seasons_deleted += u32::from(was_next);
            }
            &Command::Forget { player } => self.take_out(player, step),
        }
        self.go_on(step);
        Ok(())
    }

    fn hear_of_child(&mut self, news: &ChildNews, step: &mut Step) {
        match news {
            ChildNews::Opened { key, room_id } if key.starts_with(NEXT_SEASON) => {
                self.next_season_id = Some(room_id.clone());
                self.log(Happening::NextSeasonMade, step);
            }
            ChildNews::Opened { key, room_id } => self.hear_of_opening(key, room_id, step),
            ChildNews::Ended { key, room_id, .. } => self.hear_of_end(key, room_id, step),
            ChildNews::Refused { key, .. } => self.hear_of_refusal(key),
        }
        self.go_on(step);
    }

    /// A bot makes each of its picks in a step of its own.
    fn clock(&self) -> Option<Clock> {
        self.is_a_bots_pick().then(|| Clock::pause(self.draft.picks.len() as u32, Duration::ZERO))
    }

    fn runs_unattended(&self) -> bool {
        self.is_a_bots_pick()
    }

    fn timeout(&mut self, step: &mut Step) {
        self.pick_for_the_team(step);
        self.go_on(step);
    }

    fn deadline(&self) -> Option<u64> {
        self.draft.pick_due_ms.or(self.reminder_ms).or(self.week_ends_ms)
    }

    fn deadline_passed(&mut self, step: &mut Step) {
        match self.status {
            LeagueStatus::Drafting => self.pick_for_the_team(step),
            _ => self.heed_the_weeks_deadline(step),
        }
        self.go_on(step);
    }

    fn end(&mut self, _: Ending, _: &mut Step) {
        self.is_closed = true;
    }

    /// With its champion known it stays active, since a result can still be amended.
    fn status(&self) -> Status {
        if self.is_closed { Status::Finished } else { Status::Active }
    }

    fn lifetime(&self) -> Duration {
        DAY * if self.status == LeagueStatus::Forming { 90 } else { 730 }
    }

    fn awaited(&self) -> Seats {
        Seats::default()
    }

    fn snapshot(&self, _: &LeagueKit, _: Option<Seat>, _: &SnapshotContext) -> Changed {
        Changed { status: self.status, week: self.week, games_played: self.results.len() }
    }

    fn results(&self) -> Option<Results> {
        None
    }

    fn members(&self) -> Vec<PlayerId> {
        let managers = self.teams.iter().flat_map(|team| &team.manager);
        self.commissioner.iter().chain(managers).map(|person| person.player_id).collect()
    }

    fn forget(&self, player: PlayerId) -> Option<Command> {
        (!self.is_closed && self.members().contains(&player)).then_some(Command::Forget { player })
    }

    fn phase(&self) -> &'static str {
        match self.status {
            LeagueStatus::Forming => "managers",
            LeagueStatus::Drafting => "a pick",
            LeagueStatus::RegularSeason | LeagueStatus::Playoffs => "games",
            LeagueStatus::Finished => "over",
        }
    }

    fn listing(&self, _: &LeagueKit) -> Option<Listing> {
        Some(Listing {
            titles: vec![(Language::En, self.terms.name.clone())],
            entrants: Vec::new(),
        })
    }
}
