//! A party's rules. Its people are members with no seats, and its tables are its children.

mod controls;
mod course;
mod draw;
mod hosting;
mod membership;
mod points;
mod reasons;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod wire;

pub use reasons::PartyReason;
pub use state::{Options, Party, PartyTable};
pub use view::MemberView;
#[cfg(test)]
pub use view::PartyEvent;
pub use wire::{Command, Errand, TableOrder};

type Step<'a> = crate::rules::Step<'a, Party>;
