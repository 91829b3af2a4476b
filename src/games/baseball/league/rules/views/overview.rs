//! The league as a whole, its table and its draft.

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::baseball::league::rules::bracket::PlayoffSeries;
use crate::games::baseball::league::rules::kit::LeagueKit;
use crate::games::baseball::league::rules::numbers::{GameNumber, TeamNumber};
use crate::games::baseball::league::rules::standings::Standing;
use crate::games::baseball::league::rules::state::{League, LeagueStatus, Trade};
use crate::games::baseball::league::rules::terms::Terms;
use crate::games::baseball::rules::team::BallplayerId;
use crate::rules::{Person, PlayerId};

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeagueSummary {
    id: String,
    name: String,
    status: LeagueStatus,
    /// From 1, and 0 before the season. Each round of the playoffs is a week too.
    week: u16,
    you: Viewer,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueViewer")]
struct Viewer {
    is_commissioner: bool,
    team: Option<TeamNumber>,
    /// Your team's next game, if it is in this week.
    next_game: Option<GameNumber>,
    /// A pick, a game or an offer waits for you.
    your_turn: bool,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeagueView {
    #[serde(flatten)]
    summary: LeagueSummary,
    teams: Vec<LeagueTeam>,
    champion: Option<TeamNumber>,
    /// A pseudo.
    commissioner: Option<String>,
    terms: Terms,
    games_played: usize,
    regular_games: u16,
    /// The bots are playing on.
    is_advancing: bool,
    week_ends_ms: Option<u64>,
    is_trading_open: bool,
    reversible_trades: Vec<Trade>,
    bracket: Vec<PlayoffSeries>,
    has_webhook: bool,
    next_season_id: Option<String>,
    log_length: u32,
    /// It was closed by an operator, or left untouched for too long. It can still be read.
    is_closed: bool,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LeagueTeam {
    team: TeamNumber,
    name: String,
    division: Option<String>,
    season: Option<u16>,
    team_id: Option<i64>,
    /// A pseudo. Null while the team is a bot's.
    manager: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueStandings")]
pub struct Standings {
    /// The best first.
    pub teams: Vec<Standing>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftBoard {
    /// In the first round. Empty until the start.
    order: Vec<TeamNumber>,
    picks: Vec<Pick>,
    picks_in_all: usize,
    on_the_clock: Option<TeamNumber>,
    /// While a person is on the clock.
    remaining_ms: Option<u64>,
    is_paused: bool,
    /// Your own.
    queue: Option<Vec<BallplayerId>>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "DraftPick")]
struct Pick {
    /// From 1.
    pick: usize,
    team: TeamNumber,
    ballplayer_id: BallplayerId,
    name: String,
}

impl League {
    pub fn summary(&self, id: &str, viewer: Option<PlayerId>) -> LeagueSummary {
        let team = viewer.and_then(|viewer| self.team_of(viewer));
        let next = team
            .and_then(|team| self.unplayed().find_map(|it| Some((it.number, it.side_of(team)?))));
        let your_turn = team.is_some_and(|team| {
            self.on_the_clock() == Some(team)
                || self.offers.iter().any(|offer| offer.to == team)
                || next.is_some_and(|next| !self.handed_over.contains(&next))
        });
        let you = Viewer {
            is_commissioner: viewer.is_some_and(|viewer| self.is_commissioner(viewer)),
            team,
            next_game: next.map(|(number, _)| number),
            your_turn: your_turn && !self.is_closed,
        };
        LeagueSummary {
            id: id.into(),
            name: self.terms.name.clone(),
            status: self.status,
            week: self.week,
            you,
        }
    }

    pub fn view(&self, id: &str, viewer: Option<PlayerId>, kit: &LeagueKit) -> LeagueView {
        let pseudo = |person: &Option<Person>| person.as_ref().map(|person| person.pseudo.clone());
        let teams = self.team_numbers().zip(&kit.clubs).map(|(team, club)| LeagueTeam {
            team,
            name: club.name.clone(),
            division: club.division.clone(),
            season: club.season,
            team_id: club.team_id,
            manager: pseudo(&self.team(team).manager),
        });
        LeagueView {
            summary: self.summary(id, viewer),
            teams: teams.collect(),
            champion: self.champion,
            commissioner: pseudo(&self.commissioner),
            terms: self.terms.clone(),
            games_played: self.results.len(),
            regular_games: self.regular_games(),
            is_advancing: self.bots_play_until.is_some()
                || self.under_way.values().any(|game| !game.has_room),
            week_ends_ms: self.week_ends_ms,
            is_trading_open: self.is_trading_open(),
            reversible_trades: self.reversible_trades.clone(),
            bracket: self.bracket(),
            has_webhook: self.has_webhook,
            next_season_id: self.next_season_id.clone(),
            log_length: self.log_length,
            is_closed: self.is_closed,
        }
    }

    pub fn draft_board(
        &self,
        viewer: Option<PlayerId>,
        now_ms: u64,
        kit: &LeagueKit,
    ) -> DraftBoard {
        let pick = |(before, &id): (usize, &BallplayerId)| Pick {
            pick: before + 1,
            team: self.team_picking(before),
            ballplayer_id: id,
            name: kit.name(id),
        };
        let own = viewer.and_then(|viewer| self.team_of(viewer));
        DraftBoard {
            order: self.draft.order.clone(),
            picks: self.draft.picks.iter().enumerate().map(pick).collect(),
            picks_in_all: self.picks_in_all(),
            on_the_clock: self.on_the_clock(),
            remaining_ms: self.draft.pick_due_ms.map(|due_ms| due_ms.saturating_sub(now_ms)),
            is_paused: self.draft.is_paused,
            queue: own.map(|team| self.team(team).queue.clone()),
        }
    }

    pub fn log_length(&self) -> u32 {
        self.log_length
    }

    pub fn next_season_id(&self) -> Option<&str> {
        self.next_season_id.as_deref()
    }
}
