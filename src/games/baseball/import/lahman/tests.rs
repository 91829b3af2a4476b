use std::fs;

use tempfile::TempDir;

use super::*;
use crate::games::baseball::cards::statistics::{Handedness, PlayerStats, Post, Stint};
use crate::rules::pseudo::{Moderation, is_decent};

const FILES: [&str; 7] = [
    "Teams.csv",
    "Batting.csv",
    "Pitching.csv",
    "Fielding.csv",
    "Appearances.csv",
    "People.csv",
    "AwardsPlayers.csv",
];

/// Reads 1927 from a copy of its bundled files, each passed through `edit`.
fn read_edited<T: AsRef<[u8]>>(edit: impl Fn(&str, String) -> T) -> Result<SeasonStats, String> {
    let folder = TempDir::new().unwrap();
    for file in FILES {
        let text = String::from_utf8(Source::Bundled.read(file, &(1927..=1927)).unwrap()).unwrap();
        let wanted = |&(n, line): &(usize, &str)| {
            n == 0 || line.contains("1927,") || FILES[5..].contains(&file)
        };
        let text = text.split_inclusive('\n').enumerate().filter(wanted).map(|(_, line)| line);
        fs::write(folder.path().join(file), edit(file, text.collect())).unwrap();
    }
    let prefix = format!("{}/", folder.path().display());
    read_season(&Source::Folder(folder.path().into()), 1927)
        .map_err(|error| error.to_string().replace(&prefix, ""))
}

/// The complaint about a file whose first row is replaced by `row`.
fn complaint(about: &str, row: &str) -> String {
    let edit = |file: &str, text: String| match text.split_once('\n') {
        Some((header, rest)) if file == about => format!("{header}\n{row}\n{rest}"),
        _ => text,
    };
    read_edited(edit).unwrap_err()
}

fn player<'a>(season: &'a SeasonStats, id: &str) -> &'a PlayerStats {
    season.players.iter().find(|player| player.lahman_id == id).unwrap()
}

#[test]
fn a_season_has_its_teams_and_their_runs() {
    let seasons = SAMPLE_SEASONS.map(|year| read_season(&Source::Bundled, year).unwrap());
    assert_eq!(
        Vec::from_iter(seasons.iter().map(|season| season.teams.len())),
        [16, 24, 30, 30, 30]
    );
    let runs = |season: &SeasonStats| {
        Stint::total(season.players.iter().flat_map(|player| &player.stints)).batting.r
    };
    assert_eq!(
        Vec::from_iter(seasons.iter().map(runs)),
        [11748.0, 16295.0, 23297.0, 22432.0, 21614.0]
    );
}

#[test]
fn ruth_hit_sixty_in_1927_when_nobody_counted_intentional_walks() {
    let season = read_season(&Source::Bundled, 1927).unwrap();
    let ruth = player(&season, "ruthba01");
    let stint = &ruth.stints[0];
    assert_eq!((ruth.first_name.as_str(), ruth.bats), ("Babe", Handedness::Left));
    assert_eq!(season.teams[stint.team].code, "NYA");
    assert_eq!(
        (stint.batting.hr, stint.batting.ibb, stint.at(Post::Outfield).e),
        (60.0, 0.0, 13.0)
    );
}

#[test]
fn a_traded_player_has_a_stint_with_each_team() {
    let season = read_season(&Source::Bundled, 1998).unwrap();
    let piazza = player(&season, "piazzmi01");
    let teams = Vec::from_iter(piazza.stints.iter().map(|stint| &season.teams[stint.team].code));
    assert_eq!(teams, ["FLO", "LAN", "NYN"]);
    assert_eq!(Stint::total(&piazza.stints).batting.hr, 32.0);
}

#[test]
fn files_saved_by_a_spreadsheet_give_the_same_season() {
    let resaved = read_edited(|_, text| {
        let (header, rows) = text.split_once('\n').unwrap();
        let text = format!("\u{feff}Lahman\n\n{}\n{rows},,,\n", header.to_uppercase());
        text.replace(',', ";").replace('\n', ";\r\n")
    });
    let bundled = read_season(&Source::Bundled, 1927).unwrap();
    assert_eq!(resaved.unwrap(), SeasonStats { neighbours: Vec::new(), ..bundled });
}

