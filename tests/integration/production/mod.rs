//! What needs PostgreSQL, Redis or nginx. `scripts/test` runs these with `--ignored production::`.

mod copy;
mod faults;
mod nodes;
mod postgres;
mod tls;
