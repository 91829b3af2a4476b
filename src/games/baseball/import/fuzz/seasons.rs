use std::collections::HashSet;
use std::fs;

use tempfile::TempDir;

use crate::fuzz;
use crate::games::baseball::cards::make_season;
use crate::games::baseball::import::lahman::{Source, read_season};
use crate::games::baseball::rules::team::BallplayerId;

const YEAR: u16 = 1975;

/// The bundled files, cut down to a team of each league.
fn small_season() -> Vec<(String, String)> {
    let cut = |name: &str, is_kept: &dyn Fn(&str) -> bool| {
        let name = format!("{name}.csv");
        let text = String::from_utf8(Source::Bundled.read(&name, &(YEAR..=YEAR)).unwrap()).unwrap();
        let lines = text.split_inclusive('\n').enumerate();
        (name, lines.filter(|(n, line)| *n == 0 || is_kept(line)).map(|(_, line)| line).collect())
    };
    let is_ours = |line: &str| {
        line.contains(&format!("{YEAR},")) && (line.contains(",BOS,") || line.contains(",CIN,"))
    };
    let names = ["Batting", "Pitching", "Fielding", "FieldingOFsplit", "Appearances", "Teams"];
    let mut files: Vec<(String, String)> = names.map(|name| cut(name, &is_ours)).into();
    let id = |line: &str| line.split(',').next().unwrap().to_owned();
    let players: HashSet<_> = files[0].1.lines().map(id).collect();
    files.extend(
        ["People", "AwardsPlayers"].map(|name| cut(name, &|line| players.contains(&id(line)))),
    );
    files
}

#[test]
fn a_season_that_is_accepted_makes_cards_of_108_chances() {
    let (files, folder) = (small_season(), TempDir::new().unwrap());
    let source = Source::Folder(folder.path().into());
    fuzz::run(30, |case| {
        let (name, sound) = case.pick(&files);
        let spoilt = match case.one_in(6) {
            true => case.spoil_bytes(sound.as_bytes()),
            false => case.spoil_table(sound, ",").into(),
        };
        for (other, text) in &files {
            let bytes = if other == name { &spoilt } else { text.as_bytes() };
            fs::write(folder.path().join(other), bytes).unwrap();
        }
        let Some(stats) = case.attempt(&spoilt, || read_season(&source, YEAR)) else { return };

        let season = make_season(&stats);
        for club in &season.clubs {
            let roster = club.roster();
            let mut starts = club.usual_lineup(true).into_iter().flatten();
            assert!(starts.all(|start| roster.contains(&start.member)));
        }
        for profile in season.players {
            let player = profile.into_ballplayer(BallplayerId(1));
            for card in [player.card_at_bat(), player.card_on_the_mound()] {
                let chances: f64 = card.vs_left.chances().map(|(_, chances)| chances).sum();
                assert!((chances - 108.0).abs() < 1e-6, "{} has {chances}", player.name);
            }
        }
    });
}
