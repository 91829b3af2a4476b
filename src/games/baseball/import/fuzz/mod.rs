//! Spoilt teams and seasons. What is accepted must be playable.

mod seasons;
mod teams;
