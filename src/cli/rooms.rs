//! `rumpus rooms`: the operator's routes, from a terminal.

use std::fs;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::{Args, Subcommand};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::http::{Method, Request, header};

use super::serve::{TOKEN_FILE, URL_FILE};
use super::settings::{admin_token, public_url};
use crate::games::Refusal;
use crate::http::{RoomDetail, RoomList};
use crate::store::{Database, Token, now_ms};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,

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

#[derive(Subcommand)]
enum Action {
    /// List unfinished rooms, the newest first
    List {
        /// Finished rooms too
        #[arg(long)]
        all: bool,
        #[arg(long, default_value_t = 1000)]
        limit: u32,
        #[arg(long, default_value_t = 0)]
        offset: u32,
    },
    /// Show a room's seats, what it waits for, its clock, its last steps and its last fault
    Show { id: String },
    /// Rebuild one room from its last commit; its players stay connected
    Restart { id: String },
    /// End a room's game, tell its players, and rank nobody
    Close { id: String },
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let room = |id, verb| format!("/{}{verb}", utf8_percent_encode(id, NON_ALPHANUMERIC));
    let (method, path) = match &arguments.action {
        Action::List { all, limit, offset } => {
            (Method::GET, format!("?all={all}&limit={limit}&offset={offset}"))
        }
        Action::Show { id } => (Method::GET, room(id, "")),
        Action::Restart { id } => (Method::POST, room(id, "/restart")),
        Action::Close { id } => (Method::POST, room(id, "/close")),
    };
    let answer = arguments.ask(method, &path)?;
    let out = &mut io::stdout().lock();
    match arguments.action {
        _ if arguments.json => writeln!(out, "{answer}")?,
        Action::List { .. } => print_list(out, &serde_json::from_str(&answer)?)?,
        _ => print_room(out, &serde_json::from_str(&answer)?)?,
    }
    Ok(())
}

impl Arguments {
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
            None => beside(TOKEN_FILE).context("give --admin-token or --database")?,
        };
        let request = Request::builder()
            .method(method)
            .uri(format!("{url}/admin/rooms{path}"))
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

fn print_list(out: &mut impl Write, RoomList { rooms }: &RoomList) -> io::Result<()> {
    if rooms.is_empty() {
        return writeln!(out, "No rooms.");
    }
    let mut row = |[room, game, status, seq, restarts, awake, node]: [&str; 7]| {
        writeln!(
            out,
            "{room:36}  {game:15}  {status:11}  {seq:>5}  {restarts:>8}  {awake:5}  {node}"
        )
    };
    row(["ROOM", "GAME", "STATUS", "SEQ", "RESTARTS", "AWAKE", "NODE"])?;
    rooms.iter().try_for_each(|listed| {
        let (room, awake) = (&listed.summary, if listed.awake { "yes" } else { "no" });
        let (seq, restarts) = (room.seq.to_string(), room.restarts.to_string());
        let node = room.node.as_deref().unwrap_or("-");
        row([&room.room_id, &room.game_type, &room.status, &seq, &restarts, awake, node])
    })
}

/// Players' text is quoted or left as JSON, so that it cannot steer the terminal.
fn print_room(out: &mut impl Write, detail: &RoomDetail) -> io::Result<()> {
    let room = &detail.summary;
    writeln!(out, "Room        {} ({})", room.room_id, room.game_type)?;
    writeln!(out, "Status      {}, at step {}", room.status, room.seq)?;
    writeln!(out, "Restarts    {}", room.restarts)?;
    if let Some(fault) = &room.last_fault {
        writeln!(out, "Last fault  {fault:?}")?;
    }
    if let Some(live) = &detail.live {
        writeln!(out, "Phase       {}, turn {}", live.phase, live.turn)?;
        writeln!(out, "Waiting for seats {:?}", live.waiting_for)?;
        if let Some(remaining_ms) = live.remaining_ms {
            let held = if live.clock_held { ", held for absent players" } else { "" };
            writeln!(out, "Clock       {:.1} s{held}", remaining_ms as f64 / 1000.0)?;
        }
        for seat in &live.seats {
            let name = seat.pseudo.as_ref().map_or("a guest".into(), |name| format!("{name:?}"));
            let presence = if seat.connected { "connected" } else { "away" };
            writeln!(out, "Seat {:<6} {name}, {presence}", seat.seat)?;
        }
        writeln!(out, "Spectators  {}", live.spectators)?;
    }
    detail.last_steps.iter().try_for_each(|step| {
        let age = now_ms().saturating_sub(step.at_ms) / 1000;
        writeln!(out, "Step {:<6} {age} s ago  {}", step.seq, step.input)
    })
}
