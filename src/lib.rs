//! Rumpus hosts live tabletop games, and never loses a move that anyone has seen.

#[cfg(test)]
mod client_types;
mod games;
mod import;
