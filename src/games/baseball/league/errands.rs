//! Doing a league's errands. Any of them may have been done before, in whole or in part.

use serde_json::value::to_raw_value;

use super::bot_games::BotGames;
use super::rules::{Command, Errand, GameNumber, GameReport, GameSetUp, NEXT_SEASON, game_key};
use super::stored::{LeagueReader, StoredLeague};
use super::webhook::{self, WebhookHosts};
use crate::cluster::{ErrandAnswer, Rooms, Setback};
use crate::games::baseball::rules::scorebook::Scorebook;
use crate::games::baseball::rules::wire;
use crate::games::baseball::store::scorebooks;
use crate::room::Fault;
use crate::rules::{Code, Refusal};
use crate::store::errands::{Lane, StoredErrand};
use crate::store::{compacting, outbox, pruning};

pub struct Work<'a> {
    pub rooms: &'a Rooms,
    pub lane: &'a Lane,
    pub reader: &'a LeagueReader,
    pub bots: &'a BotGames,
    pub webhook_hosts: &'a WebhookHosts,
}

impl Work<'_> {
    pub async fn run(self, stored: &StoredErrand) -> Result<ErrandAnswer, Setback> {
        let errand = serde_json::from_str(&stored.body).map_err(Fault::while_("reading an errand"));
        let mut reports = Vec::new();
        match errand.map_err(Refusal::from)? {
            Errand::Play { games } => {
                match self.reader.read(self.rooms, &self.lane.room_id).await {
                    Err(deleted) if deleted.code == Code::NotFound => {}
                    league => {
                        let league = league?;
                        for game in games {
                            reports.push(self.play(&league, game).await?);
                        }
                        // It only spares the writer, which has its own.
                        self.rooms.store().checkpoint_beside_writes().await.ok();
                    }
                }
            }
            Errand::Score { number, serial, game_id } => {
                reports.push(self.score(number, serial, game_id).await?)
            }
            Errand::HandToBot { game_id, side } => {
                // Any other refusal says that the game is over.
                let handed = self
                    .rooms
                    .find(&game_id)
                    .await?
                    .submit(&wire::Command::HandToBot { side })
                    .await;
                handed
                    .or_else(|why| if why.code == Code::Unavailable { Err(why) } else { Ok(()) })?;
            }
            Errand::Close { game_id } => self.rooms.close(&game_id).await?,
            Errand::Post { text } => {
                webhook::post(
                    self.rooms.store(),
                    self.lane.room,
                    self.webhook_hosts,
                    text,
                    stored.failures,
                )
                .await?;
            }
            Errand::Erase => self.erase().await?,
        }
        let answer =
            Some(reports).filter(|games| !games.is_empty()).map(|games| Command::Report { games });
        Ok(answer.map(|answer| to_raw_value(&answer).expect("a report is plain data")))
    }

    async fn play(&self, league: &StoredLeague, game: GameSetUp) -> Result<GameReport, Refusal> {
        let (number, serial, store, parent) =
            (game.number, game.serial, self.rooms.store(), league.number);
        if let Some(report) = self.bots.play(self.rooms.host(), league, game).await? {
            return Ok(report);
        }
        let mut children =
            store.read(async |db| outbox::children_of(db, parent).await).await?.into_iter();
        let (.., game_id) = children
            .find(|(key, ..)| *key == game_key(serial))
            .expect("it has a child of that key");
        self.score(number, serial, game_id).await
    }

    async fn score(
        &self,
        number: GameNumber,
        serial: u32,
        game_id: String,
    ) -> Result<GameReport, Refusal> {
        let room = self.rooms.stored(&game_id).await?;
        // One that an operator had to close may not be readable, and one that never began may have lost its kit.
        let box_score = match room.has_a_winner() {
            true => Some(
                scorebooks::read(self.rooms.store(), room.number, |book: &Scorebook| {
                    book.box_score()
                })
                .await?,
            ),
            false => None,
        };
        compacting::compact(self.rooms.store(), room.number).await?;
        Ok(GameReport::new(number, serial, game_id, box_score.as_ref()))
    }

    async fn erase(&self) -> Result<(), Refusal> {
        let (store, league) = (self.rooms.store(), self.lane.room);
        store.write(async move |db| webhook::set(db, league, None).await).await?;
        let children = store.read(async |db| outbox::children_of(db, league).await).await?;
        for (_, number, game_id) in
            children.iter().filter(|(key, ..)| !key.starts_with(NEXT_SEASON))
        {
            self.rooms.close(game_id).await?;
            pruning::erase(store, *number).await?;
        }
        Ok(pruning::erase(store, league).await?)
    }
}
