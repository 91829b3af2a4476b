//! The bot's turn. A slow bot thinks on another thread, while its room goes on serving.

use tokio::task::{JoinError, JoinHandle};

use super::faults::Fault;
use super::live::Live;
use crate::rules::{Game, Input, Seat};

pub(super) struct BotJob<C>(Option<Job<C>>);

struct Job<C> {
    seat: Seat,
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
    pub fn start<G: Game<Command = C>>(&mut self, live: &Live<G>) -> Option<Input<C>> {
        let kit = live.table.kit.clone();
        let turn = live.table.game.bot_turn(&kit)?;
        let (seat, view) = (turn.seat, turn.view);
        let think = move || G::think(&kit, &view, rand::random());
        if !turn.slow {
            return Some(Input::Command { seat, command: think() });
        }
        let thinking = Some(tokio::task::spawn_blocking(think));
        self.0 = Some(Job { seat, as_of: (live.epoch, live.seq), thinking, command: None });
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
        let Job { seat, as_of, command, .. } = self.0.take_if(|job| job.command.is_some())?;
        let command = command?.map_err(Fault::while_("a bot thinking"));
        Some(match as_of == (live.epoch, live.seq) {
            true => BotAnswer::Move(command.map(|command| Input::Command { seat, command })),
            false => BotAnswer::Outdated,
        })
    }
}
