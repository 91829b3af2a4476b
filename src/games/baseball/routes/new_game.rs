//! `POST /baseball/games`.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{Data, Json};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::reasons::BallgameRequestReason::{UnfitTeamName, UnknownEntrant};
use crate::games::baseball::rules::set_up;
use crate::games::baseball::rules::setup::{Kit, Publicity, Ruleset, Settings};
use crate::games::baseball::rules::team::{LineupEntry, Team};
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::games::baseball::rules::{Baseball, LONGEST_NAME, check_name};
use crate::games::baseball::services::BaseballServices;
use crate::games::baseball::store::ballplayers;
use crate::games::baseball::store::teams::{self, TeamSheet, TeamSummary};
use crate::http::extract::Body;
use crate::http::rooms;
use crate::room::{Created, JsonObject, NewGame, Plan, RoomFactory};
use crate::rules::{BotLevel, Code, Game, PlayerId, Refusal, pseudo};

/// About what a whole game stores. One that plays itself does so at no cost to its maker.
const BYTES_OF_STEPS: usize = 56 << 10;

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename = "BaseballGameRequest")]
pub struct GameRequest {
    league_id: Ruleset,
    home_team_id: Option<i64>,
    away_team_id: Option<i64>,
    home_name: Option<String>,
    away_name: Option<String>,
    home_lineup: Option<Vec<LineupEntry>>,
    away_lineup: Option<Vec<LineupEntry>>,
    auto_mode: Option<bool>,
    home_auto: Option<bool>,
    away_auto: Option<bool>,
    home_team_is_ai: Option<bool>,
    away_team_is_ai: Option<bool>,
    wait_for_managers: Option<bool>,
    bot_level: Option<BotLevel>,
    innings: Option<u8>,
    designated_hitter: Option<bool>,
    extra_inning_runner: Option<bool>,
    decision_seconds: Option<f64>,
    forfeit_minutes: Option<f64>,
    /// True puts it in the public list of games. False also makes it unrated, unless `rated` is given.
    listed: Option<bool>,
    /// Whether it counts for the leaderboard.
    rated: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "BaseballGameCreated")]
pub struct GameCreated {
    game_id: String,
    /// Finds the game, and serves as the invite to its last open side. Only this answer has it.
    code: String,
    /// Null for an AI side.
    #[cfg_attr(test, ts(type = "{ away: string | null, home: string | null }"))]
    invites: BySide<Option<String>>,
}

/// What the request says of one side.
struct Entrant {
    name: Option<String>,
    lineup: Option<Vec<LineupEntry>>,
    stored: Option<(TeamSummary, TeamSheet)>,
}

pub async fn create(
    baseball: Data<BaseballServices>,
    http: HttpRequest,
    Body(request): Body<GameRequest>,
) -> Result<Json<GameCreated>, Refusal> {
    rooms::open(&http, async |maker| baseball.plan(request, maker).await).await.map(Json)
}

impl RoomFactory for BaseballServices {
    type Options = GameRequest;
    type Answer = GameCreated;

    /// No bot starts in a stranger's place.
    fn fit_for_match(&self, options: &mut JsonObject) -> Result<(), Refusal> {
        options.insert("wait_for_managers".into(), true.into());
        Ok(())
    }

    async fn plan(
        &self,
        request: GameRequest,
        viewer: Option<PlayerId>,
    ) -> Result<Plan<GameCreated>, Refusal> {
        let away = Entrant::find(self, &request, Side::Away, viewer).await?;
        let home = Entrant::find(self, &request, Side::Home, viewer).await?;
        let hosts = home.stored.as_ref().map(|(_, sheet)| sheet);
        let mut settings = request.settings(hosts);
        let is_own = |side: &Entrant| side.stored.as_ref().is_some_and(|(team, _)| team.own);
        let kit_owner = viewer.filter(|_| is_own(&away) || is_own(&home));
        // Nobody has vetted the cards of a player's own team, or its names.
        settings.rated &= kit_owner.is_none();
        if kit_owner.is_some() || !are_decent(self, [away.name.clone(), home.name.clone()]).await {
            settings.publicity = Publicity::Never;
        }
        let kit = Kit {
            teams: BySide { away: away.team(self).await?, home: home.team(self).await? },
            park: hosts.map(|sheet| sheet.park.clone()).unwrap_or_default(),
            charts: self.charts.clone(),
        };
        let team_names = BySide { away: away.name.clone(), home: home.name.clone() };
        let [away, home] = [away, home].map(|entrant| entrant.lineup(settings.designated_hitter));
        let (kit, mut options) =
            set_up(kit, settings, BySide { away: away.as_deref(), home: home.as_deref() })?;
        options.team_names = team_names;

        let people = Vec::from_iter(Side::BOTH.into_iter().filter(|&side| !settings.is_ai[side]));
        let mut game = NewGame::new::<Baseball>(Baseball::NAME, Arc::new(kit), options);
        game.kit_owner = kit_owner;
        game.invited = people.iter().map(|side| side.seat()).collect();
        if settings.auto_mode || people.is_empty() {
            game.unattended_bytes = BYTES_OF_STEPS;
        }
        let answer = move |Created { id: game_id, code, invites: tokens }| {
            let mut invites = BySide::default();
            for (side, token) in people.into_iter().zip(tokens) {
                invites[side] = Some(token.expose());
            }
            GameCreated { game_id, code: code.unwrap_or_default(), invites }
        };
        Ok(Plan { game, answer: Box::new(answer) })
    }
}

