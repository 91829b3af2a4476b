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

/// Settled plays with their chances, which add up to 1. A try for an extra base is still open.
pub type Prospects = Vec<(f64, Draft)>;

/// For an action that is allowed now. A steal has its own numbers, and is taken as a swing.
pub fn prospects(diamond: Diamond, action: Action) -> Prospects {
    match action {
        Action::Swing | Action::Steal => swing(diamond),
        Action::Bunt | Action::Squeeze => bunt(diamond, action == Action::Squeeze),
        Action::HitAndRun => hit_and_run(diamond),
    }
}

pub fn of(diamond: Diamond, plays: &Prospects) -> Odds {
    let lead = diamond.board.occupied().iter().next();
    let [mut hit, mut on_base, mut advance, mut double_play, mut run] = [0.0; 5];
    for (chance, play) in plays {
        let given = |holds| if holds { *chance } else { 0.0 };
        hit += given(play.credit.is_some_and(Credit::is_hit));
        on_base += given(play.finals[Base::Plate].is_some() && play.putouts.is_empty());
        advance += given(lead.is_some_and(|lead| play.finals[lead] > Some(lead)));
        double_play += given(play.putouts.len() > 1);
        run += given(play.runs() > 0);
    }
    Odds {
        hit: Some(rounded(hit)),
        on_base: Some(rounded(on_base)),
        advance: lead.map(|_| rounded(advance)),
        double_play: lead.map(|_| rounded(double_play)),
        run: Some(rounded(run)),
        ..Odds::default()
    }
}

fn rounded(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}

/// The outcomes that need no more dice.
const PLAIN: usize = Outcome::BallparkHomerun as usize;

/// Chances summed over all that moves the men alike, so that each kind of play is made once.
#[derive(Default)]
struct Tally {
    by_outcome: [f64; PLAIN],
    /// Ground balls A, B and C by their infielder, where he matters.
    by_infielder: [[f64; 6]; 3],
    /// He changes where runners go only with a man past first.
    tells_infielders_apart: bool,
    /// By the outcome that was spoiled, and then from one base to three.
    errors: [[f64; 3]; PLAIN],
}

impl Tally {
    fn new(diamond: Diamond) -> Self {
        let tells_infielders_apart = diamond.board.occupied().iter().next() > Some(Base::First);
        Self { tells_infielders_apart, ..Self::default() }
    }

    fn add(&mut self, Reading { outcome, location }: Reading, chance: f64) {
        *match location {
            Some(at) if self.tells_infielders_apart && is_ground_ball(outcome) => {
                let kind = outcome as usize - Outcome::GroundballA as usize;
                &mut self.by_infielder[kind][at as usize]
            }
            _ => &mut self.by_outcome[outcome as usize],
        } += chance;
    }

    fn add_errors(&mut self, result: RangeResult, chance: f64, by_bases: &[f64]) {
        // Whatever out an error spoils, everyone moves up alike.
        let spoiled = if result.is_hit() { result.outcome() } else { Outcome::Popout };
        for (sum, share) in self.errors[spoiled as usize].iter_mut().zip(by_bases) {
            *sum += chance * share;
        }
    }

    fn play_out(&self, diamond: Diamond, mut each: impl FnMut(f64, Draft)) {
        for (place, &outcome) in Outcome::ALL[..PLAIN].iter().enumerate() {
            let anyone = outcome.locations().last().copied();
            if self.by_outcome[place] > 0.0 {
                each(self.by_outcome[place], plain(diamond, outcome, anyone));
            }
            for (bases, chance) in (1..).zip(self.errors[place]) {
                if let Some(by) = anyone.filter(|_| chance > 0.0) {
                    each(chance, x_check::with_error(diamond, outcome, by, bases));
                }
            }
        }
        let ground_balls = [Outcome::GroundballA, Outcome::GroundballB, Outcome::GroundballC];
        for (outcome, chances) in ground_balls.into_iter().zip(self.by_infielder) {
            for (&at, chance) in Position::INFIELD.iter().zip(chances) {
                if chance > 0.0 {
                    each(chance, plain(diamond, outcome, Some(at)));
                }
            }
        }
    }
}

