//! The card games as a room hosts them: which input goes where, and what is waited for.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::bot::{self, BotView};
use super::command::Command;
use super::deck::Deck;
use super::event::{Event, FinishReason, Phase};
use super::options::{Mode, Options, Variant};
use super::seating_reasons::CardSeatingReason;
use super::state::{Player, Strategic};
use crate::rules::{
    BotLevel, BotTurn, Clock, Code, Departure, Ending, Finisher, Game, GameType, JudgedMove,
    Language, Listing, Person, Placing, Presence, Refusal, Results, Seat, Seats, SnapshotContext,
    Status, Step,
};

const TIME_TO_WATCH_AN_ACTION: Duration = Duration::from_millis(1500);
const TIME_TO_WATCH_NO_ACTION: Duration = Duration::from_millis(600);
const TIME_TO_WATCH_A_RESULT: Duration = Duration::from_secs(5);

impl Strategic {
    pub fn placings(&self) -> Vec<Placing> {
        self.results().iter().flat_map(Results::placings).collect()
    }
}

impl Game for Strategic {
    const NAME: GameType = Variant::SuperStrategic.game_type();
    const PLAYERS: RangeInclusive<u8> = 2..=4;
    const RULES_VERSION: u32 = 3;
    const FORMAT: u16 = 2;
    const SENDS_SNAPSHOTS: bool = false;
    const TURN_FIELD: &'static str = "round";

    type Kit = Deck;
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Play = ();
    type BotView = BotView;

    fn check_set_up(deck: &Deck, options: &Options) -> Result<(), Refusal> {
        let (seats, cards, needed) = (options.max_players, deck.cards.len(), options.cards_dealt());
        let fault = if !Self::PLAYERS.contains(&seats) {
            "A room has 2 to 4 seats."
        } else if cards < needed {
            return Err(CardSeatingReason::DeckTooSmall { cards, seats, needed }.into());
        } else if cards > usize::from(u16::MAX) {
            "The deck has too many cards."
        } else if deck.indicators.len() < 3 {
            "A round needs three indicators."
        } else if deck.cards.iter().any(|card| card.values.len() != deck.indicators.len()) {
            "Every card needs one value for each indicator."
        } else {
            return Ok(());
        };
        Err(Code::InvalidRequest.because(fault))
    }

    /// The host may have changed to fewer seats and a smaller deck.
    fn check_recorded_set_up(deck: &Deck, options: &Options) -> Result<(), Refusal> {
        let max_players =
            if Self::PLAYERS.contains(&options.max_players) { 2 } else { options.max_players };
        Self::check_set_up(deck, &Options { max_players, ..*options })
    }

    fn open(_: &Deck, options: &Options) -> Self {
        Self {
            options: *options,
            seats: vec![None; options.max_players.into()],
            host: None,
            phase: Phase::Waiting,
            round: None,
            history: Vec::new(),
            stock: Vec::new(),
            finish_reason: None,
            kicked: Vec::new(),
            opened_on: Vec::new(),
            breaks_ties: false,
            drawn_ahead: None,
        }
    }

    fn join(
        &mut self,
        person: &Person,
        wanted: Option<Seat>,
        step: &mut Step<Self>,
    ) -> Result<Seat, Refusal> {
        self.admit(person, wanted, step)
    }

    fn command(
        &mut self,
        seat: Seat,
        command: &Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        if let (Seat::SERVER, Command::SetTable(change)) = (seat, command) {
            return self.set_table(change, step);
        }
        if !self.is_playing(seat) {
            return Err(CardSeatingReason::OutOfTheGame.into());
        }
        match *command {
            Command::SelectedCard { card_id } => self.pick(seat, card_id, step),
            Command::EventCard(play) => self.play_event_card(seat, play, step),
            Command::EventSkip => self.skip_event(seat, step),
            Command::Leave => self.leave(seat, step),
            Command::AddBot { level } => self.add_bot(seat, level.unwrap_or_default(), step),
            Command::Kick { player_id } => self.kick(seat, player_id, step),
            Command::StartNow => self.start_now(seat, step),
            Command::Rematch => self.offer_rematch(seat, step),
            Command::SetTable(_) => {
                Err(Code::NotAllowed.because("The settings are changed over HTTP."))
            }
        }
    }

    fn timeout(&mut self, step: &mut Step<Self>) {
        self.end_phase(step);
    }

    fn depart(&mut self, seat: Seat, how: Departure, step: &mut Step<Self>) {
        self.let_go(seat, Some(how), step);
    }

