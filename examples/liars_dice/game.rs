//! The rules. Everyone rolls in secret, and then bids ever higher on what is under all the cups,
//! until somebody calls a bid a lie. Whoever was wrong loses a die, and the last with dice wins.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use rumpus::{
    BotTurn, Clock, Code, Departure, Ending, Finisher, Game, Person, Refusal, Results, RoomView,
    Seat, Seats, SnapshotContext, Status, Step,
};
use serde::{Deserialize, Serialize};

use crate::bot;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Bots included.
    pub players: u8,
    pub bots: u8,
    pub dice: u8,
    pub turn_seconds: u16,
    /// Whether it is in the list of games to watch.
    pub public: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { players: 2, bots: 0, dice: 5, turn_seconds: 30, public: false }
    }
}

#[derive(Serialize, Deserialize)]
pub struct LiarsDice {
    options: Options,
    pub players: BTreeMap<Seat, Player>,
    pub phase: Phase,
    turn: u32,
    to_move: Seat,
    pub bid: Option<(Seat, Bid)>,
    /// Who lost the last round, and how.
    loss: Option<(Seat, Loss)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Player {
    /// None for a bot.
    person: Option<Person>,
    pub cup: Vec<u8>,
    pub dice_left: u8,
    /// Once they are out, or have won.
    rank: Option<u8>,
    took_part: bool,
    has_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Bidding,
    Showing,
    Won,
    Closed,
}

/// That at least `count` dice show `face`. More dice are a higher bid, and then a higher face is.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Bid {
    pub count: u8,
    pub face: u8,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    FalseBid,
    WrongCall,
    TooSlow,
    Left,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Command {
    Bid(Bid),
    Call,
    Leave,
    Rematch,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "table")]
pub struct Snapshot {
    phase: Phase,
    turn: u32,
    to_move: Seat,
    seats: u8,
    players: Vec<PlayerView>,
    bid: Option<(Seat, Bid)>,
    loss: Option<(Seat, Loss)>,
    #[serde(flatten)]
    room: RoomView,
}

#[derive(Serialize)]
struct PlayerView {
    seat: Seat,
    pseudo: Option<String>,
    cup: Option<Vec<u8>>,
    dice_left: u8,
    rank: Option<u8>,
    has_left: bool,
}

impl LiarsDice {
    fn seats_where(&self, test: impl Fn(&Player) -> bool) -> Seats {
        self.players.iter().filter(|(_, player)| test(player)).map(|(&seat, _)| seat).collect()
    }

    fn people_with_dice(&self) -> Seats {
        self.seats_where(|player| player.person.is_some() && player.dice_left > 0)
    }

    fn player(&mut self, seat: Seat) -> &mut Player {
        self.players.get_mut(&seat).expect("the seat is taken")
    }

    fn sit(&mut self, person: Option<&Person>, kept: Option<Seat>) -> Seat {
        let mut seats = kept.into_iter().chain((0..6).map(Seat));
        let seat = seats.find(|seat| !self.players.contains_key(seat)).expect("a seat is free");
        let (person, dice_left) = (person.cloned(), self.options.dice);
        self.players.insert(seat, Player { person, dice_left, ..Player::default() });
        seat
    }

    fn is_full(&self) -> bool {
        self.players.len() >= usize::from(self.options.players - self.options.bots)
    }

    fn dice(&self) -> impl Iterator<Item = u8> {
        self.players.values().flat_map(|player| player.cup.iter().copied())
    }

    /// To the first who has dice, from `seat` on round the table.
    fn give_turn(&mut self, seat: Seat) {
        let seats = self.seats_where(|player| player.dice_left > 0);
        let next = seats.iter().find(|&next| next >= seat).or(seats.iter().next());
        self.to_move = next.expect("somebody has dice");
        self.turn += 1;
    }

    fn roll(&mut self, opener: Seat, step: &mut Step<Self>) {
        for player in self.players.values_mut() {
            player.cup = (0..player.dice_left).map(|_| step.dice.d6()).collect();
        }
        (self.phase, self.bid, self.loss) = (Phase::Bidding, None, None);
        self.give_turn(opener);
    }

