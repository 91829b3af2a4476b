//! Cards for players who come with none.
//!
//! They are the means of the cards of 2025, weighted by batters faced and by times up.

use super::file::{CardEntry, PlayerEntry};
use crate::games::baseball::rules::terms::Position;
use crate::sheets::text::tidy;

/// Each result's chances on the batting card, and on the pitching card.
const CHANCES: [(&str, f64, f64); 32] = [
    ("homerun", 2.7, 2.4),
    ("ballpark_homerun", 2.3, 2.0),
    ("triple", 0.4, 0.3),
    ("double_3", 0.8, 0.6),
    ("double_uncapped", 1.9, 1.3),
    ("double_2", 2.1, 1.5),
    ("single_2", 2.4, 1.5),
    ("single_uncapped", 6.8, 4.2),
    ("single_1", 4.1, 2.7),
    ("ballpark_single", 3.0, 1.9),
    ("walk", 9.3, 8.8),
    ("hit_by_pitch", 2.3, 0.0),
    ("strikeout", 23.8, 24.7),
    ("groundball_a", 11.1, 6.3),
    ("groundball_b", 3.3, 1.9),
    ("groundball_c", 4.3, 2.2),
    ("flyout_a", 3.0, 1.7),
    ("flyout_b", 9.6, 5.4),
    ("flyout_bq", 1.8, 1.0),
    ("flyout_c", 1.5, 1.0),
    ("lineout", 6.0, 3.5),
    ("lineout_max", 0.5, 0.3),
    ("popout", 5.0, 2.8),
    ("xcheck_p", 0.0, 2.0),
    ("xcheck_c", 0.0, 3.0),
    ("xcheck_1b", 0.0, 2.0),
    ("xcheck_2b", 0.0, 6.0),
    ("xcheck_3b", 0.0, 3.0),
    ("xcheck_ss", 0.0, 7.0),
    ("xcheck_lf", 0.0, 2.0),
    ("xcheck_cf", 0.0, 3.0),
    ("xcheck_rf", 0.0, 2.0),
];

impl PlayerEntry {
    /// Gives a new player who has no card those that his positions call for. His name, if it did.
    pub(super) fn fill_in_cards(&mut self) -> Option<String> {
        if self.reference().is_some() || self.batting_card.is_some() || self.pitching_card.is_some()
        {
            return None;
        }
        let positions = self.positions().ok()??;
        let bats = positions.all.iter().any(|&position| position != Position::Pitcher);
        let batting = CHANCES.map(|(result, chances, _)| (result.into(), chances));
        let pitching = CHANCES.map(|(result, _, chances)| (result.into(), chances));
        self.batting_card = bats.then(|| CardEntry::Alike(batting.into()));
        self.pitching_card = positions.pitches().then(|| CardEntry::Alike(pitching.into()));
        self.name.as_deref().map(tidy)
    }
}
