//! What can come of each action, and how likely it is.
//!
//! These go through the same functions as the dice do. They leave out the d20 for a wild pitch, and
//! count a rare play as the result that it replaces.

use super::at_bat::{self, SINGLE, plain};
use super::{Draft, chance, small_ball, x_check};
use crate::games::baseball::charts::RangeResult;
use crate::games::baseball::diamond::Diamond;
use crate::games::baseball::team::Reading;
use crate::games::baseball::terms::{Action, Base, Outcome, Position};
use crate::games::baseball::wire::{Credit, Odds};

/// Plays with their chances, which add up to 1. A try for an extra base is still open in them.
pub type Prospects = Vec<(f64, Draft)>;

/// For an action that is allowed now. A steal has its own numbers, and is taken as a swing.
pub fn prospects(diamond: Diamond, action: Action) -> Prospects {
    match action {
        Action::Swing | Action::Steal => swing(diamond),
        Action::Bunt | Action::Squeeze => bunt(diamond, action == Action::Squeeze),
        Action::HitAndRun => hit_and_run(diamond),
    }
}

pub fn of(diamond: Diamond, action: Action) -> Odds {
    let plays = prospects(diamond, action).into_iter();
    let plays: Prospects = plays.map(|(chance, draft)| (chance, draft.settled())).collect();
    let share = |holds: &dyn Fn(&Draft) -> bool| {
        let chances = plays.iter().filter(|(_, draft)| holds(draft)).map(|(chance, _)| chance);
        rounded(chances.fold(0.0, |sum, chance| sum + chance))
    };
    let lead = diamond.board.occupied().iter().next();
    let reaches = |draft: &Draft| draft.finals[Base::Plate].is_some() && draft.putouts.is_empty();
    Odds {
        hit: Some(share(&|draft| draft.credit.is_some_and(Credit::is_hit))),
        on_base: Some(share(&reaches)),
        advance: lead.map(|lead| share(&|draft| draft.finals[lead] > Some(lead))),
        double_play: lead.map(|_| share(&|draft| draft.putouts.len() > 1)),
        run: Some(share(&|draft| draft.runs() > 0)),
        ..Odds::default()
    }
}

fn rounded(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}

/// Chances summed by outcome, fielder and the bases of an error, so that each is played out once.
#[derive(Default)]
struct Tally(Vec<((Reading, u8), f64)>);

impl Tally {
    fn add(&mut self, Reading { outcome, location }: Reading, error_bases: u8, chance: f64) {
        // Only on a ground ball does the fielder change where the runners go.
        let location = location.filter(|_| is_ground_ball(outcome));
        let key = (Reading { outcome, location }, error_bases);
        match self.0.iter_mut().find(|(other, _)| *other == key) {
            Some((_, sum)) => *sum += chance,
            None if chance > 0.0 => self.0.push((key, chance)),
            None => {}
        }
    }

    fn play_out(self, diamond: Diamond) -> Prospects {
        let plays =
            self.0.into_iter().map(|((Reading { outcome, location }, error_bases), chance)| {
                let draft = match (location.or(outcome.locations().last().copied()), error_bases) {
                    (Some(by), 1..) => x_check::with_error(diamond, outcome, by, error_bases),
                    (location, _) => plain(diamond, outcome, location),
                };
                (chance, draft)
            });
        plays.collect()
    }
}

fn is_ground_ball(outcome: Outcome) -> bool {
    (Outcome::GroundballA..=Outcome::GroundballC).contains(&outcome)
}

/// Shares out a ground ball that names no fielder.
fn spread(reading: Reading, weight: f64, mut each: impl FnMut(Reading, f64)) {
    match at_bat::spray(reading.outcome) {
        Some(spray) if reading.location.is_none() && is_ground_ball(reading.outcome) => {
            for (&at, share) in Position::INFIELD.iter().zip(spray) {
                each(Reading { location: Some(at), ..reading }, weight * f64::from(share) / 100.0);
            }
        }
        _ => each(reading, weight),
    }
}

