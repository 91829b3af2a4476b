//! Playing leagues' games between bots, one at a time on a node, and out of the way of people's.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::rules::{GameReport, GameSetUp, LeagueKit, game_key};
use super::stored::StoredLeague;
use crate::games::baseball::rules::Baseball;
use crate::room::{BackgroundThread, Host, PlayedOut};
use crate::rules::Refusal;
use crate::store::Store;

/// The least that a game takes while people are playing, whose moves share the database's writer.
const PACE_BESIDE_PEOPLE: Duration = Duration::from_millis(40);

pub struct BotGames {
    turn: Semaphore,
    thread: LazyLock<BackgroundThread>,
    thread_beside_people: LazyLock<BackgroundThread>,
}

impl Default for BotGames {
    fn default() -> Self {
        Self {
            turn: Semaphore::new(1),
            thread: LazyLock::new(BackgroundThread::start),
            thread_beside_people: LazyLock::new(BackgroundThread::start_idle),
        }
    }
}

impl BotGames {
    /// Plays it and stores it. Nothing if it is stored already: somebody may have seen that one.
    pub async fn play(
        &self,
        host: &Host,
        league: &StoredLeague,
        game: GameSetUp,
    ) -> Result<Option<GameReport>, Refusal> {
        let _turn = self.turn.acquire().await;
        let began = Instant::now();
        let (store, kit) = (host.store().clone(), league.kit.clone());
        let (league_id, parent) = (league.id.clone(), league.number);
        let play = async move || play_and_store(game, &kit, &league_id, parent, &store).await;
        if !host.are_people_playing() {
            return self.thread.run(play).await?;
        }
        let report = self.thread_beside_people.run(play).await?;
        tokio::time::sleep(PACE_BESIDE_PEOPLE.saturating_sub(began.elapsed())).await;
        report
    }
}

async fn play_and_store(
    game: GameSetUp,
    league_kit: &LeagueKit,
    league_id: &str,
    parent: i64,
    store: &Store,
) -> Result<Option<GameReport>, Refusal> {
    let (number, serial) = (game.number, game.serial);
    let (kit, options) = game.kit_and_options(league_kit, league_id)?;
    let (played, (table, plays)) = PlayedOut::play::<Baseball>(Arc::new(kit), options.clone())?;
    let box_score = table.game.scorebook(&table.kit, &options, plays).box_score();
    let game_id = played.store(store, parent, game_key(serial)).await?;
    Ok(game_id.map(|game_id| GameReport::new(number, serial, game_id, Some(&box_score))))
}
