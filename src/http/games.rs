//! The games that this server hosts. A new one is added here and nowhere else.

use super::api::{Protocol, Routes};
use crate::games::baseball::routes as baseball;
use crate::games::baseball::rules::Baseball;
use crate::games::strategic::rules::{Strategic, Variant};
use crate::room::GameKind;

pub static HOSTED: [GameKind; 3] = [
    GameKind::of::<Strategic>(Variant::Strategic.game_type()),
    GameKind::of::<Strategic>(Variant::SuperStrategic.game_type()),
    GameKind::of::<Baseball>(baseball::GAME_TYPE),
];

pub static PROTOCOLS: [Protocol; 2] =
    [Protocol::of::<Strategic>("Card"), Protocol::of::<Baseball>("Baseball")];

pub fn routes(routes: &mut Routes) {
    crate::games::strategic::routes::rooms::routes(routes);
    baseball::routes(routes);
}
