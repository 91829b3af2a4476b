//! What leagues need of the server: the rooms that they ask for, and their errands.

use std::sync::Arc;

use futures_util::future::LocalBoxFuture;
use tokio::sync::Semaphore;

use super::bot_games::BotGames;
use super::errands;
use super::rules::{Child, League};
use super::stored::LeagueReader;
use super::webhook::WebhookHosts;
use crate::cluster::{ErrandAnswer, ParentServices, Rooms, Setback};
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::terms::Side;
use crate::room::{Fault, NewGame};
use crate::rules::{ChildRoom, Game, Refusal};
use crate::store::errands::{Lane, StoredErrand};
use crate::store::outbox::Parent;

pub struct LeagueServices {
    pub(super) reader: LeagueReader,
    pub(super) webhook_hosts: WebhookHosts,
    bots: BotGames,
    /// A node makes one season's archive at a time.
    pub(super) archiving: Semaphore,
}

impl LeagueServices {
    pub fn new(webhook_hosts: WebhookHosts) -> Self {
        Self {
            reader: LeagueReader::default(),
            webhook_hosts,
            bots: BotGames::default(),
            archiving: Semaphore::new(1),
        }
    }
}

impl ParentServices<Rooms> for LeagueServices {
    fn plan_child<'a>(
        &'a self,
        rooms: &'a Rooms,
        parent: &'a Parent,
        child: &'a ChildRoom,
    ) -> LocalBoxFuture<'a, Result<NewGame, Refusal>> {
        Box::pin(async move {
            let kit = self.reader.read(rooms, &parent.id).await?.kit;
            match serde_json::from_str(child.options.get())
                .map_err(Fault::while_("reading a request"))?
            {
                Child::NextSeason(options) => {
                    Ok(NewGame::new::<League>(League::NAME, kit, options))
                }
                Child::Game(game) => {
                    let (kit, options) = game.kit_and_options(&kit, &parent.id)?;
                    let people = Side::BOTH.into_iter().filter(|&side| !game.settings.is_ai[side]);
                    let mut room = NewGame::new::<Baseball>(Baseball::NAME, Arc::new(kit), options);
                    room.invited = people.map(Side::seat).collect();
                    Ok(room)
                }
            }
        })
    }

    fn run_errand<'a>(
        &'a self,
        rooms: &'a Rooms,
        lane: &'a Lane,
        errand: &'a StoredErrand,
    ) -> LocalBoxFuture<'a, Result<ErrandAnswer, Setback>> {
        let work = errands::Work {
            rooms,
            lane,
            reader: &self.reader,
            bots: &self.bots,
            webhook_hosts: &self.webhook_hosts,
        };
        Box::pin(work.run(errand))
    }
}
