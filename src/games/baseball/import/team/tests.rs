use std::collections::BTreeMap;

use super::*;
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::team::{BallplayerId, Bats, Hand, Role};
use crate::games::baseball::rules::terms::Position;

const NINE: [&str; 9] = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "P"];

fn team(file: &str) -> Result<EnteredTeam, String> {
    let limits = Limits { bytes: 1 << 20, rows: 1000, cells: 10_000 };
    let options = TeamOptions { name: Some("Owls".into()), ..TeamOptions::default() };
    read(file.as_bytes(), &FileOptions::default(), &options, limits)
        .and_then(|draft| draft.settle(&Found::new(), &Charts::bundled()))
        .map_err(|error| error.to_string())
}

/// A table with a man at each position, and then `rows`.
fn nine_and(more_titles: &str, rows: &str) -> String {
    let nine = NINE.map(|at| format!("The {at},{at}\n")).concat();
    format!("name,position{more_titles}\n{nine}{rows}")
}

/// Each man is named for his row, from 1.
fn lineups(positions: &[&str]) -> [String; 2] {
    let rows = positions.iter().zip(1..).map(|(at, n)| format!("No {n},{at}\n"));
    let team = team(&format!("name,position\n{}", String::from_iter(rows))).unwrap();
    [&team.lineups.with_dh, &team.lineups.without_dh].map(|starts| {
        Vec::from_iter(starts.iter().map(|(one, at)| format!("{}:{at}", one + 1))).join(" ")
    })
}