#[test]
fn utf_16_and_windows_1252_keep_their_accents() {
    let accented = |text: String| text.replace("Babe", "Bébé");
    let in_utf_16 = read_edited(|_, text| {
        let marked = format!("\u{feff}{}", accented(text));
        Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))
    });
    let in_1252 =
        read_edited(|_, text| encoding_rs::WINDOWS_1252.encode(&accented(text)).0.into_owned());
    for season in [in_utf_16, in_1252] {
        assert_eq!(player(&season.unwrap(), "ruthba01").first_name, "Bébé");
    }
}

#[test]
fn a_lost_count_is_not_a_zero_and_its_row_is_right_whatever_ends_the_lines() {
    for line_end in ["\n", "\r\n", "\r"] {
        let error = read_edited(|file, text| match text.split_once('\n') {
            Some((header, rest)) if file == "Batting.csv" => {
                let row = "ruthba01,1927,NYA,AL,2,1,4,0,1,0,0,,0,0,0,0,0,,0,0,,";
                format!("{header}\n\n{row}\n{rest}").replace('\n', line_end)
            }
            _ => text,
        });
        assert_eq!(error.unwrap_err(), "Batting.csv, row 3, column HR: it is empty");
    }
}

#[test]
fn a_bad_value_is_named_by_file_row_and_column() {
    for (file, row, expected) in [
        (
            "Batting.csv",
            "ruthba01,1927,NYA,AL,2,1,4,0,1,0,0,six,0,0,0,0,0,,0,0,,",
            "Batting.csv, row 2, column HR: \"six\" is not a whole number from 0 to 65535",
        ),
        (
            "Batting.csv",
            "ruthba01,1927,NYA,AL,2,1,4,0,5,0,0,0,0,0,0,0,0,,0,0,,",
            "Batting.csv, row 2, column H: it is more than AB",
        ),
        (
            "Batting.csv",
            "ruthba01,1927,NYA,AL,2,1,4",
            "Batting.csv, row 2: it has 7 values where the header has 22",
        ),
        (
            "Fielding.csv",
            "ruthba01,1927,XYZ,AL,2,OF,1,,0,0,0,,,",
            "Fielding.csv, row 2, column teamID: Teams.csv has no \"XYZ\" in 1927",
        ),
        (
            "Fielding.csv",
            "ruthba01,1927,NYA,AL,2,C,1,,0,0,0,,,\nruthba01,1927,NYA,AL,2,C,1,,0,0,0,,,",
            "Fielding.csv, row 3: it repeats an earlier row",
        ),
        (
            "Fielding.csv",
            "nobody01,1927,NYA,AL,1,OF,1,,0,0,0,,,",
            "People.csv: it has no row for \"nobody01\", who played",
        ),
        (
            "Batting.csv",
            "ruthba01,1927,NYA,AL.,2,1,4,0,1,0,0,0,0,0,0,0,0,,0,0,,",
            "Batting.csv, row 2, column lgID: \"AL.\" is not AL or NL",
        ),
    ] {
        assert_eq!(complaint(file, row), expected);
    }
}

#[test]
fn a_missing_column_is_named() {
    let error = read_edited(|_, text| text.replacen("IPOuts,H", "IP,H", 1)).unwrap_err();
    assert_eq!(error, "Pitching.csv, row 1, column IPouts: the header has no such column");
}

#[test]
fn a_missing_season_is_answered_with_those_there_are() {
    assert_eq!(
        read_season(&Source::Bundled, 1899).unwrap_err().to_string(),
        "the bundled Teams.csv: it has no AL or NL teams in 1899; it has 1901 to 2025"
    );
}

#[test]
fn the_ballplayers_of_five_seasons_could_all_play_under_their_own_names() {
    let in_use = SAMPLE_SEASONS.map(|year| read_season(&Source::Bundled, year).unwrap().players);
    let names = Vec::from_iter(in_use.iter().flatten().map(PlayerStats::name));
    assert!(names.len() > 4_000);
    let refused = names.iter().filter(|name| !is_decent(name, &Moderation::default()));
    assert_eq!(refused.collect::<Vec<_>>(), [""; 0]);
}
