//! Adding up plays.

use std::ops::AddAssign;

use serde::Serialize;

use super::Played;
use super::base_running::{Rate, classify};
use super::bullpens::number;
use crate::games::baseball::rules::team::LineupId;
use crate::games::baseball::rules::terms::{Base, BySide, Outcome, Side};
use crate::games::baseball::rules::wire::{Credit, Play};

/// Declares a line of counts that can be added to another.
macro_rules! counts {
    ($(#[$meta:meta])* $name:ident { $($field:ident),* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
        pub struct $name {
            $(pub $field: u64),*
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                $(self.$field += other.$field;)*
            }
        }
    };
}

counts!(
    /// By a batter, or against a pitcher.
    Line { pa, ab, r, h, double, triple, hr, rbi, bb, ibb, hbp, so, sf, sh, sb, cs }
);
counts!(Workload { games, starts, outs, er, wins, losses, saves, complete_games });
counts!(Share { times, chances });
counts!(Mishaps { e, dp, wp, pb, bk });
counts!(Standing { wins, losses, runs, runs_allowed });
counts!(
    /// How often a state of bases and outs came up, and the runs from then to the inning's end.
    Expectancy { times, runs }
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub mishaps: Mishaps,
    pub teams: Vec<Standing>,
    /// By `ballplayer_id`.
    pub batting: Vec<Line>,
    pub allowed: Vec<Line>,
    pub workloads: Vec<Workload>,
    /// By outs, and then by `on_base_code`.
    pub expectancy: [[Expectancy; 8]; 3],
    /// By [`Rate`].
    pub base_running: [Share; Rate::ALL.len()],
}

impl Tally {
    pub fn new(teams: usize, players: usize) -> Self {
        Self {
            games: 0,
            mishaps: Mishaps::default(),
            teams: vec![Standing::default(); teams],
            batting: vec![Line::default(); players],
            allowed: vec![Line::default(); players],
            workloads: vec![Workload::default(); players],
            expectancy: Default::default(),
            base_running: Default::default(),
        }
    }

    pub fn add(&mut self, game: &Played) {
        let Some(last) = game.plays.last() else { return };
        let score = BySide { away: u64::from(last.away_score), home: u64::from(last.home_score) };
        self.games += 1;
        for side in Side::BOTH {
            let (runs, runs_allowed) = (score[side], score[side.other()]);
            let (wins, losses) = ((runs > runs_allowed).into(), (runs < runs_allowed).into());
            self.teams[game.fixture.teams[side]] += Standing { wins, losses, runs, runs_allowed };
        }

        let index =
            |id: LineupId| number(game.fixture.kit.ballplayer(id).expect("no name is typed here"));
        let none = Workload::default();
        let mut on_the_mound = BySide::<Option<LineupId>>::default();
        let mut pitchers_used = BySide::<u8>::default();
        for play in &game.plays {
            let previous = on_the_mound[play.half.fielding()].replace(play.pitcher_id);
            let is_new = previous != Some(play.pitcher_id);
            pitchers_used[play.half.fielding()] += u8::from(is_new);
            let (games, starts, outs) =
                (is_new.into(), previous.is_none().into(), play.outs_recorded.into());
            self.workloads[index(play.pitcher_id)] += Workload { games, starts, outs, ..none };
            self.add_play(play, index);
        }
        let mut credit = |pitcher: Option<LineupId>, work| {
            pitcher.into_iter().for_each(|id| self.workloads[index(id)] += work)
        };
        for side in Side::BOTH {
            credit(
                on_the_mound[side].filter(|_| pitchers_used[side] == 1),
                Workload { complete_games: 1, ..none },
            );
        }
        if let Some(decisions) = game.scorebook().decisions() {
            credit(Some(decisions.win), Workload { wins: 1, ..none });
            credit(Some(decisions.loss), Workload { losses: 1, ..none });
            credit(decisions.save, Workload { saves: 1, ..none });
        }

        // Later innings can end early, or begin with a runner.
        let halves = game.plays.chunk_by(|a, b| a.half == b.half);
        for half in halves.take_while(|half| half[0].inning < 9) {
            let mut runs = 0;
            for play in half.iter().rev() {
                runs += u64::from(play.runs_scored);
                let by_bases = &mut self.expectancy[usize::from(play.outs_before.0)];
                by_bases[usize::from(play.on_base_code.0)] += Expectancy { times: 1, runs };
            }
        }
    }

