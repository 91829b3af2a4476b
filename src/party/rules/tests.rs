use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::{Value, json};

use super::draw::{meetings, table_sizes};
use super::points::Points;
use super::*;
use crate::rules::*;

const HOST: PlayerId = PlayerId(1000);

fn person(id: i64) -> Person {
    Person { player_id: PlayerId(id), pseudo: format!("P{id}") }
}

/// A party, with the tables that it has asked for and not yet heard the end of.
struct Evening {
    table: Table<Party>,
    asked: Vec<ChildRoom>,
    /// How many snapshots each member has been sent.
    snapshots: BTreeMap<PlayerId, usize>,
    errands: Vec<String>,
}

impl Evening {
    fn of(people: i64, table_sizes: (u8, u8), seed: u64) -> Self {
        let (game_type, table_options) = ("ANY".into(), "{}".into());
        let options =
            Options { host: person(HOST.0), game_type, table_options, table_sizes, games: 5 };
        let table = Table::open(Arc::new(()), &options, Seed::from_number(seed));
        let mut evening =
            Self { table, asked: Vec::new(), snapshots: BTreeMap::new(), errands: Vec::new() };
        (1..=people).for_each(|id| evening.join(person(id)).unwrap());
        evening
    }

    /// It is saved and loaded at every step, and a refusal must change nothing.
    fn apply(&mut self, input: Input<Command>) -> Result<(), String> {
        let before = self.table.save().unwrap();
        self.table = Table::load(Arc::new(()), self.table.dice.seed(), &before).unwrap();
        let effects = self.table.apply(&input, StepContext::default()).map_err(|refusal| {
            assert_eq!(self.table.save().unwrap(), before);
            refusal.message.to_string()
        })?;
        for id in self.table.game.members.iter().map(|member| member.id) {
            let is_sent =
                effects.refreshed.iter().any(|&to| to == To::Everyone || to == To::Member(id));
            *self.snapshots.entry(id).or_default() += usize::from(is_sent);
        }
        self.asked.extend(effects.children);
        self.errands.extend(effects.errands.into_iter().map(|errand| errand.body));
        Ok(())
    }

    fn join(&mut self, person: Person) -> Result<(), String> {
        self.apply(Input::Join { person: Some(person), invited_to: None })
    }

    fn order(&mut self, command: Command) -> Result<(), String> {
        self.apply(Input::FromMember { member: HOST, command })
    }

    fn hear(&mut self, news: ChildNews) {
        self.apply(Input::Child(news)).unwrap();
    }

    fn open_tables(&mut self) {
        for key in Vec::from_iter(self.asked.iter().map(|room| room.key.clone())) {
            self.hear(ChildNews::Opened { room_id: key.clone(), key });
        }
    }

    fn end_tables(&mut self, mut rank_and_score: impl FnMut(PlayerId) -> (u8, i32)) {
        for ChildRoom { key, kept, .. } in std::mem::take(&mut self.asked) {
            let mut entrants = Listing::of_people(kept.iter().map(|kept| &kept.1), None).entrants;
            for entrant in &mut entrants {
                let (rank, score) = rank_and_score(entrant.player_id.unwrap());
                (entrant.rank, entrant.score) = (Some(rank), Some(score));
            }
            self.hear(ChildNews::Ended { room_id: key.clone(), key, entrants });
        }
    }

    fn seen_by(&self, id: i64) -> Value {
        let context = SnapshotContext { member: Some(PlayerId(id)), ..SnapshotContext::default() };
        json!(self.table.game.snapshot(&(), None, &context))
    }

    fn names(&self) -> Vec<&str> {
        self.table.game.members.iter().map(|member| &*member.pseudo).collect()
    }

    fn all_points(&self) -> f64 {
        self.table.game.members.iter().map(|member| member.points.to_f64()).sum()
    }
}

#[test]
fn tables_are_as_large_as_the_game_allows_and_as_even_as_can_be() {
    assert_eq!(table_sizes(30, (2, 4)), [4, 4, 4, 4, 4, 4, 3, 3]);
    assert_eq!(table_sizes(5, (2, 4)), [3, 2]);
    assert_eq!(table_sizes(7, (2, 6)), [4, 3]);
    assert_eq!(table_sizes(5, (2, 2)), [2, 2]);
    assert_eq!(table_sizes(5, (3, 4)), [4]);
}

