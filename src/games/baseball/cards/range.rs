//! Range and arms, which are judgements: from plays made, from awards, and from where a man played.

use super::arithmetic::{nearest, ratio};
use super::glovework::Glovework;
use super::playing_time::post_of;
use super::statistics::Post;
use crate::games::baseball::rules::team::{Arm, Range};
use crate::games::baseball::rules::terms::Position;

/// The shares of a position's regulars who have range 1, at most 2, at most 3 and at most 4.
const AT_LEAST_THIS_GOOD: [f64; 4] = [0.10, 0.35, 0.70, 0.90];

/// What there is to say of one man at one position.
pub struct Candidate {
    pub work: Glovework,
    /// How much less often than usual a ball in play was a hit, with him there.
    pub hits_saved: f64,
    pub is_regular: bool,
}

/// Grades everyone who played a position against its regulars.
pub fn grade(position: Position, candidates: &[Candidate]) -> Vec<Range> {
    let figures = Vec::from_iter(candidates.iter().map(|one| one.by_the_figures(position)));
    let of_regulars = |all: &[f64]| {
        let regulars = all.iter().zip(candidates).filter(|(_, one)| one.is_regular);
        Vec::from_iter(regulars.map(|(&score, _)| score))
    };
    let usual = of_regulars(&figures);
    let mean = ratio(usual.iter().sum(), usual.len() as f64);
    let spread =
        ratio(usual.iter().map(|one| (one - mean).powi(2)).sum(), usual.len() as f64).sqrt();
    let scores = figures.iter().zip(candidates).map(|(figure, one)| {
        ratio(figure - mean, spread).clamp(-2.5, 2.5) + one.by_repute(position)
    });
    let scores = Vec::from_iter(scores);

    let mut ranked = of_regulars(&scores);
    ranked.sort_by(|a, b| b.total_cmp(a));
    let least = AT_LEAST_THIS_GOOD.map(|share| {
        let count = (share * ranked.len() as f64).round() as usize;
        count.checked_sub(1).map_or(f64::INFINITY, |last| ranked[last])
    });
    let range = |score: &f64| {
        Range::clamped(1 + least.iter().filter(|&least| score < least).count() as i32)
    };
    scores.iter().map(range).collect()
}

impl Candidate {
    fn by_the_figures(&self, position: Position) -> f64 {
        let plays = self.work.plays.edge(200.0);
        let own = match post_of(position) {
            // His assists are mostly throws, so they say no more than his arm does.
            Post::Catcher => 0.5 * arm_strength(&self.work, position),
            Post::Pitcher | Post::First => 9.0 * plays,
            _ => 15.0 * plays,
        };
        own + 25.0 * self.hits_saved
    }

    /// In standard deviations.
    fn by_repute(&self, position: Position) -> f64 {
        let work = &self.work;
        let awards = 2.2 * f64::from(work.has_this_years_gold_glove) + 0.7 * work.gold_gloves;
        // Managers put their best outfielders in centre, and nobody at a position that he cannot play.
        let in_centre = match position.is_outfield() {
            true => {
                work.share_at(Position::CenterField) - f64::from(position == Position::CenterField)
            }
            false => 0.0,
        };
        let is_stopgap = position != Position::Pitcher && work.time.iter().sum::<f64>() < 0.1;
        awards + in_centre - 0.6 * f64::from(is_stopgap)
    }
}

pub fn arm(work: &Glovework, position: Position) -> Arm {
    Arm::clamped(-nearest(arm_strength(work, position)))
}

/// In faces of a runner's d20.
fn arm_strength(work: &Glovework, position: Position) -> f64 {
    match post_of(position) {
        Post::Catcher if work.caught.expected > 0.0 => {
            20.0 * (work.caught.made - work.caught.expected) / (work.steal_attempts + 40.0)
        }
        Post::Catcher => 8.0 * work.assists.edge(60.0),
        // Runners stop testing a great arm, so assists alone undersell it. It is played in right.
        Post::Outfield => {
            let placed = 2.0 * work.share_at(Position::RightField)
                - 1.3 * work.share_at(Position::LeftField);
            7.0 * work.assists.edge(14.0) + placed * (work.time.iter().sum::<f64>() * 2.0).min(1.0)
        }
        _ => 0.0,
    }
}
