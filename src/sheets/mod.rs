//! Reading any spreadsheet, as people really save it, and writing CSV.

pub mod column_use;
pub mod error;
#[cfg(test)]
pub mod fuzz;
pub mod note;
pub mod quote;
pub mod table;
pub mod text;
