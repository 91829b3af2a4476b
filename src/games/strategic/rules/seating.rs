//! Joining, the host's controls, and leaving.

use super::command::TableChange;
use super::event::{Event, FinishReason, Phase};
use super::options::{Bots, Mode, Options};
use super::seating_reasons::CardSeatingReason as Reason;
use super::state::{Player, Strategic};
use crate::rules::{BotLevel, Departure, Person, PlayerId, Refusal, Seat, Step, To, pseudo};

/// As many as a table has seats, so that one is always free.
const BOT_NAMES: [&str; 4] = ["Gizmo", "Pixel", "Sprocket", "Turbo"];

const KICKS_REMEMBERED: usize = 8;

impl Strategic {
    pub(super) fn admit(
        &mut self,
        person: &Person,
        wanted: Option<Seat>,
        step: &mut Step<Self>,
    ) -> Result<Seat, Refusal> {
        if let Some(seat) = self.seat_of(person.player_id) {
            return Ok(seat);
        }
        if self.kicked.contains(&person.player_id) {
            return Err(Reason::RemovedByHost.into());
        }
        let is_free = |seat: &Seat| self.seats.get(seat.index()).is_some_and(Option::is_none);
        let seat = wanted.filter(is_free).unwrap_or(self.seat_for_newcomer()?);
        let bots = self.options.bots.into_iter().flatten();
        let pseudo = match self.options.mode {
            _ if !self.has_pseudo(&person.pseudo) => person.pseudo.clone(),
            // A stranger's name could not have been known.
            Mode::Random => format!("{} (2)", person.pseudo),
            // Nor could it by somebody who was sent to this seat.
            _ if wanted.is_some() => format!("{} ({})", person.pseudo, seat.0 + 1),
            _ => return Err(Reason::NameInUse.into()),
        };
        self.host.get_or_insert(seat);
        self.sit(seat, Player::new(person.player_id, pseudo, None), step);
        // The room's own bots sit last, so that they take no seat that a person expects.
        if self.players().count() + bots.clone().count() == usize::from(self.options.max_players) {
            for level in bots {
                self.sit_bot(self.seat_for_newcomer()?, level, step);
            }
        }
        Ok(seat)
    }

    pub(super) fn add_bot(
        &mut self,
        by: Seat,
        level: BotLevel,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        self.check_host(by)?;
        let seat = self.seat_for_newcomer()?;
        check_not_kept(seat, step)?;
        self.sit_bot(seat, level, step);
        Ok(())
    }

    pub(super) fn kick(
        &mut self,
        by: Seat,
        id: PlayerId,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        self.check_host(by)?;
        let Some(seat) = self.seat_of(id).filter(|&seat| seat != by) else {
            return Err(Reason::NobodyToRemove.into());
        };
        check_not_kept(seat, step)?;
        self.kicked.insert(0, id);
        self.kicked.truncate(KICKS_REMEMBERED);
        self.remove(seat, step);
        Ok(())
    }

    pub(super) fn set_table(
        &mut self,
        to: &TableChange,
        step: &mut Step<Self>,
    ) -> Result<(), Refusal> {
        self.check_host(self.seat_of(to.by).ok_or(Reason::HostOnly)?)?;
        if self.options.mode != Mode::Private || !step.kept().is_empty() {
            return Err(Reason::TableIsFixed.into());
        }
        let seated = self.players().count() as u8;
        if !(seated.max(2)..=4).contains(&to.max_players) {
            return Err(Reason::TooFewSeats { seated }.into());
        }
        let &TableChange { max_players, event_time_ms, select_time_ms, rated, public, .. } = to;
        self.options = Options {
            max_players,
            // A rematch's, which would have come with the last person. The host can add others.
            bots: Bots::default(),
            event_time_ms,
            select_time_ms,
            rated,
            public,
            bars_spectators: to.bars_spectators,
            ..self.options
        };
        self.seats.resize(self.seats.len().max(max_players.into()), None);
        step.change_kit(to.kit_hash.clone());
        Ok(())
    }

