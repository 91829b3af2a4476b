//! The games that this server hosts. A new one is added here and nowhere else.

use actix_web::web;

use super::baseball;
use crate::games::baseball::Baseball;
use crate::games::strategic::{Strategic, Variant};
use crate::room::GameKind;

pub static HOSTED: [GameKind; 3] = [
    GameKind::of::<Strategic>(Variant::Strategic.game_type()),
    GameKind::of::<Strategic>(Variant::SuperStrategic.game_type()),
    GameKind::of::<Baseball>(baseball::GAME_TYPE),
];

pub fn routes(config: &mut web::ServiceConfig) {
    config.configure(super::strategic::routes).configure(baseball::routes);
}