fn is_ground_ball(outcome: Outcome) -> bool {
    (Outcome::GroundballA..=Outcome::GroundballC).contains(&outcome)
}

/// Shares out a ground ball that names no fielder.
fn spread(reading: Reading, weight: f64, mut each: impl FnMut(Reading, f64)) {
    let is_unplaced = reading.location.is_none() && is_ground_ball(reading.outcome);
    match is_unplaced.then(|| at_bat::spray(reading.outcome)).flatten() {
        Some(spray) => {
            for (&at, share) in Position::INFIELD.iter().zip(spray) {
                each(Reading { location: Some(at), ..reading }, weight * f64::from(share) / 100.0);
            }
        }
        None => each(reading, weight),
    }
}

fn swing(diamond: Diamond) -> Prospects {
    let mut tally = Tally::new(diamond);
    let mut x_checks = [0.0; 9];
    for is_pitchers in [false, true] {
        let fatigue = at_bat::fatigue(diamond, is_pitchers);
        for (printed, chances) in diamond.grid(is_pitchers).chances() {
            let printed = at_bat::for_batter(diamond, printed, is_pitchers);
            spread(printed, chances / 216.0, |reading, weight| {
                let mut split = |needed, under, over| {
                    tally.add(under, weight * chance(needed));
                    tally.add(over, weight * (1.0 - chance(needed)));
                };
                let as_outcome = |outcome| Reading { outcome, ..reading };
                if let (Outcome::XCheck, Some(at)) = (reading.outcome, reading.location) {
                    x_checks[at as usize] += weight;
                } else if let Some((needed, under, over)) =
                    at_bat::ballpark(diamond, reading.outcome)
                {
                    split(needed, as_outcome(under), as_outcome(over));
                } else if let Some((_, needed)) = at_bat::single_risk(diamond, reading, fatigue) {
                    split(needed, SINGLE, reading);
                } else {
                    tally.add(reading, weight);
                }
            });
        }
    }
    for (&position, weight) in Position::FIELD.iter().zip(x_checks) {
        tally_x_check(diamond, position, weight, &mut tally);
    }
    let mut plays = Prospects::with_capacity(48);
    tally.play_out(diamond, |chance, draft| plays.push((chance, draft.settled())));
    plays
}

fn tally_x_check(diamond: Diamond, position: Position, weight: f64, tally: &mut Tally) {
    let (charts, fielding) = (diamond.charts(), diamond.fielding(position));
    let [clean, errors @ ..] = charts.error_chances(position, fielding.error);
    let mut add = |result: RangeResult, share: f64| {
        let reading = Reading { outcome: result.outcome(), location: Some(position) };
        tally.add(reading, weight * share * clean);
        tally.add_errors(result, weight * share, &errors);
    };
    for &(result, mut share) in charts.range_chances(position, fielding.range) {
        if result == RangeResult::Speed {
            let beats_the_throw = chance(x_check::speed(diamond));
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
    results.map(|(&result, faces)| (chance(faces), play(result).settled())).collect()
}

fn hit_and_run(diamond: Diamond) -> Prospects {
    let mut tally = Tally::new(diamond);
    for d20 in 1..=20 {
        let outcome = small_ball::hit_and_run_outcome(diamond, d20);
        let reading = Reading { outcome, location: None };
        spread(reading, chance(1), |reading, weight| tally.add(reading, weight));
    }
    let mut plays = Prospects::with_capacity(16);
    tally.play_out(diamond, |weight, mut draft| {
        small_ball::double_off(&mut draft);
        let Some(steal) = small_ball::stranded_steal(diamond, &draft) else {
            return plays.push((weight, draft.settled()));
        };
        for (is_safe, share) in [(true, chance(steal.safe)), (false, 1.0 - chance(steal.safe))] {
            let mut draft = draft.clone();
            steal.run(diamond, &mut draft, is_safe);
            plays.push((weight * share, draft.settled()));
        }
    });
    plays
}
