//! Turning the cards over, counting points, and ranking the players.

use super::deck::{Card, Contest};
use super::effect::Effect;
use super::event::{Event, FinishReason, Phase};
use super::state::{Play, Player, ScoredRound, Strategic};
use super::view::Standing;
use crate::rules::{Dice, Seat, Step, To};

pub const POINTS_FOR_BEATING: u16 = 10;
const POINTS_FOR_TYING: u16 = 5;

impl ScoredRound {
    /// Steals move adjusted points only, and all at once.
    pub fn points(&self, seat: Seat) -> u16 {
        let received = self.plays.iter().filter(|play| play.stolen_by.unwrap_or(play.seat) == seat);
        received.map(|play| play.adjusted_points).sum()
    }
}

#[derive(Clone, Copy)]
struct Shown {
    seat: Seat,
    card: Card,
    value: f64,
    timed_out: bool,
}

impl Strategic {
    pub(super) fn score_round(&mut self, step: &mut Step<Self>) {
        self.phase = Phase::RoundResult;
        let (deck, contest) = (step.kit, self.round().current);
        let active = self.active_where(|_| true);
        let show = |seat| {
            let (card, timed_out) = self.player_mut(seat).spend_pick(step.dice);
            Shown { seat, card, value: deck.value(card, contest.indicator), timed_out }
        };
        let shown: Vec<Shown> = active.iter().map(show).collect();
        let scored = ScoredRound {
            contest,
            actions: self.round().actions.clone(),
            plays: shown.iter().map(|own| self.judge(own, &shown, contest)).collect(),
        };
        for play in &scored.plays {
            let player = self.player_mut(play.seat);
            player.score += scored.points(play.seat);
            player.streak = play.streak;
        }
        self.history.push(scored);
        step.tell(To::Everyone, |language| {
            Event::RoundResult(self.show_result(self.round_number(), deck, language))
        });
    }

    fn judge(&self, own: &Shown, all: &[Shown], contest: Contest) -> Play {
        let rivals = || all.iter().filter(|other| other.seat != own.seat).map(|other| other.value);
        let points_against = |value| match value {
            _ if contest.beats(own.value, value) => POINTS_FOR_BEATING,
            _ if contest.beats(value, own.value) => 0,
            _ => POINTS_FOR_TYING,
        };
        let base_points = rivals().map(points_against).sum();
        let won = !rivals().any(|value| contest.beats(value, own.value));
        let streak = if won { self.player(own.seat).streak + 1 } else { 0 };

        let standing = || {
            let actions = self.round().actions.iter();
            actions.filter(|action| !action.cancelled && self.is_between_active_players(action))
        };
        let multiplier = match standing().find(|a| a.seat == own.seat).map(|a| a.effect) {
            Some(Effect::DoubleDown) => 2,
            Some(Effect::Streak) if won => streak.into(),
            _ => 1,
        };
        Play {
            seat: own.seat,
            card: own.card,
            timed_out: own.timed_out,
            base_points,
            adjusted_points: base_points * multiplier,
            stolen_by: standing().find(|a| a.effect == Effect::Steal(own.seat)).map(|a| a.seat),
            streak,
            by_stand_in: self.player(own.seat).turn.by_stand_in,
            passed_over: Vec::new(),
        }
    }

    /// Equal totals go by rounds won, and those who left come after those who stayed.
    pub(super) fn rank(&self, seat: Seat) -> u8 {
        let is_abandoned = self.finish_reason == Some(FinishReason::Abandoned);
        let merit = |seat| {
            let Player { active, score, .. } = *self.player(seat);
            (active || is_abandoned, score, self.breaks_ties.then(|| self.rounds_won(seat)))
        };
        1 + self.players().filter(|&(other, _)| merit(other) > merit(seat)).count() as u8
    }

    /// Best first. A game that never began ranks nobody.
    pub(super) fn ranking(&self) -> Vec<Standing> {
        let players = self.players().filter(|_| self.round.is_some());
        let mut ranking = Vec::from_iter(players.map(|(seat, player)| Standing {
            player_id: player.id,
            score: player.score,
            rounds_won: self.rounds_won(seat),
            rank: self.rank(seat),
        }));
        ranking.sort_by_key(|standing| standing.rank);
        ranking
    }
}

impl Player {
    /// Takes the picked card out of the hand, or a random one, and says whether it was random.
    fn spend_pick(&mut self, dice: &mut Dice) -> (Card, bool) {
        match self.turn.pick.take().and_then(|id| self.place_of(id)) {
            Some(place) => (self.hand.remove(place), false),
            None => (dice.draw(&mut self.hand), true),
        }
    }
}
