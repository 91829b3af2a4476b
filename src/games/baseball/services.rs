//! What new ballgames are set up with.

use std::sync::Arc;

use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::team::{Ballplayer, BallplayerId};
use crate::games::baseball::store::teams::{self, TeamSheet, TeamSummary};
use crate::games::baseball::store::{Cards, RatingsCache, Seasons, ballplayers};
use crate::rules::PlayerId;
use crate::rules::pseudo::Moderation;
use crate::store::{Store, StoreError};

pub struct BaseballServices {
    pub charts: Arc<Charts>,
    pub ratings: RatingsCache,
    pub seasons: Seasons,
    pub store: Store,
    pub moderation: Arc<Moderation>,
}

impl BaseballServices {
    /// A team that `viewer` may see, once the seasons that its players are from have those `cards`.
    pub async fn team(
        &self,
        id: i64,
        viewer: Option<PlayerId>,
        cards: Cards,
    ) -> Result<Option<(TeamSummary, TeamSheet)>, StoreError> {
        let find = async || self.store.read(async |db| teams::find(db, id, viewer).await).await;
        let Some((team, mut sheet)) = find().await? else { return Ok(None) };
        match (team.season, &sheet) {
            (Some(year), _) => {
                if self.seasons.ensure(year as u16, cards).await? || sheet.is_none() {
                    sheet = find().await?.and_then(|(_, sheet)| sheet);
                }
            }
            (None, Some(TeamSheet { roster, .. })) => {
                for year in
                    self.store.read(async |db| ballplayers::seasons_of(db, roster).await).await?
                {
                    self.seasons.ensure(year as u16, cards).await?;
                }
            }
            (None, None) => {}
        }
        Ok(sheet.map(|sheet| (team, sheet)))
    }

    /// Those of `ids` that exist, with their cards laid out.
    pub async fn ballplayers(&self, ids: &[BallplayerId]) -> Result<Vec<Ballplayer>, StoreError> {
        let profiles = ballplayers::load(&self.store, &self.ratings, ids).await?;
        Ok(profiles.into_iter().map(|(id, profile)| profile.into_ballplayer(id)).collect())
    }
}
