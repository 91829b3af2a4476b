//! AwardsPlayers.csv, for its Gold Gloves.

use std::ops::RangeInclusive;

use super::error::LahmanError;
use super::sheet::Sheet;
use super::source::Source;
use crate::games::baseball::cards::statistics::SeasonStats;

pub fn read(
    source: &Source,
    years: &RangeInclusive<u16>,
    seasons: &mut [SeasonStats],
) -> Result<(), LahmanError> {
    let opened = Sheet::open(source, "AwardsPlayers.csv", "playerID", years);
    let Some(mut sheet) = Sheet::if_there(opened)? else { return Ok(()) };
    let [id, award, year] = sheet.columns(["playerID", "awardID", "yearID"])?;
    while sheet.advance()? {
        if !sheet.text(award)?.eq_ignore_ascii_case("Gold Glove") {
            continue;
        }
        let (id, year) = (sheet.text(id)?, sheet.count(year)?);
        if let Some(SeasonStats { players, .. }) =
            seasons.iter_mut().find(|season| season.year == year)
            && let Ok(place) = players.binary_search_by(|player| player.lahman_id.as_str().cmp(id))
        {
            players[place].won_gold_glove = true;
        }
    }
    Ok(())
}
