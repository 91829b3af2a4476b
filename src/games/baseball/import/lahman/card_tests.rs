//! Card making, tried on the bundled seasons.

use std::sync::LazyLock;

use super::{BUNDLED_SEASONS, SAMPLE_SEASONS, Source, bundled_teams, read_season};
use crate::games::baseball::cards::statistics::{BattingStats, SeasonStats};
use crate::games::baseball::cards::{Club, Season, make_season};
use crate::games::baseball::rules::team::{
    Ballplayer, BallplayerId, Grid, Lineup, LineupId, Reading, Role, Slot,
};
use crate::games::baseball::rules::terms::{Outcome, Position};

static STATS: LazyLock<Vec<SeasonStats>> = LazyLock::new(|| {
    SAMPLE_SEASONS.map(|year| read_season(&Source::Bundled, year).unwrap()).into()
});
static SEASONS: LazyLock<Vec<Season>> = LazyLock::new(|| STATS.iter().map(make_season).collect());

fn season(year: u16) -> &'static Season {
    SEASONS.iter().find(|season| season.year == year).unwrap()
}

fn club(year: u16, code: &str) -> &'static Club {
    season(year).clubs.iter().find(|club| club.real.code == code).unwrap()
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
fn great_gloves_and_famous_arms_are_rated_so() {
    use Position::*;
    let at = |year, id, position| player(year, id).ratings.fielding[&position];
    for (year, id, position) in [
        (1975, "robinbr01", ThirdBase),
        (1998, "vizquom01", Shortstop),
        (1998, "ordonre01", Shortstop),
        (2025, "wittbo02", Shortstop),
    ] {
        assert!(at(year, id, position).range.get() <= 2, "{id}");
    }
    for (year, id) in
        [(1975, "parkeda01"), (1998, "guerrvl01"), (1998, "mondera01"), (2025, "judgeaa01")]
    {
        assert!(at(year, id, RightField).arm.get() < 0, "{id}");
    }
}

#[test]
fn lineups_and_rosters_are_those_that_a_fan_remembers() {
    assert!(lineup(2025, "NYA", true).iter().any(|start| start.ends_with("Cody Bellinger")));
    assert_eq!(lineup(2025, "LAN", true)[0], "DH Shohei Ohtani");
    assert_eq!(lineup(1998, "NYA", true)[..2], ["2B Chuck Knoblauch", "SS Derek Jeter"]);
    let astros = club(1998, "HOU");
    let mut names = astros
        .roster()
        .into_iter()
        .map(|one| &season(1998).players[astros.members[one].player].name);
    assert!(names.any(|name| name == "Randy Johnson"));
}

#[test]
fn the_bundle_has_every_season_since_1901() {
    let seasons = bundled_teams();
    assert!(seasons.iter().map(|season| season.year).eq(BUNDLED_SEASONS));
    assert!(seasons.iter().flat_map(|season| &season.teams).all(|team| !team.franchise.is_empty()));
}

#[test]
#[ignore = "makes 125 seasons"]
fn long_run_every_season_has_believable_fielders_and_teams() {
    let (mut regulars, mut winners) = ([[0.0; 5]; 9], [0.0; 2]);
    let (mut most_used, mut starting) = (0.0, 0.0);
    for year in BUNDLED_SEASONS {
        let stats = read_season(&Source::Bundled, year).unwrap();
        let season = make_season(&stats);
        for club in &season.clubs {
            check_club(club);
            let lineup = club.usual_lineup(club.designated_hitter).unwrap();
            let mut by_innings = Vec::from_iter(0..club.members.len());
            by_innings.sort_by_key(|&one| -club.members[one].pitching.outs as i32);
            let rotation = by_innings[..5].iter().map(|&member| (member, Position::Pitcher));
            let fielders = lineup.iter().map(|start| (start.member, start.position));
            for (member, at) in
                fielders.filter(|(_, at)| Position::FIELD[1..].contains(at)).chain(rotation)
            {
                let range = season.players[club.members[member].player].ratings.fielding[&at].range;
                regulars[at as usize][range.get() as usize - 1] += 1.0;
            }
            let mut by_use = Vec::from_iter(0..club.members.len());
            by_use.sort_by_key(|&one| -club.members[one].batting.pa() as i32);
            for one in &by_use[..lineup.len() - 1] {
                most_used += 1.0;
                starting += f64::from(lineup.iter().any(|start| start.member == *one));
            }
        }
        for (_, profile) in
            stats.players.iter().zip(&season.players).filter(|(real, _)| real.won_gold_glove)
        {
            let best = profile.ratings.fielding.values().map(|fielding| fielding.range.get()).min();
            winners[usize::from(best.unwrap() <= 2)] += 1.0;
        }
    }
    let good_winners = winners[1] / (winners[0] + winners[1]);
    println!(
        "Gold Gloves with range 1 or 2: {good_winners:.3}. Most used who start: {:.3}",
        starting / most_used
    );
    assert!(good_winners >= 0.9 && starting / most_used > 0.94);
    for (position, counts) in Position::FIELD.iter().zip(regulars) {
        let shares = counts.map(|count| count / counts.iter().sum::<f64>());
        println!("{position}: {shares:.2?}");
        let misses = shares
            .iter()
            .zip([0.10, 0.25, 0.35, 0.20, 0.10])
            .map(|(share, due)| (share - due).abs());
        assert!(misses.fold(0.0, f64::max) < 0.05, "{position}: {shares:?}");
    }
}

#[test]
fn every_club_has_legal_lineups_a_bullpen_and_a_second_catcher() {
    for club in SEASONS.iter().flat_map(|season| &season.clubs) {
        check_club(club);
        let roster = club.roster();
        assert!(
            roster.iter().filter(|&&one| club.members[one].is_pitcher).count() >= 9,
            "{}",
            club.real.name
        );
    }
}

fn check_club(club: &Club) {
    let roster = club.roster();
    for with_dh in [true, false] {
        let slots = Vec::from_iter(club.usual_lineup(with_dh).unwrap().iter().map(|start| {
            let place = roster.iter().position(|&member| member == start.member).unwrap();
            Slot { lineup_id: LineupId(place as u8), position: start.position }
        }));
        Lineup::new(&slots, with_dh, |_| "someone").unwrap();
    }
    let catchers =
        roster.iter().filter(|&&one| club.members[one].shares[Position::Catcher as usize] > 0.0);
    assert!(catchers.count() >= 2, "{:?}", club.real);
}
