//! What can come of each action, and how likely it is.
//!
//! These go through the same functions as the dice do. They leave out the d20 for a wild pitch, and
//! count a rare play as the result that it replaces.

use super::at_bat::{self, SINGLE};
use super::outcome::plain;
use super::playbook::{GROUND_BALLS, Playbook, SPOILED, Swings, THROWS_TO_THIRD};
use super::{Prospect, Upshot, chance, small_ball, x_check};
use crate::games::baseball::rules::charts::{BuntResult, RangeResult};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::team::Reading;
use crate::games::baseball::rules::terms::{Action, Base, Outcome, Position};
use crate::games::baseball::rules::wire::{Credit, Odds};

/// Each play that can come of an action that is allowed now, with chances that add up to 1.
/// A steal has its own numbers, and is taken as a swing.
pub fn prospects(diamond: Diamond, action: Action, each: impl FnMut(f64, &Prospect)) {
    match action {
        Action::Swing | Action::Steal => swing(diamond).play_out(diamond, each),
        Action::Bunt | Action::Squeeze => bunt(diamond, action == Action::Squeeze, each),
        Action::HitAndRun => hit_and_run(diamond, each),
    }
}

/// The sums behind an action's [`Odds`].
#[derive(Default)]
pub struct Shares {
    lead_runner: Option<Base>,
    hit: f64,
    on_base: f64,
    advance: f64,
    double_play: f64,
    run: f64,
}

impl Shares {
    pub fn new(diamond: Diamond) -> Self {
        Self { lead_runner: diamond.board.occupied().iter().next(), ..Self::default() }
    }

    pub fn add(&mut self, chance: f64, play: Upshot) {
        let given = |holds: bool| chance * f64::from(holds);
        self.hit += given(play.credit.is_some_and(Credit::is_hit));
        self.on_base += given(play.finals[Base::Plate].is_some() && play.outs_made == 0);
        self.advance += given(self.lead_runner.is_some_and(|lead| play.finals[lead] > Some(lead)));
        self.double_play += given(play.outs_made > 1);
        self.run += given(play.runs > 0);
    }

    pub fn odds(self) -> Odds {
        let rounded = |chance: f64| Some((chance * 1000.0).round() / 1000.0);
        Odds {
            hit: rounded(self.hit),
            on_base: rounded(self.on_base),
            advance: self.lead_runner.and(rounded(self.advance)),
            double_play: self.lead_runner.and(rounded(self.double_play)),
            run: rounded(self.run),
            ..Odds::default()
        }
    }
}

/// The chance of each kind of swing.
struct Tally {
    chances: Swings<f64>,
    /// The infielder changes where runners go only with a man past first.
    tells_infielders_apart: bool,
    /// The outfielder matters only to a man who may try for third.
    tells_outfielders_apart: bool,
}

impl Tally {
    fn new(diamond: Diamond) -> Self {
        let occupied = diamond.board.occupied();
        Self {
            chances: Swings::default(),
            tells_infielders_apart: occupied.iter().next() > Some(Base::First),
            tells_outfielders_apart: occupied.iter().any(|base| base < Base::Third),
        }
    }

    fn add(&mut self, Reading { outcome, location }: Reading, chance: f64) {
        let among = |kinds: [Outcome; 3]| kinds.iter().position(|&kind| kind == outcome);
        if let Some(at) = location.filter(|_| self.tells_infielders_apart)
            && let Some(kind) = among(GROUND_BALLS)
        {
            self.chances.ground_balls[kind][at as usize] += chance;
        } else if let Some(kind) = among(THROWS_TO_THIRD).filter(|_| self.tells_outfielders_apart) {
            let spray = at_bat::spray(outcome).unwrap_or_default();
            for (sum, &at) in self.chances.throws_to_third[kind].iter_mut().zip(Position::OUTFIELD)
            {
                let drawn = f64::from(spray[at as usize]) / 100.0;
                *sum += chance * location.map_or(drawn, |named| f64::from(named == at));
            }
        } else {
            self.chances.plain[outcome as usize] += chance;
        }
    }

