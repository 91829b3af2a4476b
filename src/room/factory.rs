//! From the options that somebody gives to a room of that game.

use std::marker::PhantomData;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::faults::Fault;
use super::new_game::{Created, NewGame};
use super::reasons::RoomReason;
use crate::rules::{Game, PlayerId, Refusal};

/// Options, or the fields of an answer, of a game that the caller does not know.
pub type JsonObject = serde_json::Map<String, Value>;

pub struct Plan<A> {
    pub game: NewGame,
    /// What its maker is told once the room is stored.
    pub answer: Box<dyn FnOnce(Created) -> A>,
}

pub trait RoomFactory: Send + Sync + 'static {
    type Options: DeserializeOwned;
    /// An object, whose fields `POST /rooms` adds to its own, or `()`.
    type Answer: Serialize + 'static;

    /// `maker` is the player who asks, whose own uploads may be used.
    async fn plan(
        &self,
        options: Self::Options,
        maker: Option<PlayerId>,
    ) -> Result<Plan<Self::Answer>, Refusal>;

    /// Fills in, or refuses, what follows from the room being a random match.
    fn fit_for_match(&self, _options: &mut JsonObject) -> Result<(), Refusal> {
        Ok(())
    }

    /// Likewise, for a party's table.
    fn fit_for_party(&self, _options: &mut JsonObject) -> Result<(), Refusal> {
        Ok(())
    }
}

/// A [`RoomFactory`] of any game.
pub trait AnyFactory: Send + Sync {
    fn fit_for_party(&self, options: &mut JsonObject) -> Result<(), Refusal>;

    fn plan_room(
        &self,
        options: JsonObject,
        maker: Option<PlayerId>,
    ) -> LocalBoxFuture<'_, Result<Plan<JsonObject>, Refusal>>;

    fn plan_match(
        &self,
        options: JsonObject,
        maker: Option<PlayerId>,
    ) -> LocalBoxFuture<'_, Result<Plan<JsonObject>, Refusal>>;
}

impl<F: RoomFactory> AnyFactory for F {
    fn fit_for_party(&self, options: &mut JsonObject) -> Result<(), Refusal> {
        RoomFactory::fit_for_party(self, options)
    }

    fn plan_room(
        &self,
        options: JsonObject,
        maker: Option<PlayerId>,
    ) -> LocalBoxFuture<'_, Result<Plan<JsonObject>, Refusal>> {
        let planning = async move {
            let Plan { game, answer } = self.plan(read(options)?, maker).await?;
            let fields = move |created| match serde_json::to_value(answer(created)) {
                Ok(Value::Object(fields)) => fields,
                _ => JsonObject::new(),
            };
            Ok(Plan { game, answer: Box::new(fields) })
        };
        let guarded = AssertUnwindSafe(planning).catch_unwind();
        guarded.map(|planned| planned.map_err(Fault::of_panic)?).boxed_local()
    }

    fn plan_match(
        &self,
        mut options: JsonObject,
        maker: Option<PlayerId>,
    ) -> LocalBoxFuture<'_, Result<Plan<JsonObject>, Refusal>> {
        Box::pin(async move {
            self.fit_for_match(&mut options)?;
            let mut plan = self.plan_room(options, maker).await?;
            plan.game.match_by_set_up()?;
            Ok(plan)
        })
    }
}

/// No options at all will also do for a game whose options are `()`.
fn read<O: DeserializeOwned>(options: JsonObject) -> Result<O, Refusal> {
    if let Some(none) = options.is_empty().then(|| O::deserialize(Value::Null).ok()).flatten() {
        return Ok(none);
    }
    serde_path_to_error::deserialize(Value::Object(options))
        .map_err(|error| RoomReason::BadOptions { cause: error.to_string() }.into())
}

/// For a game that needs nothing but its options.
pub struct PlainFactory<G>(pub PhantomData<fn() -> G>);

impl<G: Game<Kit: Default>> RoomFactory for PlainFactory<G> {
    type Options = G::Options;
    type Answer = ();

    async fn plan(&self, options: G::Options, _: Option<PlayerId>) -> Result<Plan<()>, Refusal> {
        let kit = Arc::new(G::Kit::default());
        G::check_set_up(&kit, &options)?;
        Ok(Plan { game: NewGame::new::<G>(G::NAME, kit, options), answer: Box::new(drop) })
    }
}
