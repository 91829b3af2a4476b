//! `rumpus serve`.

use std::fs;
use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::ArgMatches;
use futures_util::future::join;
use socket2::SockRef;
use tokio::signal;
use tokio::time::{Instant, timeout, timeout_at};

use super::logs;
use super::module::Starting;
use super::registry::Registry;
use super::settings::ServerSettings;
use crate::cluster::Node;
use crate::http::{self, App, OwnPages};
use crate::store::{SqliteFile, Store, Token, chat, compacting, kits, private_file, pruning};
use crate::tasks;

/// The extensions of the files beside the database, where `rumpus rooms` finds its server.
pub const TOKEN_FILE: &str = "admin-token";
pub const URL_FILE: &str = "url";

/// How long a server that is stopping waits for its last commit.
const LEAVING: Duration = Duration::from_secs(3);

/// Connections that may await their turn, as when every client comes back after a restart. The
/// system lowers it to its own limit.
const BACKLOG: i32 = 65_535;
/// Asked for at start, and lowered to the hard limit.
const OPEN_FILES: u64 = 1 << 20;

pub fn run(settings: ServerSettings, flags: ArgMatches, registry: &Registry) -> anyhow::Result<()> {
    actix::System::new().block_on(serve(settings, flags, registry))
}

async fn serve(
    settings: ServerSettings,
    flags: ArgMatches,
    registry: &Registry,
) -> anyhow::Result<()> {
    survive_file_size_limit()?;
    let open_files = rlimit::increase_nofile_limit(OPEN_FILES)
        .context("cannot raise the limit on open files")?;
    registry.pages.iter().try_for_each(OwnPages::check).context("cannot serve the pages")?;
    let moderation = Arc::new(settings.moderation()?);
    let database = &settings.store.database;
    let about_database = || format!("cannot use --database {database}");
    let listener = listen(&settings.listen).with_context(|| {
        format!(
            "cannot use --listen {}, which takes a free HOST:PORT such as 127.0.0.1:8080",
            settings.listen
        )
    });
    // If a server has both the file and the port, it is the file that matters. But locking makes one.
    let to_lock = database.file().filter(|file| listener.is_ok() || file.path().exists());
    let _lock = to_lock.map(SqliteFile::lock).transpose().with_context(about_database)?;
    let listener = listener?;
    let address = listener.local_addr()?;
    let for_node = settings.for_node(address.port(), moderation.clone())?;
    logs::speak_for(&for_node.name);
    let store = Store::open(database).await.with_context(about_database)?;
    let mut starting = Starting {
        flags,
        store,
        redis: settings.redis()?,
        moderation,
        factories: Default::default(),
        routes: Default::default(),
    };
    for module in &registry.modules {
        module.start(&mut starting).await?;
    }
    let Starting { store, moderation, factories, routes, .. } = starting;
    let kinds = &*registry.kinds().leak();
    tasks::spawn(kits::expiry::sweep_for_ever(store.clone(), settings.sweep_interval));
    tasks::spawn(chat::sweep_for_ever(store.clone(), settings.sweep_interval));
    // An unlisted room's plays are its own rows, which it reads by their numbers.
    let listed = kinds.iter().filter(|kind| !kind.is_unlisted).map(|kind| kind.game_type);
    tasks::spawn(compacting::sweep_for_ever(
        store.clone(),
        settings.sweep_interval,
        listed.collect(),
    ));
    if let Some(keep) = settings.keep_steps_days {
        let hosted = kinds.iter().map(|kind| kind.game_type).collect();
        tasks::spawn(pruning::prune_for_ever(store.clone(), keep, settings.sweep_interval, hosted));
    }

    let url = local_url(address);
    let mut admin_token = settings.admin_token.clone();
    if let Some(file) = database.file() {
        fs::write(file.companion(URL_FILE), &url).with_context(about_database)?;
        let kept = admin_token.map_or_else(|| kept_admin_token(file), Ok);
        admin_token = Some(kept.context("cannot keep an admin token by the database")?);
    }
    let node = Node::start(store, for_node, kinds, factories).await.with_context(about_database)?;
    let for_http = settings.for_http(admin_token, moderation, open_files.min(OPEN_FILES) as usize);
    let connections = for_http.limiter.connections;
    let app = App::new(node.clone(), for_http);
    let sessions = app.sessions.clone();
    let open = sessions.clone();
    tasks::spawn(node.clone().watch_for_isolation(move || open.send_all_off()));
    let server =
        http::serve(app, listener, routes, registry.pages.as_ref(), &registry.own_game_types())?;
    let (stop, handle) = (stop_signal()?, server.handle());
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, connections, "serving");
    // Nobody may be reading; that is no reason to stop serving.
    greet(&url, address, settings.public_url.as_deref()).ok();

    let mut drained = Ok(());
    let in_good_order = async {
        stop.await;
        tracing::info!("stopping");
        let deadline = Instant::now() + settings.drain_time;
        drained = node.stop(deadline).await;
        // The listener closes first, so that a client that is sent off connects to another node.
        let stopped = handle.stop(true);
        join(stopped, timeout_at(deadline, sessions.close())).await.1.ok();
    };
    tokio::select! {
        stopped = server => stopped?,
        error = node.keep_lease() => return Err(error.into()),
        () = in_good_order => {}
    }
    if !matches!(timeout(LEAVING, node.leave()).await, Ok(Ok(()))) {
        tracing::warn!("stopped without the database; nothing that a player has seen is lost");
    } else if let Some(Err(error)) = database.file().map(SqliteFile::checkpoint) {
        tracing::warn!(%error, "the -wal file still holds part of the database");
    }
    drained
        .context("the drain failed; the rooms that were left are free now, and have lost nothing")
}

fn listen(address: &str) -> std::io::Result<TcpListener> {
    let listener = TcpListener::bind(address)?;
    SockRef::from(&listener).listen(BACKLOG)?;
    Ok(listener)
}

/// SIGTERM or Ctrl-C. actix's own handling would stop the persistence actor with the server.
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = signal::ctrl_c() => {}
        }
    })
}

/// A write past `ulimit -f` would kill the process. Once SIGXFSZ has a handler, the write fails
/// instead, and rooms pause as they do on a full disk.
fn survive_file_size_limit() -> std::io::Result<()> {
    #[cfg(unix)]
    drop(signal::unix::signal(signal::unix::SignalKind::from_raw(25))?);
    Ok(())
}

fn kept_admin_token(database: &SqliteFile) -> std::io::Result<Token> {
    let path = database.companion(TOKEN_FILE);
    match fs::read_to_string(&path) {
        Ok(token) if !token.trim().is_empty() => Ok(token.trim().to_owned().into()),
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(error),
        _ => {
            let token = Token::random();
            writeln!(private_file().open(path)?, "{}", token.clone().expose())?;
            Ok(token)
        }
    }
}

fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}

fn greet(url: &str, address: SocketAddr, public_url: Option<&str>) -> std::io::Result<()> {
    let (mut out, port) = (std::io::stdout(), address.port());
    writeln!(out, "Rumpus is at {url}")?;
    match public_url {
        Some(public_url) => writeln!(out, "Invite links lead to {public_url}"),
        None if address.ip().is_loopback() => writeln!(
            out,
            "Only this computer can reach it. To let phones in, add --listen 0.0.0.0:{port}"
        ),
        None => writeln!(
            out,
            "For invite links that work on other devices, open it by this computer's network \
             address, or set --public-url"
        ),
    }
}