#[test]
fn points_go_from_three_to_none_in_even_steps_and_ties_split_them() {
    let points = |ranks: &[u8]| {
        Vec::from_iter(ranks.iter().map(|&rank| Points::of_rank(rank, ranks).to_f64()))
    };
    assert_eq!(points(&[1, 2, 3, 4]), [3.0, 2.0, 1.0, 0.0]);
    assert_eq!(points(&[3, 1, 2]), [0.0, 3.0, 1.5]);
    assert_eq!(points(&[1, 1, 3, 4]), [2.5, 2.5, 1.0, 0.0]);
    assert_eq!(points(&[2, 5, 5, 5, 6, 9]), [3.0, 1.8, 1.8, 1.8, 0.6, 0.0]);
}

#[test]
fn in_parties_of_any_size_everyone_is_at_one_table_in_each_game_and_the_points_add_up() {
    for (people, seed) in [2, 3, 5, 9, 30, 61, 196].into_iter().zip(0..) {
        let mut chance = Dice::from_number(seed);
        let mut evening = Evening::of(people, [(2, 4), (2, 6)][chance.index(2)], seed);
        evening.order(Command::StartParty).unwrap();
        let mut due = 0.0;
        for (game, present) in (1..=5).zip(people..) {
            let seated = evening.asked.iter().flat_map(|room| &room.kept);
            let mut seated = Vec::from_iter(seated.map(|(_, person)| person.player_id.0));
            seated.sort();
            assert_eq!(seated, Vec::from_iter(1..=present));

            evening.open_tables();
            let (seat, late) = (evening.seen_by(present), present + 1);
            let own = evening.asked.iter().find(|room| room.key == seat["your_room_id"]).unwrap();
            assert!(own.kept.iter().any(|kept| kept.1.player_id.0 == present));
            if game < 5 {
                evening.join(person(late)).unwrap();
                assert_eq!(evening.seen_by(late)["your_room_id"], Value::Null);
            }

            evening.end_tables(|_| (chance.roll(4) as u8, 0));
            due += 1.5 * present as f64;
            assert!((evening.all_points() - due).abs() < 1e-6);
            assert_eq!(evening.apply(Input::Timeout).is_ok(), game < 5);
        }
        assert_eq!(evening.seen_by(1)["status"], "finished");
        // One for each of the first forty arrivals and of four late ones, and four for each game.
        assert!(evening.snapshots.values().all(|&sent| sent <= 40 + 4 + 4 * 5));
    }
}

#[test]
fn later_draws_go_by_standing_and_avoid_repeats() {
    let mut evening = Evening::of(32, (2, 4), 1);
    evening.order(Command::StartParty).unwrap();
    for game in 1..=3 {
        evening.open_tables();
        evening.end_tables(|id| (id.0 as u8, 0));
        evening.apply(Input::Timeout).unwrap();
        let standings = evening.table.game.standings();
        let place_of = |id| standings.iter().find(|it| it.player_id == id).unwrap().rank;
        let places =
            |table: &ChildRoom| table.kept.iter().map(|it| place_of(it.1.player_id)).sum::<usize>();
        let (first, last) = (places(&evening.asked[0]), places(&evening.asked[7]));
        assert!(first <= 4 * 8 && last >= 4 * 20, "game {game}: {first} and {last}");
    }
    let members = &evening.table.game.members;
    let pairs = members.iter().flat_map(|one| members.iter().map(move |other| (one, other)));
    let repeats =
        pairs.filter(|(one, other)| one.id < other.id && meetings(one, other) > 1).count();
    // Of 144 meetings. Chance alone would repeat 13.
    assert!(repeats <= 4, "{repeats}");
}

#[test]
fn equal_points_go_by_the_games_own_scores() {
    let mut evening = Evening::of(3, (2, 4), 1);
    evening.order(Command::StartParty).unwrap();
    evening.open_tables();
    evening.end_tables(|id| (1, if id.0 == 1 { 10 } else { 20 }));
    let standings = evening.table.game.standings();
    assert_eq!(
        Vec::from_iter(standings.iter().map(|it| (it.player_id.0, it.rank))),
        [(2, 1), (3, 1), (1, 3)]
    );
}

#[test]
fn in_a_game_for_exactly_two_the_odd_one_out_changes_and_loses_nothing() {
    let mut evening = Evening::of(5, (2, 2), 1);
    evening.order(Command::StartParty).unwrap();
    for _ in 0..5 {
        evening.open_tables();
        evening.end_tables(|_| (1, 0));
        evening.apply(Input::Timeout).ok();
    }
    assert!(
        evening
            .table
            .game
            .members
            .iter()
            .all(|it| it.games_played() == 4 && it.points.to_f64() == 7.5)
    );
}

