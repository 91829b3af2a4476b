//! Checking a new game, and reading its lineups.

use std::sync::Arc;

use super::options::Options;
use super::refusals::INVALID_LINEUP;
use super::rosters::Rosters;
use super::setup::{Kit, Ruleset, Settings};
use super::team::{Ballplayer, LineupEntry};
use super::terms::{BySide, Side};
use crate::rules::Refusal;

/// What a new game's maker says of one side's players.
#[derive(Clone, Copy, Default)]
pub struct Entries<'a> {
    pub lineup: Option<&'a [LineupEntry]>,
    pub bench: &'a [LineupEntry],
}

#[cfg(test)]
impl<'a> From<&'a Vec<LineupEntry>> for Entries<'a> {
    fn from(lineup: &'a Vec<LineupEntry>) -> Self {
        Self { lineup: Some(lineup), bench: &[] }
    }
}

/// Checks a new game, and gives what its room is opened with.
///
/// In `sba`, ratings made from statistics give way to the defaults, while those that a manager
/// entered stay; and typed names go in the options, so that games still share their kit.
pub fn set_up(
    mut kit: Kit,
    settings: Settings,
    entries: BySide<Entries>,
) -> Result<(Kit, Options), Refusal> {
    settings.check(&kit)?;
    let mut options = Options { settings, ..Options::default() };
    for side in Side::BOTH {
        if settings.league_id == Ruleset::Sba {
            let is_real = |player: &&mut Arc<Ballplayer>| player.lahman_id.is_some();
            kit.teams[side].roster.iter_mut().filter(is_real).for_each(forget_ratings);
        }
        match entries[side].lineup {
            Some(entries) => {
                let rosters = Rosters::new(&kit, &options.write_ins, settings.league_id);
                let (lineup, written) =
                    rosters.read_lineup(options.write_ins.clone(), side, entries, &settings)?;
                (options.lineups[side], options.write_ins) = (Some(lineup), written);
            }
            // A bot may have to manage this side, and bots write no lineups.
            None if settings.auto_mode || settings.is_ai[side] => {
                return Err(INVALID_LINEUP.because(format!("The {side} side has no lineup.")));
            }
            None => {}
        }
        let rosters = Rosters::new(&kit, &options.write_ins, settings.league_id);
        options.write_ins =
            rosters.read_bench(options.write_ins.clone(), side, entries[side].bench)?;
    }
    Ok((kit, options))
}

fn forget_ratings(player: &mut Arc<Ballplayer>) {
    Arc::make_mut(player).ratings.make_average();
}
