//! A play as a manager reports it from his own charts: whether it can be, and how it is scored.

mod outs;
mod reasons;
mod scoring;
mod sort;

pub use reasons::ReportReason;

use self::reasons::ReportReason::*;
use self::sort::Sort;
use super::{Finals, Spray, UnscoredPlay};
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::terms::{Base, Position};
use crate::games::baseball::rules::wire::{Fate, MOST_FIELDERS, Report};

/// What became of each man in the play, by where he began.
#[derive(Clone, Copy, Default)]
struct Fates([Option<Fate>; 4]);

/// `draw` picks the fielder of a batted ball that names none. Whether the play is legal does not
/// depend on him.
pub fn resolve(
    diamond: Diamond,
    report: &Report,
    draw: impl FnOnce(Spray) -> Position,
) -> Result<UnscoredPlay, ReportReason> {
    let sort = Sort::of(report)?;
    let fates = Fates::read(diamond, report, sort)?;
    let fielders = report.fielders.as_deref().unwrap_or_default();
    if fielders.len() > MOST_FIELDERS {
        return Err(TooManyFielders { most: MOST_FIELDERS });
    }
    if let Some(&position) =
        fielders.iter().chain(&report.error_by).find(|at| !at.is_in_the_field())
    {
        return Err(NotAFielder { position });
    }
    if diamond.board.outs.plus(fates.outs().count() as u8).0 > 3 {
        return Err(FourthOut);
    }
    sort.check(diamond.board, report, fates)?;

    let mut draft = UnscoredPlay::new(diamond, report.outcome);
    draft.reported = true;
    if let Some((trajectory, spray)) = sort.flight(report) {
        let muffed_by = report.error_by.filter(|_| sort == Sort::Error);
        let at = fielders.first().copied().or(muffed_by).unwrap_or_else(|| draw(spray));
        (draft.location, draft.trajectory) = (Some(at), Some(sort.trajectory_to(at, trajectory)));
    }
    for (from, to) in fates.safe() {
        draft.finals[from] = Some(to);
    }
    outs::make(diamond, &mut draft, sort, fates, fielders);
    check_the_bases(&mut draft)?;
    scoring::credit(diamond.board, &mut draft, sort, report)?;
    Ok(draft)
}

impl Fates {
    fn read(diamond: Diamond, report: &Report, sort: Sort) -> Result<Self, ReportReason> {
        let mut fates = Self::default();
        for runner in &report.runners {
            let base = runner.from;
            if diamond.board.runner(base).is_none() {
                return Err(NobodyThere { base });
            }
            if fates.0[base as usize].replace(runner.to).is_some() {
                return Err(ReportedTwice { base });
            }
            if matches!(runner.to, Fate::Safe(to) if to < base) {
                return Err(RanBackwards { base });
            }
        }
        for base in diamond.board.occupied().iter() {
            fates.0[base as usize].get_or_insert(Fate::Safe(base));
        }
        let usual = sort.batters_usual_fate(report.outcome, fates.outs().next().is_some());
        fates.0[0] = match (report.batter_to, usual) {
            (Some(_), None) => return Err(BatterStillUp { outcome: report.outcome }),
            (Some(Fate::Safe(Base::Plate)), _) => return Err(BatterNowhere),
            (given, usual) => given.or(usual),
        };
        Ok(fates)
    }

    fn batter(self) -> Option<Fate> {
        self.0[0]
    }

    /// Where those who are out began, lead runner first.
    fn outs(self) -> impl Iterator<Item = Base> {
        Finals::STARTS.into_iter().filter(move |&from| self.0[from as usize] == Some(Fate::Out))
    }

    /// Where the others began and ended, lead runner first.
    fn safe(self) -> impl Iterator<Item = (Base, Base)> {
        Finals::STARTS.into_iter().filter_map(move |from| match self.0[from as usize]? {
            Fate::Safe(to) => Some((from, to)),
            Fate::Out => None,
        })
    }

    fn runners_out(self) -> usize {
        self.outs().filter(|&from| from != Base::Plate).count()
    }

    /// The runners who gained a base, with how many.
    fn gains(self) -> impl Iterator<Item = (Base, u8)> {
        let runners = self.safe().filter(|&(from, to)| from != Base::Plate && to > from);
        runners.map(|(from, to)| (from, to as u8 - from as u8))
    }
}

fn check_the_bases(draft: &mut UnscoredPlay) -> Result<(), ReportReason> {
    if let Some(last) = draft.putouts.last().filter(|_| draft.outs_after().retire_the_side()) {
        match draft.finals.scorers().last() {
            // Nobody need say where men were left.
            None if collision(draft.finals).is_some()
                && draft.finals[Base::Plate] <= Some(Base::First) =>
            {
                draft.strand_runners();
            }
            None => {}
            Some(_) if !draft.ends_with_a_tag() => return Err(RunBeatsAForce),
            Some(from) if from < last.from_base => return Err(RunBehindTheLastOut),
            Some(_) => {}
        }
    }
    collision(draft.finals).map_or(Ok(()), Err)
}

fn collision(finals: Finals) -> Option<ReportReason> {
    let places = Vec::from_iter(Finals::STARTS.into_iter().filter_map(|from| finals[from]));
    places.array_windows().find_map(|&[ahead, behind]| match ahead {
        Base::Home => None,
        base if behind == base => Some(BaseShared { base }),
        base => (behind > base).then_some(RunnerPassed { base }),
    })
}