    fn end(&mut self, ending: Ending, step: &mut Step<Self>) {
        let reason = match ending {
            Ending::Closed => FinishReason::Closed,
            Ending::Expired => FinishReason::Expired,
        };
        self.finish(reason, step);
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Finished => Status::Finished,
            _ => Status::Active,
        }
    }

    fn turn(&self) -> u32 {
        self.round_number().into()
    }

    fn clock(&self) -> Option<Clock> {
        let id = u32::from_be_bytes([0, 0, self.round_number(), self.phase as u8]);
        let thinking = |length| Clock::thinking(id, length);
        match self.phase {
            // A step of its own, so that the last to join sees the waiting room first.
            Phase::Waiting => self.free_seat().is_none().then(|| Clock::pause(id, Duration::ZERO)),
            Phase::EventTime => self.options.event_time().map(thinking),
            Phase::EventResolution => {
                let actions = self.round().actions.len() as u32;
                Some(Clock::pause(id, TIME_TO_WATCH_NO_ACTION + TIME_TO_WATCH_AN_ACTION * actions))
            }
            Phase::GameTime => self.options.select_time().map(thinking),
            Phase::RoundResult => Some(Clock::pause(id, TIME_TO_WATCH_A_RESULT)),
            Phase::Finished => None,
        }
    }

    fn awaited(&self) -> Seats {
        match self.phase {
            Phase::EventTime => self.active_where(|player| !player.is_done_with_events()),
            Phase::GameTime => self.active_where(|player| player.turn.pick.is_none()),
            _ => Seats::default(),
        }
    }

    fn phase(&self) -> &'static str {
        match self.phase {
            Phase::Waiting => "waiting",
            Phase::EventTime => "event_time",
            Phase::EventResolution => "event_resolution",
            Phase::GameTime => "game_time",
            Phase::RoundResult => "round_result",
            Phase::Finished => "finished",
        }
    }

    fn can_lose_seat(&self, seat: Seat) -> bool {
        let people = self.active_where(Player::is_person);
        people.contains(seat)
            && match self.status() {
                Status::Waiting => true,
                // Bots do not mind waiting.
                Status::Active => people.iter().count() > 1 && !self.is_decided(),
                Status::Finished => false,
            }
    }

    /// A host may be away sharing the link, but a random match has none to share.
    fn keeps_seat_while_deserted(&self, seat: Seat) -> bool {
        self.phase != Phase::Waiting
            || (self.host == Some(seat) && self.options.mode != Mode::Random)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.occupant(seat).is_some_and(|player| player.active)
    }

    /// A game that has been played out counts, though everyone closes their tab on the last result.
    fn runs_unattended(&self) -> bool {
        self.is_decided()
    }

    fn lifetime(&self) -> Duration {
        let has_no_link_out = self.host.is_none() && self.options.mode != Mode::Private;
        if has_no_link_out { Duration::from_mins(10) } else { Duration::from_hours(24) }
    }

    fn results(&self) -> Option<Results> {
        let finisher = |(seat, player): (Seat, &Player)| Finisher {
            player_id: player.is_person().then_some(player.id),
            took_part: self.has_played_a_card(seat) && player.departure != Some(Departure::Unseen),
            score: player.score.into(),
            rank: self.rank(seat),
        };
        (self.was_played_out() && self.options.is_rated()).then(|| Results {
            was_assisted: false,
            was_given_up: self.finish_reason == Some(FinishReason::LastPlayer),
            finishers: self.players().map(finisher).collect(),
        })
    }

    fn is_public(&self) -> bool {
        self.options.public
    }

    fn admits_spectators(&self) -> bool {
        !self.options.bars_spectators
    }

    fn listing(&self, deck: &Deck) -> Option<Listing> {
        Some(self.list(deck))
    }

    fn can_rematch(&self, staying: Seats) -> bool {
        staying.iter().count() + self.players().filter(|(_, p)| !p.is_person()).count() >= 2
    }

    fn rematch(&self, _: Options, staying: Seats) -> Options {
        let mut levels = self.players().filter_map(|(_, player)| player.bot);
        let bots = std::array::from_fn(|_| levels.next());
        let players = staying.iter().count() + bots.iter().flatten().count();
        let mode = match self.options.mode {
            // Those who chose to play again are not looking for strangers.
            Mode::Random => Mode::Private,
            Mode::Daily => Mode::Solo,
            mode => mode,
        };
        let (max_players, tally) = (players as u8, self.tally_so_far());
        Options { mode, max_players, bots, tally, day: None, score_to_beat: None, ..self.options }
    }

    fn snapshot(&self, deck: &Deck, viewer: Option<Seat>, context: &SnapshotContext) -> Event {
        Event::GameContext(Box::new(self.context(deck, viewer, context)))
    }

    fn presence(&self, seat: Seat, presence: Presence) -> Option<Event> {
        Some(Event::PlayerStatus {
            player_id: self.occupant(seat).map(|player| player.id),
            connected: presence == Presence::Present,
            gone: presence == Presence::Gone,
        })
    }

    fn closed_without_state(seed: String) -> Option<Event> {
        Some(Event::GameFinish {
            reason: FinishReason::Closed,
            ranking: Vec::new(),
            review: None,
            rated: false,
            tally: Default::default(),
            seed,
        })
    }

    fn bot_turn(&self, deck: &Deck) -> Option<BotTurn<BotView>> {
        self.awaited()
            .iter()
            .find_map(|seat| Some(self.turn_of_bot(seat, self.player(seat).bot?, deck)))
    }

    /// A weak one, so that nobody gains by staying away.
    fn stand_in(&self, deck: &Deck, seat: Seat) -> Option<BotTurn<BotView>> {
        Some(self.turn_of_bot(seat, BotLevel::Easy, deck))
    }

    fn judge_moves(&self, deck: &Deck, language: Language) -> Vec<JudgedMove> {
        self.judge_picks(deck, language)
    }

    fn think(deck: &Deck, view: &BotView, bot_seed: u64) -> Command {
        bot::think(deck, view, bot_seed)
    }
}
