use std::collections::BTreeMap;

use super::{PgDatabase, Proxy, Redis, Server, eventually};

/// Nodes named `node-0`, `node-1` and so on, which share a new database and a Redis.
pub struct Cluster {
    pub nodes: Vec<Server>,
    /// Each node's way to PostgreSQL.
    pub wires: Vec<Proxy>,
    pub redis: Redis,
}

impl Cluster {
    /// Every node gets `flags`, as in [`Server::with`].
    pub fn with(nodes: usize, flags: &[&str]) -> Self {
        let database = PgDatabase::ready();
        let wires: Vec<_> = (0..nodes).map(|_| Proxy::to(database.port())).collect();
        let redis = Redis::start();
        let start = |(node, wire): (usize, &Proxy)| {
            let (name, url) = (format!("node-{node}"), database.url_through(wire.port));
            let own = ["--node-name", &name, "--database", &url, "--redis", &redis.url()];
            Server::on(&database, &[&own, flags].concat())
        };
        Self { nodes: wires.iter().enumerate().map(start).collect(), wires, redis }
    }

    /// The node of each unfinished room that has one, by the room's id.
    pub fn owners(&self) -> BTreeMap<String, usize> {
        let list = self.nodes[0].admin("GET", "/admin/rooms?limit=10000").ok();
        let owners = list["rooms"].as_array().unwrap().iter().filter_map(|room| {
            let node = room["node"].as_str()?.strip_prefix("node-").unwrap().parse().unwrap();
            Some((room["room_id"].as_str().unwrap().to_owned(), node))
        });
        owners.collect()
    }

    /// The node with the most rooms.
    pub fn busiest(&self) -> usize {
        let owners = self.owners();
        let rooms_of = |node: &usize| owners.values().filter(|&owner| owner == node).count();
        (0..self.nodes.len()).max_by_key(rooms_of).unwrap()
    }

    pub fn until_ready(&self) {
        for node in &self.nodes {
            eventually("a node is ready", || (node.get("/readyz").status == 200).then_some(()));
        }
    }
}
