//! Rosters, one team, and one player.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::baseball::cards::RealLine;
use crate::games::baseball::league::rules::kit::{LeagueKit, PoolPlayer};
use crate::games::baseball::league::rules::numbers::TeamNumber;
use crate::games::baseball::league::rules::reasons::LeagueReason;
use crate::games::baseball::league::rules::report::GameRow;
use crate::games::baseball::league::rules::state::{League, Orders, Trade};
use crate::games::baseball::league::rules::statistics::GameLogLine;
use crate::games::baseball::rules::team::{Ballplayer, BallplayerId, Bats, Hand, Role};
use crate::games::baseball::rules::terms::Position;
use crate::rules::PlayerId;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeaguePlayer {
    pub ballplayer_id: BallplayerId,
    pub name: String,
    /// Null for one who is undrafted, or a free agent.
    pub team: Option<TeamNumber>,
    pub is_active: bool,
    pub bats: Bats,
    pub throws: Hand,
    /// The one that he really played most comes first.
    pub positions: Vec<Position>,
    /// Null for one who is not a pitcher.
    role: Option<Role>,
    real: Option<RealLine>,
    /// The bots' opinion: his runs over a season, beyond those of a replaceable player.
    worth: u16,
    /// Of his real use, scaled to the schedule.
    pub usage_percent: Option<u16>,
    is_near_limit: bool,
    is_past_limit: bool,
    /// The games until he is rested, and until he is well.
    pub games_to_sit: u8,
    pub injured_for: u8,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeaguePlayers {
    players: Vec<LeaguePlayer>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueRosters")]
pub struct Rosters {
    pub teams: Vec<Roster>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueRoster")]
pub struct Roster {
    pub team: TeamNumber,
    pub name: String,
    /// The active ones first.
    pub players: Vec<LeaguePlayer>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamPage {
    #[serde(flatten)]
    roster: Roster,
    /// As its manager gave them.
    orders: Orders,
    /// With the bot's choices for whatever those leave open.
    orders_in_effect: Orders,
    /// Those made by it or to it. Null but for its manager.
    offers: Option<Vec<Trade>>,
    /// Your own that were turned down, since you last made one.
    declined_offers: Option<Vec<Trade>>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerPage {
    player: LeaguePlayer,
    /// With the commissioner's changes.
    card: Ballplayer,
    games: Vec<GameLogLine>,
}

impl League {
    /// `owner` is his team, and its games in the season.
    fn player_view(&self, player: &PoolPlayer, owner: Option<(TeamNumber, u16)>) -> LeaguePlayer {
        let (profile, his, rules) = (&player.profile, self.condition(player.id), self.terms.rules);
        let games =
            owner.map_or(self.terms.weeks * self.terms.games_per_series, |(_, games)| games);
        LeaguePlayer {
            ballplayer_id: player.id,
            name: profile.name.clone(),
            team: owner.map(|(team, _)| team),
            is_active: owner.is_some_and(|(team, _)| self.active(team).contains(&player.id)),
            bats: profile.bats,
            throws: profile.throws,
            positions: player.positions(),
            role: profile.ratings.pitching.map(|his| his.role),
            real: profile.real,
            worth: player.worth,
            usage_percent: self.usage(player, games).map(|usage| (100.0 * usage) as u16),
            is_near_limit: self.is_past(rules.usage_warning_percent, player, games),
            is_past_limit: self.is_past(rules.usage_percent, player, games),
            games_to_sit: his.rest.games_to_sit,
            injured_for: his.injured_for,
        }
    }

    fn roster_view(&self, team: TeamNumber, kit: &LeagueKit) -> Roster {
        let owner = Some((team, self.games_of(team)));
        let players =
            self.team(team).roster.iter().map(|&id| self.player_view(kit.player(id), owner));
        Roster { team, name: kit.team_name(team), players: players.collect() }
    }

    pub fn rosters(&self, kit: &LeagueKit) -> Rosters {
        Rosters { teams: self.team_numbers().map(|team| self.roster_view(team, kit)).collect() }
    }

    pub fn players(&self, kit: &LeagueKit) -> LeaguePlayers {
        let on_teams = self.rosters(kit).teams.into_iter().flat_map(|roster| roster.players);
        let mut on_teams =
            BTreeMap::from_iter(on_teams.map(|player| (player.ballplayer_id, player)));
        let players = kit.players.iter().map(|player| {
            on_teams.remove(&player.id).unwrap_or_else(|| self.player_view(player, None))
        });
        LeaguePlayers { players: players.collect() }
    }

    pub fn team_page(
        &self,
        team: TeamNumber,
        viewer: Option<PlayerId>,
        kit: &LeagueKit,
    ) -> Result<TeamPage, LeagueReason> {
        self.check_team(team)?;
        let (orders, active) = (self.team(team).orders.clone(), self.active(team));
        let rotation = self.rotation(team, active, kit);
        let orders_in_effect = Orders {
            vs_left: self.batters(team, active, None, Hand::Left, kit),
            vs_right: self.batters(team, active, None, Hand::Right, kit),
            closer: self.closer(team, active, &rotation, kit),
            rotation,
            not_to_use: orders.not_to_use.clone(),
        };
        let is_own = viewer.and_then(|viewer| self.team_of(viewer)) == Some(team);
        let offers = self.offers.iter().filter(|offer| offer.from == team || offer.to == team);
        let declined = self.declined_offers.iter().filter(|offer| offer.from == team);
        Ok(TeamPage {
            roster: self.roster_view(team, kit),
            orders,
            orders_in_effect,
            offers: is_own.then(|| offers.cloned().collect()),
            declined_offers: is_own.then(|| declined.cloned().collect()),
        })
    }

    /// `rows` are those that count.
    pub fn player_page(
        &self,
        id: BallplayerId,
        rows: impl Iterator<Item = GameRow>,
        kit: &LeagueKit,
    ) -> Result<PlayerPage, LeagueReason> {
        let player = kit.find(id)?;
        Ok(PlayerPage {
            player: self
                .player_view(player, self.owner_of(id).map(|team| (team, self.games_of(team)))),
            card: Ballplayer { ratings: self.ratings(player), ..(*player.with_cards()).clone() },
            games: self.game_log(rows, id),
        })
    }
}
