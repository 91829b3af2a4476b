//! Gathering a new league's teams and players.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;

use crate::games::baseball::league::rules::LeagueReason::*;
use crate::games::baseball::league::rules::{Club, LeagueKit, Terms};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::{LONGEST_NAME, check_name};
use crate::games::baseball::services::BaseballServices;
use crate::games::baseball::store::teams::{self, TeamSheet};
use crate::games::baseball::store::{Cards, ballplayers};
use crate::http::blocking::off_the_rooms_thread;
use crate::rules::{PlayerId, Refusal};

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename = "LeagueEntry")]
pub struct Entry {
    /// A real team, or a saved one.
    team_id: Option<i64>,
    /// For a team that is drafted, or in place of a stored team's own.
    name: Option<String>,
    division: Option<String>,
}

/// The kit, and each team's roster.
pub async fn gather(
    baseball: &BaseballServices,
    entries: &[Entry],
    terms: &Terms,
    maker: PlayerId,
) -> Result<(LeagueKit, Vec<Vec<BallplayerId>>), Refusal> {
    let (mut clubs, mut sheets) = (Vec::<Club>::new(), Vec::new());
    for entry in entries {
        let (club, sheet) = entry.find(baseball, terms, maker).await?;
        let is_same = |other: &Club| {
            (club.team_id.is_some() && other.team_id == club.team_id)
                || (&other.name, other.season) == (&club.name, club.season)
        };
        if clubs.iter().any(is_same) {
            return Err(TeamListedTwice { name: club.name }.into());
        }
        clubs.push(club);
        sheets.push(sheet);
    }
    add_years_to_namesakes(&mut clubs);
    let rosters = share_out(&sheets, terms);
    let mut sheets = Vec::from_iter(sheets.into_iter().flatten());
    if let Some(draft) = terms.draft {
        sheets = sheets_of_season(baseball, draft.season).await?;
    }

    let everyone = sheets.iter().flat_map(|sheet| sheet.roster.iter().chain(&sheet.reserves));
    let everyone = Vec::from_iter(BTreeSet::from_iter(everyone.copied()));
    let usual = sheets
        .iter()
        .flat_map(|sheet| sheet.usual_lineup(terms.designated_hitter).iter().take(9).zip(0..));
    let places = BTreeMap::from_iter(usual.map(|(start, place)| (start.ballplayer_id, place)));
    let profiles = ballplayers::load(&baseball.store, &baseball.ratings, &everyone).await?;
    let players =
        profiles.into_iter().map(|(id, profile)| (id, profile, places.get(&id).copied())).collect();
    let (ruleset, charts) = (terms.ruleset, baseball.charts.clone());
    Ok((
        off_the_rooms_thread(move || LeagueKit::new(clubs, players, ruleset, charts)).await?,
        rosters,
    ))
}

impl Entry {
    async fn find(
        &self,
        baseball: &BaseballServices,
        terms: &Terms,
        maker: PlayerId,
    ) -> Result<(Club, Option<TeamSheet>), Refusal> {
        let checked = |name: &Option<String>| {
            name.as_deref()
                .map(check_name)
                .transpose()
                .map_err(|_| UnfitLeagueName { most: LONGEST_NAME })
        };
        let (name, division) = (checked(&self.name)?, checked(&self.division)?);
        let Some(team_id) = self.team_id else {
            let name = name.ok_or(UnfitLeagueName { most: LONGEST_NAME })?;
            return match terms.draft.is_none() && terms.has_bots() {
                true => Err(TeamNeedsPlayers { name }.into()),
                false => Ok((Club { name, division, ..Club::default() }, None)),
            };
        };
        if terms.draft.is_some() {
            return Err(DraftedTeamsAreNamed.into());
        }
        let (team, sheet) = baseball
            .team(team_id, Some(maker), Cards::Current)
            .await?
            .ok_or(UnknownLeagueTeam { team_id })?;
        let (season, park) = (team.season.map(|year| year as u16), sheet.park.clone());
        Ok((
            Club {
                name: name.unwrap_or(team.name),
                division,
                team_id: Some(team_id),
                code: team.code,
                season,
                park,
            },
            Some(sheet),
        ))
    }
}

fn add_years_to_namesakes(clubs: &mut [Club]) {
    let names = Vec::from_iter(clubs.iter().map(|club| club.name.clone()));
    for club in clubs {
        if let Some(year) =
            club.season.filter(|_| names.iter().filter(|name| **name == club.name).count() > 1)
        {
            club.name = format!("{year} {}", club.name);
        }
    }
}

/// A man who played for several goes to one in whose lineup he was, or else on whose roster.
/// Whoever finds no room is a free agent.
fn share_out(sheets: &[Option<TeamSheet>], terms: &Terms) -> Vec<Vec<BallplayerId>> {
    type Claim<'a> = &'a dyn Fn(&TeamSheet) -> Vec<BallplayerId>;
    let claims: [Claim; 3] = [
        &|sheet| {
            sheet
                .usual_lineup(terms.designated_hitter)
                .iter()
                .map(|start| start.ballplayer_id)
                .collect()
        },
        &|sheet| sheet.roster.clone(),
        &|sheet| sheet.reserves.clone(),
    ];
    let (mut rosters, mut taken) = (vec![Vec::new(); sheets.len()], BTreeSet::new());
    for claim in claims {
        for (roster, sheet) in rosters.iter_mut().zip(sheets) {
            let room = terms.most_players() - roster.len();
            roster.extend(sheet.iter().flat_map(claim).filter(|&id| taken.insert(id)).take(room));
        }
    }
    rosters
}

async fn sheets_of_season(
    baseball: &BaseballServices,
    season: u16,
) -> Result<Vec<TeamSheet>, Refusal> {
    baseball.seasons.ensure(season, Cards::Current).await?;
    let mut sheets = Vec::new();
    for team in baseball.store.read(async |db| teams::list(db, Some(season), None).await).await? {
        sheets.extend(
            baseball.team(team.team_id, None, Cards::Current).await?.map(|(_, sheet)| sheet),
        );
    }
    if sheets.is_empty() { Err(NoDraftSeason { season }.into()) } else { Ok(sheets) }
}
