//! Who is in uniform for a game.
//!
//! The active players who can play, with a reserve of his kind for each who cannot, or for a
//! position that is empty. One who is hurt or used up is called on only for want of a catcher, a
//! rested pitcher or enough hitters: sooner than that, others play out of position.

use std::cmp::Reverse;

use super::jobs::Needs;
use super::kit::LeagueKit;
use super::numbers::TeamNumber;
use super::state::League;
use crate::games::baseball::rules::team::BallplayerId;

/// What keeps a player out, from the least reason to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Absence {
    None,
    Ordered,
    UsedUp,
    Injured,
    InAnotherGame,
}

/// How many more players a side needs, by each measure.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shortage {
    /// For everyone to be at a position that he knows.
    in_position: usize,
    vital: VitalShortage,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct VitalShortage {
    /// If any hitter may play anywhere but behind the plate.
    out_of_position: usize,
    rested_pitchers: usize,
    of_any_kind: usize,
}

struct Choice<'a> {
    league: &'a League,
    kit: &'a LeagueKit,
    active: &'a [BallplayerId],
    chosen: Vec<(Absence, BallplayerId)>,
}

impl League {
    pub(super) fn in_uniform(
        &self,
        team: TeamNumber,
        is_ai: bool,
        kit: &LeagueKit,
    ) -> Vec<BallplayerId> {
        let (active, games) = (self.active(team), self.games_of(team));
        let absence = |id: BallplayerId| match () {
            () if self.under_way.values().any(|game| game.in_uniform.contains(&id)) => {
                Absence::InAnotherGame
            }
            () if self.condition(id).injured_for > 0 => Absence::Injured,
            () if self.is_past(self.terms.rules.usage_percent, kit.player(id), games) => {
                Absence::UsedUp
            }
            () if is_ai && self.team(team).orders.not_to_use.contains(&id) => Absence::Ordered,
            () => Absence::None,
        };
        let everyone = self.team(team).roster.iter().map(|&id| (absence(id), id));
        let (chosen, mut others): (Vec<_>, Vec<_>) =
            everyone.partition(|(why, id)| *why == Absence::None && active.contains(id));
        others.sort_by_key(|&(why, id)| (why, Reverse(kit.player(id).worth)));

        let mut choice = Choice { league: self, kit, active, chosen };
        choice.fill_from(others);
        choice.spare_the_unfit();
        choice.cut_to_size();
        choice.ids().collect()
    }
}

impl Choice<'_> {
    fn fill_from(&mut self, others: Vec<(Absence, BallplayerId)>) {
        let mut shortage = self.shortage(None);
        for (why, id) in others {
            let is_of_his_kind =
                |other: &BallplayerId| self.is_pitcher(*other) == self.is_pitcher(id);
            let has_a_place = why == Absence::None
                && self.ids().filter(is_of_his_kind).count()
                    < self.active.iter().copied().filter(is_of_his_kind).count();
            if has_a_place || shortage != Shortage::default() {
                self.chosen.push((why, id));
                match self.shortage(None) {
                    less if has_a_place || less.vital != shortage.vital => shortage = less,
                    less if why < Absence::UsedUp && less != shortage => shortage = less,
                    _ => drop(self.chosen.pop()),
                }
            }
        }
    }

    /// One who was called on early may have been made needless by a later one.
    fn spare_the_unfit(&mut self) {
        for place in (0..self.chosen.len()).rev() {
            if self.chosen[place].0 >= Absence::UsedUp
                && self.shortage(Some(place)).vital == self.shortage(None).vital
            {
                self.chosen.remove(place);
            }
        }
    }

    fn cut_to_size(&mut self) {
        let is_spare = |this: &Self, place| this.shortage(Some(place)) == this.shortage(None);
        while self.chosen.len() > self.active.len()
            && let Some(place) = (0..self.chosen.len()).rfind(|&place| is_spare(self, place))
        {
            self.chosen.remove(place);
        }
    }

    /// Of those chosen, but for the one at the place `without`.
    fn shortage(&self, without: Option<usize>) -> Shortage {
        let mut players = Vec::from_iter(self.ids());
        without.map(|place| players.remove(place));
        let (terms, jobs) = (&self.league.terms, self.kit.jobs(&players));
        let one_side = Needs { pitchers: 1, ..terms.needs() };
        let is_rested = |id| self.is_pitcher(id) && self.league.condition(id).rest.is_rested();
        Shortage {
            in_position: one_side.lacking(&jobs),
            vital: VitalShortage {
                out_of_position: one_side.lacking_at_the_least(&jobs),
                rested_pitchers: usize::from(!players.iter().any(|&id| is_rested(id))),
                of_any_kind: (terms.batters() + 1).saturating_sub(players.len()),
            },
        }
    }

    fn ids(&self) -> impl Iterator<Item = BallplayerId> {
        self.chosen.iter().map(|&(_, id)| id)
    }

    fn is_pitcher(&self, id: BallplayerId) -> bool {
        self.kit.player(id).is_pitcher()
    }
}