/// Friends may call their teams what they like, but not in the public list of games.
async fn are_decent(baseball: &BaseballServices, typed_names: [Option<String>; 2]) -> bool {
    let moderation = baseball.moderation.clone();
    let check =
        move || typed_names.iter().flatten().all(|name| pseudo::is_decent(name, &moderation));
    tokio::task::spawn_blocking(check).await.unwrap_or(false)
}

impl GameRequest {
    /// Rules that are left out are those of the home team's season.
    fn settings(&self, hosts: Option<&TeamSheet>) -> Settings {
        let usual = Settings::default();
        let sides = |away: Option<bool>, home: Option<bool>| BySide {
            away: away.unwrap_or_default(),
            home: home.unwrap_or_default(),
        };
        let (designated_hitter, extra_inning_runner) = match hosts {
            Some(sheet) => (sheet.designated_hitter, sheet.extra_inning_runner),
            None => (usual.designated_hitter, usual.extra_inning_runner),
        };
        Settings {
            league_id: self.league_id,
            auto_mode: self.auto_mode.unwrap_or_default(),
            auto: sides(self.away_auto, self.home_auto),
            is_ai: sides(self.away_team_is_ai, self.home_team_is_ai),
            wait_for_managers: self.wait_for_managers.unwrap_or_default(),
            bot_level: BySide::from_fn(|_| self.bot_level.unwrap_or_default()),
            innings: self.innings.unwrap_or(usual.innings),
            designated_hitter: self.designated_hitter.unwrap_or(designated_hitter),
            extra_inning_runner: self.extra_inning_runner.unwrap_or(extra_inning_runner),
            decision_seconds: self.decision_seconds,
            forfeit_minutes: self.forfeit_minutes.unwrap_or(usual.forfeit_minutes),
            rated: self.rated.or(self.listed).unwrap_or(usual.rated),
            publicity: match self.listed {
                Some(true) => Publicity::Always,
                Some(false) => Publicity::Never,
                None => Publicity::BetweenBots,
            },
        }
    }
}

impl Entrant {
    async fn find(
        baseball: &BaseballServices,
        request: &GameRequest,
        side: Side,
        viewer: Option<PlayerId>,
    ) -> Result<Self, Refusal> {
        let invalid = |message: String| Code::InvalidRequest.because(message);
        let (id, name, lineup) = match side {
            Side::Away => (request.away_team_id, &request.away_name, &request.away_lineup),
            Side::Home => (request.home_team_id, &request.home_name, &request.home_lineup),
        };
        let name = name.as_deref().map(check_name).transpose();
        let name = name.map_err(|_| UnfitTeamName { side, most: LONGEST_NAME })?;
        let stored = match (id, request.league_id) {
            (Some(id), _) => {
                let found =
                    baseball.store.read(async |db| teams::find(db, id, viewer).await).await?;
                Some(found.ok_or(UnknownEntrant { side, team_id: id })?)
            }
            (None, Ruleset::Pd) => return Err(invalid(format!("A pd game needs {side}_team_id."))),
            (None, Ruleset::Sba) if name.is_none() => {
                return Err(invalid(format!("An sba game needs {side}_team_id or {side}_name.")));
            }
            (None, Ruleset::Sba) => None,
        };
        Ok(Self { name, lineup: lineup.clone(), stored })
    }

    /// Its roster, with any reserves that its lineup names.
    async fn team(&self, baseball: &BaseballServices) -> Result<Team, Refusal> {
        let Some((summary, sheet)) = &self.stored else {
            return Ok(Team::default());
        };
        let is_named =
            |id| self.lineup.iter().flatten().any(|entry| entry.ballplayer_id == Some(id));
        let mut ids = sheet.roster.clone();
        ids.extend(sheet.reserves.iter().filter(|&&id| is_named(id)));
        let profiles = ballplayers::load(&baseball.store, &baseball.ratings, &ids).await?;
        Ok(Team {
            team_id: Some(summary.team_id),
            name: summary.name.clone(),
            code: summary.code.clone(),
            season: summary.season.map(|year| year as u16),
            roster: profiles
                .into_iter()
                .map(|(id, profile)| profile.into_ballplayer(id).into())
                .collect(),
        })
    }

    /// The one that was asked for, or else the team's usual one.
    fn lineup(self, with_dh: bool) -> Option<Vec<LineupEntry>> {
        self.lineup.or_else(|| {
            let (_, sheet) = self.stored?;
            let usual = sheet.usual_lineup(with_dh).iter();
            Some(
                usual
                    .map(|start| LineupEntry::stored(start.ballplayer_id, start.position))
                    .collect(),
            )
        })
    }
}
