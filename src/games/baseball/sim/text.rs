//! A simulation's results for a person to read, beside the real ones.

use std::cmp::Reverse;
use std::io::{Result, Write};

use super::fixtures::{Entrant, Simulation};
use super::tally::{Line, Tally};
use crate::games::baseball::cards::statistics::{BattingStats, PitchingStats, Stint};

const LEADERS: usize = 5;
/// A rate's leader needs this many turns at bat, or outs pitched, for each of a team's games.
const QUALIFYING_TURNS: f64 = 3.1;
const QUALIFYING_OUTS: f64 = 3.0;

/// A season's standings and leaders as the mean of its replays, or with none, a match-up's result.
pub fn write_text(
    out: &mut impl Write,
    simulation: &Simulation,
    tally: &Tally,
    replays: Option<u64>,
) -> Result<()> {
    match replays {
        Some(replays) => {
            let page = SeasonPage::new(simulation, tally, replays as f64);
            page.standings(out)?;
            page.totals(out)?;
            page.leaders(out)?;
            page.pitchers(out)
        }
        None => match_up(out, simulation, tally),
    }
}

fn match_up(out: &mut impl Write, simulation: &Simulation, tally: &Tally) -> Result<()> {
    writeln!(
        out,
        "{:<40} {:>7} {:>6} {:>12} {:>10}",
        "", "Wins", "Share", "Runs a game", "Real W-L"
    )?;
    for ((team, standing), side) in
        simulation.entrants.iter().zip(&tally.teams).zip(["away", "home"])
    {
        let name = format!("{} {} ({side})", team.year, team.real.name);
        let [share, runs] =
            [standing.wins, standing.runs].map(|count| count as f64 / tally.games as f64);
        let real = format!("{}-{}", team.real.wins, team.real.losses);
        writeln!(
            out,
            "{name:<40} {:>7} {:>5.1}% {runs:>12.2} {real:>10}",
            standing.wins,
            100.0 * share
        )?;
    }
    Ok(())
}

struct SeasonPage<'a> {
    simulation: &'a Simulation,
    tally: &'a Tally,
    replays: f64,
    /// Each player's mean replay, and his real season.
    seasons: Vec<(Stint, Stint)>,
}

impl<'a> SeasonPage<'a> {
    fn new(simulation: &'a Simulation, tally: &'a Tally, replays: f64) -> Self {
        let seasons = simulation.players.iter().enumerate().map(|(id, player)| {
            let mean = |count: u64| count as f64 / replays;
            let (workload, allowed) = (tally.workloads[id], tally.allowed[id]);
            let pitching = PitchingStats {
                wins: mean(workload.wins),
                losses: mean(workload.losses),
                saves: mean(workload.saves),
                complete_games: mean(workload.complete_games),
                outs: mean(workload.outs),
                er: mean(workload.er),
                so: mean(allowed.so),
                ..PitchingStats::default()
            };
            let played =
                Stint { batting: batting(&tally.batting[id], mean), pitching, ..Stint::default() };
            (played, Stint::total(&player.stints))
        });
        Self { simulation, tally, replays, seasons: seasons.collect() }
    }

