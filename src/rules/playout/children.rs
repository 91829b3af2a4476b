//! Stands in for the rooms that a game asks for.

use std::collections::{BTreeMap, VecDeque};

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::random_play::Chance;
use crate::rules::{ChildNews, ChildRoom, Code, Entrant, Person, Seat};

#[derive(Default)]
pub struct Children {
    asked: VecDeque<ChildRoom>,
    /// By key. One that has ended keeps its key, and has no room.
    made: BTreeMap<String, Option<ChildRoom>>,
}

impl Children {
    pub fn ask(&mut self, room: ChildRoom) {
        if !self.made.contains_key(&room.key) && self.asked.iter().all(|it| it.key != room.key) {
            self.asked.push_back(room);
        }
    }

    pub fn has_news(&self) -> bool {
        !self.asked.is_empty() || self.made.values().any(Option::is_some)
    }

    /// A room is made or refused, or one that was made ends.
    pub fn any_news(&mut self, chance: &mut Chance) -> Option<ChildNews> {
        let going = self.made.values_mut().filter(|room| room.is_some()).choose(chance);
        if let Some(room) = going.filter(|_| self.asked.is_empty() || chance.random_bool(0.5)) {
            return room.take().map(|room| ending_of(room, chance));
        }
        let room = self.asked.pop_front()?;
        let key = room.key.clone();
        if chance.random_ratio(1, 10) {
            let refusal = Code::InvalidRequest.because("The playout refuses one room in ten.");
            return Some(ChildNews::Refused { key, refusal });
        }
        self.made.insert(key.clone(), Some(room));
        Some(ChildNews::Opened { room_id: room_id(&key), key })
    }
}

/// It may be won, drawn, or ended with no rank for anyone.
fn ending_of(ChildRoom { key, kept, .. }: ChildRoom, chance: &mut Chance) -> ChildNews {
    let is_ranked = chance.random_ratio(4, 5);
    let scores: Vec<i32> = kept.iter().map(|_| chance.random_range(0..5)).collect();
    let entrant = |((_, person), &score): ((Seat, Person), &i32)| Entrant {
        player_id: Some(person.player_id),
        pseudo: Some(person.pseudo),
        team: None,
        is_bot: false,
        has_left: false,
        score: is_ranked.then_some(score),
        rank: is_ranked.then(|| 1 + scores.iter().filter(|&&other| other > score).count() as u8),
    };
    let entrants = kept.into_iter().zip(&scores).map(entrant).collect();
    ChildNews::Ended { room_id: room_id(&key), key, entrants }
}

fn room_id(key: &str) -> String {
    format!("room of {key}")
}
