//! Card making, tried on the bundled seasons.

use std::sync::LazyLock;

use super::{BUNDLED_SEASONS, Source, read_seasons};
use crate::games::baseball::cards::statistics::{BattingStats, SeasonStats};
use crate::games::baseball::cards::{Club, Season, make_season};
use crate::games::baseball::rules::team::{
    Ballplayer, BallplayerId, Grid, Lineup, LineupId, Reading, Role, Slot,
};
use crate::games::baseball::rules::terms::{Outcome, Position};

static STATS: LazyLock<Vec<SeasonStats>> =
    LazyLock::new(|| read_seasons(&Source::Bundled, &BUNDLED_SEASONS).unwrap());
static SEASONS: LazyLock<Vec<Season>> = LazyLock::new(|| STATS.iter().map(make_season).collect());

fn season(year: u16) -> &'static Season {
    SEASONS.iter().find(|season| season.year == year).unwrap()
}

fn club(year: u16, code: &str) -> &'static Club {
    season(year).clubs.iter().find(|club| club.code == code).unwrap()
}

fn player_in(season: &Season, id: &str) -> Ballplayer {
    let profile = season.players.iter().find(|one| one.lahman_id.as_deref() == Some(id));
    profile.unwrap().clone().into_ballplayer(BallplayerId(1))
}

fn player(year: u16, id: &str) -> Ballplayer {
    player_in(season(year), id)
}

fn chances(grid: &Grid, outcome: Outcome) -> f64 {
    grid.chances().filter(|(reading, _)| reading.outcome == outcome).map(|(_, n)| n).sum()
}

fn homeruns(batter: &Ballplayer) -> f64 {
    let grid = &batter.card_at_bat().vs_right;
    chances(grid, Outcome::Homerun) + chances(grid, Outcome::BallparkHomerun) / 2.0
}

fn lineup(year: u16, code: &str, with_dh: bool) -> Vec<String> {
    let club = club(year, code);
    let name = |member: usize| &season(year).players[club.members[member].player].name;
    let starts = club.usual_lineup(with_dh).unwrap();
    starts.iter().map(|start| format!("{} {}", start.position, name(start.member))).collect()
}

#[test]
fn a_card_holds_about_twice_the_players_rate_less_the_leagues() {
    // McGwire hit 70 in 681 turns, and his league 2,565 in 100,745: 19.5 chances.
    let mcgwire = homeruns(&player(1998, "mcgwima01"));
    assert!((18.0..21.0).contains(&mcgwire), "{mcgwire}");
}

#[test]
fn a_batter_under_half_the_leagues_power_is_weak_and_keeps_his_own_home_runs() {
    let (arraez, judge) = (player(2025, "arraelu01"), player(2025, "judgeaa01"));
    assert!(arraez.ratings.weak_hitter && !judge.ratings.weak_hitter);
    // Eight in 675 turns, all of which must come from his half of the rolls.
    assert!((2.0..3.1).contains(&homeruns(&arraez)), "{}", homeruns(&arraez));
}

#[test]
fn every_pitchers_card_has_the_thirty_x_chances_and_hits_no_batter() {
    for profile in [1927, 2025].into_iter().flat_map(|year| &season(year).players) {
        let player = profile.clone().into_ballplayer(BallplayerId(1));
        assert!(player.has_a_card(), "{}", player.name);
        let Some(card) = player.pitching_card else { continue };
        for grid in [card.vs_left, card.vs_right] {
            for &position in Position::FIELD {
                let there = grid.chances().filter(|(reading, _)| {
                    *reading == Reading { outcome: Outcome::XCheck, location: Some(position) }
                });
                assert_eq!(there.map(|(_, n)| n).sum::<f64>(), f64::from(position.x_chances()));
            }
            assert_eq!(chances(&grid, Outcome::HitByPitch), 0.0, "{}", player.name);
        }
    }
}

#[test]
fn a_left_handed_batter_does_better_against_right_handers() {
    let card = player(1927, "ruthba01").batting_card.unwrap();
    assert!(chances(&card.vs_right, Outcome::Walk) > chances(&card.vs_left, Outcome::Walk));
}

