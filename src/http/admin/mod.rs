//! The operator's routes.

mod nodes;
mod operator;
mod rooms;

pub use nodes::NodeList;
pub use rooms::{RoomDetail, RoomList};

use super::api::Routes;

pub fn routes(routes: &mut Routes) {
    rooms::routes(routes);
    nodes::routes(routes);
}
