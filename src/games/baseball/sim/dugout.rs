//! Who is in uniform for each game, so that over a season everyone plays about his real share.
//!
//! Each game adds to what a player is owed, and whoever is owed most plays. A traded player is owed
//! games only while he is with the club.

use std::sync::Arc;

use super::playing_shares::{A_CLOSERS_SAVES, POSITIONS, shares_of_closing, shares_of_starts};
use crate::games::baseball::cards::{Club, ClubMember, Start, in_batting_order};
use crate::games::baseball::rules::team::{Ballplayer, Lineup, LineupId, Role, Slot, Team};
use crate::games::baseball::rules::terms::{Position, Side};

const BENCH: usize = 4;
/// The hardest to fill come first.
const FILLING_ORDER: [Position; 9] = {
    use Position::*;
    [
        Catcher,
        Shortstop,
        SecondBase,
        CenterField,
        ThirdBase,
        RightField,
        LeftField,
        FirstBase,
        DesignatedHitter,
    ]
};

pub struct Dugout<'a> {
    pub club: &'a Club,
    year: u16,
    /// By member.
    players: Vec<Player>,
}

struct Player {
    as_usual: Arc<Ballplayer>,
    /// On the days when the saves are his.
    as_closer: Arc<Ballplayer>,
    starts: [Quota; POSITIONS],
    on_the_bench: Quota,
    closing: Quota,
    games_since_his_start: u16,
}

#[derive(Clone, Copy)]
struct Quota {
    share: f64,
    owed: f64,
}

impl<'a> Dugout<'a> {
    /// `players` are the season's.
    pub fn new(club: &'a Club, year: u16, players: &[Arc<Ballplayer>]) -> Self {
        let bench_games: f64 = club.members.iter().map(ClubMember::bench_games).sum();
        let closing = shares_of_closing(club);
        let members = club.members.iter().zip(shares_of_starts(club)).zip(closing);
        let players = members.map(|((member, starts), closing)| {
            let quota = |share| Quota { share: member.over_a_season(share).min(1.0), owed: 0.0 };
            Player {
                as_usual: as_used(member, &players[member.player], Role::Reliever),
                as_closer: as_used(member, &players[member.player], Role::Closer),
                starts: starts.map(quota),
                on_the_bench: quota(BENCH as f64 * member.bench_games() / bench_games.max(1.0)),
                closing: Quota { share: closing, owed: 0.0 },
                games_since_his_start: u16::MAX,
            }
        });
        Self { club, year, players: players.collect() }
    }

    /// The team and lineup for its next game, which is this far through the season, from 0 to 1.
    /// With no such time, everyone who ever played for it is there. None if it has too few players.
    pub fn take_the_field(
        &mut self,
        side: Side,
        with_dh: bool,
        when: Option<f64>,
    ) -> Option<(Team, Lineup)> {
        let members = &self.club.members;
        let is_here = |member: usize| when.is_none_or(|when| members[member].spell.contains(&when));
        let present = Vec::from_iter((0..members.len()).filter(|&member| is_here(member)));
        for &member in &present {
            let player = &mut self.players[member];
            let spell = &members[member].spell;
            let of_his_share = if when.is_some() { 1.0 } else { spell.end - spell.start };
            for quota in player.starts.iter_mut().chain([&mut player.on_the_bench]) {
                quota.owed += quota.share * of_his_share;
            }
        }
        let pitcher = self.starting_pitcher(&present)?;
        let starts = in_batting_order(members, &self.batters(pitcher, with_dh, is_here)?, pitcher);

        let mut dressed = Vec::new();
        let mut slots = Vec::new();
        for start in starts {
            self.players[start.member].starts[start.position as usize].owed -= 1.0;
            if !dressed.contains(&start.member) {
                dressed.push(start.member);
            }
            let place = dressed.iter().position(|&member| member == start.member)?;
            slots.push(Slot { lineup_id: LineupId::new(side, place), position: start.position });
        }
        let sitting = present.into_iter().filter(|member| !dressed.contains(member));
        let (mut bullpen, mut bench): (Vec<_>, Vec<_>) =
            sitting.partition(|&one| members[one].is_pitcher);
        let owed = |one: usize| self.players[one].on_the_bench.owed;
        bench.sort_by(|&a, &b| owed(b).total_cmp(&owed(a)));
        for &member in bench.iter().take(BENCH) {
            self.players[member].on_the_bench.owed -= 1.0;
            dressed.push(member);
        }
        bullpen.retain(|&one| members[one].pitching.relief_games() > 0.0);
        let closer = self.closer(&bullpen);
        dressed.extend(bullpen);
        dressed.truncate(LineupId::MOST_A_SIDE);

        let in_uniform = |&member: &usize| match &self.players[member] {
            player if Some(member) == closer => player.as_closer.clone(),
            player => player.as_usual.clone(),
        };
        let team = Team {
            team_id: None,
            name: self.club.real.name.clone(),
            code: Some(self.club.real.code.clone()),
            season: Some(self.year),
            roster: dressed.iter().map(in_uniform).collect(),
        };
        Some((team, Lineup::new(&slots, with_dh, |_| "").ok()?))
    }

