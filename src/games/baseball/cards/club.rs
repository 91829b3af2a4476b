//! A team's season: who played for it, how much, and whom it takes to a game.

use std::ops::Range;

use super::arithmetic::ratio;
use super::batting_order;
use super::lineup::{Start, in_batting_order, usual_batters};
use super::member::ClubMember;
use super::playing_time::share_of_season;
use super::statistics::{BattingStats, PitchingStats, Stint, TeamStats};
use super::survey::Survey;
use crate::games::baseball::rules::team::Ballpark;
use crate::games::baseball::rules::terms::Position;

const ROSTER: usize = 26;
const ROTATION: usize = 5;
/// Of the 26, so that a long game finds both an arm and a bat.
const FEWEST_PITCHERS: usize = 10;
const MOST_PITCHERS: usize = 13;

#[derive(Clone, Debug)]
pub struct Club {
    pub real: TeamStats,
    pub park: Ballpark,
    pub designated_hitter: bool,
    pub extra_inning_runner: bool,
    /// Everyone who played for it.
    pub members: Vec<ClubMember>,
    /// By member.
    claims: Vec<Claims>,
}

/// How much a team would miss a man in each job: his use, and more if he starred.
#[derive(Clone, Copy, Debug)]
struct Claims {
    starting: f64,
    relieving: f64,
    batting: f64,
}

impl Club {
    pub(super) fn new(survey: &Survey, team: usize, park: Ballpark) -> Self {
        let stats = &survey.stats.teams[team];
        let stints = survey.players.iter().enumerate().filter_map(|(index, player)| {
            Some((index, player, player.stats.stints.iter().find(|stint| stint.team == team)?))
        });
        let (members, claims) = stints
            .map(|(index, player, stint)| {
                let shares: [f64; 10] = std::array::from_fn(|at| match Position::FIELD.get(at) {
                    Some(&position) => share_of_season(survey, stint, position),
                    None => ratio(stint.games_as_dh(), stats.games),
                });
                let is_catcher =
                    shares[Position::Catcher as usize] > shares.iter().sum::<f64>() / 2.0;
                let member = ClubMember {
                    player: index,
                    is_pitcher: player.is_pitcher,
                    is_hitter: player.is_hitter,
                    batting: stint.batting,
                    pitching: stint.pitching,
                    appearances: stint.appearances,
                    shares,
                    spell: spell(stint, &player.stats.stints),
                    places: batting_order::places(
                        stint,
                        is_catcher,
                        &survey.teams[team].batting,
                        stats.games,
                    ),
                };
                let whole_season = (member.spell.end >= 1.0).then_some(&player.total);
                (member, Claims::of(stint, whole_season, &survey.majors))
            })
            .unzip();
        Self {
            real: stats.clone(),
            park,
            designated_hitter: survey.league(stats.league).has_designated_hitter(),
            extra_inning_runner: survey.has_extra_inning_runner(),
            members,
            claims,
        }
    }

    /// The most used batters, behind the man who started most. None for a team with too few players.
    pub fn usual_lineup(&self, with_dh: bool) -> Option<Vec<Start>> {
        let most_starts =
            |one: usize| self.members[one].pitching.starts + self.members[one].pitching.outs / 1e4;
        let ace = *self.ranked(|member| member.is_pitcher, &most_starts).first()?;
        Some(in_batting_order(&self.members, &usual_batters(&self.members, ace, with_dh)?, ace))
    }

