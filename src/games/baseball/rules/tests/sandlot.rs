//! A game to set situations in.

use std::sync::Arc;

use serde_json::Value;

use super::*;
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::board::Runner;
use crate::games::baseball::rules::options::Options;
use crate::games::baseball::rules::scorebook::Scorebook;
use crate::games::baseball::rules::setup::Kit;
use crate::games::baseball::rules::team::{Ballplayer, Reading};
use crate::games::baseball::rules::terms::Outs;
use crate::rules::{
    Input, Language, Person, PlayerId, Refusal, Seats, Seed, SnapshotContext, StepContext, Table,
};

/// No wild pitch, on the d20 that comes first with runners on.
pub const NO_WILD_PITCH: u32 = 20;

pub struct Sandlot {
    pub table: Table<Baseball>,
    options: Options,
    /// As they are stored: a later row replaces one of the same number.
    pub plays: Vec<Arc<Play>>,
    /// What a spectator heard of the last step.
    pub heard: Vec<Value>,
    pub now_ms: u64,
}

impl Sandlot {
    pub fn open((kit, options): (Arc<Kit>, Options)) -> Self {
        let table = Table::open(kit, &options, Seed::from_number(1));
        Self { table, options, plays: Vec::new(), heard: Vec::new(), now_ms: 0 }
    }

    /// A manual game between two people, with the first batter up.
    pub fn new() -> Self {
        Self::with(Settings::default())
    }

    /// Every side that is not AI is claimed and ready.
    pub fn with(settings: Settings) -> Self {
        Self::open(teams::game(teams::kit(), settings)).started()
    }

    pub fn started(mut self) -> Self {
        let is_ai = self.table.game.settings.is_ai;
        let people = || Side::BOTH.into_iter().filter(|&side| !is_ai[side]);
        people().for_each(|side| self.join(side).unwrap());
        people().for_each(|side| self.send(side, json!({"event": "start_game"})));
        self
    }

    /// The same game, saved and loaded as a room would after a crash.
    pub fn copy(&self) -> Self {
        let Table { kit, dice, .. } = &self.table;
        let table = Table::load(kit.clone(), dice.seed(), &self.table.save().unwrap()).unwrap();
        Self {
            table,
            options: self.options.clone(),
            plays: self.plays.clone(),
            heard: Vec::new(),
            now_ms: self.now_ms,
        }
    }

    /// The next game between the same managers, who have yet to join it.
    pub fn rematch(&self) -> Self {
        let options = self.table.game.rematch(self.options.clone(), Seats::default());
        let options = serde_json::from_value(json!(options)).unwrap();
        Baseball::check_set_up(&self.table.kit, &options).unwrap();
        Self::open((self.table.kit.clone(), options))
    }

    /// Sets the bases, written like `1-3`, and the outs. The runners are the order's last three.
    pub fn on(mut self, bases: &str, outs: u8) -> Self {
        let board = &mut self.table.game.board;
        (board.outs, board.runners) = (Outs(outs), [None; 3]);
        for (base, _) in Base::BAGS.into_iter().zip(bases.chars()).filter(|&(_, mark)| mark != '-')
        {
            let (id, charge) = (board.batter_after(9 - base as u8), Some(board.charge()));
            board.place(base, Runner { id, charge, deserves: Some(base) });
        }
        self
    }

    /// Moves to a half-inning, with the score as visitors and then home.
    pub fn inning(mut self, half: Half, inning: u16, (away, home): (u16, u16)) -> Self {
        let game = &mut self.table.game;
        (game.board.half, game.board.inning, game.board.score) =
            (half, inning, BySide { away, home });
        game.open_half_inning();
        self
    }

    /// Both pitchers have faced a batter, and so may be replaced.
    pub fn under_way(mut self) -> Self {
        for side in Side::BOTH {
            self.table.game.board.dugouts[side].stint.batters_faced += 1;
        }
        self
    }