    fn standings(&self, out: &mut impl Write) -> Result<()> {
        let mut teams = Vec::from_iter(self.simulation.entrants.iter().zip(&self.tally.teams));
        teams.sort_by_key(|(team, standing)| {
            (team.real.league, &team.real.division, Reverse(standing.wins))
        });
        let alike = |a: &&Entrant, b: &&Entrant| {
            (a.real.league, &a.real.division) == (b.real.league, &b.real.division)
        };
        for group in teams.chunk_by(|a, b| alike(&a.0, &b.0)) {
            let (year, first) = (group[0].0.year, &group[0].0.real);
            let division = match first.division.as_str() {
                "E" => "East",
                "C" => "Central",
                "W" => "West",
                other => other,
            };
            let title = format!("{year} {} {division}", first.league.code());
            writeln!(out, "{title:<32}    W    L    R   RA    real W    L    R   RA")?;
            for (team, standing) in group {
                let (real, name) = (&team.real, &team.real.name);
                write!(out, "{name:<32}")?;
                for count in [standing.wins, standing.losses, standing.runs, standing.runs_allowed]
                {
                    write!(out, "{:>5.0}", count as f64 / self.replays)?;
                }
                writeln!(
                    out,
                    "{:>10}{:>5}{:>5}{:>5}",
                    real.wins, real.losses, real.runs, real.runs_allowed
                )?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn totals(&self, out: &mut impl Write) -> Result<()> {
        let played = Stint::total(self.seasons.iter().map(|(played, _)| played));
        let real = Stint::total(self.seasons.iter().map(|(_, real)| real));
        let teams = || self.simulation.entrants.iter().map(|team| &team.real);
        let mishaps =
            [self.tally.mishaps.e, self.tally.mishaps.dp].map(|count| count as f64 / self.replays);
        let real_mishaps = [real.errors(), teams().map(|team| team.double_plays).sum()];
        writeln!(
            out,
            "A team's game    AVG   OBP   SLG     R    HR    BB    SO    SB     E    DP"
        )?;
        for (title, line, [errors, double_plays]) in
            [("Simulated", played.batting, mishaps), ("Real", real.batting, real_mishaps)]
        {
            write!(out, "{title:<14}")?;
            for rate in [line.average(), line.on_base(), line.slugging()] {
                write!(out, "{:>6}", average(rate))?;
            }
            for count in [line.r, line.hr, line.bb, line.so, line.sb, errors, double_plays] {
                write!(out, "{:>6.2}", count / self.team_games())?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn leaders(&self, out: &mut impl Write) -> Result<()> {
        let games = self.team_games() / self.simulation.entrants.len() as f64;
        let anyone = &|_: &Stint| true;
        let regular = &|his: &Stint| his.batting.pa() >= QUALIFYING_TURNS * games;
        let starter = &|his: &Stint| his.pitching.outs >= QUALIFYING_OUTS * games;
        let whole = |count: f64| format!("{count:.0}");
        self.board(out, "Batting average", regular, |his| his.batting.average(), average)?;
        self.board(out, "Home runs", anyone, |his| his.batting.hr, whole)?;
        self.board(out, "Runs batted in", anyone, |his| his.batting.rbi, whole)?;
        self.board(out, "Stolen bases", anyone, |his| his.batting.sb, whole)?;
        // Negated, since the lowest leads.
        let era = |his: &Stint| -27.0 * his.pitching.er / his.pitching.outs.max(1.0);
        self.board(out, "Earned run average", starter, era, |era| format!("{:.2}", -era))?;
        self.board(out, "Strikeouts", anyone, |his| his.pitching.so, whole)
    }

    /// Those with the most wins and the most saves, and then all pitchers together.
    fn pitchers(&self, out: &mut impl Write) -> Result<()> {
        let row = |his: &Stint| {
            let PitchingStats { wins, losses, saves, outs, complete_games, .. } = his.pitching;
            format!("{wins:>6.0}{losses:>6.0}{saves:>6.0}{:>7.0}{complete_games:>6.0}", outs / 3.0)
        };
        writeln!(
            out,
            "\n{:<26}     W     L    SV     IP    CG   real W     L    SV     IP    CG",
            "Pitchers"
        )?;
        let most = |figure: fn(&Stint) -> f64| self.best(|both| &both.0, &|_| true, figure);
        let mut ids = most(|his| his.pitching.wins);
        ids.extend(Vec::from_iter(
            most(|his| his.pitching.saves).into_iter().filter(|id| !ids.contains(id)),
        ));
        for id in ids {
            let (played, real) = &self.seasons[id];
            writeln!(
                out,
                "{:<26}{}   {}",
                self.simulation.players[id].name(),
                row(played),
                row(real)
            )?;
        }
        let played = Stint::total(self.seasons.iter().map(|(played, _)| played));
        let real = Stint::total(self.seasons.iter().map(|(_, real)| real));
        writeln!(out, "{:<26}{}   {}", "All", row(&played), row(&real))
    }

    /// The leaders by one of a player's two seasons.
    fn best(
        &self,
        pick: fn(&(Stint, Stint)) -> &Stint,
        qualifies: &dyn Fn(&Stint) -> bool,
        figure: fn(&Stint) -> f64,
    ) -> Vec<usize> {
        let season = |id: usize| pick(&self.seasons[id]);
        let mut ids = Vec::from_iter((0..self.seasons.len()).filter(|&id| qualifies(season(id))));
        ids.sort_by(|&a, &b| figure(season(b)).total_cmp(&figure(season(a))));
        ids.truncate(LEADERS);
        ids
    }

    /// The simulated leaders with their real figures, and then the real leaders.
    fn board(
        &self,
        out: &mut impl Write,
        title: &str,
        qualifies: &dyn Fn(&Stint) -> bool,
        figure: fn(&Stint) -> f64,
        show: fn(f64) -> String,
    ) -> Result<()> {
        let best = |pick| self.best(pick, qualifies, figure).into_iter();
        let name = |id: usize| self.simulation.players[id].name();
        writeln!(out, "\n{title:<32}  real    Real leaders")?;
        for (ours, theirs) in best(|both| &both.0).zip(best(|both| &both.1)) {
            let (played, real) = &self.seasons[ours];
            write!(out, "{:<26}{:>6}{:>6}", name(ours), show(figure(played)), show(figure(real)))?;
            writeln!(out, "    {:<26}{:>6}", name(theirs), show(figure(&self.seasons[theirs].1)))?;
        }
        Ok(())
    }

    fn team_games(&self) -> f64 {
        2.0 * self.tally.games as f64 / self.replays
    }
}

pub(super) fn batting(line: &Line, mean: impl Fn(u64) -> f64) -> BattingStats {
    let Line { ab, r, h, double, triple, hr, rbi, bb, hbp, so, sf, sh, sb, .. } = *line;
    let [ab, r, h, double, triple, hr, rbi, bb, hbp, so, sf, sh, sb] =
        [ab, r, h, double, triple, hr, rbi, bb, hbp, so, sf, sh, sb].map(mean);
    BattingStats {
        ab,
        r,
        h,
        double,
        triple,
        hr,
        rbi,
        bb,
        hbp,
        so,
        sf,
        sh,
        sb,
        ..Default::default()
    }
}

/// As in a newspaper: .300
fn average(rate: f64) -> String {
    format!("{rate:.3}").trim_start_matches('0').into()
}
