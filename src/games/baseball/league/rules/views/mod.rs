//! What a league shows. Only a team's own manager is shown its queue and its offers.

mod games;
mod overview;
mod players;

pub use games::{Schedule, ScheduledGame};
pub use overview::{DraftBoard, LeagueSummary, LeagueView, Standings};
pub use players::{LeaguePlayers, PlayerPage, Rosters, TeamPage};
