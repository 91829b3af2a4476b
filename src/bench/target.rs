//! The server that is measured, of one node or several, whoever started it.

use std::net::{SocketAddr, ToSocketAddrs};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ureq::Agent;
use ureq::http::{StatusCode, Uri};

use super::delay::Delay;
use super::nodes::{Launch, Nodes, Stop};
use super::socket::{Auth, Door};
use super::storage::{Scales, redis_keys};
use super::usage::Usage;
use super::{AT_ONCE, PATIENCE};
use crate::rules::Refusal;
use crate::store::Database;
use crate::tasks::spawn_blocking;

/// Less than the server keeps an idle connection for, so that none closes under a request.
const KEEP_ALIVE: Duration = Duration::from_secs(2);

pub enum Servers {
    Ours(Launch),
    At(Vec<String>),
}

pub struct Target {
    pub(super) endpoints: Vec<Endpoint>,
    ours: Option<Nodes>,
}

impl Target {
    pub async fn reach(place: Servers) -> anyhow::Result<Self> {
        let (urls, ours) = match place {
            Servers::At(urls) => (urls, None),
            Servers::Ours(launch) => (Vec::new(), Some(Nodes::new(launch)?)),
        };
        let endpoints = urls.iter().map(|url| Endpoint::new(url)).collect::<Result<_, _>>()?;
        let mut target = Self { endpoints, ours };
        target.redis_keys().await?;
        target.restart().await.map_err(|error| target.explain(error))?;
        Ok(target)
    }

    /// Adds what our own servers have to say.
    pub fn explain(&mut self, error: anyhow::Error) -> anyhow::Error {
        anyhow!("{error:#}{}", self.ours.as_mut().map(Nodes::last_words).unwrap_or_default())
    }

    /// Kills and starts our own servers, and gives the time from their start until all are ready.
    pub(super) async fn restart(&mut self) -> anyhow::Result<Duration> {
        self.ours.iter_mut().for_each(Nodes::kill);
        let start = Instant::now();
        if let Some(nodes) = &mut self.ours {
            let urls = nodes.start().await?;
            self.endpoints = urls.iter().map(|url| Endpoint::new(url)).collect::<Result<_, _>>()?;
        }
        for node in &self.endpoints {
            node.get("/readyz").await?;
        }
        Ok(start.elapsed())
    }

    pub(super) fn stop_the_first_node(&self, how: Stop) -> anyhow::Result<()> {
        self.ours
            .as_ref()
            .context("only a server that it has started can be stopped")?
            .stop_the_first(how)
    }

    pub(super) fn is_ours(&self) -> bool {
        self.ours.is_some()
    }

    pub(super) fn database(&self) -> Option<&Database> {
        self.ours.as_ref().map(|nodes| &nodes.database.database)
    }

    /// Of all nodes together. None where `/proc` or `/metrics` does not tell.
    pub(super) async fn usage(&self) -> Option<Usage> {
        let mut total = Usage::default();
        if let Some(nodes) = &self.ours {
            return nodes.pids().try_fold(total, |sum, pid| Some(sum + Usage::of_process(pid)?));
        }
        for node in &self.endpoints {
            total = total + Usage::from_metrics(&node.get("/metrics").await.ok()?)?;
        }
        Some(total)
    }

    /// From all servers to the database so far. They are counted where there is a delay before it.
    pub(super) fn round_trips(&self) -> Option<u64> {
        self.ours.as_ref()?.delay.as_ref().map(Delay::round_trips)
    }

    pub(super) async fn scales(&self) -> anyhow::Result<Scales> {
        Scales::new(self.database()).await
    }

    pub(super) async fn redis_keys(&self) -> anyhow::Result<Option<u64>> {
        let url = self.ours.as_ref().and_then(|nodes| nodes.launch.redis.as_ref());
        let Some(url) = url else { return Ok(None) };
        redis_keys(url).await.map(Some)
    }
}

#[derive(Clone)]
pub struct Endpoint {
    /// The URL without its `http://`.
    base: String,
    address: SocketAddr,
    agent: Agent,
    /// The player's whose requests these are.
    token: Option<String>,
}

impl Endpoint {
    fn new(url: &str) -> anyhow::Result<Self> {
        let uri: Uri = url.parse()?;
        let place = format!("{}:{}", uri.host().unwrap_or_default(), uri.port_u16().unwrap_or(80));
        let addresses = place.to_socket_addrs().with_context(|| format!("cannot find {url}"))?;
        // `localhost` has both kinds, and a server listens on IPv4 by default.
        let address = addresses.min_by_key(SocketAddr::is_ipv6).context("no address")?;
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .timeout_global(Some(PATIENCE))
            .max_idle_connections(AT_ONCE)
            .max_idle_connections_per_host(AT_ONCE)
            .max_idle_age(KEEP_ALIVE);
        let base = url.trim_start_matches("http://").into();
        Ok(Self { base, address, agent: config.build().new_agent(), token: None })
    }

    pub fn door(&self, path: &str) -> Door {
        let url = format!("ws://{}{path}", self.base);
        Door { address: self.address, url, socket_io: None, is_narrow: false }
    }

    pub fn socket_io_door(&self, token: Option<String>, is_compact: bool) -> Door {
        let door =
            self.door(&format!("/socket.io/?EIO=4&transport=websocket&compact={is_compact}"));
        Door { socket_io: Some(Auth { token }), ..door }
    }

    /// Gives their token.
    pub async fn new_player(&self, pseudo: &str) -> anyhow::Result<String> {
        #[derive(Serialize)]
        struct Request<'a> {
            pseudo: &'a str,
        }
        #[derive(Deserialize)]
        struct Player {
            token: String,
        }
        Ok(self.post::<Player>("/players", &Request { pseudo }).await?.token)
    }

    /// The same node, to post to as a new player.
    pub async fn signed_in(&self, pseudo: &str) -> anyhow::Result<Self> {
        Ok(self.with_token(&self.new_player(pseudo).await?))
    }

    pub(super) fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.into()), ..self.clone() }
    }

    pub async fn get(&self, path: &str) -> anyhow::Result<String> {
        self.ask(path, None).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> anyhow::Result<T> {
        let answer = self.ask(path, Some(serde_json::to_string(body)?)).await?;
        serde_json::from_str(&answer).with_context(|| format!("cannot read the answer to {path}"))
    }

    async fn ask(&self, path: &str, body: Option<String>) -> anyhow::Result<String> {
        let (agent, url) = (self.agent.clone(), format!("http://{}{path}", self.base));
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        let ask = move || {
            let response = match body {
                Some(body) => {
                    let request = agent.post(&url).content_type("application/json");
                    bearer
                        .iter()
                        .fold(request, |request, it| request.header("Authorization", it))
                        .send(body)
                }
                None => agent.get(&url).call(),
            };
            let mut response = response.with_context(|| format!("no answer from {url}"))?;
            let (status, text) = (response.status(), response.body_mut().read_to_string()?);
            match serde_json::from_str::<Refusal>(&text) {
                _ if status.is_success() => Ok(text),
                _ if status == StatusCode::TOO_MANY_REQUESTS => {
                    bail!("{url} answered {status}: start the server with --rate-limits off")
                }
                Ok(refusal) => bail!("{url} answered {status}: {refusal}"),
                Err(_) => bail!("{url} answered {status}; is it a Rumpus server?"),
            }
        };
        spawn_blocking(ask).await?
    }
}
