//! One side of a new game: its team, its lineup and its bench.

use rand::seq::IndexedRandom;

use super::reasons::BallgameRequestReason::{UnfitTeamName, UnknownEntrant, UnknownStarter};
use crate::games::baseball::import::lahman::BUNDLED_SEASONS;
use crate::games::baseball::rules::setup::Ruleset;
use crate::games::baseball::rules::team::{BallplayerId, LineupEntry, Team};
use crate::games::baseball::rules::terms::{BySide, Position, Side};
use crate::games::baseball::rules::{LONGEST_NAME, check_name};
use crate::games::baseball::services::BaseballServices;
use crate::games::baseball::store::Cards;
use crate::games::baseball::store::teams::{self, TeamSheet, TeamSummary};
use crate::rules::{Code, PlayerId, Refusal};
use crate::store::now_ms;

/// What a request says of one side.
pub struct Asked {
    pub team_id: Option<i64>,
    pub name: Option<String>,
    pub lineup: Option<Vec<LineupEntry>>,
    pub bench: Vec<LineupEntry>,
    pub starter_id: Option<BallplayerId>,
}

pub struct Entrant {
    pub asked: Asked,
    pub stored: Option<(TeamSummary, TeamSheet)>,
    side: Side,
}

impl Entrant {
    pub async fn find(
        baseball: &BaseballServices,
        league: Ruleset,
        side: Side,
        mut asked: Asked,
        viewer: Option<PlayerId>,
    ) -> Result<Self, Refusal> {
        let invalid = |message: String| Code::InvalidRequest.because(message);
        let name = asked.name.as_deref().map(check_name).transpose();
        asked.name = name.map_err(|_| UnfitTeamName { side, most: LONGEST_NAME })?;
        let stored = match (asked.team_id, league) {
            (Some(team_id), _) => {
                let found = baseball.team(team_id, viewer, Cards::Current).await?;
                Some(found.ok_or(UnknownEntrant { side, team_id })?)
            }
            (None, Ruleset::Pd) => return Err(invalid(format!("A pd game needs {side}_team_id."))),
            (None, Ruleset::Sba) if asked.name.is_none() => {
                return Err(invalid(format!("An sba game needs {side}_team_id or {side}_name.")));
            }
            (None, Ruleset::Sba) => None,
        };
        Ok(Self { asked, stored, side })
    }

    /// Its roster, with any reserves that the request names.
    pub async fn team(&self, baseball: &BaseballServices) -> Result<Team, Refusal> {
        let Some((summary, sheet)) = &self.stored else {
            return Ok(Team::default());
        };
        let Asked { lineup, bench, starter_id, .. } = &self.asked;
        let is_named = |id| {
            *starter_id == Some(id)
                || lineup.iter().flatten().chain(bench).any(|entry| entry.ballplayer_id == Some(id))
        };
        let mut ids = sheet.roster.clone();
        ids.extend(sheet.reserves.iter().filter(|&&id| is_named(id)));
        Ok(Team {
            team_id: Some(summary.team_id),
            name: summary.name.clone(),
            code: summary.code.clone(),
            season: summary.season.map(|year| year as u16),
            roster: baseball.ballplayers(&ids).await?.into_iter().map(Into::into).collect(),
        })
    }

    /// The one that was asked for, or else the team's usual one, behind the starter who was asked for.
    pub fn lineup(&self, team: &Team, with_dh: bool) -> Result<Option<Vec<LineupEntry>>, Refusal> {
        let usual = || {
            let starts = self.stored.as_ref()?.1.usual_lineup(with_dh).iter();
            Some(
                starts
                    .map(|start| LineupEntry::stored(start.ballplayer_id, start.position))
                    .collect(),
            )
        };
        let mut lineup: Option<Vec<_>> = self.asked.lineup.clone().or_else(usual);
        if let Some(id) = self.asked.starter_id {
            let pitches = team
                .roster
                .iter()
                .any(|one| one.ballplayer_id == Some(id) && one.ratings.pitching.is_some());
            let mound =
                lineup.iter_mut().flatten().find(|entry| entry.position == Position::Pitcher);
            *mound.filter(|_| pitches).ok_or(UnknownStarter { side: self.side })? =
                LineupEntry::stored(id, Position::Pitcher);
        }
        Ok(lineup)
    }
}

/// Two teams with much the same record. The season changes daily, so that a day's draws
/// make only one season's cards.
pub async fn draw_teams(baseball: &BaseballServices) -> Result<BySide<i64>, Refusal> {
    /// Shares no factor with the number of seasons, so every one comes round.
    const YEARS_A_DAY: usize = 37;
    let (day, mut years) = ((now_ms() / 86_400_000) as usize, BUNDLED_SEASONS);
    let year = years.nth(day * YEARS_A_DAY % years.len());
    let mut teams = baseball.store.read(async |db| teams::list(db, year, None).await).await?;
    teams.sort_by_key(|team| team.wins);
    let pairs = Vec::from_iter(teams.array_windows());
    let [away, home] = pairs
        .choose(&mut rand::rng())
        .ok_or(Code::NotFound.because("There are no teams to draw."))?;
    Ok(BySide { away: away.team_id, home: home.team_id })
}
