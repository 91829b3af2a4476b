//! The totals that every estimate leans on: each player's, each team's and each league's.

use super::statistics::{BattingStats, League, PlayerStats, Post, SeasonStats, Stint};

/// Someone who fields more often than he pitches is a pitcher too if he got this many outs.
const TWO_WAY_OUTS: f64 = 45.0;
/// Since this season, extra innings have begun with a man on second.
const FIRST_EXTRA_INNING_RUNNER: u16 = 2020;

pub struct Survey<'a> {
    pub stats: &'a SeasonStats,
    pub players: Vec<Player<'a>>,
    pub teams: Vec<Stint>,
    /// Both leagues together.
    pub majors: Stint,
    leagues: [LeagueTotals; 2],
}

pub struct Player<'a> {
    pub stats: &'a PlayerStats,
    pub total: Stint,
    /// The team for which he played most.
    pub team: usize,
    pub league: League,
    pub is_pitcher: bool,
    /// He has a job other than pitching. A two-way player is both.
    pub is_hitter: bool,
}

#[derive(Default)]
pub struct LeagueTotals {
    pub all: Stint,
    pub by_hitters: BattingStats,
    pub by_pitchers: BattingStats,
    /// Each game counts once for each of its teams.
    pub games: f64,
    pub double_plays: f64,
}

impl<'a> Survey<'a> {
    pub fn of(stats: &'a SeasonStats) -> Self {
        let players: Vec<_> = stats.players.iter().map(|his| Player::of(his, stats)).collect();
        let mut teams = vec![Stint::default(); stats.teams.len()];
        let mut leagues = <[LeagueTotals; 2]>::default();
        for player in &players {
            for stint in &player.stats.stints {
                teams[stint.team].add(stint);
                let league = &mut leagues[stats.teams[stint.team].league as usize];
                match player.is_hitter {
                    true => league.by_hitters += stint.batting,
                    false => league.by_pitchers += stint.batting,
                }
            }
        }
        for (team, total) in stats.teams.iter().zip(&teams) {
            let league = &mut leagues[team.league as usize];
            league.all.add(total);
            league.games += team.games;
            league.double_plays += team.double_plays;
        }
        Self { stats, players, majors: Stint::total(&teams), teams, leagues }
    }

    pub fn league(&self, league: League) -> &LeagueTotals {
        &self.leagues[league as usize]
    }

    pub fn find(&self, lahman_id: &str) -> Option<&Player<'a>> {
        let place =
            self.players.binary_search_by(|player| player.stats.lahman_id.as_str().cmp(lahman_id));
        place.ok().map(|place| &self.players[place])
    }

    pub fn has_extra_inning_runner(&self) -> bool {
        self.stats.year >= FIRST_EXTRA_INNING_RUNNER
    }

    pub fn league_of(&self, team: usize) -> League {
        self.stats.teams[team].league
    }
}

impl<'a> Player<'a> {
    fn of(stats: &'a PlayerStats, season: &SeasonStats) -> Self {
        let total = Stint::total(&stats.stints);
        let work = |stint: &&Stint| (stint.batting.pa() + stint.pitching.batters()) as u32;
        let team = stats.stints.iter().max_by_key(work).map_or(0, |stint| stint.team);
        let in_the_field: f64 = total.fielding.iter().map(|line| line.games).sum();
        let elsewhere = in_the_field - total.at(Post::Pitcher).games + total.appearances.dh;
        let pitched = total.pitching.games;
        let is_pitcher =
            pitched > 0.0 && (pitched >= elsewhere || total.pitching.outs >= TWO_WAY_OUTS);
        let is_hitter = !is_pitcher || elsewhere > (pitched / 3.0).max(4.0);
        Self { stats, total, team, league: season.teams[team].league, is_pitcher, is_hitter }
    }
}

impl LeagueTotals {
    pub fn has_designated_hitter(&self) -> bool {
        self.all.appearances.dh > self.games / 2.0
    }
}