    fn raise(&mut self, seat: Seat, bid: Bid) -> Result<(), Refusal> {
        if !(1..=6).contains(&bid.face) || !(1..=self.dice().count() as u8).contains(&bid.count) {
            return Err(Code::IllegalMove.because("The table has no such dice."));
        }
        if self.bid.is_some_and(|(_, last)| bid <= last) {
            return Err(Code::own("bid_too_low").because("Bid more dice, or a higher face."));
        }
        self.bid = Some((seat, bid));
        self.give_turn(Seat(seat.0 + 1));
        Ok(())
    }

    fn call(&mut self, seat: Seat) -> Result<(), Refusal> {
        let (bidder, bid) = self.bid.ok_or(Code::IllegalMove.because("Nobody has bid yet."))?;
        match self.dice().filter(|&face| face == bid.face).count() as u8 >= bid.count {
            true => self.lose(seat, Loss::WrongCall),
            false => self.lose(bidder, Loss::FalseBid),
        }
        Ok(())
    }

    /// Every round ends here and costs a die, so every game ends.
    fn lose(&mut self, seat: Seat, loss: Loss) {
        let in_game = self.seats_where(|player| player.dice_left > 0).len() as u8;
        let loser = self.player(seat);
        loser.dice_left = if loss == Loss::Left { 0 } else { loser.dice_left - 1 };
        loser.rank = (loser.dice_left == 0).then_some(in_game);
        let is_won = loser.rank == Some(2);
        (self.phase, self.loss) = (Phase::Showing, Some((seat, loss)));
        self.give_turn(seat);
        if is_won {
            self.phase = Phase::Won;
            self.player(self.to_move).rank = Some(1);
        }
    }

    fn leave(&mut self, seat: Seat, step: &mut Step<Self>) {
        if self.phase == Phase::Waiting {
            self.players.remove(&seat);
            return step.unseat(seat);
        }
        self.player(seat).has_left = true;
        if self.players[&seat].dice_left > 0 {
            self.lose(seat, Loss::Left);
        }
    }
}

impl Game for LiarsDice {
    const NAME: &str = "LIARS_DICE";
    const PLAYERS: RangeInclusive<u8> = 2..=6;

    type Kit = ();
    type Options = Options;
    type Command = Command;
    type Event = Snapshot;
    type Play = ();
    type BotView = bot::View;

    fn check_set_up(_: &(), options: &Options) -> Result<(), Refusal> {
        let Options { players, bots, dice, turn_seconds, .. } = *options;
        let fault = match () {
            _ if !Self::PLAYERS.contains(&players) => "`players` is 2 to 6.",
            _ if bots >= players => "`bots` must leave a seat for a person.",
            _ if !(1..=5).contains(&dice) => "`dice` is 1 to 5.",
            _ if !(5..=300).contains(&turn_seconds) => "`turn_seconds` is 5 to 300.",
            _ => return Ok(()),
        };
        Err(Code::InvalidRequest.because(fault))
    }

    fn open(_: &(), &options: &Options) -> Self {
        let (players, phase) = (BTreeMap::new(), Phase::Waiting);
        Self { options, players, phase, turn: 0, to_move: Seat(0), bid: None, loss: None }
    }

    fn join(
        &mut self,
        person: &Person,
        kept: Option<Seat>,
        _: &mut Step<Self>,
    ) -> Result<Seat, Refusal> {
        if self.phase != Phase::Waiting || self.is_full() {
            return Err(Code::RoomFull.because("Every seat is taken."));
        }
        Ok(self.sit(Some(person), kept))
    }

    fn command(
        &mut self,
        seat: Seat,
        command: &Command,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        let (is_over, is_due) = (self.status() == Status::Finished, self.awaited().contains(seat));
        match *command {
            Command::Bid(bid) if is_due => self.raise(seat, bid)?,
            Command::Call if is_due => self.call(seat)?,
            Command::Leave if !is_over && self.is_playing(seat) => self.leave(seat, step),
            Command::Rematch if is_over && self.is_playing(seat) => step.offer_rematch(seat),
            _ => return Err(Code::WrongPhase.because("It is not the time for that.")),
        }
        if matches!(command, Command::Bid(_) | Command::Call) {
            self.player(seat).took_part = true;
        }
        Ok(())
    }

