//! How a club's starts were shared out.

use crate::games::baseball::cards::{Club, ClubMember};
use crate::games::baseball::rules::terms::Position;

pub const POSITIONS: usize = Position::DesignatedHitter as usize + 1;
/// With fewer saves than this, nobody called him a closer.
pub const A_CLOSERS_SAVES: f64 = 3.0;
/// The share of its wins that a club's closers save, if it has one for every game.
const WINS_SAVED: f64 = 0.45;
/// Where pitchers bat, the turns that a bot gives a player for each real game off the bench.
const PINCH_HITS: f64 = 0.5;
/// A game's turns at bat for the first in the order. Each place down gets a ninth of one less.
const LEADOFF_TURNS: f64 = 4.7;
/// About where in the order, from 0, someone bats who is not a regular.
const SUBSTITUTES_PLACE: usize = 5;

/// Each member's share of the starts at each position. A hitter's follow his time there, scaled
/// until they also agree with his turns at bat.
pub fn shares_of_starts(club: &Club) -> Vec<[f64; POSITIONS]> {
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

/// By member, the share of the games while he is there in which a save would be his. A club whose
/// closers saved few of its wins has none on some days.
pub fn shares_of_closing(club: &Club) -> Vec<f64> {
    let saves = |member: &ClubMember| Some(member.pitching.saves).filter(|&n| n >= A_CLOSERS_SAVES);
    // More than in proportion, since the main closer is the one who is often too tired for his turn.
    let weight =
        |member: &ClubMember| saves(member).map_or(0.0, |n| member.over_a_season(n).powf(1.5));
    let time_there = |member: &ClubMember| member.spell.end - member.spell.start;
    let all: f64 = club.members.iter().map(|member| weight(member) * time_there(member)).sum();
    let all_saves: f64 = club.members.iter().filter_map(saves).sum();
    let with_a_closer = (all_saves / (WINS_SAVED * club.real.wins).max(1.0)).min(1.0);
    club.members.iter().map(|member| with_a_closer * weight(member) / all.max(1.0)).collect()
}
