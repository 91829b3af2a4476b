//! Where a player plays, as rosters write it.

use std::str::FromStr;

use crate::games::baseball::team::{Ratings, Role};
use crate::games::baseball::terms::Position;
use crate::import::error::quoted;
use crate::import::text::key;

#[derive(Clone, Debug, Default)]
pub struct Positions {
    /// What was written first, which for `OF` is three positions.
    pub main: Vec<Position>,
    /// Those, and then the others.
    pub all: Vec<Position>,
    pub role: Option<Role>,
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
        Self { main: all.clone(), all, role: None }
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
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut positions = Self::default();
        let parts = text.split(['/', ',', ';', '|', '-']).filter(|part| !part.trim().is_empty());
        // A space parts `SS 2B`, but not `left field`.
        let words = parts.flat_map(|part| match meaning(part) {
            Some(_) => vec![part],
            None => part.split_whitespace().collect(),
        });
        let unknown = || {
            let known = "P, SP, RP, CL, C, 1B, 2B, 3B, SS, LF, CF, RF, IF, OF and DH";
            format!("{} is not a position; use {known}, with / between them", quoted(text))
        };
        for word in words {
            let (meant, role) = meaning(word).ok_or_else(unknown)?;
            positions.add(meant);
            positions.role = positions.role.or(role);
        }
        if positions.all.is_empty() { Err(unknown()) } else { Ok(positions) }
    }
}

/// The digits are a scorer's.
fn meaning(word: &str) -> Option<(&'static [Position], Option<Role>)> {
    use Position::*;
    let positions: &[Position] = match &*key(word) {
        "sp" | "starter" => return Some((&[Pitcher], Some(Role::Starter))),
        "rp" | "reliever" => return Some((&[Pitcher], Some(Role::Reliever))),
        "cl" | "cp" | "closer" => return Some((&[Pitcher], Some(Role::Closer))),
        "p" | "1" | "pitcher" | "lhp" | "rhp" => &[Pitcher],
        "c" | "2" | "catcher" => &[Catcher],
        "1b" | "3" | "firstbase" => &[FirstBase],
        "2b" | "4" | "secondbase" => &[SecondBase],
        "3b" | "5" | "thirdbase" => &[ThirdBase],
        "ss" | "6" | "shortstop" => &[Shortstop],
        "lf" | "7" | "leftfield" => &[LeftField],
        "cf" | "8" | "centerfield" => &[CenterField],
        "rf" | "9" | "rightfield" => &[RightField],
        "if" | "inf" | "infield" => &[SecondBase, Shortstop, ThirdBase, FirstBase],
        "of" | "outfield" => Position::OUTFIELD,
        "dh" | "ph" | "pr" | "designatedhitter" => &[DesignatedHitter],
        _ => return None,
    };
    Some((positions, None))
}