#[test]
fn a_table_and_json_give_the_same_team() {
    let table = format!(
        "Our team\r\n\r\nPLAYER;Pos;Bats;Range;Home run;Walk vs left;Walk vs right;Strikeout vs left;Strikeout vs right;Notes\r\n\
         Zoé;ss/2b;s;1;2,5;10;5;95,5;100,5;quick\r\n{}",
        NINE.map(|at| format!("The {at};{at}\r\n")).concat()
    );
    let json = format!(
        r#"{{"players": [{{"name": "Zoé", "position": "SS/2B", "bats": "B", "ratings": {{"range": 1}},
            "batting_card": {{"vs_left": {{"homerun": 2.5, "walk": 10, "strikeout": 95.5}},
                              "vs_right": {{"homerun": 2.5, "walk": 5, "strikeout": 100.5}}}}}}{}]}}"#,
        NINE.map(|at| format!(r#", {{"name": "The {at}", "position": "{at}"}}"#)).concat()
    );
    let (from_table, from_json) = (team(&table).unwrap(), team(&json).unwrap());
    assert_eq!(from_table.report(), from_json.report());
    let zoe = &from_table.members[0].profile;
    assert_eq!(
        (zoe.bats, zoe.ratings.fielding[&Position::SecondBase].range.get()),
        (Bats::Both, 1)
    );
    assert_eq!(from_table.reading.unwrap().notes, [r#"Columns not used: "Notes"."#]);
}

#[test]
fn a_card_is_laid_out_with_the_chances_that_were_written() {
    let written = [
        ("single_1", 2.0),
        ("single_2", 3.0),
        ("homerun", 1.35),
        ("double_2", 4.65),
        ("walk", 11.0),
        ("groundball_a", 13.0),
        ("flyout_b", 1.0),
        ("strikeout", 59.0),
        ("xcheck_ss", 9.0),
        ("xcheck_2b", 4.0),
    ];
    let titles = String::from_iter(written.map(|(title, _)| format!(",{title}")));
    let cells = String::from_iter(written.map(|(_, chances)| format!(",{chances}")));
    let team = team(&nine_and(&titles, &format!("Ace,RP{cells}"))).unwrap();
    let ace = team.members[9].profile.clone().into_ballplayer(BallplayerId(1));
    assert!(ace.batting_card.is_none());
    let mut laid_out = BTreeMap::new();
    for (reading, chances) in ace.pitching_card.unwrap().against(Hand::Left).chances() {
        *laid_out.entry(reading).or_insert(0.0) += chances;
    }
    for (title, chances) in written {
        let got = laid_out[&cards::result_named(title).unwrap()];
        assert!((got - chances).abs() < 0.101, "{title} has {got} chances");
    }
}

#[test]
fn the_earliest_listed_at_each_position_start_and_bat_in_that_order() {
    assert_eq!(
        lineups(&["RP", "OF", "LF", "OF", "C", "C", "1B", "SS/2B", "SS", "3B", "SP"]),
        [
            "2:CF 3:LF 4:RF 5:C 6:DH 7:1B 8:2B 9:SS 10:3B 11:P",
            "2:CF 3:LF 4:RF 5:C 7:1B 8:2B 9:SS 10:3B 11:P"
        ]
    );
    let [two_way, _] = lineups(&["DH/P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"]);
    assert_eq!(two_way, "1:DH 2:C 3:1B 4:2B 5:3B 6:SS 7:LF 8:CF 9:RF 1:P");
}

#[test]
fn the_first_pitcher_starts_and_the_others_relieve_unless_marked() {
    let team = team(&nine_and("", "Two,P\nThree,SP\nFour,CL")).unwrap();
    let roles = team.members.iter().filter_map(|one| Some(one.profile.ratings.pitching?.role));
    assert_eq!(Vec::from_iter(roles), [Role::Starter, Role::Reliever, Role::Starter, Role::Closer]);
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (file, start) in [
        (nine_and("", "Al,QB"), r#"Row 11, column "position": "QB" is not a position"#),
        (nine_and("", "the ss,SS"), r#"Row 11, column "name": "the ss" is listed twice"#),
        (nine_and(",Range", "Al,SS,6"), r#"Row 11, column "Range": it runs from 1 to 5, not 6"#),
        (nine_and(",range", "Al,SS,2.5"), r#"Row 11, column "range": "2.5" is not a whole"#),
        (nine_and(",error", "Al,LF,120"), r#"Row 11, column "error": 120 is over"#),
        (nine_and(",bats", "Al,SS,X"), r#"Row 11, column "bats": "X" is none of L, R, B"#),
        (
            nine_and(",walk", "Al,SS,100"),
            r#"Row 11, column "batting_card": the card of "Al" has 100 chances"#,
        ),
        (nine_and(",ballplayer_id", ",SS,7"), r#"Row 11, column "ballplayer_id": no ballplayer 7"#),
        (nine_and(",pos", ""), r#"Row 1, column "pos": it means the same as "position""#),
        (nine_and("", &"Al,P\n".repeat(91)), "Not imported: a team has at most 99 players"),
        (
            "name,position\nAl,C\nBo,OF".into(),
            "Not imported: the team has nobody to start at P, 1B",
        ),
        ("who,where\nAl,C".into(), "Not imported: no row names a team's columns"),
        (
            r#"{"players": [{"name": "Al", "batting": {}}]}"#.into(),
            "Not imported: players[0].batting: unknown field",
        ),
        (
            r#"{"players": [{"name": "Al"}]}"#.into(),
            "Not imported: players[0].position: the player has no",
        ),
    ] {
        let message = team(&file).err().unwrap();
        assert!(message.starts_with(start), "{message}");
    }
}

/// Each man after the nine: his name, his hands and his positions.
fn bench(file: &str) -> Vec<String> {
    let members = team(file).unwrap().members.into_iter().skip(NINE.len());
    Vec::from_iter(members.map(|member| {
        let (profile, all) = (member.profile, member.positions.all);
        let all = Vec::from_iter(all.iter().map(|at| at.spelling())).join("/");
        format!("{}: {:?} {:?} {all}", profile.name, profile.bats, profile.throws)
    }))
}

#[test]
fn positions_and_hands_are_read_as_rosters_write_them() {
    let rows = "Al,MI\nBo,ci\nCy,LHP\nDi,TWP/AC\nEd,First Baseman,S/L\nFy,CG,G/D";
    assert_eq!(
        bench(&nine_and(",B/T", rows)),
        [
            "Al: Right Right 2B/SS",
            "Bo: Right Right 1B/3B",
            "Cy: Right Left P",
            "Di: Right Right DH/P/SS",
            "Ed: Both Left 1B",
            "Fy: Left Right LF"
        ]
    );
}

#[test]
fn the_marks_and_totals_of_a_statistics_site_are_not_taken_for_names() {
    let rows = "Al* (10-day IL),C,1,*2/DH\nBo#\\boxx01,C\nCy*,P\nDi?,C\n\
                Team Totals,,9\nRank in 15 AL teams,,9\nPitcher Totals,,9\n,,Generated today";
    let expected =
        ["Al: Left Right C", "Bo: Both Right C", "Cy: Left Right P", "Di: Right Right C"];
    assert_eq!(bench(&nine_and(",AB,position", rows)), expected);
    assert_eq!(bench(&nine_and(",ERA", "Cy*,P")), ["Cy: Left Left P"]);
    assert_eq!(bench(&nine_and("", "**Al**,C")), ["**Al**: Right Right C"]);
    assert_eq!(bench(&nine_and(",bats", "Al*,C,R")), ["Al: Right Right C"]);
}
