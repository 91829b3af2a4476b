//! A team's season: who played for it, how much, and whom it takes to a game.

use super::arithmetic::ratio;
use super::fielding::share_of_season;
use super::lineup::{Start, pick_lineup};
use super::member::ClubMember;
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
    pub code: String,
    pub name: String,
    pub park: Ballpark,
    pub designated_hitter: bool,
    pub extra_inning_runner: bool,
    /// Everyone who played for it.
    pub members: Vec<ClubMember>,
}

impl Club {
    pub(super) fn new(survey: &Survey, team: usize, park: Ballpark) -> Self {
        let stats = &survey.stats.teams[team];
        let members = survey.players.iter().enumerate().filter_map(|(index, player)| {
            let stint = player.stats.stints.iter().find(|stint| stint.team == team)?;
            Some(ClubMember {
                player: index,
                is_pitcher: player.is_pitcher,
                is_hitter: player.is_hitter,
                batting: stint.batting,
                pitching: stint.pitching,
                appearances: stint.appearances,
                shares: std::array::from_fn(|at| match Position::FIELD.get(at) {
                    Some(&position) => share_of_season(survey, stint, position),
                    None => ratio(stint.games_as_dh(), stats.games),
                }),
            })
        });
        Self {
            code: stats.code.clone(),
            name: stats.name.clone(),
            park,
            designated_hitter: survey.league(stats.league).has_designated_hitter(),
            extra_inning_runner: survey.has_extra_inning_runner(),
            members: members.collect(),
        }
    }

    /// The man who started most, behind those who played most at each position.
    /// None for a team with too few players to field one.
    pub fn usual_lineup(&self, with_dh: bool) -> Option<Vec<Start>> {
        let ace =
            *self.ranked(|member| member.is_pitcher, |member| member.pitching.starts).first()?;
        pick_lineup(&self.members, ace, with_dh, |member, position| {
            let ClubMember { shares, batting, .. } = &self.members[member];
            let share = shares[position as usize];
            let is_dh = position == Position::DesignatedHitter;
            (share > 0.0 || is_dh).then(|| share + batting.pa() / 1e4)
        })
    }

    /// The members that it takes to a game: both usual lineups, a rotation, a bullpen, and a bench
    /// that can cover the middle of the field.
    pub fn roster(&self) -> Vec<usize> {
        let mut roster = Vec::new();
        let starters = [true, false].into_iter().filter_map(|dh| self.usual_lineup(dh)).flatten();
        top_up(&mut roster, ROSTER, starters.map(|start| start.member));

        let mut staff = self.ranked(|member| member.is_pitcher, |member| member.pitching.starts);
        staff.truncate(ROTATION);
        let relief = |member: &ClubMember| member.pitching.relief_games() + member.pitching.saves;
        let relievers = self.ranked(|member| member.is_pitcher, relief);
        let regulars = relievers.iter().filter(|&&one| relief(&self.members[one]) >= 30.0).count();
        top_up(&mut staff, (ROTATION + regulars).clamp(FEWEST_PITCHERS, MOST_PITCHERS), relievers);
        top_up(&mut roster, ROSTER, staff);

        let bench = self.ranked(|member| member.is_hitter, |member| member.batting.pa());
        let lineup = self.usual_lineup(self.designated_hitter).unwrap_or_default();
        let sits = |one: &usize| lineup.iter().all(|start| start.member != *one);
        for position in [Position::Catcher, Position::Shortstop, Position::CenterField] {
            let plays = |one: &usize| self.members[*one].shares[position as usize] > 0.0;
            top_up(&mut roster, ROSTER, bench.iter().copied().filter(sits).find(plays));
        }
        top_up(&mut roster, ROSTER, bench);
        roster
    }

    /// The members who qualify, from the highest `score` down.
    fn ranked(
        &self,
        qualifies: fn(&ClubMember) -> bool,
        score: impl Fn(&ClubMember) -> f64,
    ) -> Vec<usize> {
        let members = &self.members;
        let mut ranked = Vec::from_iter((0..members.len()).filter(|&one| qualifies(&members[one])));
        ranked.sort_by(|&a, &b| score(&members[b]).total_cmp(&score(&members[a])));
        ranked
    }
}

/// Adds those who are not yet in `list`, until it has `size`.
fn top_up(list: &mut Vec<usize>, size: usize, candidates: impl IntoIterator<Item = usize>) {
    for candidate in candidates {
        if list.len() < size && !list.contains(&candidate) {
            list.push(candidate);
        }
    }
}
