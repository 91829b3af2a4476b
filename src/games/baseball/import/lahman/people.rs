//! People.csv: names and hands.

use super::error::{LahmanError, Problem};
use super::sheet::{Column, Sheet};
use super::source::Source;
use crate::games::baseball::cards::statistics::{Handedness, SeasonStats};

pub fn read(source: &Source, season: &mut SeasonStats) -> Result<(), LahmanError> {
    let (players, years) = (&mut season.players, season.year..=season.year);
    let mut sheet = Sheet::open(source, "People.csv", "playerID", &years)?;
    let [id, retro_id, first_name, last_name, bats, throws] =
        sheet.columns(["playerID", "retroID", "nameFirst", "nameLast", "bats", "throws"])?;
    while sheet.advance()? {
        let id = sheet.text(id)?;

        let Ok(place) = players.binary_search_by(|player| player.lahman_id.as_str().cmp(id)) else {
            continue;
        };
        let player = &mut players[place];
        if !player.last_name.is_empty() {
            return Err(sheet.in_row(Problem::Repeated));
        }
        player.retro_id = sheet.text(retro_id)?.into();
        player.first_name = sheet.words(first_name)?;
        player.last_name = sheet.required_words(last_name)?;
        player.bats = hand(&sheet, bats)?;
        player.throws = hand(&sheet, throws)?;
    }

    match players.iter().find(|player| player.last_name.is_empty()) {
        Some(nameless) => Err(sheet.whole(Problem::UnknownPlayer(nameless.lahman_id.clone()))),
        None => Ok(()),
    }
}

/// A hand that nobody wrote down is taken to be the right.
fn hand(sheet: &Sheet, column: Column) -> Result<Handedness, LahmanError> {
    match sheet.text(column)? {
        "L" | "l" => Ok(Handedness::Left),
        "R" | "r" | "" => Ok(Handedness::Right),
        "B" | "b" | "S" | "s" => Ok(Handedness::Both),
        other => {
            Err(sheet.at(column, Problem::NotOneOf { found: other.into(), expected: "L, R or B" }))
        }
    }
}