    /// The members that it takes to a game: both usual lineups, a rotation, a bullpen, and a bench
    /// that can cover the middle of the field.
    pub fn roster(&self) -> Vec<usize> {
        let mut roster = Vec::new();
        let starters = [true, false].into_iter().filter_map(|dh| self.usual_lineup(dh)).flatten();
        top_up(&mut roster, ROSTER, starters.map(|start| start.member));

        let claims = &self.claims;
        let mut staff = self
            .ranked(|member| member.pitching.starts > 0.0 && member.is_pitcher, &|one| {
                claims[one].starting
            });
        staff.truncate(ROTATION);
        let relievers = self.ranked(|member| member.is_pitcher, &|one| claims[one].relieving);
        let regulars = relievers.iter().filter(|&&one| claims[one].relieving >= 30.0).count();
        top_up(&mut staff, (ROTATION + regulars).clamp(FEWEST_PITCHERS, MOST_PITCHERS), relievers);
        top_up(&mut roster, ROSTER, staff);

        let bench = self.ranked(|member| member.is_hitter, &|one| claims[one].batting);
        let lineup = self.usual_lineup(self.designated_hitter).unwrap_or_default();
        let sits = |one: &usize| lineup.iter().all(|start| start.member != *one);
        for position in [Position::Catcher, Position::Shortstop, Position::CenterField] {
            let plays = |one: &usize| self.members[*one].shares[position as usize] > 0.0;
            top_up(&mut roster, ROSTER, bench.iter().copied().filter(sits).find(plays));
        }
        top_up(&mut roster, ROSTER, bench);
        roster
    }

    /// The others who played for it, the most used first.
    pub fn reserves(&self) -> Vec<usize> {
        let turns =
            |one: usize| self.members[one].batting.pa() + self.members[one].pitching.batters();
        let (roster, mut reserves) = (self.roster(), self.ranked(|_| true, &turns));
        reserves.retain(|member| !roster.contains(member));
        reserves
    }

    /// The members who qualify, from the highest `score` down.
    fn ranked(
        &self,
        qualifies: fn(&ClubMember) -> bool,
        score: &dyn Fn(usize) -> f64,
    ) -> Vec<usize> {
        let members = &self.members;
        let mut ranked = Vec::from_iter((0..members.len()).filter(|&one| qualifies(&members[one])));
        ranked.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
        ranked
    }
}

impl Claims {
    /// One who ended the season here has `whole_season`, and credit for half of what he did elsewhere.
    fn of(here: &Stint, whole_season: Option<&Stint>, majors: &Stint) -> Self {
        let use_of =
            |count: fn(&Stint) -> f64| (count(here) + count(whole_season.unwrap_or(here))) / 2.0;
        let runs_an_out = |line: &PitchingStats| ratio(line.r, line.outs);
        let runs_saved =
            here.pitching.outs * (runs_an_out(&majors.pitching) - runs_an_out(&here.pitching));
        let ops = |line: &BattingStats| line.on_base() + line.slugging();
        let runs_added = 0.3 * here.batting.pa() * (ops(&here.batting) - ops(&majors.batting));
        let in_relief = ratio(here.pitching.relief_games(), here.pitching.games);
        Self {
            starting: use_of(|stint| stint.pitching.starts)
                + 0.5 * (1.0 - in_relief) * runs_saved.max(0.0),
            relieving: use_of(|stint| stint.pitching.relief_games() + stint.pitching.saves)
                + (1.0 + in_relief) * runs_saved.max(0.0),
            batting: use_of(|stint| stint.batting.pa()) + 20.0 * runs_added.max(0.0),
        }
    }
}

/// His teams share the season in the order of his stints, by the games that he played for each.
fn spell(stint: &Stint, stints: &[Stint]) -> Range<f64> {
    let turn = |stint: &Stint| (stint.order, stint.team);
    let games = |counts: &dyn Fn(&Stint) -> bool| -> f64 {
        stints.iter().filter(|other| counts(other)).map(|other| other.games().max(1.0)).sum()
    };
    let all = games(&|_| true);
    games(&|other| turn(other) < turn(stint)) / all
        ..games(&|other| turn(other) <= turn(stint)) / all
}

/// Adds those who are not yet in `list`, until it has `size`.
fn top_up(list: &mut Vec<usize>, size: usize, candidates: impl IntoIterator<Item = usize>) {
    for candidate in candidates {
        if list.len() < size && !list.contains(&candidate) {
            list.push(candidate);
        }
    }
}
