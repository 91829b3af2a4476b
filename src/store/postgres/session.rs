//! The settings that the store relies on, whatever the server's are or become.
//!
//! They are set for the session, and again by every write for its own transaction, since a pooler
//! may run that in another session. Neither costs a round trip.

use std::sync::LazyLock;
use std::time::Duration;

/// A database that says nothing for this long is taken to be away.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// A node that froze in a transaction loses its locks after this long.
const LONGEST_IDLE: Duration = Duration::from_secs(3);
/// Long enough to outlast a frozen node's locks.
pub(super) const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(4);

/// A `SELECT` whose settings last until its transaction ends.
pub(super) static FOR_A_TRANSACTION: LazyLock<String> = LazyLock::new(|| settings(true));

/// The first statements of a transaction.
pub fn in_a_transaction() -> String {
    format!("SET TRANSACTION ISOLATION LEVEL READ COMMITTED; {}", *FOR_A_TRANSACTION)
}

pub(super) fn start() -> String {
    let others =
        "SET tcp_keepalives_idle = 30; SET default_transaction_isolation = 'read committed'";
    format!("{others}; {}", settings(false))
}

/// Only `remote_apply` is safer than `on`. `tcp_user_timeout` frees the locks of a node that froze
/// while a long answer was being sent to it.
fn settings(is_local: bool) -> String {
    let [idle, lock, silence] =
        [LONGEST_IDLE, LONGEST_LOCK_WAIT, LONGEST_SILENCE].map(|time| time.as_millis());
    format!(
        "SELECT set_config('synchronous_commit', CASE current_setting('synchronous_commit')
            WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, {is_local}),
        set_config('idle_in_transaction_session_timeout', '{idle}', {is_local}),
        set_config('lock_timeout', '{lock}', {is_local}),
        set_config('statement_timeout', '{silence}', {is_local}),
        set_config('tcp_user_timeout', '{silence}', {is_local})"
    )
}

pub(super) fn no_answer(patience: Duration) -> String {
    format!("no answer in {patience:?}")
}
