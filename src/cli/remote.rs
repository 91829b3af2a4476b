//! Asking a running server, as its operator.

use std::fs;
use std::io::{self, StdoutLock, Write};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;
use ureq::http::{Method, Request, header};

use super::serve::{TOKEN_FILE, URL_FILE};
use super::settings::{admin_token, public_url};
use crate::rules::Refusal;
use crate::store::{Database, Token};

#[derive(Args)]
pub struct Remote {
    /// The server [default: the one that uses the database, or else http://127.0.0.1:8080]
    #[arg(long, global = true, env = "RUMPUS_URL", value_parser = public_url)]
    url: Option<String>,

    /// The operator's token [default: the one kept beside the database]
    #[arg(long, global = true, env = "RUMPUS_ADMIN_TOKEN", value_name = "TOKEN")]
    #[arg(hide_env_values = true, value_parser = admin_token)]
    admin_token: Option<Token>,

    /// The server's database, beside which its URL and token are found
    #[arg(long, global = true, env = "DATABASE_URL", default_value = "rumpus.db")]
    #[arg(hide_env_values = true)]
    database: Database,

    /// Print the server's answer as JSON
    #[arg(long, global = true)]
    json: bool,
}

impl Remote {
    /// Prints the answer: as it came with --json, and otherwise by `print`.
    pub fn show<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        print: impl FnOnce(&mut StdoutLock<'static>, T) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let (answer, out) = (self.ask(method, path)?, &mut io::stdout().lock());
        if self.json {
            return Ok(writeln!(out, "{answer}")?);
        }
        Ok(print(out, serde_json::from_str(&answer)?)?)
    }

    fn ask(&self, method: Method, path: &str) -> anyhow::Result<String> {
        let beside = |extension| {
            let file =
                self.database.file().context("PostgreSQL keeps no token")?.companion(extension);
            fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))
        };
        let url = self.url.clone().or_else(|| beside(URL_FILE).ok());
        let url = url.unwrap_or_else(|| "http://127.0.0.1:8080".into());
        let token = match &self.admin_token {
            Some(token) => token.clone().expose(),
            None => beside(TOKEN_FILE)
                .context("give --admin-token, or the SQLite file as --database")?,
        };
        let request = Request::builder()
            .method(method)
            .uri(format!("{url}{path}"))
            .header(header::AUTHORIZATION, format!("Bearer {}", token.trim()))
            .body("")?;
        let client = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(60)))
            .build()
            .new_agent();
        let mut response =
            client.run(request).with_context(|| format!("no answer from {url} (see --url)"))?;
        let body = response.body_mut().read_to_string()?;
        match serde_json::from_str::<Refusal>(&body) {
            _ if response.status().is_success() => Ok(body),
            Ok(refusal) => bail!(refusal),
            Err(_) => bail!("{url} answered {}; is it a Rumpus server?", response.status()),
        }
    }
}

/// For a path or a query.
pub fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}