#[test]
fn two_home_runs_in_two_turns_do_not_make_a_slugger() {
    let mut stats = STATS[4].clone();
    let judge = stats.players.iter_mut().find(|one| one.lahman_id == "judgeaa01").unwrap();
    judge.stints[0].batting = BattingStats { ab: 2.0, h: 2.0, hr: 2.0, ..Default::default() };
    let lucky = homeruns(&player_in(&make_season(&stats), "judgeaa01"));
    assert!(lucky < 0.7 * homeruns(&player(2025, "judgeaa01")), "{lucky}");
}

#[test]
fn a_pitcher_keeps_his_strikeouts_in_a_season_that_did_not_count_the_batters() {
    let mut stats = STATS[0].clone();
    stats
        .players
        .iter_mut()
        .flat_map(|one| &mut one.stints)
        .for_each(|stint| stint.batting.so = 0.0);
    let strikeouts =
        |grove: Ballplayer| chances(&grove.card_on_the_mound().vs_right, Outcome::Strikeout);
    let estimated = strikeouts(player_in(&make_season(&stats), "grovele01"));
    assert!((estimated - strikeouts(player(1927, "grovele01"))).abs() < 2.0, "{estimated}");
}

#[test]
fn ratings_tell_players_apart() {
    let (lopes, luzinski) = (player(1975, "lopesda01").ratings, player(1975, "luzingr01").ratings);
    assert!(lopes.running > luzinski.running);
    assert!(lopes.stealing.attempts > 5 * luzinski.stealing.attempts);
    assert_eq!(player(1975, "belanma01").ratings.fielding[&Position::Shortstop].range.get(), 1);
    assert!(player(1998, "rodriiv01").ratings.fielding[&Position::Catcher].arm.get() <= -3);
    assert_eq!(player(1998, "hoffmtr01").ratings.pitching.unwrap().role, Role::Closer);
    assert!(club(1998, "COL").park.homerun > club(1998, "SDN").park.homerun);
}

#[test]
fn the_usual_lineup_has_the_regulars_where_they_played() {
    let mut yankees = lineup(1927, "NYA", false);
    assert_eq!(yankees[2..4], ["RF Babe Ruth", "1B Lou Gehrig"]);
    yankees.sort();
    let rest = ["2B Tony Lazzeri", "3B Joe Dugan", "C Pat Collins", "CF Earle Combs"];
    assert_eq!(yankees[1..5], rest);
    assert!(lineup(2025, "LAN", true).contains(&"DH Shohei Ohtani".to_owned()));
    // He has no row in Appearances.csv or Fielding.csv.
    assert!(lineup(2025, "ATL", true).contains(&"DH Marcell Ozuna".to_owned()));
}

#[test]
fn the_designated_hitter_is_read_from_each_leagues_season() {
    let has_dh = |year, code| club(year, code).designated_hitter;
    assert_eq!([has_dh(1927, "NYA"), has_dh(1975, "BOS")], [false, true]);
    assert_eq!([has_dh(1998, "ATL"), has_dh(2023, "ATL")], [false, true]);
}

#[test]
fn every_club_has_legal_lineups_a_bullpen_and_a_second_catcher() {
    for club in SEASONS.iter().flat_map(|season| &season.clubs) {
        let roster = club.roster();
        for with_dh in [true, false] {
            let slots = Vec::from_iter(club.usual_lineup(with_dh).unwrap().iter().map(|start| {
                let place = roster.iter().position(|&member| member == start.member).unwrap();
                Slot { lineup_id: LineupId(place as u8), position: start.position }
            }));
            Lineup::new(&slots, with_dh, |_| "someone").unwrap();
        }
        let members = || roster.iter().map(|&member| &club.members[member]);
        assert!(members().filter(|member| member.is_pitcher).count() >= 9, "{}", club.name);
        let catchers = members().filter(|member| member.shares[Position::Catcher as usize] > 0.0);
        assert!(catchers.count() >= 2, "{}", club.name);
    }
}
