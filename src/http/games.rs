//! The games that this server hosts. A new one is added here and nowhere else.

use super::api::{Protocol, Routes};
use super::baseball;
use crate::games::baseball::Baseball;
use crate::games::strategic::{Strategic, Variant};
use crate::room::GameKind;

pub static HOSTED: [GameKind; 3] = [
    GameKind::of::<Strategic>(Variant::Strategic.game_type()),
    GameKind::of::<Strategic>(Variant::SuperStrategic.game_type()),
    GameKind::of::<Baseball>(baseball::GAME_TYPE),
];

pub static PROTOCOLS: [Protocol; 2] =
    [Protocol::of::<Strategic>("Card"), Protocol::of::<Baseball>("Baseball")];

pub fn routes(routes: &mut Routes) {
    super::strategic::routes(routes);
    baseball::routes(routes);
}
