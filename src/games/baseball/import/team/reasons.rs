//! Why a file gives no team.

use std::fmt;

use serde::Serialize;

use crate::games::baseball::rules::terms::Position;
use crate::rules::reasons;
use crate::sheets::quote::Quote;

reasons! {
    pub enum TeamReason {
        TeamJsonUnfit { complaint: String, line: usize, character: usize } => InvalidRequest,
            "{complaint}";
        TeamHeaderMissing => InvalidRequest,
            "no row names a team's columns: name and position, or ballplayer_id, or lahman_id and season";
        TeamColumnTwice { other: Quote } => InvalidRequest, "it means the same as {other}";
        TeamTooLarge { most: usize } => InvalidRequest, "a team has at most {most} players";
        TeamIncomplete { positions: PositionList } => InvalidRequest,
            "the team has nobody to start at {positions}";
        TeamNameless => InvalidRequest, "the team has no name";
        TeamNameUnfit { name: Quote, most: usize } => InvalidRequest,
            "{name} cannot be a name, which takes 1 to {most} characters and no control ones";

        BallplayerNameless => InvalidRequest, "the player has no name";
        BallplayerListedTwice { name: Quote } => InvalidRequest, "{name} is listed twice";
        BallplayerWithoutPosition => InvalidRequest, "the player has no position";
        BallplayerPositionUnknown { text: Quote } => InvalidRequest,
            "{text} is not a position; use P, SP, RP, CL, C, 1B, 2B, 3B, SS, LF, CF, RF, IF, OF, \
             UT and DH, with / between them";
        BallplayerIdUnknown { id: i64 } => InvalidRequest, "no ballplayer {id} is stored";
        BallplayerSeasonUnknown { lahman_id: Quote, season: u16 } => InvalidRequest,
            "no ballplayer {lahman_id} of {season} is stored";
        BallplayerWithoutSeason => InvalidRequest, "a lahman_id needs the season to take him from";
        BallplayerRerated => InvalidRequest, "a stored ballplayer keeps his own ratings and cards";

        CellNotWhole { text: Quote } => InvalidRequest, "{text} is not a whole number";
        CellOutOfRange { found: i32, least: i32, most: i32 } => InvalidRequest,
            "it runs from {least} to {most}, not {found}";
        CellNoneOf { text: Quote, choices: String } => InvalidRequest, "{text} is none of {choices}";
        CellOverTopError { found: i32, most: i32, position: Position } => InvalidRequest,
            "{found} is over {most}, the top at {position}";

        ChancesOfUnknown { name: Quote, result: Quote, known: String } => InvalidRequest,
            "the card of {name} has {result}, which is none of {known}, xcheck_ss…";
        ChancesOutOfRange { name: Quote, result: Quote, chances: f64 } => InvalidRequest,
            "the card of {name} gives {chances} chances of {result}, where 0 to 108 are possible";
        ChancesGivenTwice { result: Quote } => InvalidRequest, "the card gives {result} twice";
        ChancesMiscounted { name: Quote, chances: f64 } => InvalidRequest,
            "the card of {name} has {chances} chances, not 108";
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PositionList(pub Vec<Position>);

impl fmt::Display for PositionList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(|at| at.spelling())).join(", "))
    }
}
