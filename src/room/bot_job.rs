//! The bot's turn. A slow bot thinks on another thread, while its room goes on serving.

use tokio::task::{JoinError, JoinHandle};

use super::faults::Fault;
use super::live::Live;
use crate::rules::{BotTurn, Game, Input, Seat, Seats};

pub(super) struct BotJob<C>(Option<Job<C>>);

struct Job<C> {
    seat: Seat,
    is_stand_in: bool,
    /// The epoch and the `seq` of the view that it thinks about.
    as_of: (i64, u64),
    /// Until the actor takes it, to wait for it.
    thinking: Option<JoinHandle<C>>,
    command: Option<Result<C, JoinError>>,
}

pub(super) enum BotAnswer<C> {
    Move(Result<Input<C>, Fault>),
    /// The position changed meanwhile.
    Outdated,
}

impl<C> Default for BotJob<C> {
    fn default() -> Self {
        Self(None)
    }
}

impl<C: Send + 'static> BotJob<C> {
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    /// Gives a quick bot's move at once, and sets a slow one thinking.
    pub fn start<G: Game<Command = C>>(
        &mut self,
        live: &Live<G>,
        played_for: Seats,
    ) -> Option<Input<C>> {
        let (kit, turn) = (live.table.kit.clone(), next_turn(live, played_for)?);
        let (seat, view, is_stand_in) = (turn.seat, turn.view, played_for.contains(turn.seat));
        let think = move || G::think(&kit, &view, rand::random());
        if !turn.slow {
            return Some(input_of(seat, is_stand_in, think()));
        }
        let thinking = Some(tokio::task::spawn_blocking(think));
        self.0 =
            Some(Job { seat, is_stand_in, as_of: (live.epoch, live.seq), thinking, command: None });
        None
    }

    pub fn take_new_job(&mut self) -> Option<JoinHandle<C>> {
        self.0.as_mut()?.thinking.take()
    }

    pub fn finish(&mut self, command: Result<C, JoinError>) {
        if let Some(job) = &mut self.0 {
            job.command = Some(command);
        }
    }

    pub fn take_answer<G: Game>(&mut self, live: &Live<G>) -> Option<BotAnswer<C>> {
        let Job { seat, is_stand_in, as_of, command, .. } =
            self.0.take_if(|job| job.command.is_some())?;
        let command = command?.map_err(Fault::while_("a bot thinking"));
        Some(match as_of == (live.epoch, live.seq) {
            true => BotAnswer::Move(command.map(|command| input_of(seat, is_stand_in, command))),
            false => BotAnswer::Outdated,
        })
    }
}

/// That of one of the game's own bots, or else of one that stands in for a person.
pub(super) fn next_turn<G: Game>(live: &Live<G>, played_for: Seats) -> Option<BotTurn<G::BotView>> {
    let (game, kit) = (&live.table.game, &live.table.kit);
    let is_awaited = |&seat: &Seat| game.awaited().contains(seat);
    game.bot_turn(kit)
        .or_else(|| played_for.iter().filter(is_awaited).find_map(|seat| game.stand_in(kit, seat)))
}

fn input_of<C>(seat: Seat, is_stand_in: bool, command: C) -> Input<C> {
    if is_stand_in { Input::StandIn { seat, command } } else { Input::Command { seat, command } }
}