    fn add_play(&mut self, play: &Play, index: impl Fn(LineupId) -> usize) {
        let mut enter = |batter, pitcher, line| {
            self.batting[index(batter)] += line;
            self.allowed[index(pitcher)] += line;
        };
        let none = Line::default();
        if let Some(credit) = play.credit {
            enter(
                play.batter_id,
                play.pitcher_id,
                Line { rbi: play.rbi.into(), ..Line::of(credit) },
            );
        }
        for run in &play.runs {
            enter(run.runner_id, run.pitcher_id, Line { r: 1, ..none });
            self.workloads[index(run.pitcher_id)].er += u64::from(run.earned);
        }
        for run in &play.earned_after_all {
            self.workloads[index(run.pitcher_id)].er += 1;
        }
        let runners = [play.on_first_id, play.on_second_id, play.on_third_id];
        for (base, runner) in Base::BAGS.into_iter().zip(runners) {
            if let Some(runner) = runner.filter(|_| play.stolen_from.contains(base)) {
                enter(runner, play.pitcher_id, Line { sb: 1, ..none });
            }
        }
        if let Some(putout) = play.caught_stealing() {
            enter(putout.runner_id, play.pitcher_id, Line { cs: 1, ..none });
        }
        classify(play, |rate, happened| {
            self.base_running[rate as usize] += Share { times: happened.into(), chances: 1 };
        });
        self.mishaps += Mishaps {
            e: play.error_by.is_some().into(),
            dp: (play.outs_recorded == 2).into(),
            wp: (play.outcome == Outcome::WildPitch).into(),
            pb: (play.outcome == Outcome::PassedBall).into(),
            bk: (play.outcome == Outcome::Balk).into(),
        };
    }

    pub fn merge(mut self, other: Self) -> Self {
        fn add_each<T: AddAssign + Copy>(sums: &mut [T], more: &[T]) {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += *more);
        }
        self.games += other.games;
        self.mishaps += other.mishaps;
        add_each(&mut self.teams, &other.teams);
        add_each(&mut self.batting, &other.batting);
        add_each(&mut self.allowed, &other.allowed);
        add_each(&mut self.workloads, &other.workloads);
        add_each(&mut self.base_running, &other.base_running);
        add_each(self.expectancy.as_flattened_mut(), other.expectancy.as_flattened());
        self
    }

    pub fn totals(&self) -> Line {
        let mut totals = Line::default();
        self.batting.iter().for_each(|&line| totals += line);
        totals
    }
}

impl Share {
    /// None if it never came up.
    pub fn rate(self) -> Option<f64> {
        (self.chances > 0).then(|| self.times as f64 / self.chances as f64)
    }
}

impl Line {
    fn of(credit: Credit) -> Self {
        let turn = Self { pa: 1, ..Self::default() };
        let at_bat = Self { ab: 1, h: credit.is_hit().into(), ..turn };
        match credit {
            Credit::Double => Self { double: 1, ..at_bat },
            Credit::Triple => Self { triple: 1, ..at_bat },
            Credit::HomeRun => Self { hr: 1, ..at_bat },
            Credit::Strikeout => Self { so: 1, ..at_bat },
            Credit::Walk => Self { bb: 1, ..turn },
            Credit::IntentionalWalk => Self { bb: 1, ibb: 1, ..turn },
            Credit::HitByPitch => Self { hbp: 1, ..turn },
            Credit::SacrificeBunt => Self { sh: 1, ..turn },
            Credit::SacrificeFly => Self { sf: 1, ..turn },
            Credit::Interference => turn,
            _ => at_bat,
        }
    }
}
