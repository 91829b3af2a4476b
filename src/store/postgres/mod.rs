//! What only PostgreSQL needs: an address, TLS, timeouts, and few round trips.

mod address;
mod link;
mod plain_steps;
mod tls;
mod writer;

pub use address::Address;
pub(super) use address::LONGEST_SILENCE;
pub(super) use link::{Link, silence};
pub use tls::provider as tls_provider;
pub(super) use writer::Writer;
