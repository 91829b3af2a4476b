//! Which pitchers are rested, as a replay goes on.

use super::{Fixture, Played};
use crate::games::baseball::rules::RosterSet;
use crate::games::baseball::rules::rest::{Rest, RestRules, Work};
use crate::games::baseball::rules::team::{Ballplayer, LineupId};
use crate::games::baseball::rules::terms::{BySide, Side};

/// By `ballplayer_id`. A starter who never relieved is not in uniform between his starts, and his
/// rest is not kept up.
pub struct Bullpens(Vec<Rest>);

/// What each pitcher on a game's two rosters did in it, by `ballplayer_id`.
pub type Workday = Vec<(usize, Work)>;

impl Bullpens {
    pub fn new(players: usize) -> Self {
        Self(vec![Rest::default(); players])
    }

    pub fn unrested(&self, fixture: &Fixture) -> BySide<RosterSet> {
        BySide::from_fn(|side| {
            let mut unrested = RosterSet::default();
            for (id, player) in pitchers(fixture, side) {
                if !self.0[number(player)].is_rested()
                    || player.ballplayer_id == fixture.next_starters[side]
                {
                    unrested.insert(id);
                }
            }
            unrested
        })
    }

    pub fn record(&mut self, workday: Workday) {
        for (player, work) in workday {
            self.0[player] = self.0[player].after(work, RestRules::USUAL);
        }
    }
}

pub fn workday(game: &Played) -> Workday {
    let mut faced = [None; u8::MAX as usize];
    for play in &game.plays {
        *faced[usize::from(play.pitcher_id.0)].get_or_insert(0) +=
            u16::from(play.is_plate_appearance);
    }
    let work_of = |(id, player): (LineupId, &Ballplayer)| {
        let endurance = player.ratings.pitching.unwrap_or_default().relief_endurance;
        let work = match faced[usize::from(id.0)] {
            _ if Some(id) == game.fixture.starter(id.side()) => Work::Started,
            Some(batters_faced) => Work::Relieved { batters_faced, endurance },
            None => Work::Sat,
        };
        (number(player), work)
    };
    Side::BOTH.into_iter().flat_map(|side| pitchers(game.fixture, side)).map(work_of).collect()
}

fn pitchers(fixture: &Fixture, side: Side) -> impl Iterator<Item = (LineupId, &Ballplayer)> {
    let roster = fixture.kit.teams[side].roster.iter().enumerate();
    let pitchers = roster.filter(|(_, player)| player.ratings.pitching.is_some());
    pitchers.map(move |(place, player)| (LineupId::new(side, place), &**player))
}

pub fn number(player: &Ballplayer) -> usize {
    player.ballplayer_id.expect("everyone in a simulation is numbered").0 as usize
}
