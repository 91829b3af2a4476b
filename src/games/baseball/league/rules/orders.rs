//! Standing orders, and the bot's choices where a manager has given none.

use std::cmp::Reverse;

use super::kit::{LeagueKit, PoolPlayer};
use super::numbers::TeamNumber;
use super::reasons::LeagueReason::{self, *};
use super::state::{League, Orders, Starter};
use crate::games::baseball::cards::best_pairing;
use crate::games::baseball::rules::team::{BallplayerId, Hand, Role};
use crate::games::baseball::rules::terms::Position;

const ROTATION: usize = 5;
/// Among those who really started so often, the best come first.
const A_REGULARS_STARTS: u16 = 20;
// In runs for 1,000 turns, as bats and gloves are.
const AS_ORDERED: f64 = 10_000.0;
const OUT_OF_POSITION: f64 = -1000.0;
const NOT_A_HITTER: f64 = -2000.0;
const DUE_A_DAY_OFF: f64 = -150.0;
/// For each real turn, so that a regular starts ahead of a man with a few good days.
const BEING_A_REGULAR: f64 = 0.06;

impl League {
    pub(super) fn set_orders(
        &mut self,
        team: TeamNumber,
        orders: &Orders,
        kit: &LeagueKit,
    ) -> Result<(), LeagueReason> {
        for lineup in
            [&orders.vs_left, &orders.vs_right].into_iter().filter(|lineup| !lineup.is_empty())
        {
            let is_filled = |at: &Position| lineup.iter().any(|starter| starter.position == *at);
            if lineup.len() != self.terms.batters()
                || !self.batting_positions().iter().all(is_filled)
            {
                return Err(UnfitOrdersLineup { batters: self.terms.batters() });
            }
            self.check_own(
                team,
                &Vec::from_iter(lineup.iter().map(|starter| starter.ballplayer_id)),
                kit,
            )?;
        }
        let pitchers = [&orders.rotation, orders.closer.as_slice()].concat();
        self.check_own(team, &pitchers, kit)?;
        if let Some(&id) = pitchers.iter().find(|&&id| !kit.player(id).is_pitcher()) {
            return Err(NotAPitcher { name: kit.name(id) });
        }
        self.check_own(team, &orders.not_to_use, kit)?;
        self.team_mut(team).orders = orders.clone();
        Ok(())
    }

    fn batting_positions(&self) -> &'static [Position] {
        &Position::ALL[1..=self.terms.batters()]
    }

    /// Those of `players` who are ordered to start, or else the five best regular starters.
    pub(super) fn rotation(
        &self,
        team: TeamNumber,
        players: &[BallplayerId],
        kit: &LeagueKit,
    ) -> Vec<BallplayerId> {
        let orders = &self.team(team).orders;
        let mut rotation =
            Vec::from_iter(orders.rotation.iter().copied().filter(|id| players.contains(id)));
        let size = if orders.rotation.is_empty() { ROTATION } else { orders.rotation.len() };
        let is_spare = |id: &&BallplayerId| !rotation.contains(id) && Some(**id) != orders.closer;
        let others = players
            .iter()
            .filter(is_spare)
            .map(|&id| kit.player(id))
            .filter(|player| player.is_pitcher());
        let mut others = Vec::from_iter(others);
        others.sort_by_key(|player| {
            let starts = player.profile.real.map(|real| real.starts.min(A_REGULARS_STARTS));
            Reverse((starts, player.is_starter(), player.worth))
        });
        rotation.extend(others.iter().map(|player| player.id).take(size - rotation.len()));
        rotation
    }

    pub(super) fn closer(
        &self,
        team: TeamNumber,
        players: &[BallplayerId],
        rotation: &[BallplayerId],
        kit: &LeagueKit,
    ) -> Option<BallplayerId> {
        let ordered = self.team(team).orders.closer.filter(|id| players.contains(id));
        let relievers =
            players.iter().filter(|id| !rotation.contains(id)).map(|&id| kit.player(id));
        let claim = |player: &PoolPlayer| {
            let is_closer = player.profile.ratings.pitching?.role == Role::Closer;
            let saves = player.profile.real.map_or(0, |real| real.saves);
            (is_closer || saves >= 3).then_some((saves, player.id))
        };
        ordered.or_else(|| Some(relievers.filter_map(claim).max()?.1))
    }

    /// The batters in order, from among `players`, as near to the team's orders as can be.
    pub(super) fn batters(
        &self,
        team: TeamNumber,
        players: &[BallplayerId],
        pitcher: Option<BallplayerId>,
        against: Hand,
        kit: &LeagueKit,
    ) -> Vec<Starter> {
        let Orders { vs_left, vs_right, .. } = &self.team(team).orders;
        let (ordered, positions) =
            (if against == Hand::Left { vs_left } else { vs_right }, self.batting_positions());
        let games = self.games_of(team);
        let claim = |position: Position, player: &PoolPlayer| {
            let is_dh = position == Position::DesignatedHitter;
            let counted_if = |is_so: bool, worth: f64| if is_so { worth } else { 0.0 };
            let regular =
                BEING_A_REGULAR * f64::from(player.profile.real.map_or(0, |real| real.pa));
            player.bat_against(against)
                + regular
                + counted_if(!is_dh, player.glove_at(position).unwrap_or(OUT_OF_POSITION))
                + counted_if(
                    ordered.contains(&Starter { ballplayer_id: player.id, position }),
                    AS_ORDERED,
                )
                + counted_if(!player.is_hitter(), NOT_A_HITTER)
                + counted_if(self.is_ahead_of_his_pace(player, games), DUE_A_DAY_OFF)
                + counted_if(Some(player.id) == pitcher && !is_dh, -10.0 * AS_ORDERED)
        };
        let claims = Vec::from_iter(
            players
                .iter()
                .map(|&id| Vec::from_iter(positions.iter().map(|&at| claim(at, kit.player(id))))),
        );
        let chosen = best_pairing(positions.len(), players.len(), |at, one| claims[one][at])
            .into_iter()
            .flatten();
        let mut batters = Vec::from_iter(
            chosen
                .zip(positions)
                .map(|(one, &position)| Starter { ballplayer_id: players[one], position }),
        );
        batters.sort_by_key(|starter| {
            let player = kit.player(starter.ballplayer_id);
            let as_ordered = ordered.iter().position(|other| other.position == starter.position);
            (
                as_ordered.unwrap_or(usize::MAX),
                player.usual_place.unwrap_or(6),
                -player.bat_against(against) as i32,
            )
        });
        batters
    }
}
