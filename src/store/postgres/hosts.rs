//! The hosts of a URL, and the order in which they are tried.

use std::fmt;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::net::lookup_host;
use tokio::time::timeout;
use tokio_postgres::config::{self, Config, SslMode};

use super::options::Options;
use super::session::no_answer;

const USUAL_PORT: u16 = 5432;

pub(super) struct Hosts {
    listed: Vec<Host>,
    /// Its place in the list, and the address at which it answered.
    last_good: Mutex<Option<(usize, Option<IpAddr>)>>,
}

struct Host {
    /// Or the folder of a socket.
    name: String,
    address: Option<IpAddr>,
    port: u16,
}

impl Hosts {
    /// `authority` is `HOST:PORT,HOST:PORT`. As in libpq, the options overrule it.
    pub fn new(authority: &str, options: &mut Options) -> Result<Self, String> {
        let written: Config = format!("postgres://{authority}")
            .parse()
            .map_err(|_| "give each host as HOST or HOST:PORT, where the port is a number")?;
        let name = |host: &config::Host| match host {
            config::Host::Tcp(name) => name.clone(),
            #[cfg(unix)]
            config::Host::Unix(folder) => folder.display().to_string(),
        };
        let names = list(options, "host")?;
        let names = names.unwrap_or_else(|| written.get_hosts().iter().map(name).collect());
        let ports = list(options, "port")?.unwrap_or_else(|| written.get_ports().into());
        let addresses: Vec<IpAddr> = list(options, "hostaddr")?.unwrap_or_default();
        if names.is_empty() || names.iter().any(String::is_empty) {
            return Err("give a host, as in postgres://USER:PASSWORD@HOST/DATABASE".into());
        }
        let fits = |count| count == 0 || count == names.len();
        if !fits(addresses.len()) || !(ports.len() == 1 || fits(ports.len())) {
            return Err("give as many of hostaddr, and of port, as there are hosts".into());
        }
        let host = |(place, name)| Host {
            name,
            address: addresses.get(place).copied(),
            port: ports.get(place).or(ports.first()).copied().unwrap_or(USUAL_PORT),
        };
        let listed = names.into_iter().enumerate().map(host).collect();
        Ok(Self { listed, last_good: Mutex::default() })
    }

    pub fn are_several(&self) -> bool {
        self.listed.len() > 1
    }

    /// Tries each address of each host, beginning with the last that worked. Each has `patience`
    /// to itself: tokio-postgres would wait for ever for one that accepts and then says nothing.
    pub async fn connect<T, F: Future<Output = Result<T, String>>>(
        &self,
        config: &Config,
        patience: Duration,
        attempt: impl Fn(Config) -> F,
    ) -> Result<T, String> {
        let last_good = *self.last_good();
        let mut hosts = Vec::from_iter(self.listed.iter().enumerate());
        hosts.rotate_left(last_good.map_or(0, |(place, _)| place));
        let mut failures = Vec::new();
        for (place, host) in hosts {
            let mut addresses = within(patience, host.addresses()).await.unwrap_or_else(|cause| {
                failures.push(format!("{host}: {cause}"));
                Vec::new()
            });
            addresses.sort_by_key(|&address| Some((place, address)) != last_good);
            for address in addresses {
                match within(patience, attempt(host.aim(config, address))).await {
                    Ok(connection) => {
                        *self.last_good() = Some((place, address));
                        return Ok(connection);
                    }
                    Err(cause) => failures.push(format!("{host}: {cause}")),
                }
            }
        }
        failures.dedup();
        Err(failures.join("; "))
    }

    fn last_good(&self) -> MutexGuard<'_, Option<(usize, Option<IpAddr>)>> {
        self.last_good.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host {
    /// A socket has none.
    async fn addresses(&self) -> Result<Vec<Option<IpAddr>>, String> {
        if self.address.is_some() || self.name.starts_with('/') {
            return Ok(vec![self.address]);
        }
        let found = lookup_host((&*self.name, self.port)).await.map_err(|e| e.to_string())?;
        Ok(found.map(|address| Some(address.ip())).collect())
    }

    fn aim(&self, config: &Config, address: Option<IpAddr>) -> Config {
        let mut config = config.clone();
        config.host(&self.name).port(self.port);
        match address {
            Some(address) => config.hostaddr(address),
            None => config.ssl_mode(SslMode::Disable),
        };
        config
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.port)
    }
}

fn list<T: std::str::FromStr>(options: &mut Options, name: &str) -> Result<Option<Vec<T>>, String> {
    let parse = |values: String| values.split(',').map(str::parse).collect::<Result<_, _>>();
    options.take(name).map(parse).transpose().map_err(|_| format!("invalid value for {name}"))
}

async fn within<T>(
    patience: Duration,
    work: impl Future<Output = Result<T, String>>,
) -> Result<T, String> {
    timeout(patience, work).await.unwrap_or_else(|_| Err(no_answer(patience)))
}
