//! What leagues cost their players and their addresses.

use crate::games::baseball::league::rules::{League, LeagueReason, Terms};
use crate::http::App;
use crate::limiter::Client;
use crate::rules::{Game, PlayerId, Refusal};
use crate::store::listings;

pub const MOST_LEAGUES: u32 = 30;
/// About what a game between bots stores, with its share of a kit.
const BYTES_A_GAME: usize = 16 << 10;
const BYTES_AN_ACT: usize = 1 << 10;

pub async fn leagues_of(app: &App, player: PlayerId) -> Result<Vec<String>, Refusal> {
    Ok(app
        .store
        .read(async |db| listings::of_type(db, player, League::NAME, 2 * MOST_LEAGUES).await)
        .await?)
}

/// `joining` is a league that they may be in already.
pub async fn check_place_for(
    app: &App,
    player: PlayerId,
    joining: Option<&str>,
) -> Result<(), Refusal> {
    let others = leagues_of(app, player).await?.into_iter().filter(|id| Some(&**id) != joining);
    match others.count() < MOST_LEAGUES as usize {
        true => Ok(()),
        false => Err(LeagueReason::TooManyLeagues { most: MOST_LEAGUES }.into()),
    }
}

/// The games that a league's deadlines would have the bots play, with nobody asking.
pub fn unattended_games(terms: &Terms, teams: usize) -> usize {
    let games = teams / 2 * usize::from(terms.weeks) * usize::from(terms.games_per_series);
    if terms.has_bots() && terms.week_seconds.is_some() { games } else { 0 }
}

/// Does an act that brings about so many games, if its sender has room for them.
pub async fn charging<T>(
    client: Client,
    games: usize,
    act: impl Future<Output = Result<T, Refusal>>,
) -> Result<T, Refusal> {
    client.allow_creation()?;
    client.allow_storing(games * BYTES_A_GAME)?;
    act.await.inspect(|_| client.count_stored(BYTES_AN_ACT + games * BYTES_A_GAME))
}
