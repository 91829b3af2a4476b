//! What the host takes away: how each person did, and what the party got most wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{MemberView, Party};
use crate::http::export::{csv, text};
use crate::rules::{JudgedMove, Lesson};

const MOST_LESSONS: usize = 20;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "PartyReport")]
pub struct Report {
    /// The best first.
    people: Vec<PersonReport>,
    /// The most often overlooked first.
    lessons: Vec<Overlooked>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PersonReport {
    #[serde(flatten)]
    member: MemberView,
    /// Their own name, which the host or the server may have changed.
    joined_as: String,
    games: usize,
    /// Those that they chose themselves, in a game that judges moves.
    moves: usize,
    best_moves: usize,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Overlooked {
    #[serde(flatten)]
    lesson: Lesson,
    times: usize,
}

impl Report {
    /// `moves` are those of the finished tables.
    pub fn new(party: &Party, mut moves: Vec<JudgedMove>) -> Self {
        moves.retain(|made| party.member(made.player_id).is_some());
        let person = |member: MemberView| {
            let own = party.member(member.player_id).expect("the standings are of members");
            let made = || moves.iter().filter(|made| made.player_id == own.id);
            PersonReport {
                joined_as: own.joined_as.clone(),
                games: own.games_played(),
                moves: made().count(),
                best_moves: made().filter(|made| made.overlooked.is_none()).count(),
                member,
            }
        };
        let people = party.standings().into_iter().map(person).collect();
        let mut times = BTreeMap::<_, usize>::new();
        moves
            .into_iter()
            .filter_map(|made| made.overlooked)
            .for_each(|it| *times.entry(it).or_default() += 1);
        let mut lessons =
            Vec::from_iter(times.into_iter().map(|(lesson, times)| Overlooked { lesson, times }));
        lessons.sort_by_key(|it| Reverse(it.times));
        lessons.truncate(MOST_LESSONS);
        Self { people, lessons }
    }

    pub fn people_as_csv(self) -> Vec<u8> {
        let row = |PersonReport { member, joined_as, games, moves, best_moves }| {
            let MemberView { pseudo, points, score, rank, .. } = member;
            // Thirds would not end.
            let points = (points * 100.0).round() / 100.0;
            let figures: [&dyn ToString; 6] = [&rank, &points, &score, &games, &best_moves, &moves];
            [text(&pseudo), text(&joined_as)]
                .into_iter()
                .chain(figures.map(|it| it.to_string()))
                .collect()
        };
        table(
            "pseudo joined_as rank points score games best_moves moves",
            self.people.into_iter().map(row),
        )
    }

    pub fn lessons_as_csv(self) -> Vec<u8> {
        let row = |Overlooked { lesson, times }| {
            vec![text(&lesson.question), text(&lesson.answer), times.to_string()]
        };
        table("question answer times", self.lessons.into_iter().map(row))
    }
}

fn table(columns: &str, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    csv([columns.split(' ').map(Into::into).collect()].into_iter().chain(rows))
}
