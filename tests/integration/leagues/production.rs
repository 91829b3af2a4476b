//! A league on several nodes.

use super::kills::{assert_all_happened_once, hurry_the_draft, unattended_league};
use super::news::Webhook;
use super::*;
use crate::support::Cluster;

#[test]
#[ignore = "needs PostgreSQL and Redis"]
fn a_league_goes_on_when_its_node_is_lost() {
    let webhook = Webhook::answering(Vec::new());
    let flags =
        ["--webhook-hosts", &webhook.origin, "--reconnect-time", "0.05", "--lease-time", "2"];
    let mut cluster = Cluster::with(2, &flags);
    cluster.until_ready();
    let (league, managers) = unattended_league(&cluster.nodes[0], &webhook);
    while league.get(&cluster.nodes[1], "")["status"] == "drafting" {
        hurry_the_draft(&cluster.nodes[1], &league, &managers);
    }
    league.until(&cluster.nodes[1], |league| number(&league["games_played"]) > 0);
    let owner = eventually("it has a node", || cluster.owners().get(&league.id).copied());
    cluster.nodes[owner].kill();
    assert_all_happened_once(&cluster.nodes[1 - owner], &league, &webhook);
}
