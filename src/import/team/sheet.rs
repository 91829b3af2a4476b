//! A team from a table: a row a player.

use std::collections::BTreeMap;

use super::cards::result_named;
use super::file::{CardEntry, GridEntry, PlayerEntry, TeamFile, too_many_players};
use super::positions::Positions;
use crate::games::baseball::team::{BallplayerId, Bats, EnteredRatings, Grade, Hand, LineupId};
use crate::import::error::{FileError, listed, quoted};
use crate::import::table::{Expected, FileOptions, Limits, Notation, Reading, Row, Table};
use crate::import::text::key;

/// Each field's name, and then the other titles that it goes by.
const TEXT_FIELDS: [&[&str]; 11] = [
    &["name", "player", "playername", "fullname", "nom", "joueur"],
    &["firstname", "prénom"],
    &["lastname", "surname"],
    &["position", "positions", "pos", "poste"],
    &["team", "teamname", "équipe"],
    &["lahmanid"],
    &["bats"],
    &["throws"],
    &["bunting", "bunt"],
    &["hitandrun"],
    &["weakhitter"],
];
const NUMBER_FIELDS: [&[&str]; 14] = [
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

const BATS: [(&[&str], Bats); 3] = [
    (&["L", "left"], Bats::Left),
    (&["R", "right"], Bats::Right),
    (&["B", "S", "both", "switch"], Bats::Both),
];
const HANDS: [(&[&str], Hand); 2] = [(&["L", "left"], Hand::Left), (&["R", "right"], Hand::Right)];
const GRADES: [(&[&str], Grade); 4] =
    [(&["A"], Grade::A), (&["B"], Grade::B), (&["C"], Grade::C), (&["D"], Grade::D)];
const FLAGS: [(&[&str], bool); 2] =
    [(&["yes", "y", "true", "1", "oui"], true), (&["no", "n", "false", "0", "non"], false)];

fn field_named(title: &str) -> Option<&'static str> {
    let title = key(title);
    TEXT_FIELDS
        .iter()
        .chain(&NUMBER_FIELDS)
        .find(|names| names.contains(&&*title))
        .map(|names| names[0])
}

/// A title such as `homerun`, `walk_vs_left` or `batting_strikeout`.
struct CardColumn {
    index: usize,
    result: String,
    /// None for the card that goes with his main position.
    is_pitching: Option<bool>,
    /// None for both.
    against: Option<Hand>,
}

