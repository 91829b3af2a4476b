//! The card games' flags.

use std::time::Duration;

use clap::Args;

use crate::cli::settings::seconds;

#[derive(Args, Clone, Copy)]
pub struct CardClocks {
    /// The length of Super Strategic's event phase
    #[arg(long, env = "SUPER_STRATEGIC_EVENT_TIME_SECONDS", default_value = "15")]
    #[arg(value_name = "SECONDS", value_parser = seconds)]
    pub event_time: Duration,

    /// The time for choosing a card
    #[arg(long, env = "STRATEGIC_SELECT_TIME_SECONDS", default_value = "30")]
    #[arg(value_name = "SECONDS", value_parser = seconds)]
    pub select_time: Duration,
}
