//! What needs PostgreSQL, Redis or nginx. `scripts/test` runs these with `--ignored production::`.

mod copy;
mod durability;
mod faults;
mod migrations;
mod nodes;
mod postgres;
mod runbook;
mod tls;
