//! One game, played move by move.

use std::sync::Arc;

use crate::rules::playout::CheckedTable;
use crate::rules::{
    ChildNews, ChildRoom, Departure, Game, Input, Person, PlayerId, Refusal, Results, Seat,
};

/// A game that a test plays move by move. Each step is saved, loaded and checked, and comes a
/// minute after the last.
///
/// ```
/// # mod game { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/doc/race.rs")); }
/// # use game::{Command, Race};
/// use rumpus::Code;
/// use rumpus::testing::Trial;
///
/// let mut trial = Trial::<Race>::new((), 0);
/// let (ann, ben) = (trial.join("Ann")?, trial.join("Ben")?);
/// trial.send(ann, Command::Add { number: 3 })?;
/// let refusal = trial.send(ben, Command::Add { number: 4 }).unwrap_err();
/// assert_eq!(refusal.code, Code::IllegalMove);
/// # Ok::<(), rumpus::Refusal>(())
/// ```
///
/// # Panics
/// Each method that makes a step does if the step breaks a rule of [`Game`]. Those that give no
/// [`Refusal`] also do if the game is not waiting for that step.
pub struct Trial<G: Game> {
    checked: CheckedTable<G>,
    /// The player numbered `n` was given the `n`th of these.
    seats: Vec<Seat>,
    children: Vec<ChildRoom>,
}

impl<G: Game<Kit: Default>> Trial<G> {
    /// A game that nobody has joined, whose dice follow from `seed`.
    pub fn new(options: G::Options, seed: u64) -> Self {
        let checked = CheckedTable::open(Arc::default(), options, seed);
        Self { checked, seats: Vec::new(), children: Vec::new() }
    }

    /// The state, to look at or to set a situation in.
    pub fn game(&mut self) -> &mut G {
        &mut self.checked.table.game
    }

    /// A new person asks for a seat. Those who get one are players 1, 2, and so on.
    pub fn join(&mut self, pseudo: &str) -> Result<Seat, Refusal> {
        let player_id = PlayerId(self.seats.len() as i64 + 1);
        let person = Some(Person { player_id, pseudo: pseudo.into() });
        let seated = self.apply(Input::Join { person, invited_to: None })?;
        Ok(*self.seats.push_mut(seated.expect("a join gives a seat")))
    }

    /// A person or a bot sends a command.
    pub fn send(&mut self, seat: Seat, command: G::Command) -> Result<(), Refusal> {
        self.apply(Input::Command { seat, command }).map(drop)
    }

    /// The [clock](Game::clock) runs out.
    pub fn timeout(&mut self) {
        self.apply(Input::Timeout).expect("a clock must be running");
    }

    /// The time of the [deadline](Game::deadline) comes.
    pub fn pass_deadline(&mut self) {
        self.apply(Input::Deadline).expect("an unfinished game must have a deadline");
    }

    /// A person [departs](Game::depart).
    pub fn depart(&mut self, seat: Seat, how: Departure) {
        self.apply(Input::Departure(seat, how)).expect("the seat must be one that can be lost");
    }

    /// The game [hears of a child](Game::hear_of_child).
    pub fn hear(&mut self, news: ChildNews) {
        self.apply(Input::Child(news)).expect("the game must be unfinished");
    }

    /// The key of each room that the game has asked for, in order.
    pub fn child_keys(&self) -> Vec<&str> {
        self.children.iter().map(|room| &*room.key).collect()
    }

    /// The seat and the rank of each person for whom the game counts on the leaderboard, the best
    /// first.
    pub fn placed(&self) -> Vec<(Seat, u8)> {
        let placings = self.checked.table.game.results().as_ref().map(Results::placings);
        let mut placed: Vec<_> = (placings.into_iter().flatten())
            .map(|placing| (self.seats[placing.player_id.0 as usize - 1], placing.rank))
            .collect();
        placed.sort_by_key(|&(seat, rank)| (rank, seat));
        placed
    }

    /// Gives the seat that was taken, if one was.
    fn apply(&mut self, input: Input<G::Command>) -> Result<Option<Seat>, Refusal> {
        let effects = self.checked.apply(&input)?.effects;
        self.children.extend(effects.children);
        Ok(effects.seated)
    }
}
