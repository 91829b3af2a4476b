//! `POST /baseball/games`.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{Data, Json};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::entrants::{Asked, Entrant, draw_teams};
use crate::games::baseball::rules::pace::Speed;
use crate::games::baseball::rules::setup::{Assistance, Kit, Publicity, Ruleset, Settings};
use crate::games::baseball::rules::team::{BallplayerId, LineupEntry};
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::games::baseball::rules::{Baseball, Entries, set_up};
use crate::games::baseball::services::BaseballServices;
use crate::games::baseball::store::teams::TeamSheet;
use crate::http::extract::Body;
use crate::http::rooms;
use crate::room::{Created, JsonObject, NewGame, Plan, RoomFactory};
use crate::rules::{BotLevel, Game, PlayerId, Refusal, pseudo};
use crate::tasks;

/// About what a whole game stores. One that plays itself does so at no cost to its maker.
const BYTES_OF_STEPS: usize = 56 << 10;
/// The clock of a random match that asks for nothing.
const STRANGERS_SECONDS: u8 = 30;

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
    home_bench: Option<Vec<LineupEntry>>,
    away_bench: Option<Vec<LineupEntry>>,
    /// A pitcher to start in place of the lineup's.
    home_starter_id: Option<BallplayerId>,
    away_starter_id: Option<BallplayerId>,
    /// Draws two well-matched real teams, in place of the teams' ids.
    random_teams: Option<bool>,
    assistance: Option<Assistance>,
    speed: Option<Speed>,
    /// Between two AI sides, asks for `host_invite`.
    with_host: Option<bool>,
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
    /// Whoever joins with it watches, and sets the pace.
    host_invite: Option<String>,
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

    /// No bot starts in a stranger's place, and strangers who name no teams are drawn some.
    fn fit_for_match(&self, options: &mut JsonObject) -> Result<(), Refusal> {
        options.insert("wait_for_managers".into(), true.into());
        options.entry("assistance").or_insert("odds".into());
        if !options.keys().any(|field| field.ends_with("_team_id") || field.ends_with("_name")) {
            options.entry("random_teams").or_insert(true.into());
            options.entry("league_id").or_insert("pd".into());
            options.entry("auto_mode").or_insert(true.into());
            options.entry("decision_seconds").or_insert(STRANGERS_SECONDS.into());
        }
        Ok(())
    }

    async fn plan(
        &self,
        mut request: GameRequest,
        viewer: Option<PlayerId>,
    ) -> Result<Plan<GameCreated>, Refusal> {
        let is_drawn = request.random_teams == Some(true);
        if is_drawn {
            let BySide { away, home } = draw_teams(self).await?;
            (request.away_team_id, request.home_team_id) = (Some(away), Some(home));
        }
        let league = request.league_id;
        let away =
            Entrant::find(self, league, Side::Away, request.side(Side::Away), viewer).await?;
        let home =
            Entrant::find(self, league, Side::Home, request.side(Side::Home), viewer).await?;
        let hosts = home.stored.as_ref().map(|(_, sheet)| sheet);
        let mut settings = request.settings(hosts);
        let is_own = |side: &Entrant| side.stored.as_ref().is_some_and(|(team, _)| team.own);
        let kit_owner = viewer.filter(|_| is_own(&away) || is_own(&home));
        // Nobody has vetted the cards of a player's own team, or its names.
        settings.rated &= kit_owner.is_none();
        if kit_owner.is_some()
            || !are_decent(self, [away.asked.name.clone(), home.asked.name.clone()]).await
        {
            settings.publicity = Publicity::Never;
        }
        let kit = Kit {
            teams: BySide { away: away.team(self).await?, home: home.team(self).await? },
            park: hosts.map(|sheet| sheet.park.clone()).unwrap_or_default(),
            charts: self.charts.clone(),
        };
        let entrants = BySide { away, home };
        let lineup = |side| entrants[side].lineup(&kit.teams[side], settings.designated_hitter);
        let lineups = BySide { away: lineup(Side::Away)?, home: lineup(Side::Home)? };
        let entries =
            |side| Entries { lineup: lineups[side].as_deref(), bench: &entrants[side].asked.bench };
        let (kit, mut options) = set_up(kit, settings, BySide::from_fn(entries))?;
        options.team_names = BySide::from_fn(|side| entrants[side].asked.name.clone());

        let people = Vec::from_iter(Side::BOTH.into_iter().filter(|&side| !settings.is_ai[side]));
        let has_host = people.is_empty() && request.with_host == Some(true);
        let mut game = NewGame::new::<Baseball>(Baseball::NAME, Arc::new(kit), options);
        game.asked_for = is_drawn.then(|| format!("{:?}", request.settings(None)));
        game.kit_owner = kit_owner;
        game.invited = people
            .iter()
            .map(|side| side.seat())
            .chain(has_host.then_some(Baseball::HOST))
            .collect();
        if settings.auto_mode || people.is_empty() {
            game.unattended_bytes = BYTES_OF_STEPS;
        }
        let answer = move |Created { id: game_id, code, invites: tokens }| {
            let mut tokens = tokens.into_iter().map(|token| token.expose());
            let invites =
                BySide::from_fn(|side| people.contains(&side).then(|| tokens.next()).flatten());
            GameCreated {
                game_id,
                code: code.unwrap_or_default(),
                invites,
                host_invite: tokens.next(),
            }
        };
        Ok(Plan { game, answer: Box::new(answer) })
    }
}

/// Friends may call their teams what they like, but not in the public list of games.
async fn are_decent(baseball: &BaseballServices, typed_names: [Option<String>; 2]) -> bool {
    let moderation = baseball.moderation.clone();
    let check =
        move || typed_names.iter().flatten().all(|name| pseudo::is_decent(name, &moderation));
    tasks::spawn_blocking(check).await.unwrap_or(false)
}

impl GameRequest {
    fn side(&self, side: Side) -> Asked {
        let (team_id, name, lineup, bench, starter_id) = match side {
            Side::Away => (
                self.away_team_id,
                &self.away_name,
                &self.away_lineup,
                &self.away_bench,
                self.away_starter_id,
            ),
            Side::Home => (
                self.home_team_id,
                &self.home_name,
                &self.home_lineup,
                &self.home_bench,
                self.home_starter_id,
            ),
        };
        Asked {
            team_id,
            name: name.clone(),
            lineup: lineup.clone(),
            bench: bench.clone().unwrap_or_default(),
            starter_id,
        }
    }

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
        let is_ai = sides(self.away_team_is_ai, self.home_team_is_ai);
        let assistance = self.assistance.unwrap_or_default();
        Settings {
            assistance,
            is_coached: assistance == Assistance::Full,
            speed: self.speed.unwrap_or_default(),
            league_id: self.league_id,
            auto_mode: self.auto_mode.unwrap_or_default(),
            auto: sides(self.away_auto, self.home_auto),
            is_ai,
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