    fn end(&mut self, _: Ending, _: &mut Step<Self>) {
        self.phase = Phase::Closed;
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Bidding | Phase::Showing => Status::Active,
            Phase::Won | Phase::Closed => Status::Finished,
        }
    }

    fn awaited(&self) -> Seats {
        (self.phase == Phase::Bidding).then_some(self.to_move).into_iter().collect()
    }

    fn snapshot(&self, _: &(), viewer: Option<Seat>, context: &SnapshotContext) -> Snapshot {
        let view = |(&seat, player): (&Seat, &Player)| PlayerView {
            seat,
            pseudo: player.person.as_ref().map(|person| person.pseudo.clone()),
            cup: (viewer == Some(seat) || self.phase != Phase::Bidding).then(|| player.cup.clone()),
            dice_left: player.dice_left,
            rank: player.rank,
            has_left: player.has_left,
        };
        let Self { phase, turn, to_move, bid, loss, options, .. } = *self;
        let (players, room) = (self.players.iter().map(view).collect(), context.room());
        Snapshot { phase, turn, to_move, seats: options.players, players, bid, loss, room }
    }

    fn results(&self) -> Option<Results> {
        let finisher = |player: &Player| Finisher {
            player_id: player.person.as_ref().map(|person| person.player_id),
            took_part: player.took_part,
            score: player.dice_left.into(),
            rank: player.rank.expect("everyone has a rank once the game is won"),
        };
        (self.phase == Phase::Won).then(|| Results {
            was_assisted: false,
            was_given_up: matches!(self.loss, Some((_, Loss::TooSlow | Loss::Left))),
            finishers: self.players.values().map(finisher).collect(),
        })
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn clock(&self) -> Option<Clock> {
        let to_think = Duration::from_secs(self.options.turn_seconds.into());
        match self.phase {
            // A clock, so that the game does not start while somebody is away.
            Phase::Waiting if self.is_full() => Some(Clock::pause(self.turn, Duration::ZERO)),
            Phase::Bidding => Some(Clock::thinking(self.turn, to_think)),
            Phase::Showing => Some(Clock::pause(self.turn, Duration::from_secs(5))),
            _ => None,
        }
    }

    fn timeout(&mut self, step: &mut Step<Self>) {
        match self.phase {
            Phase::Waiting => {
                (0..self.options.bots).for_each(|_| _ = self.sit(None, None));
                let opener = self.players.keys().nth(step.dice.index(self.players.len()));
                self.roll(*opener.expect("the index is a player's"), step);
            }
            Phase::Bidding => self.lose(self.to_move, Loss::TooSlow),
            _ => self.roll(self.to_move, step),
        }
    }

    fn bot_turn(&self, kit: &()) -> Option<BotTurn<bot::View>> {
        self.stand_in(kit, self.awaited().iter().find(|seat| self.players[seat].person.is_none())?)
    }

    fn stand_in(&self, _: &(), seat: Seat) -> Option<BotTurn<bot::View>> {
        let cup = self.players[&seat].cup.clone();
        let hidden = (self.dice().count() - cup.len()) as u8;
        let view = bot::View { cup, hidden, bid: self.bid.map(|(_, bid)| bid) };
        Some(BotTurn { seat, view, delay: Duration::from_millis(1500), slow: false })
    }

    fn think(_: &(), view: &bot::View, bot_seed: u64) -> Command {
        bot::think(view, bot_seed)
    }

    fn runs_unattended(&self) -> bool {
        self.status() == Status::Active && self.people_with_dice().is_empty()
    }

    fn can_lose_seat(&self, seat: Seat) -> bool {
        let people = self.people_with_dice();
        // Bots do not mind waiting.
        let keeps_others_waiting = self.status() == Status::Active && people.len() > 1;
        people.contains(seat) && (self.phase == Phase::Waiting || keeps_others_waiting)
    }

    fn depart(&mut self, seat: Seat, how: Departure, step: &mut Step<Self>) {
        self.player(seat).took_part &= how != Departure::Unseen;
        self.leave(seat, step);
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.players.get(&seat).is_some_and(|player| !player.has_left)
    }

    fn can_rematch(&self, staying: Seats) -> bool {
        staying.len() as u8 + self.options.bots >= 2
    }

    fn rematch(&self, options: Options, staying: Seats) -> Options {
        Options { players: staying.len() as u8 + options.bots, ..options }
    }

    fn is_public(&self) -> bool {
        self.options.public
    }
}
