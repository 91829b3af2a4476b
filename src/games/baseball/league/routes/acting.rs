//! The routes that change a league. Each says who is asking, and leaves the rest to its rules.

use std::time::{Duration, Instant};

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::allowance::{charging, check_place_for, unattended_games};
use super::reading::read;
use crate::games::baseball::league::rules::views::LeagueView;
use crate::games::baseball::league::rules::{Act, Command, GameNumber, LeagueReason, Through};
use crate::games::baseball::league::stored::{self, StoredLeague};
use crate::games::baseball::league::{LeagueServices, webhook};
use crate::http::App;
use crate::http::extract::{Body, SignedIn, app_of};
use crate::room::OutageReason;
use crate::rules::{Person, Refusal};
use crate::store::Token;

/// How long an answer waits for the room that its act has asked for.
const PATIENCE: Duration = Duration::from_secs(15);
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

/// The league as the act has left it.
#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueActed")]
pub struct Acted {
    #[serde(flatten)]
    league: LeagueView,
    /// For `new_invite`. Only this answer has it.
    invite: Option<String>,
    /// For `open_game`. Null if it has ended meanwhile.
    game_id: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename = "LeagueJoinRequest")]
pub struct JoinRequest {
    #[cfg_attr(test, ts(type = "string"))]
    invite: Token,
}

#[derive(Deserialize, JsonSchema)]
pub struct AdvanceRequest {
    through: Option<Through>,
    /// In place of `through`: every game before the one of this number.
    before: Option<GameNumber>,
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct WebhookRequest {
    /// Null for no news.
    url: Option<String>,
}

/// Somebody's request to one league.
struct Asking {
    http: HttpRequest,
    by: Person,
    stored: StoredLeague,
}

type Answer = Result<Json<Acted>, Refusal>;

pub async fn join(
    http: HttpRequest,
    id: Path<String>,
    by: SignedIn,
    Body(request): Body<JoinRequest>,
) -> Answer {
    let asking = Asking::new(http, &id, by).await?;
    check_place_for(asking.app(), asking.by.player_id, Some(&id)).await?;
    asking
        .submit(Command::Join { by: asking.by.clone(), invite_hash: request.invite.hash() }, 0)
        .await?;
    asking.answer().await
}

pub async fn start(http: HttpRequest, id: Path<String>, by: SignedIn) -> Answer {
    act(http, id, by, Body(Act::Start)).await
}

pub async fn advance(
    http: HttpRequest,
    id: Path<String>,
    by: SignedIn,
    Body(AdvanceRequest { through, before }): Body<AdvanceRequest>,
) -> Answer {
    act(http, id, by, Body(Act::Advance { through, before })).await
}

pub async fn act(
    http: HttpRequest,
    id: Path<String>,
    by: SignedIn,
    Body(act): Body<Act>,
) -> Answer {
    let asking = Asking::new(http, &id, by).await?;
    let (store, stored) = (&asking.app().store, &asking.stored);
    let invite = matches!(act, Act::NewInvite { .. }).then(Token::random);
    let row = match act.amends() {
        Some(number) => stored.game_row(store, number.into()).await?.map(Box::new),
        None => None,
    };
    if let Act::NextSeason = act {
        if let Some(id) = stored.league.next_season_id()
            && stored::state(store, id).await?.is_none()
        {
            asking.submit(Command::NextSeasonDeleted { id: id.into() }, 0).await?;
        }
        check_place_for(asking.app(), asking.by.player_id, stored.league.next_season_id()).await?;
    }
    let (by, invite_hash) = (asking.by.clone(), invite.as_ref().map(Token::hash));
    asking
        .submit(
            Command::Act { by, act: act.clone(), invite_hash, row },
            asking.games_brought_about(&act),
        )
        .await?;

    let is_settled = |now: &StoredLeague| match act {
        Act::OpenGame { number } => now.league.room_of(number) != Some(None),
        Act::NextSeason => now.league.next_season_id().is_some(),
        _ => true,
    };
    let now = asking.read_until(is_settled).await?;
    let mut acted = asking.show(&now);
    acted.invite = invite.map(Token::expose);
    if let Act::OpenGame { number } = act {
        acted.game_id = now.league.room_of(number).flatten().map(Into::into);
    }
    Ok(Json(acted))
}

pub async fn set_webhook(
    leagues: Data<LeagueServices>,
    http: HttpRequest,
    id: Path<String>,
    by: SignedIn,
    Body(WebhookRequest { url }): Body<WebhookRequest>,
) -> Answer {
    let asking = Asking::new(http, &id, by).await?;
    if !asking.stored.league.is_commissioner(asking.by.player_id) {
        return Err(LeagueReason::CommissionerOnly.into());
    }
    let url = url.map(|url| url.trim().to_owned());
    url.iter().try_for_each(|url| leagues.webhook_hosts.check(url))?;
    let (room, is_set) = (asking.stored.number, url.is_some());
    asking.app().store.write(async move |db| webhook::set(db, room, url).await).await?;
    asking.submit(Command::SetWebhook { by: asking.by.clone(), is_set }, 0).await?;
    asking.answer().await
}

/// No limit stands in its way.
pub async fn delete(
    http: HttpRequest,
    id: Path<String>,
    by: SignedIn,
) -> Result<HttpResponse, Refusal> {
    let asking = Asking::new(http, &id, by).await?;
    asking.app().rooms.find(&id).await?.submit(&Command::Delete { by: asking.by.clone() }).await?;
    Ok(HttpResponse::NoContent().finish())
}

impl Asking {
    async fn new(http: HttpRequest, id: &str, SignedIn(by): SignedIn) -> Result<Self, Refusal> {
        Ok(Self { stored: read(&http, id).await?, http, by })
    }

    fn app(&self) -> &App {
        app_of(&self.http)
    }

    fn games_brought_about(&self, act: &Act) -> usize {
        let (league, teams) = (&self.stored.league, self.stored.kit.clubs.len());
        let by_deadlines = unattended_games(&league.terms, teams);
        match *act {
            Act::Advance { through, before } if by_deadlines == 0 => {
                league.games_to_advance(through, before)
            }
            // The bots play the others once the people have played theirs.
            Act::OpenGame { .. } | Act::HandToBot { .. } | Act::HandSideToBot { .. }
                if by_deadlines == 0 =>
            {
                teams / 2
            }
            Act::ChangeTerms { ref terms } => {
                let changed = league.terms.with(terms, teams);
                changed
                    .map_or(0, |terms| unattended_games(&terms, teams).saturating_sub(by_deadlines))
            }
            Act::NextSeason if league.next_season_id().is_none() => by_deadlines,
            _ => 0,
        }
    }

    async fn submit(&self, command: Command, games: usize) -> Result<(), Refusal> {
        let submit = async { self.app().rooms.find(&self.stored.id).await?.submit(&command).await };
        charging(self.app().limiter.client(&self.http), games, submit).await
    }

    async fn read_until(
        &self,
        is_settled: impl Fn(&StoredLeague) -> bool,
    ) -> Result<StoredLeague, Refusal> {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            let now = read(&self.http, &self.stored.id).await?;
            if is_settled(&now) {
                return Ok(now);
            }
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
        Err(OutageReason::RoomNotAnswering.into())
    }

    fn show(&self, StoredLeague { id, league, kit, .. }: &StoredLeague) -> Acted {
        Acted { league: league.view(id, Some(self.by.player_id), kit), invite: None, game_id: None }
    }

    async fn answer(&self) -> Answer {
        Ok(Json(self.show(&self.read_until(|_| true).await?)))
    }
}
