//! Ids for teams and players, and people's text made fit for a record.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::games::baseball::rules::scorebook::Scorebook;
use crate::games::baseball::rules::team::{Ballplayer, LineupId};
use crate::games::baseball::rules::terms::{BySide, Side};

/// A field in quotes. The format has no escapes, so a quote inside becomes an apostrophe.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", on_one_line(text))
}

/// A field of a team or roster file, where nothing is quoted.
pub fn unquoted(text: &str) -> String {
    on_one_line(text).replace(',', "")
}

fn on_one_line(text: &str) -> String {
    // A spreadsheet would run a field that begins with one of these.
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = text.replace(|c: char| c.is_control() || c.is_whitespace(), " ");
    format!("{guard}{}", text.replace('"', "'"))
}

/// Three capitals or digits each, from a team's code or else its name, and no two the same.
pub fn team_ids<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut ids = Vec::new();
    for name in names {
        let id = format!("{:X<3.3}", ascii(name).to_uppercase());
        let numbered = (2..)
            .map(|number: u8| number.to_string())
            .map(|mark| format!("{}{mark}", &id[..3 - mark.len()]));
        let free = [id.clone()].into_iter().chain(numbered).find(|id| !ids.contains(id));
        ids.push(free.expect("there are more ids than teams"));
    }
    ids
}

impl Scorebook<'_> {
    /// The ids of this game's teams, with no season to consult.
    pub fn team_ids(&self) -> BySide<String> {
        let code = |side| self.rosters.kit.teams[side].code.as_deref();
        let ids = team_ids(
            [Side::Home, Side::Away].map(|side| code(side).unwrap_or(self.team_names[side])),
        );
        BySide { home: ids[0].clone(), away: ids[1].clone() }
    }
}

/// Retrosheet's id for a real player. Any other is made from the name, and so is the same in each of
/// his games. No two are alike: a man who plays on both sides keeps his id on the home side.
pub(super) fn player_ids<'a, Roster>(
    roster_of: impl Fn(Side) -> Roster,
) -> BTreeMap<LineupId, String>
where
    Roster: Iterator<Item = (LineupId, &'a Ballplayer)>,
{
    let mut ids = BTreeMap::new();
    for (lineup_id, player) in roster_of(Side::Home).chain(roster_of(Side::Away)) {
        let is_plain = |id: &String| id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
        let real = player.retro_id.clone().filter(is_plain);
        let mut candidates = real.into_iter().chain(made_up_ids(&player.name));
        let id = candidates.find(|id| ids.values().all(|taken| taken != id));
        ids.insert(lineup_id, id.expect("there are more ids than players"));
    }
    ids
}

/// Four letters of the last name and one of the first, as in a real id. Then comes a letter, where a
/// real id has a digit.
fn made_up_ids(name: &str) -> impl Iterator<Item = String> + use<> {
    let name = name.to_lowercase();
    let (first, last) = name.rsplit_once(' ').unwrap_or(("", &name));
    let stem = format!("{:x<4.4}{:x<1.1}", ascii(last), ascii(first));
    let start = Sha256::digest(name.as_bytes())[0];
    (0..=u8::MAX).map(move |step| format!("{stem}z{:02x}", start.wrapping_add(step)))
}

fn ascii(text: &str) -> String {
    text.nfd().filter(char::is_ascii_alphanumeric).collect()
}
