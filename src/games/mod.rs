//! The bundled games, a folder each.

pub mod baseball;
pub mod strategic;
