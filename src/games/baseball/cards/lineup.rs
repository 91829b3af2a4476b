//! Writing out a lineup card.

use pathfinding::prelude::{Matrix, kuhn_munkres};

use super::member::ClubMember;
use crate::games::baseball::rules::terms::Position;

/// A man who spent this share of a season at a position can be started there.
const KNOWS_THE_POSITION: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// An index into the club's members.
    pub member: usize,
    pub position: Position,
}

/// As many as can be of the most used batters, each where he played most. None if there are too
/// few hitters.
pub fn usual_batters(members: &[ClubMember], pitcher: usize, with_dh: bool) -> Option<Vec<Start>> {
    let positions = &Position::ALL[1..if with_dh { 10 } else { 9 }];
    let hitters = Vec::from_iter((0..members.len()).filter(|&one| members[one].is_hitter));
    let claim = |position: Position, member: usize| {
        let ClubMember { shares, batting, .. } = &members[member];
        let busier = hitters.iter().filter(|&&other| members[other].batting.pa() > batting.pa());
        let share = shares[position as usize];
        let is_dh = position == Position::DesignatedHitter;
        let must_start = busier.count() < positions.len() && (is_dh || share >= KNOWS_THE_POSITION);
        let fitness = match () {
            () if member == pitcher && !is_dh => -1000.0,
            () if share == 0.0 && !is_dh => -100.0,
            () => 5.0 * f64::from(must_start),
        };
        fitness + share.sqrt() + batting.pa() / 1000.0
    };
    let chosen =
        best_pairing(positions.len(), hitters.len(), |at, one| claim(positions[at], hitters[one]))?;
    let starts = chosen
        .into_iter()
        .zip(positions)
        .map(|(one, &position)| Start { member: hitters[one], position });
    let batters = Vec::from_iter(starts);
    let is_in_two_places =
        |start: &Start| start.member == pitcher && start.position.is_in_the_field();
    (!batters.iter().any(is_in_two_places)).then_some(batters)
}

/// With `pitcher` last.
pub fn in_batting_order(members: &[ClubMember], batters: &[Start], pitcher: usize) -> Vec<Start> {
    let suits = |place: usize, batter: usize| members[batters[batter].member].places[place];
    let order = best_pairing(batters.len(), batters.len(), suits).into_iter().flatten();
    let last = Start { member: pitcher, position: Position::Pitcher };
    order.map(|batter| batters[batter]).chain([last]).collect()
}

/// A different candidate for each job, with the highest sum of `worth(job, candidate)`.
pub fn best_pairing(
    jobs: usize,
    candidates: usize,
    worth: impl Fn(usize, usize) -> f64,
) -> Option<Vec<usize>> {
    let in_millionths = |(job, candidate)| (worth(job, candidate).clamp(-1e6, 1e6) * 1e6) as i64;
    (jobs <= candidates).then(|| kuhn_munkres(&Matrix::from_fn(jobs, candidates, in_millionths)).1)
}
