//! A `postgres://` URL, and connecting to it.

use std::error::Error;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use diesel::{ConnectionError, ConnectionResult};
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};

use super::tls::Tls;

/// A database that says nothing for this long is taken to be away.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// A node that froze in a transaction loses its locks after this long.
const LONGEST_IDLE: Duration = Duration::from_secs(3);
/// Long enough to outlast a frozen node's locks.
pub(super) const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(4);

pub struct Address {
    config: Config,
    tls: Tls,
    /// The URL without its password and options.
    shown: String,
}

impl FromStr for Address {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let (scheme, rest) = base.split_once("://").ok_or("give a postgres:// URL")?;
        let (credentials, place) = rest.split_once('@').unwrap_or(("", rest));
        // Part of such a password would be taken for the host, and shown.
        if credentials.contains('/') || place.contains('@') || query.contains('@') {
            return Err("write @, / and ? in a password as %40, %2F and %3F".into());
        }

        // tokio-postgres knows only some of the TLS options.
        let (mut mode, mut roots, mut others) = (None, None, Vec::new());
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let decoded = |value| Some(percent_decode_str(value).decode_utf8_lossy());
            match option.split_once('=') {
                Some(("sslmode", value)) => mode = decoded(value),
                Some(("sslrootcert", value)) => roots = decoded(value),
                _ => others.push(option),
            }
        }
        let tls = Tls::new(mode.as_deref(), roots.as_deref())?;
        let mut config: Config =
            format!("{base}?{}", others.join("&")).parse().map_err(|error| with_causes(&error))?;
        if config.get_hosts().is_empty() {
            return Err("give a host, as in postgres://USER:PASSWORD@HOST/DATABASE".into());
        }
        let is_on_a_network = config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_)));
        config.ssl_mode(if is_on_a_network { tls.mode } else { SslMode::Disable });
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("rumpus");
        }
        // So that a firewall does not forget an idle connection.
        config.keepalives_idle(config.get_keepalives_idle().min(Duration::from_secs(30)));
        Ok(Self { config, tls, shown: format!("{scheme}://{place}") })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

impl Address {
    pub(in crate::store) async fn connect(&self) -> ConnectionResult<AsyncPgConnection> {
        let connecting = async {
            let connected = self.config.connect(self.tls.connector()?).await;
            let (client, socket) = connected.map_err(|error| with_causes(&error))?;
            let connection = AsyncPgConnection::try_from_client_and_connection(client, socket);
            let mut connection = connection.await.map_err(|error| error.to_string())?;
            connection.batch_execute(&session()).await.map_err(|error| error.to_string())?;
            Ok(connection)
        };
        let connected = tokio::time::timeout(LONGEST_SILENCE, connecting).await;
        let connected = connected.unwrap_or_else(|_| Err(no_answer()));
        connected.map_err(ConnectionError::BadConnection)
    }
}

pub(super) fn no_answer() -> String {
    format!("no answer in {LONGEST_SILENCE:?}")
}

/// What the store relies on, whatever the server's defaults. `tcp_user_timeout` frees the locks of
/// a node that froze while a long answer was being sent to it.
fn session() -> String {
    let [idle, lock, silence] =
        [LONGEST_IDLE, LONGEST_LOCK_WAIT, LONGEST_SILENCE].map(|time| time.as_millis());
    format!(
        "SET idle_in_transaction_session_timeout = {idle}; SET lock_timeout = {lock};
        SET statement_timeout = {silence}; SET tcp_user_timeout = {silence};
        SET tcp_keepalives_idle = 30; SET default_transaction_isolation = 'read committed';
        SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'"
    )
}

fn with_causes(error: &(dyn Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
