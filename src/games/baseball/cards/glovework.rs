//! A fielder's plays and throws over several seasons, beside an average man's in his place.

use super::arithmetic::ratio;
use super::playing_time::{in_outfield, post_of, putouts, share_of_season};
use super::statistics::{League, Post, Stint};
use super::survey::{Player, Survey};
use crate::games::baseball::rules::terms::Position;

/// What a season counts for, by how many years away it is. Legs go sooner than arms.
const FOR_RANGE: [f64; 5] = [1.0, 0.6, 0.35, 0.15, 0.0];
const FOR_ARM: [f64; 5] = [1.0, 0.9, 0.8, 0.7, 0.6];
/// Each outfielder's share of the outfield's putouts and of its assists, where nobody counted them.
const USUAL_PUTOUTS: [f64; 3] = [0.31, 0.385, 0.305];
const USUAL_ASSISTS: [f64; 3] = [0.315, 0.315, 0.37];

/// At one post. Each figure is a sum over the seasons, by their weights.
#[derive(Clone, Copy, Default)]
pub struct Glovework {
    pub plays: Against,
    pub assists: Against,
    /// Runners whom a catcher caught stealing, and all who tried.
    pub caught: Against,
    pub steal_attempts: f64,
    /// In seasons: for an outfielder from left to right, and for anyone else the first alone.
    pub time: [f64; 3],
    /// Those of other years.
    pub gold_gloves: f64,
    pub has_this_years_gold_glove: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Against {
    pub made: f64,
    pub expected: f64,
}

impl Against {
    /// By what share he beat the average, as if he had matched it `weight` times more.
    pub fn edge(self, weight: f64) -> f64 {
        (self.made - self.expected) / (self.expected + weight)
    }
}

/// A season, and those around it.
pub struct Careers<'a> {
    own: &'a Survey<'a>,
    neighbours: Vec<Survey<'a>>,
}

impl<'a> Careers<'a> {
    pub fn of(own: &'a Survey<'a>) -> Self {
        Self { own, neighbours: own.stats.neighbours.iter().map(Survey::of).collect() }
    }

    pub fn glovework(&self, player: &Player, position: Position) -> Glovework {
        let mut work = Glovework::default();
        for survey in self.neighbours.iter().chain([self.own]) {
            let years = usize::from(survey.stats.year.abs_diff(self.own.stats.year));
            if let Some(then) =
                survey.find(&player.stats.lahman_id).filter(|_| years < FOR_ARM.len())
            {
                work.add(survey, then, position, years);
            }
        }
        work
    }
}

impl Glovework {
    /// The share of an outfielder's time that he spent there.
    pub fn share_at(&self, position: Position) -> f64 {
        ratio(self.time[in_outfield(position)], self.time.iter().sum())
    }

    fn add(&mut self, survey: &Survey, player: &Player, position: Position, years: usize) {
        let (post, for_range, for_arm) = (post_of(position), FOR_RANGE[years], FOR_ARM[years]);
        let positions = if position.is_outfield() { Position::OUTFIELD } else { &[position] };
        for stint in &player.stats.stints {
            let (line, team) = (stint.at(post), &survey.teams[stint.team]);
            let league: League = survey.league_of(stint.team);
            let all = &survey.league(league).all;
            let usual_plays =
                plays(post, all) * ratio(balls_his_way(post, team), balls_his_way(post, all));
            let usual_assists = all.at(post).a * ratio(putouts(team), putouts(all));
            for (place, &at) in positions.iter().enumerate() {
                let share = share_of_season(survey, stint, at);
                let (of_plays, of_assists) = shares_of_the_post(&survey.majors, at);
                self.plays.expected += for_range * share * usual_plays * of_plays;
                self.assists.expected += for_arm * share * usual_assists * of_assists;
                self.time[place] += for_range * share;
            }
            self.plays.made += for_range * plays(post, stint);
            self.assists.made += for_arm * line.a;

            let (majors, attempts) = (survey.majors.at(post), line.sb + line.cs);
            self.caught.made += for_range * line.cs;
            self.caught.expected += for_range * attempts * ratio(majors.cs, majors.sb + majors.cs);
            self.steal_attempts += for_range * attempts;
        }
        // One who played two positions won it at the one that he played much.
        let most_games = player.total.fielding.iter().map(|line| line.games).fold(0.0, f64::max);
        if player.stats.won_gold_glove && player.total.at(post).games >= most_games / 2.0 {
            match years {
                0 => self.has_this_years_gold_glove = true,
                _ => self.gold_gloves += for_range,
            }
        }
    }
}

fn shares_of_the_post(majors: &Stint, position: Position) -> (f64, f64) {
    if !position.is_outfield() {
        return (1.0, 1.0);
    }
    let (at, all) = (in_outfield(position), majors.outfield);
    let (putouts, assists) = (all.map(|line| line.po), all.map(|line| line.a));
    let share = |counted: [f64; 3], usual: [f64; 3]| match counted.iter().sum() {
        0.0 => usual[at],
        sum => counted[at] / sum,
    };
    (share(putouts, USUAL_PUTOUTS), share(assists, USUAL_ASSISTS))
}

fn plays(post: Post, stint: &Stint) -> f64 {
    if post == Post::Outfield { stint.at(post).po } else { stint.at(post).a }
}

/// Half by all outs in play, and half by those on the ground or in the air, since some staffs give
/// up more grounders than others. A catcher's putouts are nearly all strikeouts.
fn balls_his_way(post: Post, team: &Stint) -> f64 {
    let like_his = match post {
        Post::Outfield => team.at(post).po,
        _ => [Post::Second, Post::Third, Post::Short].iter().map(|&post| team.at(post).a).sum(),
    };
    (like_his * (putouts(team) - team.at(Post::Catcher).po).max(0.0)).sqrt()
}
