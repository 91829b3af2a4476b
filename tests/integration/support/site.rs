//! A server on SQLite, or three nodes on PostgreSQL, and faults for them that are drawn from a seed.

use std::thread::sleep;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Cluster, Proxy, Redis, Server, eventually};

const LEASE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Kill,
    Freeze,
    Deploy,
    RoomRestart,
    DatabaseRefuses,
    DatabaseSilent,
    RedisKill,
}

use Fault::*;
const OF_A_SOLE_SERVER: &[Fault] = &[Kill, Kill, Kill, Freeze, Deploy, RoomRestart];
const OF_NODES: &[Fault] =
    &[Kill, Kill, Freeze, Freeze, Deploy, RoomRestart, DatabaseRefuses, DatabaseSilent, RedisKill];

pub struct Site {
    pub nodes: Vec<Server>,
    /// With the node and the length of each.
    pub faults: Vec<(Fault, usize, Duration)>,
    most_faults: usize,
    services: Option<(Vec<Proxy>, Redis)>,
    chance: ChaCha8Rng,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub has_nodes: bool,
    pub most_faults: usize,
}

impl Site {
    pub fn start(Plan { seed, has_nodes, most_faults }: Plan, flags: &[&str]) -> Self {
        let (nodes, services) = if has_nodes {
            let lease = LEASE.as_secs().to_string();
            let Cluster { nodes, wires, redis } =
                Cluster::with(3, &[flags, &["--lease-time", &lease]].concat());
            (nodes, Some((wires, redis)))
        } else {
            (vec![Server::on_sqlite(flags)], None)
        };
        Self {
            nodes,
            faults: Vec::new(),
            most_faults,
            services,
            chance: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    pub fn has_faults_left(&self) -> bool {
        self.faults.len() < self.most_faults
    }

    pub fn any_node(&mut self) -> usize {
        self.chance.random_range(..self.nodes.len())
    }

    /// Strikes within a few milliseconds, and comes back once it is over and every node is ready.
    /// One in five outlasts a lease.
    pub fn strike(&mut self, node: usize) {
        let faults = if self.services.is_some() { OF_NODES } else { OF_A_SOLE_SERVER };
        let fault = *faults.choose(&mut self.chance).unwrap();
        let length = match self.services.is_some() && self.chance.random_ratio(1, 5) {
            true => LEASE.mul_f64(self.chance.random_range(0.7..1.4)),
            false => Duration::from_millis(self.chance.random_range(0..100)),
        };
        self.faults.push((fault, node, length));
        sleep(Duration::from_micros(self.chance.random_range(0..8000)));
        let server = &mut self.nodes[node];
        match (fault, &mut self.services) {
            (Kill, _) => {
                server.kill();
                sleep(length);
                server.revive();
            }
            (Freeze, _) => {
                server.signal("STOP");
                sleep(length);
                server.signal("CONT");
            }
            (Deploy, _) => {
                server.signal("TERM");
                assert!(server.wait_for_exit().success());
                server.revive();
            }
            (RoomRestart, _) => restart_a_room(server, self.chance.random::<u32>() as usize),
            (RedisKill, Some((_, redis))) => {
                redis.kill();
                sleep(length);
                redis.revive();
            }
            (DatabaseRefuses | DatabaseSilent, Some((wires, _))) => {
                if fault == DatabaseRefuses {
                    wires[node].cut()
                } else {
                    wires[node].black_hole()
                }
                sleep(length);
                wires[node].mend();
            }
            (_, None) => unreachable!("a sole server has no {fault:?}"),
        }
        self.until_whole();
    }

    fn until_whole(&self) {
        for node in &self.nodes {
            let is_whole =
                || node.get("/readyz").status == 200 && node.metric("rumpus_relay_up") == 1.0;
            eventually("a node is ready", || is_whole().then_some(()));
        }
    }

    #[track_caller]
    pub fn assert_no_room_faulted(&self) {
        let faulted = "SELECT count(*) FROM rooms WHERE last_fault IS NOT NULL";
        assert_eq!(self.nodes[0].database().number(faulted), 0, "a room faulted");
        assert!(self.nodes.iter().all(|node| !node.log().contains("a panic")));
    }
}

fn restart_a_room(server: &Server, place: usize) {
    eventually("a room is restarted", || {
        let rooms = server.admin("GET", "/admin/rooms").ok()["rooms"].take();
        let rooms = rooms.as_array().unwrap();
        let Some(place) = place.checked_rem(rooms.len()) else { return Some(()) };
        let path = format!("/admin/rooms/{}/restart", rooms[place]["room_id"].as_str().unwrap());
        (server.admin("POST", &path).status == 200).then_some(())
    });
}

impl Drop for Site {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- its faults, with their nodes and lengths ---\n{:.2?}", self.faults);
        }
    }
}
