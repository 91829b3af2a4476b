//! Every route is served from one table of [`Routes`], and its description is read off its
//! handler's types, so neither can be had without the other.

mod document;
mod messages;
mod operation;
mod routes;
mod signature;

pub use self::document::Document;
pub use self::messages::{Catalogue, Protocol};
pub use self::operation::{Bearer, Operation, Reply};
pub use self::routes::Routes;
pub use self::signature::DescribeInput;
