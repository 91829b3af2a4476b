//! `rumpus rooms`: the operator's routes for rooms, from a terminal.

use std::io::{self, Write};

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, Subcommand};
use ureq::http::Method;

use super::remote::{Remote, escaped};
use crate::http::{RoomDetail, RoomList};
use crate::store::now_ms;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,

    #[command(flatten)]
    server: Remote,
}

#[derive(Subcommand)]
enum Action {
    /// List unfinished rooms, the newest first
    List {
        /// Finished rooms too
        #[arg(long)]
        all: bool,
        /// Only those with this in their id, code, title or status, or a player's or node's name
        #[arg(long, value_name = "TEXT")]
        search: Option<String>,
        /// The most rooms to list, up to 10000
        #[arg(long, default_value_t = 1000, value_name = "COUNT")]
        limit: u32,
        /// How many of the newest to pass over
        #[arg(long, default_value_t = 0, value_name = "COUNT")]
        offset: u32,
    },
    /// Show a room's seats, what it waits for, its clock, its last steps and its last fault
    Show(OneRoom),
    /// Rebuild one room from its last commit; its players stay connected
    Restart(OneRoom),
    /// End a room's game, tell its players, and rank nobody
    Close(OneRoom),
}

#[derive(Args)]
struct OneRoom {
    /// The room's id, its link, or its short code until its game is over
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    id: String,
}

pub fn run(Arguments { action, server }: Arguments) -> anyhow::Result<()> {
    let (method, id, verb) = match action {
        Action::List { all, search, limit, offset } => {
            let q = escaped(&search.unwrap_or_default());
            let path = format!("/admin/rooms?all={all}&limit={limit}&offset={offset}&q={q}");
            return server.show(Method::GET, &path, print_list);
        }
        Action::Show(OneRoom { id }) => (Method::GET, id, ""),
        Action::Restart(OneRoom { id }) => (Method::POST, id, "/restart"),
        Action::Close(OneRoom { id }) => (Method::POST, id, "/close"),
    };
    server.show(method, &format!("/admin/rooms/{}{verb}", escaped(&id)), print_room)
}

fn print_list(out: &mut impl Write, RoomList { rooms }: RoomList) -> io::Result<()> {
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
        let node = listed.node.as_deref().unwrap_or("-");
        row([&room.room_id, &room.game_type, &room.status, &seq, &restarts, awake, node])
    })
}

/// Players' text is quoted or left as JSON, so that it cannot steer the terminal.
fn print_room(out: &mut impl Write, detail: RoomDetail) -> io::Result<()> {
    let room = &detail.room.summary;
    writeln!(out, "Room        {} ({})", room.room_id, room.game_type)?;
    if let Some(code) = &room.code {
        writeln!(out, "Code        {code}")?;
    }
    writeln!(out, "Status      {}, at step {}", room.status, room.seq)?;
    writeln!(out, "Node        {}", detail.room.node.as_deref().unwrap_or("-"))?;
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
