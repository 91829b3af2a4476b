//! Rumpus hosts live tabletop games, and never loses a move that anyone has seen.

mod games;
