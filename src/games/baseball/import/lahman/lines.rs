//! The files that hold a line for each player and team.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::error::{LahmanError, Problem};
use super::sheet::{Column, Sheet};
use super::source::Source;
use super::teams::league_of;
use crate::games::baseball::cards::NEIGHBOURS;
use crate::games::baseball::cards::statistics::{
    Appearances, BattingStats, FieldingStats, PitchingStats, PlayerStats, Post, SeasonStats, Stint,
};

/// In older editions of Lahman, batters have no strikeouts before this season.
const STRIKEOUTS_COUNTED_FROM: u16 = 1913;
const OUTFIELD_SPLIT_FROM: u16 = 1954;

/// Gives the seasons their players, in the order of their ids and as yet without names. Of the
/// `years` around `own`, only the fielding is read.
pub fn read(
    source: &Source,
    own: u16,
    years: &RangeInclusive<u16>,
    seasons: &mut [SeasonStats],
) -> Result<(), LahmanError> {
    let open = |file, years| Sheet::open(source, file, "playerID", years);
    let own_year = own..=own;
    let mut ledger =
        Ledger { seasons, places: HashMap::new(), years: &own_year, complete: Some(own) };
    batting(open("Batting.csv", &own_year)?, &mut ledger)?;
    pitching(open("Pitching.csv", &own_year)?, &mut ledger)?;
    ledger.years = years;
    fielding(open("Fielding.csv", years)?, &mut ledger)?;
    let split = Sheet::if_there(open("FieldingOFsplit.csv", years))?;
    // The neighbours' appearances say only what the split outfield says better.
    ledger.years =
        if split.is_some() && own >= OUTFIELD_SPLIT_FROM + NEIGHBOURS { &own_year } else { years };
    appearances(open("Appearances.csv", ledger.years)?, &mut ledger)?;
    (ledger.years, ledger.complete) = (years, None);
    split.map(|sheet| outfield(sheet, &mut ledger)).transpose()?;
    for season in seasons {
        season.players.sort_by(|a, b| a.lahman_id.cmp(&b.lahman_id));
        season.players.iter_mut().for_each(|player| player.stints.sort_by_key(|stint| stint.team));
    }
    Ok(())
}

fn batting(sheet: Sheet, ledger: &mut Ledger) -> Result<(), LahmanError> {
    let columns = sheet.columns([
        "AB", "R", "H", "2B", "3B", "HR", "RBI", "SB", "CS", "BB", "IBB", "HBP", "SH", "SF", "GIDP",
    ])?;
    let [year, strikeouts] = sheet.columns(["yearID", "SO"])?;
    let (apart_by @ [order], games) = (sheet.columns(["stint"])?, sheet.column_if_there("G")?);
    ledger.post(sheet, &apart_by, |sheet, stint| {
        let [ab, r, h, double, triple, hr, rbi, sb, cs, bb, ibb, hbp, sh, sf, gidp] =
            sheet.counts(&columns)?;
        let is_uncounted =
            sheet.text(strikeouts)?.is_empty() && sheet.count(year)? < STRIKEOUTS_COUNTED_FROM;
        let so = if is_uncounted { 0.0 } else { sheet.count(strikeouts)?.into() };
        if h > ab {
            return Err(sheet.at(columns[2], Problem::Exceeds("AB")));
        }
        if double + triple + hr > h {
            return Err(sheet.at(columns[3], Problem::Exceeds("H, once 3B and HR are added")));
        }
        // One who went away and came back is taken to have ended the season here.
        stint.order = stint.order.max(sheet.count(order)?);
        stint.batting += BattingStats {
            games: sheet.count_if_there(games)?,
            ab,
            r,
            h,
            double,
            triple,
            hr,
            rbi,
            sb,
            cs,
            bb,
            so,
            ibb,
            hbp,
            sh,
            sf,
            gidp,
        };
        Ok(())
    })
}

fn pitching(sheet: Sheet, ledger: &mut Ledger) -> Result<(), LahmanError> {
    let usage = sheet.columns(["W", "G", "GS", "SV", "CG", "IPouts", "BFP"])?;
    let results = sheet.columns(["H", "R", "ER", "HR", "BB", "SO", "IBB", "HBP", "WP", "BK"])?;
    let (apart_by, losses) = (sheet.columns(["stint"])?, sheet.column_if_there("L")?);
    ledger.post(sheet, &apart_by, |sheet, stint| {
        let losses = sheet.count_if_there(losses)?;
        let [wins, games, starts, saves, complete_games, outs, bfp] = sheet.counts(&usage)?;
        let [h, r, er, hr, bb, so, ibb, hbp, wp, bk] = sheet.counts(&results)?;
        #[rustfmt::skip]
        let line = PitchingStats {
            wins, losses, games, starts, saves, complete_games, outs, bfp,
            h, r, er, hr, bb, so, ibb, hbp, wp, bk,
        };
        stint.pitching += line;
        Ok(())
    })
}

