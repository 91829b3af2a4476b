//! Who is on a team, and who of them is active.

use std::cmp::Reverse;

use super::kit::LeagueKit;
use super::numbers::TeamNumber;
use super::reasons::LeagueReason::{self, *};
use super::state::{League, Starter, Team};
use crate::games::baseball::rules::team::BallplayerId;

impl LeagueKit {
    pub(super) fn check_distinct(&self, ids: &[BallplayerId]) -> Result<(), LeagueReason> {
        for (place, &id) in ids.iter().enumerate() {
            self.find(id)?;
            if ids[..place].contains(&id) {
                return Err(NamedTwice { name: self.name(id) });
            }
        }
        Ok(())
    }
}

impl League {
    pub(super) fn active(&self, team: TeamNumber) -> &[BallplayerId] {
        let roster = &self.team(team).roster;
        &roster[..roster.len().min(self.terms.rules.active_players.into())]
    }

    /// That these are different players, and all the team's.
    pub(super) fn check_own(
        &self,
        team: TeamNumber,
        ids: &[BallplayerId],
        kit: &LeagueKit,
    ) -> Result<(), LeagueReason> {
        if let Some(&id) = ids.iter().find(|id| !self.team(team).roster.contains(id)) {
            return Err(NotOnTheTeam {
                name: kit.find(id)?.profile.name.clone(),
                team: kit.team_name(team),
            });
        }
        kit.check_distinct(ids)
    }

    /// Its roster once some have gone and others have come, if that is legal. A team that came
    /// to the league short may stay as short as it is.
    pub(super) fn roster_after(
        &self,
        team: TeamNumber,
        going: &[BallplayerId],
        coming: &[BallplayerId],
        kit: &LeagueKit,
    ) -> Result<Vec<BallplayerId>, LeagueReason> {
        self.check_own(team, going, kit)?;
        let (before, mut coming) = (&self.team(team).roster, coming.iter().copied());
        let stay_or_replace =
            |&id: &BallplayerId| if going.contains(&id) { coming.next() } else { Some(id) };
        let mut after = Vec::from_iter(before.iter().filter_map(stay_or_replace));
        after.extend(coming);
        let (name, most) = (kit.team_name(team), self.terms.most_players());
        if after.len() > most {
            return Err(RosterWouldBeFull { name, most });
        }
        let has_a_pitcher = after.iter().any(|&id| kit.player(id).is_pitcher());
        match self.is_no_shorter(&after, before, kit)
            && has_a_pitcher
            && after.len() > self.terms.batters()
        {
            true => Ok(after),
            false => Err(RosterLeftShort { name }),
        }
    }

    fn is_no_shorter(
        &self,
        players: &[BallplayerId],
        than: &[BallplayerId],
        kit: &LeagueKit,
    ) -> bool {
        let lacking = |players| self.terms.needs().lacking(&kit.jobs(players));
        lacking(players) <= lacking(than)
    }

    /// Offers, trades and orders that name one who has gone lose him.
    pub(super) fn change_roster(
        &mut self,
        team: TeamNumber,
        after: Vec<BallplayerId>,
        kit: &LeagueKit,
    ) {
        let Team { roster, orders, .. } = self.team_mut(team);
        let gone = Vec::from_iter(
            std::mem::replace(roster, after).into_iter().filter(|id| !roster.contains(id)),
        );
        for list in [&mut orders.rotation, &mut orders.not_to_use] {
            list.retain(|id| !gone.contains(id));
        }
        for lineup in [&mut orders.vs_left, &mut orders.vs_right] {
            lineup.retain(|Starter { ballplayer_id, .. }| !gone.contains(ballplayer_id));
        }
        orders.closer.take_if(|id| gone.contains(id));
        for trades in [&mut self.offers, &mut self.reversible_trades] {
            trades
                .retain(|trade| !trade.gives.iter().chain(&trade.gets).any(|id| gone.contains(id)));
        }
        if !self.has_manager(team) {
            self.choose_active(team, kit);
        }
    }

    pub(super) fn set_active(
        &mut self,
        team: TeamNumber,
        ids: &[BallplayerId],
        kit: &LeagueKit,
    ) -> Result<(), LeagueReason> {
        let count = self.active(team).len();
        if ids.len() != count {
            return Err(WrongActiveCount { count });
        }
        self.check_own(team, ids, kit)?;
        if !self.is_no_shorter(ids, &self.team(team).roster, kit) {
            return Err(RosterLeftShort { name: kit.team_name(team) });
        }
        self.team_mut(team).roster.sort_by_key(|id| !ids.contains(id));
        Ok(())
    }

    pub(super) fn choose_active(&mut self, team: TeamNumber, kit: &LeagueKit) {
        let active = self.best_active(&self.team(team).roster, kit);
        self.team_mut(team).roster.sort_by_key(|id| !active.contains(id));
    }

    /// Lets go of the least of those who can be spared, from whichever kind there are more of.
    pub(super) fn best_active(
        &self,
        roster: &[BallplayerId],
        kit: &LeagueKit,
    ) -> Vec<BallplayerId> {
        let mut active = roster.to_vec();
        active.sort_by_key(|&id| Reverse(kit.player(id).worth));
        while active.len() > usize::from(self.terms.rules.active_players) {
            let pitchers = active.iter().filter(|&&id| kit.player(id).is_pitcher()).count();
            let has_more_pitchers = 2 * pitchers >= active.len();
            let mut candidates = Vec::from_iter(active.iter().rev().copied());
            let catchers = active.iter().filter(|&&id| kit.player(id).is_catcher()).count();
            candidates.sort_by_key(|&id| {
                let player = kit.player(id);
                (player.is_pitcher() != has_more_pitchers, player.is_catcher() && catchers <= 2)
            });
            let without = |id: BallplayerId| {
                Vec::from_iter(active.iter().copied().filter(|&other| other != id))
            };
            let mut fewer = candidates.iter().map(|&id| without(id));
            active = fewer
                .find(|fewer| self.is_no_shorter(fewer, &active, kit))
                .unwrap_or_else(|| without(candidates[0]));
        }
        active
    }
}