    pub fn rate(mut self, id: LineupId, change: impl FnOnce(&mut Ballplayer)) -> Self {
        let roster = &mut Arc::make_mut(&mut self.table.kit).teams[id.side()].roster;
        change(Arc::make_mut(&mut roster[id.index()]));
        self
    }

    pub fn apply(&mut self, input: Input<Command>) -> Result<(), Refusal> {
        let languages = [Language::En].into_iter().collect();
        let before = self.table.save().unwrap();
        let effects = self.table.apply(
            &input,
            StepContext { now_ms: self.now_ms, languages, ..StepContext::default() },
        );
        let effects = effects.inspect_err(|_| assert_eq!(self.table.save().unwrap(), before))?;
        let events = effects.events.iter().filter(|told| told.to.includes(None));
        self.heard = events.map(|told| serde_json::to_value(&told.event).unwrap()).collect();
        for (number, play) in effects.plays {
            self.plays.retain(|earlier| earlier.play_number != number);
            self.plays.push(play);
        }
        Ok(())
    }

    pub fn join(&mut self, side: Side) -> Result<(), Refusal> {
        let person = Person { player_id: PlayerId(side as i64 + 1), pseudo: side.to_string() };
        self.apply(Input::Join { person: Some(person), invited_to: Some(side.seat()) })
    }

    pub fn try_send(&mut self, side: Side, message: Value) -> Result<(), Refusal> {
        let command = serde_json::from_value(message).unwrap();
        self.apply(Input::Command { seat: side.seat(), command })
    }

    #[track_caller]
    pub fn send(&mut self, side: Side, message: Value) {
        self.try_send(side, message).unwrap();
    }

    /// Sends a command that must be refused with this code and these words, and change nothing.
    #[track_caller]
    pub fn refuses(&mut self, side: Side, message: Value, code: Code, words: &str) {
        says(self.try_send(side, message).unwrap_err(), code, words);
    }

    pub fn load(&mut self, faces: &[u32]) -> &mut Self {
        self.table.dice.load(faces.iter().copied());
        self
    }

    /// Sets the field, whether or not the game was about to ask.
    pub fn defends(&mut self, mut field: Value) -> &mut Self {
        if self.table.game.phase() != "defense" {
            self.send(self.fielding(), json!({"event": "call_time"}));
        }
        field["event"] = json!("set_defense");
        self.send(self.fielding(), field);
        self
    }

    /// Rolls for an action with these dice, after a plain field if one is asked for.
    pub fn rolls(&mut self, mut order: Value, faces: &[u32]) -> &mut Self {
        if self.table.game.phase() == "defense" {
            self.defends(json!({}));
        }
        order["event"] = json!("roll_dice");
        self.load(faces);
        self.send(self.fielding().other(), order);
        self
    }

    /// As `rolls`, with no wild pitch.
    pub fn tries(&mut self, action: &str, faces: &[u32]) -> &mut Self {
        if !self.table.game.board.occupied().is_empty() {
            self.load(&[NO_WILD_PITCH]);
        }
        self.rolls(json!({"action": action}), faces)
    }

    /// Rolls, and submits a reading such as `groundball_a SS`, whose further dice are `faces`.
    pub fn reads(&mut self, reading: &str, faces: &[u32]) -> &mut Self {
        if self.table.game.phase() != "outcome" {
            self.tries("swing", &[]);
        }
        let Reading { outcome, location } = reading.parse().unwrap();
        let message =
            json!({"event": "submit_manual_outcome", "outcome": outcome, "hit_location": location});
        self.load(faces);
        self.send(self.fielding().other(), message);
        self
    }

    /// Plays these readings, and agrees if one ends the game. `E6` is a muffed ground ball to short.
    pub fn plays(&mut self, readings: &[&str]) -> Arc<Play> {
        for &reading in readings {
            match reading {
                "E6" => self.errs(Shortstop, 20, "E1"),
                "wild_pitch" => self.rolls(json!({}), &[1, 1]),
                "passed_ball" => self.rolls(json!({}), &[2, 2]),
                _ => self.reads(reading, &[]),
            };
            if self.table.game.phase() == "proposal" {
                self.send(self.fielding(), json!({"event": "answer", "accept": true}));
            }
        }
        self.last()
    }