    /// He has sat three games, or as many as his real starts left room for.
    fn starting_pitcher(&mut self, present: &[usize]) -> Option<usize> {
        let claim = |member: usize| {
            let Player { starts: [quota, ..], games_since_his_start: sat, .. } =
                &self.players[member];
            let is_rested = *sat >= 3 || f64::from(*sat + 2) * quota.share > 1.0;
            (quota.share > 0.0, is_rested, quota.owed)
        };
        let pitchers = present.iter().copied().filter(|&one| self.club.members[one].is_pitcher);
        let chosen =
            pitchers.reduce(|best, other| if claim(other) > claim(best) { other } else { best })?;
        for (member, player) in self.players.iter_mut().enumerate() {
            let sat = &mut player.games_since_his_start;
            *sat = if member == chosen { 0 } else { sat.saturating_add(1) };
        }
        Some(chosen)
    }

    /// A position that nobody here played goes to whoever batted most.
    fn batters(
        &self,
        pitcher: usize,
        with_dh: bool,
        is_here: impl Fn(usize) -> bool,
    ) -> Option<Vec<Start>> {
        let members = &self.club.members;
        let mut batters: Vec<Start> = Vec::with_capacity(9);
        for position in FILLING_ORDER.into_iter().take(if with_dh { 9 } else { 8 }) {
            let is_free = |&member: &usize| {
                members[member].is_hitter
                    && (member != pitcher || position == Position::DesignatedHitter)
                    && batters.iter().all(|start| start.member != member)
            };
            let claim = |member: usize| match self.players[member].starts[position as usize] {
                Quota { share: 0.0, .. } => (is_here(member), false, members[member].batting.pa()),
                Quota { owed, .. } => (is_here(member), true, owed),
            };
            let free = (0..members.len()).filter(is_free).map(|member| (claim(member), member));
            let (_, member) = free.reduce(|best, other| if other > best { other } else { best })?;
            batters.push(Start { member, position });
        }
        Some(batters)
    }

    /// Those who saved games take turns, in proportion over the season. So one who stood in until a
    /// closer was traded here gives way to him.
    fn closer(&mut self, bullpen: &[usize]) -> Option<usize> {
        let mut closers = Vec::from_iter(
            bullpen.iter().copied().filter(|&one| self.players[one].closing.share > 0.0),
        );
        for &one in &closers {
            let quota = &mut self.players[one].closing;
            quota.owed += quota.share;
        }
        closers.sort_by(|&a, &b| {
            self.players[a].closing.owed.total_cmp(&self.players[b].closing.owed)
        });
        let most_owed = closers.pop().filter(|&one| self.players[one].closing.owed > 0.0);
        most_owed.inspect(|&chosen| self.players[chosen].closing.owed -= 1.0)
    }
}

/// A pitcher as this club's bullpen knew him: a bot calls on him as often as he relieved here.
fn as_used(member: &ClubMember, player: &Arc<Ballplayer>, role: Role) -> Arc<Ballplayer> {
    let mut player = player.clone();
    let is_needed = role == Role::Reliever || member.pitching.saves >= A_CLOSERS_SAVES;
    if let Some(mut pitching) = player.ratings.pitching.filter(|_| is_needed) {
        pitching.relief_games =
            member.over_a_season(member.pitching.relief_games()).min(90.0) as u8;
        pitching.role = role;
        if player.ratings.pitching != Some(pitching) {
            Arc::make_mut(&mut player).ratings.pitching = Some(pitching);
        }
    }
    player
}