    fn add_errors(&mut self, outcome: Outcome, chance: f64, by_bases: [f64; 3]) {
        let kind = SPOILED.iter().position(|&hit| hit == outcome).unwrap_or(0);
        for (sum, share) in self.chances.errors[kind].iter_mut().zip(by_bases) {
            *sum += chance * share;
        }
    }

    fn play_out(&self, diamond: Diamond, mut each: impl FnMut(f64, &Prospect)) {
        let mut pair = |chances: &[f64], plays: &[Prospect]| {
            let possible = chances.iter().zip(plays).filter(|&(&chance, _)| chance > 0.0);
            possible.for_each(|(&chance, play)| each(chance, play));
        };
        let (chances, plays) = (&self.chances, &Playbook::of(diamond).swings);
        pair(&chances.plain, &plays.plain);
        pair(chances.ground_balls.as_flattened(), plays.ground_balls.as_flattened());
        pair(chances.throws_to_third.as_flattened(), plays.throws_to_third.as_flattened());
        pair(chances.errors.as_flattened(), plays.errors.as_flattened());
    }
}

/// Shares out a ground ball that names no fielder.
fn spread(reading: Reading, weight: f64, mut each: impl FnMut(Reading, f64)) {
    let is_unplaced = reading.location.is_none() && GROUND_BALLS.contains(&reading.outcome);
    match is_unplaced.then(|| at_bat::spray(reading.outcome)).flatten() {
        Some(spray) => {
            for (&at, share) in Position::INFIELD.iter().zip(spray) {
                each(Reading { location: Some(at), ..reading }, weight * f64::from(share) / 100.0);
            }
        }
        None => each(reading, weight),
    }
}

fn swing(diamond: Diamond) -> Tally {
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
    tally
}

fn tally_x_check(diamond: Diamond, position: Position, weight: f64, tally: &mut Tally) {
    let (charts, fielding) = (diamond.charts(), diamond.fielding(position));
    let [clean, errors @ ..] = charts.error_chances(position, fielding.error);
    let mut add = |result: RangeResult, share: f64| {
        let outcome = result.outcome();
        tally.add(Reading { outcome, location: Some(position) }, weight * share * clean);
        tally.add_errors(outcome, weight * share, errors);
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

fn bunt(diamond: Diamond, is_squeeze: bool, mut each: impl FnMut(f64, &Prospect)) {
    let mut faces = [0; BuntResult::ALL.len()];
    for d20 in 1..=20 {
        faces[small_ball::bunt_result(diamond, is_squeeze, d20) as usize] += 1;
    }
    for (faces, play) in
        faces.into_iter().zip(&Playbook::of(diamond).bunts[usize::from(is_squeeze)])
    {
        each(chance(faces), play);
    }
}

/// It is like a swing, but for what a line drive or a miss does to the runner.
fn hit_and_run(diamond: Diamond, mut each: impl FnMut(f64, &Prospect)) {
    let mut tally = Tally::new(diamond);
    for d20 in 1..=20 {
        let outcome = small_ball::hit_and_run_outcome(diamond, d20);
        spread(Reading { outcome, location: None }, chance(1), |reading, weight| {
            tally.add(reading, weight);
        });
    }
    let mut take = |outcome: Outcome| std::mem::take(&mut tally.chances.plain[outcome as usize]);

    let mut line_drive = plain(diamond, Outcome::Lineout, Some(Position::Shortstop));
    small_ball::double_off(diamond, &mut line_drive);
    each(take(Outcome::Lineout), &Prospect::of(&line_drive));

    let miss = plain(diamond, Outcome::Strikeout, None);
    if let Some(steal) = small_ball::stranded_steal(diamond, &miss) {
        let weight = take(Outcome::Strikeout);
        for (is_safe, share) in [(true, chance(steal.safe)), (false, 1.0 - chance(steal.safe))] {
            let mut draft = miss.clone();
            small_ball::run_on_a_miss(diamond, &mut draft, steal, is_safe);
            each(weight * share, &Prospect::of(&draft));
        }
    }
    tally.play_out(diamond, each);
}
