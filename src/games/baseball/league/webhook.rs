//! Posting a league's news to its Discord-style webhook, whose address is in no answer and no log.

use std::net::IpAddr;
use std::time::Duration;

use clap::Args;
use diesel::prelude::*;
use serde::Serialize;
use ureq::Agent;
use ureq::http::{StatusCode, Uri, header};

use super::rules::LeagueReason;
use crate::cluster::Setback;
use crate::http::blocking::off_the_rooms_thread;
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, Store};

const LONGEST_URL: usize = 500;
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_RETRY_AFTER: Duration = Duration::from_hours(1);
/// About a day of them. The post is then dropped, so that later news is not held up for ever.
const MOST_FAILURES: i32 = 150;

diesel::table! {
    webhooks (room) {
        room -> BigInt,
        url -> Text,
    }
}

#[derive(Args)]
pub struct WebhookHosts {
    /// The hosts that leagues' news may be posted to, over HTTPS; or a mock's http://127.0.0.1:PORT
    #[arg(long = "webhook-hosts", env = "RUMPUS_WEBHOOK_HOSTS", value_name = "HOSTS", value_delimiter = ',', value_parser = origin)]
    #[arg(default_value = "discord.com,discordapp.com,ptb.discord.com,canary.discord.com")]
    origins: Vec<String>,
}

fn origin(host: &str) -> Result<String, &'static str> {
    let url = if host.contains("://") { host.into() } else { format!("https://{}", host.trim()) };
    origin_of(&url)
        .ok_or("give a host, such as discord.com; http:// is only for a loopback address")
}

/// None for plain HTTP that could leave this machine, and for an address that hides its host behind a name.
fn origin_of(url: &str) -> Option<String> {
    let uri: Uri = url.parse().ok()?;
    let (scheme, authority) = (uri.scheme_str()?, uri.authority()?);
    let is_loopback =
        authority.host().trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    let is_safe = (scheme == "https" || (scheme == "http" && is_loopback))
        && !authority.as_str().contains('@');
    is_safe.then(|| format!("{scheme}://{authority}").to_lowercase())
}

impl WebhookHosts {
    pub fn check(&self, url: &str) -> Result<(), LeagueReason> {
        if url.len() <= LONGEST_URL
            && origin_of(url).is_some_and(|origin| self.origins.contains(&origin))
        {
            return Ok(());
        }
        Err(LeagueReason::WebhookNotAllowed {
            hosts: self.origins.join(", ").replace("https://", ""),
        })
    }
}

pub async fn set(connection: &mut Connection, room: i64, url: Option<String>) -> QueryResult<()> {
    diesel::delete(webhooks::table.find(room)).execute(connection).await?;
    let Some(url) = url else { return Ok(()) };
    let row = (webhooks::room.eq(room), webhooks::url.eq(url));
    diesel::insert_into(webhooks::table).values(row).execute(connection).await.map(drop)
}

pub async fn find(connection: &mut Connection, room: i64) -> QueryResult<Option<String>> {
    webhooks::table.find(room).select(webhooks::url).first(connection).await.optional()
}

#[derive(Serialize)]
struct Post {
    content: String,
    allowed_mentions: NoMentions,
}

#[derive(Default, Serialize)]
struct NoMentions {
    parse: [(); 0],
}

/// Succeeds also where trying again would not help. `failures` are those of this post so far.
pub async fn post(
    store: &Store,
    room: i64,
    hosts: &WebhookHosts,
    content: String,
    failures: i32,
) -> Result<(), Setback> {
    let url = store.read(async |db| find(db, room).await).await?;
    // The operator may have narrowed the hosts since it was set.
    let Some(url) = url.filter(|url| hosts.check(url).is_ok() && failures < MOST_FAILURES) else {
        return Ok(());
    };
    let send = move || {
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let response = agent
            .post(url)
            .send_json(Post { content, allowed_mentions: NoMentions::default() })
            .ok()?;
        let seconds = response
            .headers()
            .get(header::RETRY_AFTER)
            .and_then(|value| value.to_str().ok()?.parse().ok());
        Some((
            response.status(),
            seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
        ))
    };
    match off_the_rooms_thread(send).await? {
        None => Err(Setback { cause: "the webhook did not answer".into(), wait: None }),
        Some((status, wait))
            if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() =>
        {
            Err(Setback {
                cause: format!("the webhook answered {status}"),
                wait: wait.map(|wait| wait.min(LONGEST_RETRY_AFTER)),
            })
        }
        Some((status, _)) => {
            if !status.is_success() {
                tracing::warn!(%status, "a league's webhook refused its news");
            }
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_allowed_hosts_are_reached_and_only_over_https() {
        let hosts = WebhookHosts {
            origins: ["discord.com", "http://127.0.0.1:81"]
                .map(|host| origin(host).unwrap())
                .into(),
        };
        for allowed in [
            "https://discord.com/api/webhooks/1/a",
            "https://DISCORD.com/a?b",
            "http://127.0.0.1:81/a",
        ] {
            assert_eq!(hosts.check(allowed), Ok(()), "{allowed}");
        }
        for refused in [
            "http://discord.com/a",
            "https://discord.com.example/a",
            "https://discord.com@example.test/a",
            "https://example.test/discord.com",
            "https://discord.com:8443/a",
            "http://127.0.0.1:82/a",
            "discord.com/a",
        ] {
            assert!(hosts.check(refused).is_err(), "{refused}");
        }
        assert!(origin("http://example.test").is_err());
    }
}