fn swing(diamond: Diamond) -> Prospects {
    let mut tally = Tally::default();
    let mut x_checks = [0.0; 9];
    for is_pitchers in [false, true] {
        for (printed, chances) in diamond.grid(is_pitchers).chances() {
            let printed = at_bat::for_batter(diamond, printed, is_pitchers);
            spread(printed, chances / 216.0, |reading, weight| {
                let mut split = |needed, under, over| {
                    tally.add(under, 0, weight * chance(needed));
                    tally.add(over, 0, weight * (1.0 - chance(needed)));
                };
                let as_outcome = |outcome| Reading { outcome, ..reading };
                if let (Outcome::XCheck, Some(at)) = (reading.outcome, reading.location) {
                    x_checks[at as usize] += weight;
                } else if let Some((needed, under, over)) =
                    at_bat::ballpark(diamond, reading.outcome)
                {
                    split(needed, as_outcome(under), as_outcome(over));
                } else {
                    let risk = at_bat::single_risk(diamond, reading, is_pitchers);
                    split(risk.map_or(0, |(_, needed)| needed), SINGLE, reading);
                }
            });
        }
    }
    for (&position, weight) in Position::FIELD.iter().zip(x_checks) {
        tally_x_check(diamond, position, weight, &mut tally);
    }
    tally.play_out(diamond)
}

fn tally_x_check(diamond: Diamond, position: Position, weight: f64, tally: &mut Tally) {
    let (charts, fielding) = (diamond.charts(), diamond.fielding(position));
    let mut by_bases = [0.0; 4];
    for (error, chance) in charts.error_chances(position, fielding.error) {
        by_bases[usize::from(error.bases())] += chance;
    }
    let mut by_result = [0.0; RangeResult::ALL.len()];
    for d20 in 1..=20 {
        let result = charts.range_result(position, fielding.range, d20);
        let beaten_out =
            if result == RangeResult::Speed { chance(x_check::speed(diamond)) } else { 0.0 };
        by_result[RangeResult::Si1 as usize] += chance(1) * beaten_out;
        by_result[x_check::convert(diamond, position, result) as usize] +=
            chance(1) * (1.0 - beaten_out);
    }
    for (result, share) in RangeResult::ALL.iter().zip(by_result).filter(|&(_, share)| share > 0.0)
    {
        let reading = Reading { outcome: result.outcome(), location: Some(position) };
        for (bases, error_share) in (0..).zip(by_bases) {
            tally.add(reading, bases, weight * share * error_share);
        }
    }
}

fn bunt(diamond: Diamond, is_squeeze: bool) -> Prospects {
    let results = (1..=20).map(|d20| small_ball::bunt_result(diamond, is_squeeze, d20));
    let play = |result| small_ball::bunt(diamond, is_squeeze, result, Position::Pitcher);
    results.map(|result| (chance(1), play(result))).collect()
}

fn hit_and_run(diamond: Diamond) -> Prospects {
    let mut tally = Tally::default();
    for d20 in 1..=20 {
        let outcome = small_ball::hit_and_run_outcome(diamond, d20);
        let reading = Reading { outcome, location: None };
        spread(reading, chance(1), |reading, weight| tally.add(reading, 0, weight));
    }
    let mut plays = Prospects::new();
    for (weight, mut draft) in tally.play_out(diamond) {
        small_ball::double_off(&mut draft);
        let Some(steal) = small_ball::stranded_steal(diamond, &draft) else {
            plays.push((weight, draft));
            continue;
        };
        for (is_safe, share) in [(true, chance(steal.safe)), (false, 1.0 - chance(steal.safe))] {
            let mut draft = draft.clone();
            steal.run(diamond, &mut draft, is_safe);
            plays.push((weight * share, draft));
        }
    }
    plays
}
