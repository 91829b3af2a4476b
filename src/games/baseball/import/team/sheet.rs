//! A team from a table: a row a player.

use std::collections::BTreeMap;

use super::file::{CardEntry, GridEntry, PlayerEntry, TeamFile, too_many_players};
use super::positions::Positions;
use super::reasons::TeamReason;
use super::sites;
use super::titles::{CardColumn, NUMBER_FIELDS, field_named};
use super::whole::Whole;
use crate::games::baseball::rules::team::{
    BallplayerId, Bats, EnteredRatings, Grade, Hand, LineupId,
};
use crate::sheets::error::FileError;
use crate::sheets::note::{Note, Omission};
use crate::sheets::quote::{listed, quoted};
use crate::sheets::table::{
    Expected, FileOptions, Limits, Notation, Reading, Row, Skipped, Source, Table,
};

/// What a cell may say, with the usual word first, and what that means.
type Choices<T> = [(&'static [&'static str], T)];

const BATS: [(&[&str], Bats); 3] = [
    (&["L", "left", "G", "gauche", "gaucher"], Bats::Left),
    (&["R", "right", "D", "droite", "droitier"], Bats::Right),
    (&["B", "S", "both", "switch", "ambidextre"], Bats::Both),
];
const HANDS: [(&[&str], Hand); 2] = [(BATS[0].0, Hand::Left), (BATS[1].0, Hand::Right)];
const GRADES: [(&[&str], Grade); 4] =
    [(&["A"], Grade::A), (&["B"], Grade::B), (&["C"], Grade::C), (&["D"], Grade::D)];
const FLAGS: [(&[&str], bool); 2] =
    [(&["yes", "y", "true", "1", "oui"], true), (&["no", "n", "false", "0", "non"], false)];

/// The column of each field.
type Fields = BTreeMap<&'static str, usize>;

struct Sheet {
    table: Table,
    fields: Fields,
    cards: Vec<CardColumn>,
    notation: Notation,
}

pub fn read(
    source: Source,
    options: &FileOptions,
    limits: Limits,
) -> Result<(TeamFile, Reading), FileError> {
    let is_title =
        |title: &str| matches!(field_named(title), Some("position" | "ballplayerid" | "lahmanid"));
    let expected = Expected {
        fewest_rows: 9,
        is_title: Some(is_title),
        implied_titles: Some(sites::retrosheet_titles),
    };
    let table = Table::read(source, options, limits, expected).map_err(|error| {
        match error.fault().remedy {
            Some(("header_row", _)) => FileError::new(TeamReason::TeamHeaderMissing),
            _ => error,
        }
    })?;
    let sheet = Sheet::of(table, options)?;
    if sheet.table.rows.len() > LineupId::MOST_A_SIDE {
        return Err(FileError::new(too_many_players()));
    }
    let players = sheet.table.rows.iter().map(|row| sheet.player(row)).collect::<Result<_, _>>()?;
    let team = TeamFile { name: sheet.team_name(), players, ..TeamFile::default() };
    Ok((team, sheet.table.reading))
}

