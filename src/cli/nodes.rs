//! `rumpus nodes` and `rumpus drain`.

use std::io::{self, Write};

use clap::Args;
use ureq::http::Method;

use super::remote::{Remote, escaped};
use crate::cluster::NodeReport;
use crate::http::NodeList;

#[derive(Args)]
pub struct Drain {
    /// The node's name [default: the node that answers]
    #[arg(long, value_name = "NAME")]
    node: Option<String>,

    /// Have it take rooms again
    #[arg(long)]
    undo: bool,

    #[command(flatten)]
    server: Remote,
}

pub fn list(server: &Remote) -> anyhow::Result<()> {
    server.show(Method::GET, "/admin/nodes", |out, NodeList { nodes }| print(out, &nodes))
}

pub fn drain(Drain { node, undo, server }: Drain) -> anyhow::Result<()> {
    let which = node.map(|name| format!("?node={}", escaped(&name))).unwrap_or_default();
    let method = if undo { Method::DELETE } else { Method::POST };
    server.show(method, &format!("/admin/drain{which}"), |out, node| print(out, &[node]))
}

fn print(out: &mut impl Write, nodes: &[NodeReport]) -> io::Result<()> {
    let width = nodes.iter().map(|node| node.name.len()).fold("NODE".len(), usize::max);
    writeln!(out, "{:width$}  STATUS    ROOMS", "NODE")?;
    nodes.iter().try_for_each(|node| {
        let status = match (node.alive, node.draining) {
            (false, _) => "lapsed",
            (true, true) => "draining",
            (true, false) => "serving",
        };
        writeln!(out, "{:width$}  {status:8}  {:>5}", node.name, node.rooms)
    })
}
