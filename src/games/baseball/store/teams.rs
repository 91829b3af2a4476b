//! Stored teams.

use diesel::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::check_format;
use super::schema::teams;
use crate::games::baseball::rules::team::{Ballpark, BallplayerId};
use crate::games::baseball::rules::terms::Position;
use crate::rules::PlayerId;
use crate::store::Connection;
use crate::store::columns::parse;
use crate::store::running::RunQueryDsl;

#[derive(Clone, Debug, Serialize, Queryable, Selectable, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[diesel(table_name = teams)]
pub struct TeamSummary {
    #[diesel(column_name = id)]
    pub team_id: i64,
    /// Lahman's `teamID`.
    pub code: Option<String>,
    pub name: String,
    /// Null for a saved team.
    pub season: Option<i32>,
    /// Lahman's `franchID`, which a club keeps when it moves. Null for a saved team, as are the next three.
    pub franchise: Option<String>,
    /// Such as `AL East`, or `NL` before 1969.
    pub division: Option<String>,
    /// In the real season.
    pub wins: Option<i32>,
    pub losses: Option<i32>,
    /// Whether it is the player's own.
    #[diesel(select_expression = teams::owner_id.is_not_null())]
    #[diesel(select_expression_type = diesel::dsl::IsNotNull<teams::owner_id>)]
    pub own: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TeamSheet {
    pub park: Ballpark,
    /// The rules of its home games.
    pub designated_hitter: bool,
    pub extra_inning_runner: bool,
    /// Those whom it takes to a game.
    pub roster: Vec<BallplayerId>,
    /// The others who played for it. One joins the roster of a game whose lineup names him.
    pub reserves: Vec<BallplayerId>,
    /// Empty for a team with too few players.
    pub lineup_with_dh: Vec<UsualStart>,
    pub lineup_without_dh: Vec<UsualStart>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct UsualStart {
    pub ballplayer_id: BallplayerId,
    pub position: Position,
}

impl TeamSheet {
    pub fn usual_lineup(&self, with_dh: bool) -> &[UsualStart] {
        if with_dh { &self.lineup_with_dh } else { &self.lineup_without_dh }
    }
}

#[diesel::dsl::auto_type(no_type_alias)]
pub(super) fn visible_to(viewer: Option<PlayerId>) -> _ {
    let viewer: Option<i64> = viewer.map(|viewer| viewer.0);
    teams::owner_id.is_null().or(teams::owner_id.eq(viewer))
}

/// One season's teams by name; or else the saved ones, and then every season's, the latest first.
pub async fn list(
    connection: &mut Connection,
    season: Option<u16>,
    viewer: Option<PlayerId>,
) -> QueryResult<Vec<TeamSummary>> {
    let mut query = teams::table
        .filter(visible_to(viewer))
        .order((teams::season.is_not_null(), teams::season.desc(), teams::name))
        .select(TeamSummary::as_select())
        .into_boxed();
    if let Some(year) = season {
        query = query.filter(teams::season.eq(i32::from(year)));
    }
    query.load(connection).await
}

/// A real team has no sheet until its season's cards are made.
pub async fn find(
    connection: &mut Connection,
    id: i64,
    viewer: Option<PlayerId>,
) -> QueryResult<Option<(TeamSummary, Option<TeamSheet>)>> {
    let query = teams::table.find(id).filter(visible_to(viewer)).select((
        TeamSummary::as_select(),
        teams::format,
        teams::sheet,
    ));
    let row: Option<(TeamSummary, i32, String)> = query.first(connection).await.optional()?;
    let Some((summary, format, sheet)) = row else { return Ok(None) };
    check_format(format)?;
    let sheet = (!sheet.is_empty()).then(|| parse(&sheet)).transpose();
    Ok(Some((summary, sheet?)))
}