impl Sheet {
    fn of(mut table: Table, options: &FileOptions) -> Result<Self, FileError> {
        let (mut fields, mut cards, mut unused) = (Fields::new(), Vec::new(), Vec::new());
        for (index, column) in table.columns.iter().enumerate() {
            let title = if column.is_titled { &*column.title } else { "" };
            if let Some(card) = CardColumn::named(index, title) {
                cards.push(card);
                continue;
            }
            let field = field_named(title)
                .or_else(|| field_named(&column.name).filter(|_| column.is_titled));
            match field.map(|field| (field, fields.get(field).map(|&at| &table.columns[at]))) {
                Some((field, None)) => drop(fields.insert(field, index)),
                // Baseball-Reference ends its table with a second "Pos", of every position played.
                Some(("position", Some(first))) if first.title == title => unused.push(title),
                Some((_, Some(first))) => {
                    let cause = TeamReason::TeamColumnTwice { other: quoted(&first.title) };
                    return Err(FileError::new(cause)
                        .in_row(table.reading.header_row)
                        .in_column(title));
                }
                None if column.filled > 0 => unused.push(&*column.title),
                None => {}
            }
        }
        if !fields.contains_key("lahmanid") {
            unused.extend(fields.remove("season").map(|at| &*table.columns[at].title));
        }
        table.reading.note(listed(unused).if_any().map(|columns| Note::ColumnsUnused { columns }));
        leave_out_non_players(&mut table, &fields);
        let is_marked =
            |row: &Row, &at: &usize| sites::name_and_hand(row.cell(at).text).1.is_some();
        let names =
            Vec::from_iter(["name", "lastname"].iter().filter_map(|field| fields.get(field)));
        if table.rows.iter().any(|row| names.iter().any(|at| is_marked(row, at))) {
            table.reading.note([Note::HandsFromMarks]);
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
        let (name, mark) = name.as_deref().map(sites::name_and_hand).unzip();
        let (bats, throws) = self.hands(row, mark.flatten(), mainly_pitches)?;
        Ok(PlayerEntry {
            row: Some(row.number),
            ballplayer_id: self
                .whole::<u32>(row, "ballplayerid")?
                .map(|id| BallplayerId(id.into())),
            lahman_id: self.text(row, "lahmanid"),
            season: self.whole(row, "season")?,
            name: name.map(str::to_owned),
            position,
            order: self.whole(row, "order")?,
            bats,
            throws,
            ratings: Some(self.ratings(row)?),
            weak_hitter: self.one_of(row, "weakhitter", &FLAGS)?,
            batting_card: self.card(row, |card| !card.is_pitching.unwrap_or(mainly_pitches))?,
            pitching_card: self.card(row, |card| card.is_pitching.unwrap_or(mainly_pitches))?,
        })
    }

    /// From their own columns, or one of both such as `L/R`, or else the mark after his name.
    fn hands(
        &self,
        row: &Row,
        mark: Option<Bats>,
        mainly_pitches: bool,
    ) -> Result<(Option<Bats>, Option<Hand>), FileError> {
        let mut bats = self.one_of(row, "bats", &BATS)?;
        let mut throws = self.one_of(row, "throws", &HANDS)?;
        if let Some(both) = self.text(row, "batsthrows") {
            let (first, second) = both.split_once(['/', '-']).unwrap_or((&both, &both));
            bats = bats.or(Some(self.meaning(row, "batsthrows", first.trim(), &BATS)?));
            throws = throws.or(Some(self.meaning(row, "batsthrows", second.trim(), &HANDS)?));
        }
        // In a table of batting, which has at-bats, the mark says nothing of a pitcher's arm.
        let is_of_batting = || self.table.columns.iter().any(|column| column.title == "AB");
        let is_a_lefty = mainly_pitches && mark == Some(Bats::Left) && !is_of_batting();
        Ok((bats.or(mark), throws.or(is_a_lefty.then_some(Hand::Left))))
    }

    fn ratings(&self, row: &Row) -> Result<EnteredRatings, FileError> {
        Ok(EnteredRatings {
            role: None,
            relief_endurance: None,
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
                    return Err(self.table.at(
                        row,
                        column.index,
                        TeamReason::ChancesGivenTwice { result: quoted(&column.result) },
                    ));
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

    fn whole<T: Whole>(&self, row: &Row, field: &str) -> Result<Option<T>, FileError> {
        let Some(&column) = self.fields.get(field) else { return Ok(None) };
        let Some(number) = self.notation.number(&self.table, row, column)? else { return Ok(None) };
        let (found, (least, most)) = (number as i32, T::LIMITS);
        let whole = match f64::from(found) == number {
            true => {
                T::try_from(found).map_err(|_| TeamReason::CellOutOfRange { found, least, most })
            }
            false => Err(TeamReason::CellNotWhole { text: quoted(row.cell(column).text) }),
        };
        whole.map(Some).map_err(|cause| self.table.at(row, column, cause))
    }

    fn one_of<T: Copy>(
        &self,
        row: &Row,
        field: &str,
        choices: &Choices<T>,
    ) -> Result<Option<T>, FileError> {
        let text = self.text(row, field);
        text.map(|text| self.meaning(row, field, &text, choices)).transpose()
    }

    fn meaning<T: Copy>(
        &self,
        row: &Row,
        field: &str,
        text: &str,
        choices: &Choices<T>,
    ) -> Result<T, FileError> {
        let is_meant = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        let meant = choices.iter().find(|(words, _)| is_meant(words));
        meant.map(|&(_, choice)| choice).ok_or_else(|| {
            let choices = Vec::from_iter(choices.iter().map(|(words, _)| words[0])).join(", ");
            let cause = TeamReason::CellNoneOf { text: quoted(text), choices };
            self.table.at(row, self.fields[field], cause)
        })
    }
}

/// Those with no position and no id: totals, footers, and the men whom a site gives no position.
fn leave_out_non_players(table: &mut Table, fields: &Fields) {
    let mut skipped = std::mem::take(&mut table.skipped);
    let is_from_a_site = sites::is_from_one(table);
    table.rows.retain(|row| {
        let said = |field| fields.get(field).map_or("", |&at| row.cell(at).text);
        let cause = match ["name", "firstname", "lastname"].map(said) {
            _ if ["position", "ballplayerid", "lahmanid"].map(said) != [""; 3] => return true,
            ["", "", ""] => Omission::Nameless,
            [name, ..] if sites::is_a_summary(name) => Omission::Totals,
            parts if is_from_a_site => {
                Omission::NoPosition { name: quoted(parts.join(" ").trim()) }
            }
            _ => return true,
        };
        skipped.push(Skipped::new(row.number, cause));
        false
    });
    skipped.sort_by_key(|skipped| skipped.row);
    table.reading.note(skipped.into_iter().map(Note::from));
}
