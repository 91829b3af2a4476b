//! The games that this server hosts. A new one is added here and nowhere else.

use actix_web::web;

use crate::games::strategic::Strategic;
use crate::room::GameKind;

pub static HOSTED: [GameKind; 2] =
    [GameKind::of::<Strategic>("STRATEGIC"), GameKind::of::<Strategic>("SUPER_STRATEGIC")];

pub fn routes(_config: &mut web::ServiceConfig) {}