fn fielding(sheet: Sheet, ledger: &mut Ledger) -> Result<(), LahmanError> {
    let columns = sheet.columns(["G", "InnOuts", "PO", "A", "E", "PB", "SB", "CS"])?;
    let apart_by @ [_, position] = sheet.columns(["stint", "POS"])?;
    ledger.post(sheet, &apart_by, |sheet, stint| {
        let post = match sheet.text(position)?.to_ascii_uppercase().as_str() {
            "P" => Post::Pitcher,
            "C" => Post::Catcher,
            "1B" => Post::First,
            "2B" => Post::Second,
            "3B" => Post::Third,
            "SS" => Post::Short,
            "OF" => Post::Outfield,
            "DH" | "PH" | "PR" => return Ok(()),
            other => {
                let expected = "P, C, 1B, 2B, 3B, SS or OF";
                return Err(sheet.at(position, Problem::NotOneOf { found: other.into(), expected }));
            }
        };
        let [games, outs, po, a, e, pb, sb, cs] = sheet.counts(&columns)?;
        stint.fielding[post as usize] += FieldingStats { games, outs, po, a, e, pb, sb, cs };
        Ok(())
    })
}

fn outfield(sheet: Sheet, ledger: &mut Ledger) -> Result<(), LahmanError> {
    let (time, plays) = (sheet.columns(["G", "InnOuts"])?, sheet.columns(["PO", "A"])?);
    let apart_by @ [_, position] = sheet.columns(["stint", "POS"])?;
    ledger.post(sheet, &apart_by, |sheet, stint| {
        let found = sheet.text(position)?.to_ascii_uppercase();
        let Some(at) = ["LF", "CF", "RF"].iter().position(|&at| at == found) else {
            return Err(sheet.at(position, Problem::NotOneOf { found, expected: "LF, CF or RF" }));
        };
        let [games, outs] = sheet.counts(&time)?;
        // Lahman leaves them blank for some who had no chance.
        let [po, a] =
            if sheet.text(plays[0])?.is_empty() { [0.0; 2] } else { sheet.counts(&plays)? };
        stint.outfield[at] += FieldingStats { games, outs, po, a, ..FieldingStats::default() };
        Ok(())
    })
}

fn appearances(sheet: Sheet, ledger: &mut Ledger) -> Result<(), LahmanError> {
    let columns = sheet.columns(["G_all", "GS", "G_lf", "G_cf", "G_rf", "G_dh"])?;
    ledger.post(sheet, &[], |sheet, stint| {
        let [games, starts, left, center, right, dh] = sheet.counts(&columns)?;
        stint.appearances += Appearances { games, starts, left, center, right, dh };
        Ok(())
    })
}

struct Ledger<'a> {
    seasons: &'a mut [SeasonStats],
    /// Where each year's player is in his season's list.
    places: HashMap<(u16, String), usize>,
    /// Those whose rows are wanted.
    years: &'a RangeInclusive<u16>,
    /// The season whose every team must have rows.
    complete: Option<u16>,
}

impl Ledger<'_> {
    /// Hands each row of a wanted season to `add`, with the stint that it belongs to. One player's
    /// rows for one team must differ in the columns `apart_by`.
    fn post(
        &mut self,
        mut sheet: Sheet,
        apart_by: &[Column],
        add: impl Fn(&Sheet, &mut Stint) -> Result<(), LahmanError>,
    ) -> Result<(), LahmanError> {
        let [year, league, team_code, player_id] =
            sheet.columns(["yearID", "lgID", "teamID", "playerID"])?;
        let mut seen = HashSet::new();
        let mut teams_seen = HashSet::new();
        while sheet.advance()? {
            let year = sheet.count(year)?;
            let season = self.seasons.iter_mut().find(|season| season.year == year);
            let Some(season) = season.filter(|_| self.years.contains(&year)) else {
                continue;
            };
            let code = sheet.required(team_code)?;
            let team = season.teams.binary_search_by(|team| team.code.as_str().cmp(code));
            let league_code = sheet.required(league)?;
            match (league_of(league_code), team) {
                (Some(_), _) => {}
                (None, Err(_)) => continue,
                // Its team is wanted, so the row is not another league's but a mistake.
                (None, Ok(_)) => {
                    let found = league_code.into();
                    return Err(sheet.at(league, Problem::NotOneOf { found, expected: "AL or NL" }));
                }
            }
            let unknown = |_| sheet.at(team_code, Problem::UnknownTeam { code: code.into(), year });
            let team = team.map_err(unknown)?;

            let id = sheet.required(player_id)?;
            let place = *self.places.entry((year, id.into())).or_insert_with(|| {
                season.players.push(PlayerStats { lahman_id: id.into(), ..Default::default() });
                season.players.len() - 1
            });
            let rest: Result<String, _> = apart_by.iter().map(|&at| sheet.text(at)).collect();
            if !seen.insert((year, place, team, rest?)) {
                return Err(sheet.in_row(Problem::Repeated));
            }
            teams_seen.insert((year, team));
            add(&sheet, stint_with(team, &mut season.players[place].stints))?;
        }

        for SeasonStats { year, teams, .. } in
            self.seasons.iter().filter(|season| Some(season.year) == self.complete)
        {
            if let Some(team) = (0..teams.len()).find(|&team| !teams_seen.contains(&(*year, team)))
            {
                let code = teams[team].code.clone();
                return Err(sheet.whole(Problem::NothingForTeam { code, year: *year }));
            }
        }
        Ok(())
    }
}

fn stint_with(team: usize, stints: &mut Vec<Stint>) -> &mut Stint {
    let place = stints.iter().position(|stint| stint.team == team).unwrap_or_else(|| {
        // Nearly everyone has one, and they are large.
        stints.reserve_exact(1);
        stints.push(Stint { team, ..Stint::default() });
        stints.len() - 1
    });
    &mut stints[place]
}
