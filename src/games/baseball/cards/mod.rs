//! Cards, ratings and rosters from a real season's statistics. `docs/cards.md` gives the method.
//!
//! One set of formulas serves every season. Whatever differs between eras is read from the season's
//! own totals, and the constants describe only the game or these rules.

mod advancement;
mod arithmetic;
mod balance;
mod ballpark;
mod batting_order;
mod chances;
mod club;
mod fielding;
mod glovework;
mod kinds;
mod layout;
mod lineup;
mod member;
mod pitching;
mod platoon;
mod playing_time;
mod profile;
mod range;
mod rates;
mod real_line;
mod running;
pub mod statistics;
mod survey;

pub use chances::Chances;
pub use club::Club;
pub use lineup::{Start, best_pairing, in_batting_order};
pub use member::ClubMember;
pub use platoon::Versus;
pub use profile::Profile;
pub use real_line::RealLine;

use self::balance::Balance;
use self::fielding::Defense;
use self::kinds::Style;
use self::pitching::Staffs;
use self::running::Basepaths;
use self::statistics::SeasonStats;
use self::survey::Survey;
use super::rules::team::Ratings;

/// Raise it when a formula changes. The bundled seasons that are stored are then made again.
pub const FORMULAS: i32 = 2;
/// How many seasons on each side bear on a season's cards.
pub const NEIGHBOURS: u16 = 4;

/// A season that is ready to be played.
#[derive(Clone, Debug)]
pub struct Season {
    pub year: u16,
    /// In the order of the statistics' players.
    pub players: Vec<Profile>,
    /// In the order of the statistics' teams.
    pub clubs: Vec<Club>,
}

pub fn make_season(stats: &SeasonStats) -> Season {
    let stats = &*stats.with_strikeouts();
    let survey = Survey::of(stats);
    let parks = ballpark::rate(stats);
    let defense = Defense::rate(&survey);
    let basepaths = Basepaths::of(&survey);
    let staffs = Staffs::of(&survey);
    let balance = Balance::strike(&survey, &parks, &defense);
    let style = Style::of(&survey);

    let players = survey.players.iter().enumerate().map(|(index, player)| {
        let (batting, pitching) = (balance.batting(index), balance.pitching(index));
        let ratings = Ratings {
            fielding: defense.ratings(index).clone(),
            passed_ball: defense.passed_ball(index),
            running: basepaths.running(player),
            stealing: basepaths.stealing(player),
            bunting: basepaths.bunting(player),
            bunts: basepaths.bunts(player),
            hit_and_run: basepaths.hit_and_run(player),
            weak_hitter: balance.is_weak(index),
            pitching: player.is_pitcher.then(|| staffs.rate(player)),
        };
        let batting = batting.map(|card| card.map(|rates| style.batter(player, rates)));
        let pitching = pitching.map(|card| card.map(|rates| style.pitcher(player, rates)));
        let real = RealLine::new(&player.total, stats.teams[player.team].games);
        Profile::new(player.stats, real, ratings, batting, pitching)
    });
    let clubs = parks.iter().enumerate().map(|(team, park)| Club::new(&survey, team, park.clone()));
    Season { year: stats.year, players: players.collect(), clubs: clubs.collect() }
}
