//! Writing out a lineup card.

use super::arithmetic::ratio;
use super::member::ClubMember;
use super::statistics::BattingStats;
use crate::games::baseball::rules::terms::Position;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// An index into the club's members.
    pub member: usize,
    pub position: Position,
}

/// A lineup in batting order, with `pitcher` last. Each position goes to the hitter with the
/// highest `claim` to it; if none has one, to any. None if there are too few hitters.
pub fn pick_lineup(
    members: &[ClubMember],
    pitcher: usize,
    with_dh: bool,
    claim: impl Fn(usize, Position) -> Option<f64>,
) -> Option<Vec<Start>> {
    let mut batters: Vec<Start> = Vec::with_capacity(10);
    for position in FILLING_ORDER.into_iter().take(if with_dh { 9 } else { 8 }) {
        let is_free = |&member: &usize| {
            members[member].is_hitter
                && (member != pitcher || position == Position::DesignatedHitter)
                && batters.iter().all(|start| start.member != member)
        };
        let claims = (0..members.len()).filter(is_free).map(|member| {
            (member, claim(member, position).unwrap_or(members[member].batting.pa() - 1e6))
        });
        let (member, _) = claims.max_by(|a, b| a.1.total_cmp(&b.1))?;
        batters.push(Start { member, position });
    }
    let mut lineup = batting_order(members, batters);
    lineup.push(Start { member: pitcher, position: Position::Pitcher });
    Some(lineup)
}

/// The old rule of thumb: the best hitter third, power fourth, and men who get on ahead of them.
fn batting_order(members: &[ClubMember], mut batters: Vec<Start>) -> Vec<Start> {
    let overall = |line: &BattingStats| line.on_base() + line.slugging();
    let mut take_best = |score: &dyn Fn(&BattingStats) -> f64| {
        let score = |start: &Start| {
            let line = &members[start.member].batting;
            // A few good days do not earn a place at the top.
            score(line) * line.pa() / (line.pa() + 40.0)
        };
        let best =
            (0..batters.len()).max_by(|&a, &b| score(&batters[a]).total_cmp(&score(&batters[b])));
        best.map(|best| batters.remove(best))
    };
    let third = take_best(&overall);
    let fourth = take_best(&BattingStats::slugging);
    let first = take_best(&|line| line.on_base() + ratio(line.sb, line.pa()));
    let second = take_best(&BattingStats::on_base);
    let rest = std::iter::from_fn(|| take_best(&overall));
    [first, second, third, fourth].into_iter().flatten().chain(rest).collect()
}
