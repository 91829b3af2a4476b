//! What games do to players: rest, usage and injuries.

use super::Step;
use super::kit::{LeagueKit, PoolPlayer};
use super::log::Happening;
use super::numbers::TeamNumber;
use super::reasons::LeagueReason;
use super::report::TeamLines;
use super::state::{League, LeagueStatus};
use crate::games::baseball::cards::RealLine;
use crate::games::baseball::rules::rest::Work;
use crate::games::baseball::rules::team::{BallplayerId, Ratings};

/// Chances in 10,000 of being hurt in a game, for one who never missed one and one who missed them all.
const INJURY_CHANCES: [f64; 2] = [10.0, 150.0];
/// The bot rests a batter who is more than this share of the season ahead of his real use.
const PACE_SLACK: f64 = 0.03;

impl League {
    pub(super) fn ratings(&self, player: &PoolPlayer) -> Ratings {
        let mut ratings = player.profile.ratings.clone();
        for rerating in self.reratings.iter().filter(|rerating| rerating.ballplayer_id == player.id)
        {
            rerating.ratings.write_on(&mut ratings, rerating.position);
        }
        ratings
    }

    /// His use so far, as a share of his real use scaled to a season of so many games.
    pub(super) fn usage(&self, player: &PoolPlayer, games: u16) -> Option<f64> {
        let (real, his) = (player.profile.real.filter(|_| games > 0)?, self.condition(player.id));
        let share = |used: u16, really: u16| {
            f64::from(used) * f64::from(real.team_games)
                / f64::from(games)
                / f64::from(really.max(1))
        };
        let batting = player.is_hitter().then(|| share(his.pa, real.pa));
        let pitching = player.is_pitcher().then(|| share(his.batters_faced, real.batters_faced));
        batting.into_iter().chain(pitching).reduce(f64::max)
    }

    fn limits_use(&self) -> bool {
        self.terms.rules.usage && self.status == LeagueStatus::RegularSeason
    }

    pub(super) fn is_past(&self, percent: u16, player: &PoolPlayer, games: u16) -> bool {
        self.limits_use()
            && self.usage(player, games).is_some_and(|usage| 100.0 * usage >= f64::from(percent))
    }

    /// Whether, used as he has been, he would have to sit before a season of so many games is over.
    pub(super) fn is_ahead_of_his_pace(&self, player: &PoolPlayer, games: u16) -> bool {
        let played = (f64::from(self.week) - 0.5) / f64::from(self.terms.weeks.max(1));
        let allowed = f64::from(self.terms.rules.usage_percent) / 100.0;
        self.limits_use()
            && self
                .usage(player, games)
                .is_some_and(|usage| usage > allowed * (played + PACE_SLACK))
    }

    /// One of the team's games, or a day off. With no lines, nobody worked.
    pub(super) fn pass_a_game(&mut self, team: TeamNumber, lines: &TeamLines, kit: &LeagueKit) {
        let rules = self.terms.rest_rules();
        let traded_meanwhile =
            lines.pitchers().map(|(id, _)| id).filter(|id| !self.team(team).roster.contains(id));
        for id in Vec::from_iter(self.team(team).roster.iter().copied().chain(traded_meanwhile)) {
            let player = kit.player(id);
            let work = match lines.pitchers().enumerate().find(|(_, (pitcher, _))| *pitcher == id) {
                None => Work::Sat,
                Some((0, _)) => Work::Started,
                Some((_, (_, line))) => {
                    let endurance =
                        self.ratings(player).pitching.unwrap_or_default().relief_endurance;
                    Work::Relieved { batters_faced: line.batters_faced, endurance }
                }
            };
            let his = self.conditions.entry(id).or_default();
            his.injured_for = his.injured_for.saturating_sub(1);
            his.rest = his.rest.after(work, rules);
            his.games_since_start = match work {
                Work::Started => Some(0),
                _ => his.games_since_start.map(|games| games.saturating_add(1)),
            };
        }
    }

    /// `change` is given what he had used, and his use in the game.
    pub(super) fn count_use(&mut self, lines: &TeamLines, change: fn(u16, u16) -> u16) {
        for (id, line) in lines.batters() {
            let his = self.conditions.entry(id).or_default();
            his.pa = change(his.pa, line.pa);
        }
        for (id, line) in lines.pitchers() {
            let his = self.conditions.entry(id).or_default();
            his.batters_faced = change(his.batters_faced, line.batters_faced);
        }
    }

    /// At most one of those who played is hurt.
    pub(super) fn draw_injury(&mut self, team: TeamNumber, lines: &TeamLines, step: &mut Step) {
        if !(self.terms.rules.injuries && self.terms.auto_mode) {
            return;
        }
        let (kit, [least, most]) = (step.kit, INJURY_CHANCES);
        let mut left = f64::from(step.dice.roll(10_000));
        let hurt = lines.players().find(|&id| {
            left -= least + (most - least) * kit.player(id).profile.real.map_or(0.2, share_missed);
            left <= 0.0
        });
        if let Some(id) = hurt {
            let games = step.dice.roll(self.terms.rules.longest_injury.into()) as u8;
            self.injure(team, id, games, step);
        }
    }

    pub(super) fn report_injury(
        &mut self,
        team: TeamNumber,
        id: BallplayerId,
        games: u8,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let most = self.terms.rules.longest_injury;
        if !self.terms.rules.injuries || self.terms.auto_mode {
            return Err(LeagueReason::InjuriesNotReported);
        }
        if games > most {
            return Err(LeagueReason::TermOutOfRange {
                field: "games".into(),
                least: 0.0,
                most: most.into(),
            });
        }
        self.check_own(team, &[id], step.kit)?;
        self.injure(team, id, games, step);
        Ok(())
    }

    fn injure(
        &mut self,
        team: TeamNumber,
        ballplayer_id: BallplayerId,
        games: u8,
        step: &mut Step,
    ) {
        self.conditions.entry(ballplayer_id).or_default().injured_for = games;
        self.log(Happening::Injured { team, ballplayer_id, games }, step);
    }
}

/// A full season is every game for a batter, one in five for a starter, and two in five in relief.
fn share_missed(real: RealLine) -> f64 {
    let in_relief = real.games_pitched.saturating_sub(real.starts);
    let games =
        f64::from(real.games).max(5.0 * f64::from(real.starts) + 2.5 * f64::from(in_relief));
    (1.0 - games / f64::from(real.team_games.max(1))).max(0.0)
}