    pub(super) fn start_now(&mut self, by: Seat, step: &mut Step<Self>) -> Result<(), Refusal> {
        self.check_host(by)?;
        if self.players().count() < 2 {
            return Err(Reason::TooFewToStart.into());
        }
        if step.kept().iter().any(|seat| self.occupant(seat).is_none()) {
            return Err(Reason::SeatKeptForPlayer.into());
        }
        if let Some(away) = step.context.absent.iter().find_map(|seat| self.occupant(seat)) {
            return Err(Reason::PlayerAway { who: away.pseudo.clone() }.into());
        }
        self.start(step);
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat, step: &mut Step<Self>) -> Result<(), Refusal> {
        if self.phase == Phase::Finished {
            return Err(self.wrong_phase());
        }
        self.let_go(seat, None, step);
        Ok(())
    }

    /// `how` is nothing for somebody who has said that they leave.
    pub(super) fn let_go(&mut self, seat: Seat, how: Option<Departure>, step: &mut Step<Self>) {
        if self.is_decided() {
            return self.finish(FinishReason::Completed, step);
        }
        self.player_mut(seat).departure = how;
        self.remove(seat, step);
    }

    pub(super) fn offer_rematch(&self, seat: Seat, step: &mut Step<Self>) -> Result<(), Refusal> {
        self.expect_phase(Phase::Finished)?;
        step.offer_rematch(seat);
        step.tell(To::Everyone, |_| Event::RematchOffered { player_id: self.id(seat) });
        Ok(())
    }

    fn remove(&mut self, seat: Seat, step: &mut Step<Self>) {
        self.player_mut(seat).active = false;
        if self.phase == Phase::Waiting && self.host == Some(seat) {
            self.host = self.active_where(Player::is_person).iter().next();
        }
        step.tell(To::Everyone, |_| Event::PlayerLeave {
            player: self.player(seat).show(false),
            host_id: self.host_id(),
        });
        if self.phase == Phase::Waiting {
            self.seats[seat.index()] = None;
            step.unseat(seat);
        } else if self.active().count() < 2 || self.active_where(Player::is_person).is_empty() {
            let is_unseen = self.player(seat).departure == Some(Departure::Unseen);
            let reason = if is_unseen { FinishReason::Abandoned } else { FinishReason::LastPlayer };
            self.finish(reason, step);
        } else {
            self.end_phase_if_all_are_done(step);
        }
    }

    pub(super) fn free_seat(&self) -> Option<Seat> {
        let is_full = self.players().count() >= usize::from(self.options.max_players);
        self.seats
            .iter()
            .position(Option::is_none)
            .filter(|_| !is_full)
            .map(|index| Seat(index as u8))
    }

    pub(super) fn host_id(&self) -> Option<PlayerId> {
        self.host.map(|seat| self.id(seat))
    }

    fn seat_for_newcomer(&self) -> Result<Seat, Reason> {
        match self.phase {
            Phase::Waiting => self.free_seat().ok_or(Reason::SeatsTaken),
            Phase::Finished => Err(Reason::JoinedAfterTheEnd),
            _ => Err(Reason::JoinedTooLate),
        }
    }

    fn has_pseudo(&self, name: &str) -> bool {
        self.players().any(|(_, player)| pseudo::same(&player.pseudo, name))
    }

    fn check_host(&self, seat: Seat) -> Result<(), Refusal> {
        if self.host != Some(seat) {
            return Err(Reason::HostOnly.into());
        }
        self.expect_phase(Phase::Waiting)
    }

    fn sit_bot(&mut self, seat: Seat, level: BotLevel, step: &mut Step<Self>) {
        let name = BOT_NAMES.into_iter().find(|name| !self.has_pseudo(name));
        let name = name.expect("there are as many names as seats");
        let id = PlayerId(-1 - i64::from(seat.0));
        self.sit(seat, Player::new(id, name.to_owned(), Some(level)), step);
    }

    fn sit(&mut self, seat: Seat, player: Player, step: &mut Step<Self>) {
        self.seats[seat.index()] = Some(player);
        step.tell(To::Everyone, |_| Event::PlayerJoin {
            player: self.player(seat).show(true),
            host_id: self.host_id(),
        });
    }
}

fn check_not_kept(seat: Seat, step: &Step<Strategic>) -> Result<(), Reason> {
    if step.kept().contains(seat) { Err(Reason::SeatKeptForPlayer) } else { Ok(()) }
}
