//! The bot levels over many games with real teams: how they rank, and what none of them does.

use std::sync::Arc;

use super::{Ground, Played, Simulation};
use crate::games::baseball::import::lahman::{SAMPLE_SEASONS, Source, read_season};
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::terms::{Action, Base, BySide, Outcome, Outs, Position, Side};
use crate::games::baseball::rules::wire::Play;
use crate::rules::BotLevel::{self, Easy, Hard, Normal};

fn ground(bot_level: BotLevel) -> Ground {
    Ground { charts: Charts::bundled(), bot_level }
}

/// A team plays itself, as `rumpus sim` has it do, with each level at home half the time.
fn share_of_wins(year: u16, team: &str, [better, worse]: [BotLevel; 2], games: u64) -> f64 {
    let stats = read_season(&Source::Bundled, year).unwrap();
    let sides = BySide::from_fn(|_| (&stats, team));
    let mut match_up = Simulation::of_match_up(sides, &ground(Normal)).unwrap();
    let wins = [(Side::Home, 1), (Side::Away, 2)].map(|(side, seed)| {
        match_up.manage(side, better);
        match_up.manage(side.other(), worse);
        match_up.run(games / 2, seed, || ()).teams[side as usize].wins
    });
    (wins[0] + wins[1]) as f64 / games as f64
}

#[test]
#[ignore = "plays 60,000 games"]
fn long_run_each_level_beats_those_below_it_beyond_chance() {
    const GAMES: u64 = 20_000;
    let standard_error = 0.5 / (GAMES as f64).sqrt();
    for levels in [[Hard, Easy], [Hard, Normal], [Normal, Easy]] {
        let share = share_of_wins(2025, "LAN", levels, GAMES);
        println!("{levels:?}: {:.1}%", 100.0 * share);
        assert!(share > 0.5 + 3.0 * standard_error, "{levels:?}: {share}");
    }
}

/// What no manager would have done on this play, if anything.
fn absurdity(game: &Played, before: Option<&Play>, play: &Play) -> Option<&'static str> {
    let player = |id| game.fixture.kit.ballplayer(id).unwrap();
    let score = before.map_or_else(BySide::default, |before| BySide {
        away: i32::from(before.away_score),
        home: i32::from(before.home_score),
    });
    let deficit = score[play.half.fielding()] - score[play.half.batting()];
    let needs_a_rally = play.inning >= 9 && deficit > play.on_base_code.iter().count() as i32;
    let is_bunt = matches!(play.action, Some(Action::Bunt | Action::Squeeze));
    let is_misplaced = play.substitutions.iter().any(|made| {
        let ratings = &player(made.in_id).ratings;
        Position::FIELD[1..].contains(&made.position)
            && !ratings.fielding.contains_key(&made.position)
    });
    let faults = [
        (
            play.outcome == Outcome::IntentionalWalk
                && (play.on_base_code.is_empty() || play.on_base_code.contains(Base::First)),
            "an intentional walk with the bases empty, or that forces a runner",
        ),
        (is_bunt && play.outs_before == Outs::TWO, "a bunt with two out"),
        (is_bunt && needs_a_rally, "a bunt in the last inning without the tying run on base"),
        (play.action == Some(Action::Steal) && deficit <= -10, "a steal with a lead of ten"),
        (
            play.action == Some(Action::HitAndRun)
                && player(play.batter_id).ratings.pitching.is_some(),
            "a hit and run with a pitcher batting",
        ),
        (lifts_a_shutout(game, play), "a starter lifted from a shutout with plenty left"),
        (is_misplaced, "a substitute at a position that he does not play"),
        (player(play.pitcher_id).ratings.pitching.is_none(), "a fielder on the mound"),
    ];
    faults.into_iter().find_map(|(is_made, fault)| is_made.then_some(fault))
}

fn lifts_a_shutout(game: &Played, play: &Play) -> bool {
    play.substitutions.iter().any(|made| {
        let starter = game.fixture.starter(made.out_id.side());
        let his = || game.plays.iter().filter(|other| Some(other.pitcher_id) == starter);
        let endurance = || {
            game.fixture.kit.ballplayer(made.out_id).unwrap().ratings.pitching.unwrap().endurance
        };
        // A side that trails in its last inning bats for anybody.
        Some(made.out_id) == starter
            && play.inning < 9
            && his().all(|other| other.runs_scored == 0 && other.play_number < play.play_number)
            && his().filter(|other| other.is_plate_appearance).count() + 2
                < endurance().get() as usize
    })
}

/// Audits the first of that many parts of a season, and gives each game's plays.
fn audit(year: u16, level: BotLevel, parts: usize) -> Vec<Vec<Arc<Play>>> {
    let stats = read_season(&Source::Bundled, year).unwrap();
    let season = Simulation::of_season(stats, &ground(level)).unwrap();
    season.read_games((season.fixtures.len() / parts) as u64, 1, |game| {
        let mut before = None;
        for play in &game.plays {
            let fault = absurdity(&game, before.replace(&**play), play);
            assert_eq!(fault, None, "{level:?}, in game {} of {year}: {play:#?}", game.number);
        }
        game.plays
    })
}

#[test]
fn no_level_does_the_absurd_in_a_few_games() {
    for level in [Easy, Normal, Hard] {
        assert!(audit(1975, level, 60).concat().len() > 2000);
    }
}

#[test]
#[ignore = "plays 15,000 games"]
fn long_run_no_level_does_the_absurd_in_any_era() {
    for year in SAMPLE_SEASONS {
        for level in [Easy, Normal, Hard] {
            assert!(audit(year, level, 2).concat().len() > 40_000);
        }
    }
}

#[test]
#[ignore = "plays 3,000 games"]
fn long_run_hard_plays_small_ball_about_as_often_as_people_do() {
    for year in [1975, 1998, 2025] {
        let games = audit(year, Hard, 2);
        let a_team_game = |is_it: fn(&Play) -> bool| {
            games.iter().flatten().filter(|play| is_it(play)).count() as f64
                / 2.0
                / games.len() as f64
        };
        let rates = [
            ("hit and runs", a_team_game(|play| play.action == Some(Action::HitAndRun)), 0.05..0.5),
            (
                "bunts",
                a_team_game(|play| matches!(play.action, Some(Action::Bunt | Action::Squeeze))),
                0.03..0.7,
            ),
            ("steals", a_team_game(|play| play.action == Some(Action::Steal)), 0.3..1.4),
            ("walks", a_team_game(|play| play.outcome == Outcome::IntentionalWalk), 0.03..0.4),
        ];
        println!("{year}: {rates:.2?}");
        for (what, rate, usual) in rates {
            assert!(usual.contains(&rate), "{year}: {rate:.2} {what} a game");
        }
    }
}
