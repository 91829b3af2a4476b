//! Where a player plays, as rosters write it.

use std::str::FromStr;

use super::reasons::TeamReason;
use crate::games::baseball::rules::team::{Hand, Ratings, Role};
use crate::games::baseball::rules::terms::Position;
use crate::sheets::quote::quoted;
use crate::sheets::text::key;

#[derive(Clone, Debug, Default)]
pub struct Positions {
    /// What was written first, which for `OF` is three positions.
    pub main: Vec<Position>,
    /// Those, and then the others.
    pub all: Vec<Position>,
    pub role: Option<Role>,
    /// What `LHP` says.
    pub throws: Option<Hand>,
}

impl Positions {
    /// Those of a stored ballplayer.
    pub fn rated(ratings: &Ratings) -> Self {
        let mut all = Vec::from_iter(ratings.fielding.keys().copied());
        match ratings.pitching {
            Some(_) => all = vec![Position::Pitcher],
            None => all.retain(|&position| position != Position::Pitcher),
        }
        if all.is_empty() {
            all.push(Position::DesignatedHitter);
        }
        Self { main: all.clone(), all, ..Self::default() }
    }

    pub fn pitches(&self) -> bool {
        self.all.contains(&Position::Pitcher)
    }

    pub fn mainly_pitches(&self) -> bool {
        self.main == [Position::Pitcher]
    }

    pub fn add(&mut self, positions: &[Position]) {
        if self.main.is_empty() {
            self.main = positions.into();
        }
        for position in positions {
            if !self.all.contains(position) {
                self.all.push(*position);
            }
        }
    }
}

impl FromStr for Positions {
    type Err = TeamReason;

    fn from_str(text: &str) -> Result<Self, TeamReason> {
        let mut positions = Self::default();
        let parts = text.split(['/', ',', ';', '|', '-']).filter(|part| !part.trim().is_empty());
        // A space parts `SS 2B`, but not `left field`.
        let words = parts.flat_map(|part| match meaning(part) {
            Some(_) => vec![part],
            None => part.split_whitespace().collect(),
        });
        let unknown = || TeamReason::BallplayerPositionUnknown { text: quoted(text) };
        for word in words {
            let (meant, role) = meaning(word).ok_or_else(unknown)?;
            positions.add(meant);
            positions.role = positions.role.or(role);
            if key(word) == "lhp" {
                positions.throws = Some(Hand::Left);
            }
        }
        if positions.all.is_empty() { Err(unknown()) } else { Ok(positions) }
    }
}

/// The digits are a scorer's. The French is that of the pages.
fn meaning(word: &str) -> Option<(&'static [Position], Option<Role>)> {
    use Position::*;
    let positions: &[Position] = match &*key(word) {
        "sp" | "starter" | "startingpitcher" => return Some((&[Pitcher], Some(Role::Starter))),
        "rp" | "reliever" | "reliefpitcher" => return Some((&[Pitcher], Some(Role::Reliever))),
        "cl" | "cp" | "closer" => return Some((&[Pitcher], Some(Role::Closer))),
        "p" | "1" | "pitcher" | "lhp" | "rhp" | "l" | "lanceur" => &[Pitcher],
        "c" | "2" | "catcher" | "r" | "receveur" => &[Catcher],
        "1b" | "3" | "firstbase" | "firstbaseman" | "premierbut" => &[FirstBase],
        "2b" | "4" | "secondbase" | "secondbaseman" | "deuxièmebut" => &[SecondBase],
        "3b" | "5" | "thirdbase" | "thirdbaseman" | "troisièmebut" => &[ThirdBase],
        "ss" | "6" | "shortstop" | "ac" | "arrêtcourt" => &[Shortstop],
        "lf" | "7" | "leftfield" | "leftfielder" | "cg" | "champgauche" => &[LeftField],
        "cf" | "8" | "centerfield" | "centerfielder" | "cc" | "champcentre" => &[CenterField],
        "rf" | "9" | "rightfield" | "rightfielder" | "cd" | "champdroit" => &[RightField],
        "dh" | "ph" | "pr" | "designatedhitter" | "pinchhitter" | "fd" => &[DesignatedHitter],
        "mi" | "mif" => &[SecondBase, Shortstop],
        "ci" | "cif" => &[FirstBase, ThirdBase],
        "if" | "inf" | "infield" | "infielder" => &[SecondBase, Shortstop, ThirdBase, FirstBase],
        "of" | "outfield" | "outfielder" | "voltigeur" => Position::OUTFIELD,
        "ut" | "utl" | "util" | "utility" => {
            &[SecondBase, Shortstop, ThirdBase, FirstBase, LeftField, CenterField, RightField]
        }
        "twp" | "twowayplayer" => &[DesignatedHitter, Pitcher],
        _ => return None,
    };
    Some((positions, None))
}