#[test]
fn only_the_host_commands_and_nobody_sends_the_servers_own() {
    let mut evening = Evening::of(1, (2, 4), 1);
    let by_guest = Input::FromMember { member: PlayerId(1), command: Command::EndParty };
    assert_eq!(evening.apply(by_guest).unwrap_err(), "Only the party's host can do that.");
    assert!(evening.order(Command::Forget { player_id: PlayerId(1) }).is_err());
    assert_eq!(evening.order(Command::StartParty).unwrap_err(), "It takes 2 people to start.");
    evening.order(Command::HostPlays { is_on: true }).unwrap();
    evening.order(Command::StartParty).unwrap();
    assert_eq!(evening.order(Command::StartParty).unwrap_err(), "This party has begun.");
}

#[test]
fn a_party_takes_two_hundred_and_not_one_whom_the_host_has_removed() {
    let mut evening = Evening::of(200, (2, 4), 1);
    assert_eq!(evening.join(person(201)).unwrap_err(), "This party has all of its 200 people.");
    evening.order(Command::RemoveMember { player_id: PlayerId(7) }).unwrap();
    assert_eq!(evening.join(person(7)).unwrap_err(), "The host removed you from this party.");
    evening.join(person(201)).unwrap();
}

#[test]
fn one_who_is_removed_during_a_game_takes_no_place_from_those_who_stay() {
    let mut evening = Evening::of(3, (2, 4), 1);
    evening.order(Command::StartParty).unwrap();
    evening.open_tables();
    evening.order(Command::RemoveMember { player_id: PlayerId(1) }).unwrap();
    evening.end_tables(|id| (id.0 as u8, 0));
    let points = evening.table.game.members.iter().map(|member| member.points.to_f64());
    assert_eq!(Vec::from_iter(points), [3.0, 0.0]);
}

#[test]
fn no_two_people_have_one_name_whoever_gives_it() {
    let mut evening = Evening::of(0, (2, 4), 1);
    for (id, pseudo) in (1..).zip(["Emma", "EMMA", "Emma"]) {
        evening.join(Person { pseudo: pseudo.into(), ..person(id) }).unwrap();
    }
    assert_eq!(evening.names(), ["Emma", "EMMA 2", "Emma 3"]);
    let rename =
        |pseudo: &str| Command::RenameMember { player_id: PlayerId(2), pseudo: pseudo.into() };
    assert!(evening.order(rename("emma")).is_err() && evening.order(rename("")).is_err());
    evening.order(rename(" Emma B. ")).unwrap();
    assert_eq!(evening.names()[1], "Emma B.");

    evening.order(Command::GiveOutNames { is_on: true }).unwrap();
    (4..=50).for_each(|id| evening.join(person(id)).unwrap());
    assert_eq!(BTreeSet::from_iter(evening.names()).len(), 50);
    assert!(!evening.seen_by(1).to_string().to_lowercase().contains("emma"));
}

#[test]
fn a_pause_holds_the_next_game_and_an_end_closes_the_tables() {
    let mut evening = Evening::of(4, (2, 4), 1);
    evening.order(Command::StartParty).unwrap();
    evening.open_tables();
    evening.order(Command::PauseParty { paused: true }).unwrap();
    evening.end_tables(|id| (id.0 as u8, 0));
    assert!(evening.apply(Input::Timeout).is_err());
    evening.order(Command::PauseParty { paused: false }).unwrap();
    evening.apply(Input::Timeout).unwrap();
    evening.open_tables();
    evening.order(Command::EndParty).unwrap();
    let end = evening.seen_by(1);
    assert_eq!(
        [&end["status"], &end["game_number"], &end["your_room_id"]],
        [&json!("finished"), &json!(1), &Value::Null]
    );
    assert_eq!(
        (evening.all_points(), &evening.errands[..]),
        (6.0, &[r#""CloseTables""#.to_owned()][..])
    );
}

#[test]
fn a_game_whose_tables_cannot_be_made_pauses_the_party_and_is_drawn_again() {
    let mut evening = Evening::of(2, (2, 4), 1);
    evening.order(Command::StartParty).unwrap();
    let key = evening.asked.pop().unwrap().key;
    evening.hear(ChildNews::Refused {
        key: key.clone(),
        refusal: Code::InvalidRequest.because("No map."),
    });
    let seen = evening.seen_by(HOST.0);
    assert_eq!([&seen["problem"], &seen["is_paused"]], [&json!("No map."), &json!(true)]);
    evening.order(Command::PauseParty { paused: false }).unwrap();
    evening.apply(Input::Timeout).unwrap();
    assert_ne!(evening.asked[0].key, key);
    assert_eq!((evening.table.game.game_number, evening.all_points()), (1, 0.0));
}
