//! From the draw of one game to its points, and on to the next.

use super::Step;
use super::draw::{Draw, draw};
use super::points::Points;
use super::state::{Member, Party, PartyTable, Sitting, Stage};
use super::wire::{Errand, TableOrder};
use crate::rules::{ChildNews, ChildRoom, Entrant, Person, PlayerId, Seat, To};

impl PartyTable {
    fn new(players: Vec<PlayerId>) -> Self {
        Self { players, room_id: None, is_over: false, outcomes: Vec::new(), is_bench: false }
    }

    fn bench(players: Vec<PlayerId>) -> Self {
        let outcomes = vec![(Points::AVERAGE, 0); players.len()];
        Self { is_over: true, outcomes, is_bench: true, ..Self::new(players) }
    }

    /// Whoever has no rank comes last, so a game that nobody won is a tie. Those who have left the
    /// party take no place from two or more who have stayed.
    fn end(&mut self, entrants: &[Entrant], members: &[Member]) {
        let entrant = |&id| entrants.iter().find(|entrant| entrant.player_id == Some(id));
        let rank = |id| entrant(id).and_then(|it| it.rank).unwrap_or(u8::MAX);
        let has_stayed = |id: &&PlayerId| members.iter().any(|member| member.id == **id);
        let are_enough = self.players.iter().filter(has_stayed).count() >= 2;
        let counts = |id: &&PlayerId| has_stayed(id) || !are_enough;
        let ranks = Vec::from_iter(self.players.iter().filter(counts).map(rank));
        let outcome = |id| match counts(&id) {
            true => (
                Points::of_rank(rank(id), &ranks),
                entrant(id).and_then(|it| it.score).unwrap_or(0),
            ),
            false => Default::default(),
        };
        self.outcomes = self.players.iter().map(outcome).collect();
        self.is_over = true;
    }
}

impl Party {
    pub(super) fn begin_game(&mut self, step: &mut Step) {
        let Draw { tables, left_out } = draw(&self.members, self.options.table_sizes, step.dice);
        (self.stage, self.problem) = (Stage::AtTables, None);
        self.game_number += 1;
        self.draws += 1;
        let order = TableOrder { host: self.host(), options: self.options.table_options.clone() };
        for (table, players) in tables.iter().enumerate() {
            let room = ChildRoom::new(self.key_of(table), &self.options.game_type, &order);
            step.open_room((0..).zip(players).fold(room, |room, (seat, &player_id)| {
                let pseudo = self.member(player_id).expect("members are drawn").pseudo.clone();
                room.keep(Seat(seat), Person { player_id, pseudo })
            }));
        }
        self.tables = tables.into_iter().map(PartyTable::new).collect();
        self.tables.extend((!left_out.is_empty()).then(|| PartyTable::bench(left_out)));
        step.refresh(To::Everyone);
    }

    fn key_of(&self, table: usize) -> String {
        format!("draw {} table {table}", self.draws)
    }

    pub(super) fn hear_of_table(&mut self, news: &ChildNews, step: &mut Step) {
        let (ChildNews::Opened { key, .. }
        | ChildNews::Refused { key, .. }
        | ChildNews::Ended { key, .. }) = news;
        let Some(place) = (0..self.tables.len()).find(|&place| self.key_of(place) == *key) else {
            return;
        };
        let table = &mut self.tables[place];
        match news {
            ChildNews::Opened { room_id, .. } => table.room_id = Some(room_id.clone()),
            ChildNews::Ended { entrants, .. } => table.end(entrants, &self.members),
            ChildNews::Refused { refusal, .. } => {
                table.end(&[], &self.members);
                self.problem = Some(refusal.message.to_string());
            }
        }
        table.players.iter().for_each(|&player| step.refresh(To::Member(player)));
        step.refresh(To::Member(self.host()));
        if self.tables.iter().all(|table| table.is_over) {
            self.end_game();
            step.refresh(To::Everyone);
        }
    }

    fn end_game(&mut self) {
        self.stage = Stage::BetweenGames;
        if self.tables.iter().all(|table| table.room_id.is_none()) {
            // The host can mend the cause, and then have it drawn again.
            self.is_paused = true;
            self.game_number -= 1;
            return self.tables.clear();
        }
        for (number, table) in (0..).zip(&self.tables) {
            let sitting =
                Sitting { game: self.game_number, table: (!table.is_bench).then_some(number) };
            for (&id, &(points, score)) in table.players.iter().zip(&table.outcomes) {
                let Some(member) = self.members.iter_mut().find(|it| it.id == id) else { continue };
                member.points.add(points);
                member.score += i64::from(score);
                member.sittings.push(sitting);
            }
        }
        if self.game_number == self.options.games {
            self.stage = Stage::Finished;
        }
    }

    /// Before its last game is over.
    pub(super) fn break_off(&mut self, step: &mut Step) {
        if self.stage == Stage::AtTables {
            self.game_number -= 1;
            self.tables.clear();
            step.ask_for_errand(0, &Errand::CloseTables);
        }
        self.stage = Stage::Finished;
        step.refresh(To::Everyone);
    }

    pub(super) fn delete(&mut self, step: &mut Step) {
        self.stage = Stage::Deleted;
        (self.members, self.tables, self.options.host.pseudo) = Default::default();
        step.ask_for_errand(0, &Errand::Erase);
        step.refresh(To::Everyone);
    }
}
