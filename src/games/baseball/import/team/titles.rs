//! What the columns of a team's table go by.

use super::cards::result_named;
use crate::games::baseball::rules::team::Hand;
use crate::sheets::text::key;

/// Each field's name, and then the other titles that it goes by.
const TEXT_FIELDS: [&[&str]; 12] = [
    &["name", "player", "playername", "fullname", "nom", "joueur"],
    &["firstname", "prénom"],
    &["lastname", "surname", "nomdefamille"],
    &["position", "positions", "pos", "poste"],
    &["team", "teamname", "équipe"],
    &["lahmanid"],
    &["bats", "b", "frappe"],
    &["throws", "t", "lance"],
    &["batsthrows", "bt"],
    &["bunting", "bunt"],
    &["hitandrun"],
    &["weakhitter"],
];
pub const NUMBER_FIELDS: [&[&str]; 14] = [
    &["ballplayerid"],
    &["season", "year", "saison"],
    &["order", "battingorder"],
    &["range"],
    &["error", "errorrating"],
    &["arm"],
    &["passedball"],
    &["running"],
    &["jump"],
    &["steal"],
    &["endurance"],
    &["hold"],
    &["wildpitch"],
    &["balk"],
];

pub fn field_named(title: &str) -> Option<&'static str> {
    let title = key(title);
    TEXT_FIELDS
        .iter()
        .chain(&NUMBER_FIELDS)
        .find(|names| names.contains(&&*title))
        .map(|names| names[0])
}

/// A title such as `homerun`, `walk_vs_left` or `batting_strikeout`.
pub struct CardColumn {
    pub index: usize,
    pub result: String,
    /// None for the card that goes with his main position.
    pub is_pitching: Option<bool>,
    /// None for both.
    pub against: Option<Hand>,
}

impl CardColumn {
    pub fn named(index: usize, title: &str) -> Option<Self> {
        let title = key(title);
        let cards = [("batting", Some(false)), ("pitching", Some(true)), ("", None)];
        let (rest, is_pitching) =
            cards.iter().find_map(|&(prefix, card)| Some((title.strip_prefix(prefix)?, card)))?;
        let hands = [("vsleft", Some(Hand::Left)), ("vsright", Some(Hand::Right)), ("", None)];
        let (result, against) =
            hands.iter().find_map(|&(suffix, hand)| Some((rest.strip_suffix(suffix)?, hand)))?;
        result_named(result).map(|_| Self { index, result: result.into(), is_pitching, against })
    }
}
