mod drafting;
mod harness;
mod office;
mod playoffs;
mod schedules;
mod seasons;
mod trading;

use serde_json::json;

use self::harness::{COMMISSIONER, Harness};
use super::reasons::LeagueReason;
use super::state::LeagueStatus;
use super::*;
