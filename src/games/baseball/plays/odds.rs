//! What can come of each action, and how likely it is.
//!
//! These go through the same functions as the dice do. They leave out the d20 for a wild pitch, and
//! count a rare play as the result that it replaces.

use super::at_bat::{self, SINGLE};
use super::outcome::plain;
use super::{Draft, chance, small_ball, x_check};
use crate::games::baseball::charts::{BuntResult, RangeResult};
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

pub fn of(diamond: Diamond, plays: Prospects) -> Odds {
    let plays = plays.into_iter();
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
struct Tally {
    sums: Vec<(Outcome, Option<Position>, u8, f64)>,
    /// Where each sum is in `sums`, from 1, by the same three things.
    places: [[[u8; 4]; 7]; Outcome::XCheck as usize],
    /// The fielder changes where runners go only on a ground ball, with a man past first.
    tells_infielders_apart: bool,
}

impl Tally {
    fn new(diamond: Diamond) -> Self {
        let tells_infielders_apart = diamond.board.occupied().iter().next() > Some(Base::First);
        Self { sums: Vec::with_capacity(64), places: Default::default(), tells_infielders_apart }
    }

    fn add(&mut self, Reading { outcome, location }: Reading, error_bases: u8, chance: f64) {
        if chance == 0.0 {
            return;
        }
        let location = location.filter(|_| self.tells_infielders_apart && is_ground_ball(outcome));
        let by_error = &mut self.places[outcome as usize][location.map_or(0, |at| at as usize + 1)];
        let place = &mut by_error[usize::from(error_bases)];
        if *place == 0 {
            self.sums.push((outcome, location, error_bases, 0.0));
            *place = self.sums.len() as u8;
        }
        self.sums[usize::from(*place - 1)].3 += chance;
    }

    fn play_out(self, diamond: Diamond) -> Prospects {
        let plays = self.sums.into_iter().map(|(outcome, location, error_bases, chance)| {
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
    let mut tally = Tally::new(diamond);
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
    let beats_the_throw = chance(x_check::speed(diamond));
    let mut by_bases = [0.0; 4];
    for (error, chance) in charts.error_chances(position, fielding.error) {
        by_bases[usize::from(error.bases())] += chance;
    }
    let mut faces = [0_u8; RangeResult::ALL.len()];
    for d20 in 1..=20 {
        faces[charts.range_result(position, fielding.range, d20) as usize] += 1;
    }
    let mut add = |result: RangeResult, share: f64| {
        let reading = Reading { outcome: result.outcome(), location: Some(position) };
        for (bases, error_share) in (0..).zip(by_bases) {
            tally.add(reading, bases, weight * share * error_share);
        }
    };
    for (&result, faces) in RangeResult::ALL.iter().zip(faces).filter(|&(_, faces)| faces > 0) {
        let mut share = chance(faces);
        if result == RangeResult::Speed {
            add(RangeResult::Si1, share * beats_the_throw);
            share *= 1.0 - beats_the_throw;
        }
        add(x_check::convert(diamond, position, result), share);
    }
}

fn bunt(diamond: Diamond, is_squeeze: bool) -> Prospects {
    let mut faces = [0; BuntResult::ALL.len()];
    for d20 in 1..=20 {
        faces[small_ball::bunt_result(diamond, is_squeeze, d20) as usize] += 1;
    }
    let play = |result| small_ball::bunt(diamond, is_squeeze, result, Position::Pitcher);
    let results = BuntResult::ALL.iter().zip(faces).filter(|&(_, faces)| faces > 0);
    results.map(|(&result, faces)| (chance(faces), play(result))).collect()
}

fn hit_and_run(diamond: Diamond) -> Prospects {
    let mut tally = Tally::new(diamond);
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
