//! What only PostgreSQL needs: an address, TLS, timeouts, and few round trips.

mod address;
mod batches;
mod hosts;
mod link;
mod options;
mod session;
mod tls;
mod verifier;
mod writer;

pub use address::Address;
pub(super) use link::{Link, silence};
pub(super) use session::{LONGEST_SILENCE, in_a_transaction};
pub use tls::provider as tls_provider;
pub(super) use writer::Writer;
