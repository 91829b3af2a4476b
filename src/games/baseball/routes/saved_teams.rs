//! Saving and deleting a player's own teams.

use actix_web::web::{Data, Json, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::Serialize;

use super::reasons::TeamKeepingReason;
use crate::games::baseball::import::team::{self, TeamOptions, TeamReport};
use crate::games::baseball::services::BaseballServices;
use crate::games::baseball::store::saved_teams;
use crate::http::App;
use crate::http::extract::SignedIn;
use crate::http::file_refusal::FileRefusal;
use crate::http::keeping::Keeping;
use crate::rules::Refusal;
use crate::sheets::table::{FileOptions, Reading};
use crate::store::keeping::Unsaved;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamUpload {
    /// Null after a dry run.
    team_id: Option<i64>,
    #[serde(flatten)]
    report: TeamReport,
    /// Null for JSON.
    reading: Option<Reading>,
}

pub async fn upload(
    app: Data<App>,
    baseball: Data<BaseballServices>,
    SignedIn(player): SignedIn,
    request: HttpRequest,
    payload: Payload,
    (Query(file), Query(options), keeping): (
        Query<FileOptions>,
        Query<TeamOptions>,
        Query<Keeping>,
    ),
) -> Result<Json<TeamUpload>, FileRefusal> {
    let owner = Some(player.player_id);
    let read = move |bytes: &[u8], limits| Ok(team::read(bytes, &file, &options, limits)?);
    let client = app.limiter.client(&request);
    let mut draft = app.uploads.read(&request, &client, player.player_id, payload, read).await?;
    if keeping.dry_run {
        draft.name_if_nameless("My team");
    }
    let found =
        saved_teams::look_up(&app.store, &baseball.seasons, &baseball.ratings, &draft, owner)
            .await?;
    let team = draft.settle(&found, &baseball.charts)?;

    let mut upload =
        TeamUpload { team_id: None, report: team.report(), reading: team.reading.clone() };
    if !keeping.dry_run {
        let bytes = saved_teams::bytes(&team);
        client.allow_storing(bytes)?;
        let terms = keeping.terms(app.uploads.most_kept());
        let saved =
            app.store.write(async move |db| saved_teams::save(db, &team, owner, terms).await);
        upload.team_id = Some(saved.await?.map_err(|why| {
            Refusal::from(match why {
                Unsaved::NoRoom => TeamKeepingReason::TeamsAtLimit { most: terms.most },
                Unsaved::WouldReplace => {
                    TeamKeepingReason::TeamWouldReplace { name: upload.report.name.clone() }
                }
            })
        })?);
        client.count_stored(bytes);
    }
    Ok(Json(upload))
}

pub async fn delete(
    app: Data<App>,
    SignedIn(player): SignedIn,
    id: Path<i64>,
) -> Result<HttpResponse, Refusal> {
    let (id, owner) = (*id, player.player_id);
    match app.store.write(async move |db| saved_teams::delete(db, id, owner).await).await? {
        true => Ok(HttpResponse::NoContent().finish()),
        false => Err(TeamKeepingReason::TeamNotKept { id }.into()),
    }
}
