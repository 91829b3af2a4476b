//! Who is in uniform for each game, so that over a season everyone plays about his real share.
//!
//! Each game adds to what a player is owed, and whoever is owed most plays.

use std::sync::Arc;

use crate::games::baseball::cards::{Club, ClubMember, pick_lineup};
use crate::games::baseball::rules::team::{Ballplayer, Lineup, LineupId, Role, Slot, Team};
use crate::games::baseball::rules::terms::{Position, Side};

const POSITIONS: usize = Position::DesignatedHitter as usize + 1;
const BENCH: usize = 4;
/// Where pitchers bat, the turns that a bot gives a player for each real game off the bench.
const PINCH_HITS: f64 = 0.5;
/// A game's turns at bat for the first in the order. Each place down gets a ninth of one less.
const LEADOFF_TURNS: f64 = 4.7;
/// About where in the order, from 0, someone bats who is not a regular.
const SUBSTITUTES_PLACE: usize = 5;

pub struct Dugout<'a> {
    pub club: &'a Club,
    year: u16,
    /// By member, as are the rest.
    players: Vec<Arc<Ballplayer>>,
    starts: Vec<[Quota; POSITIONS]>,
    on_the_bench: Vec<Quota>,
}

#[derive(Clone, Copy, Default)]
struct Quota {
    share: f64,
    owed: f64,
}

impl<'a> Dugout<'a> {
    /// `players` are the season's.
    pub fn new(club: &'a Club, year: u16, players: &[Arc<Ballplayer>]) -> Self {
        let quota = |share| Quota { share, owed: 0.0 };
        let bench_games: f64 = club.members.iter().map(ClubMember::bench_games).sum();
        let on_the_bench = club.members.iter().map(|member| {
            quota((BENCH as f64 * member.bench_games() / bench_games.max(1.0)).min(1.0))
        });
        Self {
            club,
            year,
            players: club
                .members
                .iter()
                .map(|member| as_used(member, &players[member.player]))
                .collect(),
            starts: shares_of_starts(club).into_iter().map(|shares| shares.map(quota)).collect(),
            on_the_bench: on_the_bench.collect(),
        }
    }

    /// The team and lineup for its next game, without the members who are `away`.
    /// None if too few are left.
    pub fn take_the_field(
        &mut self,
        side: Side,
        with_dh: bool,
        is_away: impl Fn(&ClubMember) -> bool,
    ) -> Option<(Team, Lineup)> {
        let members = &self.club.members;
        for quota in self.starts.iter_mut().flatten().chain(&mut self.on_the_bench) {
            quota.owed += quota.share;
        }
        let present = || (0..members.len()).filter(|&member| !is_away(&members[member]));
        let owed = |member: usize, position: Position| {
            let quota = self.starts[member][position as usize];
            (quota.share > 0.0).then_some(quota.owed)
        };
        let starters =
            present().filter_map(|member| Some((member, owed(member, Position::Pitcher)?)));
        let (pitcher, _) = starters.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let starts = pick_lineup(members, pitcher, with_dh, |member, position| {
            if is_away(&members[member]) { Some(f64::MIN) } else { owed(member, position) }
        })?;

        let mut dressed = Vec::new();
        let mut slots = Vec::new();
        for start in starts {
            self.starts[start.member][start.position as usize].owed -= 1.0;
            if !dressed.contains(&start.member) {
                dressed.push(start.member);
            }
            let place = dressed.iter().position(|&member| member == start.member)?;
            slots.push(Slot { lineup_id: LineupId::new(side, place), position: start.position });
        }
        let sitting = Vec::from_iter(present().filter(|member| !dressed.contains(member)));
        let (bullpen, mut bench): (Vec<_>, _) =
            sitting.into_iter().partition(|&one| members[one].is_pitcher);
        bench.sort_by(|&a, &b| self.on_the_bench[b].owed.total_cmp(&self.on_the_bench[a].owed));
        for &member in bench.iter().take(BENCH) {
            self.on_the_bench[member].owed -= 1.0;
            dressed.push(member);
        }
        dressed
            .extend(bullpen.into_iter().filter(|&one| members[one].pitching.relief_games() > 0.0));
        dressed.truncate(LineupId::MOST_A_SIDE);

        let team = Team {
            team_id: None,
            name: self.club.name.clone(),
            code: Some(self.club.code.clone()),
            season: Some(self.year),
            roster: dressed.iter().map(|&member| self.players[member].clone()).collect(),
        };
        Some((team, Lineup::new(&slots, with_dh, |_| "").ok()?))
    }
}

/// A pitcher as this club's bullpen knew him: a bot calls on him as often as he relieved here.
fn as_used(member: &ClubMember, player: &Arc<Ballplayer>) -> Arc<Ballplayer> {
    let mut player = player.clone();
    if let Some(mut pitching) = player.ratings.pitching {
        pitching.relief_games = member.pitching.relief_games() as u8;
        if pitching.role == Role::Starter || member.pitching.saves < 5.0 {
            pitching.role = Role::Reliever;
        }
        if player.ratings.pitching != Some(pitching) {
            Arc::make_mut(&mut player).ratings.pitching = Some(pitching);
        }
    }
    player
}

/// Each member's share of the starts at each position. A hitter's follow his time there, scaled
/// until they also agree with his turns at bat.
fn shares_of_starts(club: &Club) -> Vec<[f64; POSITIONS]> {
    let usual = club.usual_lineup(club.designated_hitter).unwrap_or_default();
    let starts = Vec::from_iter(club.members.iter().enumerate().map(|(index, member)| {
        let turns = if member.is_hitter { member.batting.pa() } else { 0.0 };
        let pinch_hits =
            if club.designated_hitter { 0.0 } else { PINCH_HITS * member.bench_games() };
        let place =
            usual.iter().position(|start| start.member == index).unwrap_or(SUBSTITUTES_PLACE);
        (turns - pinch_hits).max(0.3 * turns) / (LEADOFF_TURNS - place as f64 / 9.0)
    }));
    let mut shares = Vec::from_iter(club.members.iter().map(|member| {
        let mut shares = member.shares;
        shares[0] = if member.is_pitcher { member.pitching.starts } else { 0.0 };
        if !club.designated_hitter {
            shares[Position::DesignatedHitter as usize] = 0.0;
        }
        shares
    }));
    for _ in 0..20 {
        for (&starts, shares) in starts.iter().zip(&mut shares) {
            scale_to(starts, shares[1..].iter_mut().collect());
        }
        for position in 0..POSITIONS {
            scale_to(1.0, shares.iter_mut().map(|shares| &mut shares[position]).collect());
        }
    }
    shares
}

fn scale_to(total: f64, parts: Vec<&mut f64>) {
    let sum: f64 = parts.iter().map(|part| **part).sum();
    if sum > 0.0 {
        parts.into_iter().for_each(|part| *part *= total / sum);
    }
}
