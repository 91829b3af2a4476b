//! Two plain teams. Each bats C, 1B, 2B, 3B, SS, LF, CF, RF and then the DH or the pitcher.

use std::sync::Arc;

use super::*;
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::set_up;
use crate::games::baseball::rules::setup::Kit;
use crate::games::baseball::rules::team::{
    Ballpark, Ballplayer, BallplayerId, Card, Fielding, LineupEntry, Pitching, Ratings, Role, Team,
};

/// Places on a roster, from 1, after the eight fielders and the DH.
pub const STARTER: u8 = 10;
pub const BULLPEN: [u8; 3] = [11, 12, 13];
pub const BENCH: [u8; 3] = [14, 15, 16];

pub fn away(number: u8) -> LineupId {
    LineupId::new(Away, usize::from(number - 1))
}

pub fn home(number: u8) -> LineupId {
    LineupId::new(Home, usize::from(number - 1))
}

fn batting_card() -> Card {
    Card::written([
        "lineout_max|hit_by_pitch|triple 1-5, double_3 6-20|homerun|double_uncapped|single_uncapped|\
         single_2|single_1|ballpark_homerun|ballpark_single|flyout_a",
        "popout|popout|lineout|walk|strikeout|strikeout|walk|strikeout|strikeout|lineout|popout",
        "groundball_c|groundball_c|groundball_b|groundball_a|groundball_a SS|flyout_b|flyout_bq|\
         groundball_b 2B|flyout_c|groundball_c|double_2",
    ])
}

fn pitching_card() -> Card {
    Card::written([
        "x_check LF|x_check P|x_check C|strikeout|strikeout|x_check 2B|strikeout|strikeout|\
         x_check 3B|x_check RF|x_check LF",
        "x_check SS|x_check 1B|x_check CF|flyout_b|groundball_a|x_check SS|flyout_c|groundball_c|\
         popout|lineout|homerun",
        "homerun|double_2|double_uncapped|single_1|walk|single_uncapped|walk 1-10, strikeout 11-20|\
         groundball_b|single_2|lineout|popout",
    ])
}

/// Players are called by their side and number, such as "Away 4".
pub fn team(side: Side) -> Team {
    let name = if side == Home { "Home" } else { "Away" };
    let (batting, pitching) = (batting_card(), pitching_card());
    let player = |number: u8| {
        let role = match number {
            STARTER => Some(Role::Starter),
            _ if number == BULLPEN[2] => Some(Role::Closer),
            _ => BULLPEN.contains(&number).then_some(Role::Reliever),
        };
        let positions = if role.is_some() { &Position::FIELD[..1] } else { &Position::FIELD[1..] };
        Arc::new(Ballplayer {
            ballplayer_id: Some(BallplayerId(number.into())),
            name: format!("{name} {number}"),
            ratings: Ratings {
                fielding: positions.iter().map(|&at| (at, Fielding::default())).collect(),
                pitching: role.map(|role| Pitching { role, ..Pitching::default() }),
                bunts: if role.is_some() { 500 } else { 20 },
                ..Ratings::default()
            },
            batting_card: role.is_none().then(|| batting.clone()),
            pitching_card: role.map(|_| pitching.clone()),
            ..Ballplayer::default()
        })
    };
    Team { name: name.to_owned(), roster: (1..=BENCH[2]).map(player).collect(), ..Team::default() }
}

pub fn kit() -> Kit {
    Kit { teams: BySide::from_fn(team), park: Ballpark::default(), charts: Charts::bundled() }
}

pub fn lineup(has_dh: bool) -> Vec<LineupEntry> {
    let fielders = (1..).zip(Position::FIELD[1..].iter().copied());
    let dh = has_dh.then_some((9, DesignatedHitter));
    let slots = fielders.chain(dh).chain([(STARTER.into(), Pitcher)]);
    slots.map(|(number, position)| LineupEntry::stored(BallplayerId(number), position)).collect()
}

pub fn game(kit: Kit, settings: Settings) -> (Arc<Kit>, Options) {
    let lineup = lineup(settings.designated_hitter);
    let (kit, options) = set_up(kit, settings, BySide::from_fn(|_| (&lineup).into())).unwrap();
    (Arc::new(kit), options)
}
