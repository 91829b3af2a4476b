//! The operator's routes.

mod nodes;
mod operator;
mod rooms;
mod search;

pub use nodes::NodeList;
#[cfg(test)]
pub use operator::OperatorReason;
pub use rooms::{RoomDetail, RoomList};

use super::api::Routes;

pub fn routes(routes: &mut Routes) {
    rooms::routes(routes);
    nodes::routes(routes);
}