    /// An X-check with this d20, and whatever 3d6 gives this result on the fielder's error chart.
    pub fn errs(&mut self, at: Position, d20: u32, result: &str) -> &mut Self {
        let diamond = self.table.game.diamond(&self.table.kit);
        let gives = |&total: &u8| {
            diamond.charts().error_result(at, diamond.fielding(at).error, total).spelling()
                == result
        };
        let [a, b, c] = three_dice((3..=18).find(gives).unwrap().into());
        self.reads(&format!("x_check {at}"), &[d20, a, b, c])
    }

    pub fn decides(&mut self, choice: &str, faces: &[u32]) -> &mut Self {
        let side = self.awaited();
        self.load(faces).send(side, json!({"event": "decide", "choice": choice}));
        self
    }

    pub fn substitutes(&mut self, side: Side, changes: Value) -> &mut Self {
        self.send(side, json!({"event": "substitute", "changes": changes}));
        self
    }

    /// Lets the bots answer until a person is asked or the game is over.
    pub fn run_bots(&mut self) {
        while let Some(turn) = self.table.game.bot_turn(&self.table.kit) {
            let command = Baseball::think(&self.table.kit, &turn.view, self.table.dice.position());
            self.apply(Input::Command { seat: turn.seat, command }).unwrap();
        }
    }

    pub fn fielding(&self) -> Side {
        self.table.game.board.fielding()
    }

    pub fn awaited(&self) -> Side {
        Side::of_seat(self.table.game.awaited().iter().next().unwrap()).unwrap()
    }

    pub fn asks(&self) -> (Side, Decision) {
        (self.awaited(), self.table.game.phase().parse().unwrap())
    }

    pub fn last(&self) -> Arc<Play> {
        self.plays.last().expect("a play was recorded").clone()
    }

    pub fn read_scorebook<T>(&self, read: impl FnOnce(&Scorebook) -> T) -> T {
        let rows = self.plays.iter().cloned();
        read(&self.table.game.scorebook(&self.table.kit, &self.options, rows))
    }

    pub fn snapshot(&self) -> Value {
        serde_json::to_value(self.table.game.snapshot(
            &self.table.kit,
            None,
            &SnapshotContext::default(),
        ))
        .unwrap()
    }

    pub fn state(&self) -> Value {
        self.snapshot()["state"].take()
    }

    /// The offer of this choice in the open question; null if there is none.
    pub fn offer(&self, choice: &str) -> Value {
        let options = self.snapshot()["awaiting"]["options"].take();
        options
            .as_array()
            .unwrap()
            .iter()
            .find(|offer| offer["choice"] == choice)
            .cloned()
            .unwrap_or_default()
    }

    pub fn event_names(&self) -> Vec<&str> {
        self.heard.iter().map(|event| event["event"].as_str().unwrap()).collect()
    }

    #[track_caller]
    pub fn event(&self, name: &str) -> &Value {
        self.heard.iter().find(|event| event["event"] == name).unwrap()
    }
}

pub fn three_dice(total: u32) -> [u32; 3] {
    [total / 3, (total + 1) / 3, total.div_ceil(3)]
}

/// Where the batter and the men on first, second and third ended: a base, `x` for out, or `-`.
pub fn finals(play: &Play) -> String {
    let men = [
        (play.is_plate_appearance, play.batter_final),
        (play.on_first_id.is_some(), play.on_first_final),
        (play.on_second_id.is_some(), play.on_second_final),
        (play.on_third_id.is_some(), play.on_third_final),
    ];
    let mark = |man| match man {
        (_, Some(base)) => char::from(b'0' + base as u8),
        (true, None) => 'x',
        (false, None) => '-',
    };
    men.into_iter().map(mark).collect()
}

#[track_caller]
pub fn says(refusal: Refusal, code: Code, words: &str) {
    assert!(refusal.code == code && refusal.message.contains(words), "{refusal:?}");
}
