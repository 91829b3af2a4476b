//! What needs PostgreSQL, Redis or nginx. `scripts/test` runs these with `--ignored production::`.

mod faults;
mod nodes;
mod postgres;
