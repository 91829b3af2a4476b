//! A `postgres://` URL, and connecting to it.

use std::error::Error;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use diesel::{ConnectionError, ConnectionResult};
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use tokio::time::timeout;
use tokio_postgres::config::TargetSessionAttrs;
use tokio_postgres::{Config, SimpleQueryMessage};

use super::hosts::Hosts;
use super::options::Options;
use super::session::{self, LONGEST_SILENCE};
use super::tls::Tls;
use crate::store::connection::Connection;
use crate::store::running::RunQueryDsl;

/// tokio-postgres names its statements `s0`, `s1` and so on. A new connection has made none.
const OTHERS_STATEMENTS: &str = "SELECT FROM pg_prepared_statements WHERE name ~ '^s[0-9]+$'";
const POOLER_LOSES_STATEMENTS: &str = "a pooler shares its sessions, and does not keep track of \
    prepared statements; pool by session, or use PgBouncer 1.21 or later with \
    max_prepared_statements = 200";

pub struct Address {
    /// Without a host.
    config: Config,
    hosts: Hosts,
    tls: Tls,
    /// The URL without its password and options.
    shown: String,
}

impl FromStr for Address {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let (scheme, rest) = base.split_once("://").ok_or("give a postgres:// URL")?;
        let (credentials, place) = rest.split_at(rest.find('@').map_or(0, |at| at + 1));
        // Part of such a password would be taken for the host, and shown.
        if credentials.contains('/') || place.contains('@') || query.contains('@') {
            return Err("write @, / and ? in a password as %40, %2F and %3F".into());
        }
        let (authority, database) = place.split_once('/').unwrap_or((place, ""));

        let mut options = Options::new(query)?;
        let (hosts, tls) = (Hosts::new(authority, &mut options)?, Tls::new(&mut options)?);
        options.set_default("application_name", "rumpus");
        let rest = format!("postgres://{credentials}/{database}?{}", options.into_query());
        let mut config: Config = rest.parse().map_err(|error| with_causes(&error))?;
        config.ssl_mode(tls.mode).ssl_negotiation(tls.negotiation);
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        // A standby answers, and would then be the first to be tried for good.
        if hosts.are_several() {
            config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        }
        // So that a firewall does not forget an idle connection.
        config.keepalives_idle(config.get_keepalives_idle().min(Duration::from_secs(30)));
        Ok(Self { config, hosts, tls, shown: format!("{scheme}://{place}") })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

impl Address {
    pub(in crate::store) async fn connect(&self) -> ConnectionResult<AsyncPgConnection> {
        let patience = self.config.get_connect_timeout().copied().unwrap_or(LONGEST_SILENCE);
        let connected = self.hosts.connect(&self.config, patience, |host| self.connect_to(host));
        connected.await.map_err(ConnectionError::BadConnection)
    }

    async fn connect_to(&self, host: Config) -> Result<AsyncPgConnection, String> {
        let connected = host.connect(self.tls.connector()?).await;
        let (client, mut socket) = connected.map_err(|error| with_causes(&error))?;
        let start = format!("{}; {OTHERS_STATEMENTS}", session::start());
        let answers = tokio::select! {
            biased;
            answers = client.simple_query(&start) => answers.map_err(|error| with_causes(&error))?,
            closed = &mut socket => {
                return Err(closed.map_or_else(|error| with_causes(&error), |()| "closed".into()));
            }
        };
        if !matches!(answers.last(), Some(SimpleQueryMessage::CommandComplete(0))) {
            return Err(POOLER_LOSES_STATEMENTS.into());
        }
        let connection = AsyncPgConnection::try_from_client_and_connection(client, socket).await;
        connection.map_err(|error| match error {
            ConnectionError::CouldntSetupConfiguration(cause) if is_lost_statement(&cause) => {
                POOLER_LOSES_STATEMENTS.into()
            }
            error => error.to_string(),
        })
    }

    /// Connects while another connection has a statement prepared, so that a pooler which would
    /// lose it is found out at the start, and not by a game.
    pub(in crate::store) async fn connect_first(&self) -> ConnectionResult<AsyncPgConnection> {
        let mut other = self.connect().await?;
        let prepared = diesel::select(diesel::IntoSql::into_sql::<diesel::sql_types::Bool>(true));
        prepared.execute(&mut other).await.map_err(ConnectionError::CouldntSetupConfiguration)?;
        self.connect().await
    }

    /// Closes a connection that has fallen silent, and cancels its query, which the server would
    /// otherwise go on with: no timeout of its own ends a commit's wait for a standby.
    pub(in crate::store) fn abandon(&self, connection: Connection) {
        let (Connection::Postgres(mut connection), Ok(tls)) = (connection, self.tls.connector())
        else {
            return;
        };
        tokio::spawn(timeout(LONGEST_SILENCE, async move {
            connection.cancel_token().cancel_query(tls).await.ok();
            // A pooler passes a cancellation on only while its client is there.
            connection.batch_execute("ROLLBACK").await.ok();
        }));
    }
}

fn is_lost_statement(error: &diesel::result::Error) -> bool {
    let diesel::result::Error::DatabaseError(_, cause) = error else { return false };
    cause.sqlstate().is_some_and(|code| code.class().as_str() == "26")
}

fn with_causes(error: &(dyn Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