impl CardColumn {
    fn named(index: usize, title: &str) -> Option<Self> {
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

struct Sheet {
    table: Table,
    fields: BTreeMap<&'static str, usize>,
    cards: Vec<CardColumn>,
    notation: Notation,
}

pub fn read(
    bytes: &[u8],
    options: &FileOptions,
    limits: Limits,
) -> Result<(TeamFile, Reading), FileError> {
    let is_title =
        |title: &str| matches!(field_named(title), Some("position" | "ballplayerid" | "lahmanid"));
    let expected = Expected { fewest_rows: 9, is_title: Some(is_title) };
    let table = Table::read(bytes, options, limits, expected).map_err(|error| {
        match error.fault().remedy {
            Some(("header_row", _)) => FileError::new(
                "no row names a team's columns: name and position, or ballplayer_id, or lahman_id and season",
            ),
            _ => error,
        }
    })?;
    if table.rows.len() > LineupId::MOST_A_SIDE {
        return Err(FileError::new(too_many_players()));
    }
    let sheet = Sheet::of(table, options)?;
    let players = sheet.table.rows.iter().map(|row| sheet.player(row)).collect::<Result<_, _>>()?;
    let team = TeamFile { name: sheet.team_name(), players, ..TeamFile::default() };
    Ok((team, sheet.table.reading))
}

impl Sheet {
    fn of(mut table: Table, options: &FileOptions) -> Result<Self, FileError> {
        let (mut fields, mut cards, mut unused) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (index, column) in table.columns.iter().enumerate() {
            let title = if column.is_titled { &*column.title } else { "" };
            if let Some(card) = CardColumn::named(index, title) {
                cards.push(card);
            } else if let Some(field) = field_named(title).or_else(|| field_named(&column.name)) {
                if let Some(other) = fields.insert(field, index) {
                    let cause =
                        format!("it means the same as {}", quoted(&table.columns[other].title));
                    return Err(FileError::new(cause)
                        .in_row(table.reading.header_row)
                        .in_column(title));
                }
            } else if column.filled > 0 {
                unused.push(&*column.title);
            }
        }
        if !fields.contains_key("lahmanid") {
            unused.extend(fields.remove("season").map(|at| &*table.columns[at].title));
        }
        if !unused.is_empty() {
            table.reading.notes.push(format!("Columns not used: {}.", listed(unused)));
        }
        for skipped in &table.skipped {
            table
                .reading
                .notes
                .push(format!("Row {} is left out: {}.", skipped.row, skipped.reason));
        }
        let numbers = NUMBER_FIELDS.iter().filter_map(|names| fields.get(names[0]).copied());
        let numbers = Vec::from_iter(numbers.chain(cards.iter().map(|card| card.index)));
        let notation = Notation::of(&mut table, &numbers, options.decimal)?;
        Ok(Self { table, fields, cards, notation })
    }

    /// What the `team` column says, if it says one thing. It may be where each player came from.
    fn team_name(&self) -> Option<String> {
        let mut names = self.table.rows.iter().filter_map(|row| self.text(row, "team"));
        names.next().filter(|first| names.all(|name| name == *first))
    }

    fn player(&self, row: &Row) -> Result<PlayerEntry, FileError> {
        let position = self.text(row, "position");
        let positions = position.as_deref().and_then(|text| text.parse::<Positions>().ok());
        let mainly_pitches = positions.is_some_and(|positions| positions.mainly_pitches());
        let parts =
            [self.text(row, "firstname"), self.text(row, "name"), self.text(row, "lastname")];
        let name = match parts {
            [Some(_), whole @ Some(_), Some(_)] => whole,
            parts => parts.into_iter().flatten().reduce(|start, end| format!("{start} {end}")),
        };
        Ok(PlayerEntry {
            row: Some(row.number),
            ballplayer_id: self
                .whole::<i32>(row, "ballplayerid")?
                .map(|id| BallplayerId(id.into())),
            lahman_id: self.text(row, "lahmanid"),
            season: self.whole(row, "season")?,
            name,
            position,
            order: self.whole(row, "order")?,
            bats: self.one_of(row, "bats", &BATS)?,
            throws: self.one_of(row, "throws", &HANDS)?,
            ratings: Some(self.ratings(row)?),
            weak_hitter: self.one_of(row, "weakhitter", &FLAGS)?,
            batting_card: self.card(row, |card| !card.is_pitching.unwrap_or(mainly_pitches))?,
            pitching_card: self.card(row, |card| card.is_pitching.unwrap_or(mainly_pitches))?,
        })
    }

    fn ratings(&self, row: &Row) -> Result<EnteredRatings, FileError> {
        Ok(EnteredRatings {
            range: self.whole(row, "range")?,
            error: self.whole(row, "error")?,
            arm: self.whole(row, "arm")?,
            passed_ball: self.whole(row, "passedball")?,
            running: self.whole(row, "running")?,
            jump: self.whole(row, "jump")?,
            steal: self.whole(row, "steal")?,
            bunting: self.one_of(row, "bunting", &GRADES)?,
            hit_and_run: self.one_of(row, "hitandrun", &GRADES)?,
            endurance: self.whole(row, "endurance")?,
            hold: self.whole(row, "hold")?,
            wild_pitch: self.whole(row, "wildpitch")?,
            balk: self.whole(row, "balk")?,
        })
    }

    /// None if he has no chances in its columns.
    fn card(
        &self,
        row: &Row,
        is_on_it: impl Fn(&CardColumn) -> bool,
    ) -> Result<Option<CardEntry>, FileError> {
        let (mut vs_left, mut vs_right) = (GridEntry::new(), GridEntry::new());
        for column in self.cards.iter().filter(|column| is_on_it(column)) {
            let chances = self.notation.number(&self.table, row, column.index)?;
            let Some(chances) = chances.filter(|&chances| chances != 0.0) else { continue };
            for (hand, grid) in [(Hand::Left, &mut vs_left), (Hand::Right, &mut vs_right)] {
                if column.against.is_none_or(|against| against == hand)
                    && grid.insert(column.result.clone(), chances).is_some()
                {
                    return Err(self.table.at(row, column.index, "another column gives this too"));
                }
            }
        }
        Ok(match vs_left == vs_right {
            true => (!vs_left.is_empty()).then_some(CardEntry::Alike(vs_left)),
            false => Some(CardEntry::ByHand { vs_left, vs_right }),
        })
    }

    fn text(&self, row: &Row, field: &str) -> Option<String> {
        let cell = row.cell(*self.fields.get(field)?);
        // Na is a name, but it is no position.
        let is_given = if field.ends_with("name") { !cell.text.is_empty() } else { !cell.is_gap() };
        is_given.then(|| cell.text.into())
    }

    fn whole<T>(&self, row: &Row, field: &str) -> Result<Option<T>, FileError>
    where
        T: TryFrom<i32, Error: ToString>,
    {
        let Some(&column) = self.fields.get(field) else { return Ok(None) };
        let Some(number) = self.notation.number(&self.table, row, column)? else { return Ok(None) };
        let whole = match number as i32 {
            whole if f64::from(whole) == number => {
                T::try_from(whole).map_err(|why| why.to_string())
            }
            _ => Err(format!("{} is not a whole number", quoted(row.cell(column).text))),
        };
        whole.map(Some).map_err(|cause| self.table.at(row, column, cause))
    }

    fn one_of<T: Copy>(
        &self,
        row: &Row,
        field: &str,
        choices: &[(&[&str], T)],
    ) -> Result<Option<T>, FileError> {
        let Some(text) = self.text(row, field) else { return Ok(None) };
        let is_meant = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(&text));
        let meant = choices.iter().find(|(words, _)| is_meant(words));
        meant.map(|&(_, choice)| Some(choice)).ok_or_else(|| {
            let known = Vec::from_iter(choices.iter().map(|(words, _)| words[0])).join(", ");
            self.table.at(row, self.fields[field], format!("{} is none of {known}", quoted(&text)))
        })
    }
}
