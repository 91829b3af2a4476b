//! The `play`, `sub`, `radj` and `presadj` records.

use super::{EventFile, correction, event};
use crate::games::baseball::rules::team::LineupId;
use crate::games::baseball::rules::terms::{Base, BaseSet, BySide, Half};
use crate::games::baseball::rules::wire::{Play, Run, Substitution};

const NO_PLAY: &str = "NP";
const UNSAYABLE: &str = "No event can say that. The rest of this half-inning is in comments.";

/// Follows what a reader of the file knows so far.
pub struct PlayByPlay<'f, 'a> {
    file: &'f mut EventFile<'a>,
    score: BySide<u16>,
    /// None after a correction that the notation cannot say, until the bases are next cleared.
    occupied: Option<BaseSet>,
}

/// A turn at bat, which every `play` record names.
#[derive(Clone, Copy)]
struct Turn {
    inning: u16,
    half: Half,
    batting_order: u8,
    batter: LineupId,
}

impl Turn {
    fn of(play: &Play) -> Self {
        let &Play { inning, half, batting_order, batter_id: batter, .. } = play;
        Self { inning, half, batting_order, batter }
    }

    fn is_changed_by(self, made: &Substitution) -> bool {
        made.in_id.side() == self.half.batting() && made.batting_order == Some(self.batting_order)
    }
}

impl<'f, 'a> PlayByPlay<'f, 'a> {
    pub fn write(file: &'f mut EventFile<'a>) {
        let book = file.book;
        let mut writer = Self { file, score: BySide::default(), occupied: None };
        for plays in book.half_innings() {
            writer.occupied = Some(BaseSet::default());
            for (place, play) in plays.iter().enumerate() {
                writer.row(play);
                writer.restore_charge(
                    play,
                    plays.iter().skip(place + 1).flat_map(|play| &play.runs).next(),
                );
            }
        }
        let board = book.board;
        let (batting_order, batter) = (board.batting_order(), board.batter());
        let turn = Turn { inning: board.inning, half: board.half, batting_order, batter };
        writer.substitutions(turn, book.substitutions);
        // A game with no `play` record would be read as a box score with no play-by-play.
        if book.plays.is_empty() {
            writer.play(turn, NO_PLAY);
        }
    }

    fn row(&mut self, play: &Play) {
        self.substitutions(Turn::of(play), &play.substitutions);
        // A man whom a correction put on can bat and reach again. A `sub` replaces him only once.
        let is_on_twice = |id| play.runners().filter(|runner| runner.id == id).count() > 1;
        if self.occupied.is_some() && play.substitutions.iter().any(|made| is_on_twice(made.in_id))
        {
            self.occupied = None;
            self.file.comment(UNSAYABLE);
        }
        match (self.occupied, play.is_correction()) {
            (Some(occupied), false) => self.ordinary(play, occupied),
            (Some(occupied), true) => self.correction(play, occupied),
            (None, false) => {
                let (batter, event) = (self.file.id(play.batter_id), event::notation(play));
                self.file.comment(&format!("Not counted: {batter} {event}"));
            }
            (None, true) => self.file.comment(&play.commentary),
        }
        self.score = play.score();
    }

    fn ordinary(&mut self, play: &Play, occupied: BaseSet) {
        // The extra-inning runner, or men whom a correction put on. A record takes only one.
        let placed = play.runners().filter(|runner| !occupied.contains(runner.from));
        for (earlier, runner) in placed.enumerate() {
            if earlier > 0 {
                self.play(Turn::of(play), NO_PLAY);
            }
            self.file.record(format!("radj,{},{}", self.file.id(runner.id), runner.from as u8));
        }
        if let Some(run) = run_behind_an_out(play) {
            self.charge(Base::First, run.pitcher_id);
        }
        self.play(Turn::of(play), &event::notation(play));
        let places = play.runners().map(|runner| runner.to).chain([play.batter_final]);
        self.occupied = Some(places.flatten().collect());
    }

    /// A reader hands the charge of [`run_behind_an_out`] on to the batter. He is alone on base,
    /// so if his own charge is ever scored, it is by the next run.
    fn restore_charge(&mut self, play: &Play, next_run: Option<&Run>) {
        let base = play.batter_final.filter(|&base| base < Base::Home && self.occupied.is_some());
        if let (Some(_), Some(base), Some(run)) = (run_behind_an_out(play), base, next_run) {
            self.charge(base, run.pitcher_id);
        }
    }

    fn charge(&mut self, base: Base, pitcher: LineupId) {
        self.file.record(format!("presadj,{},{}", self.file.id(pitcher), base as u8));
    }

    fn correction(&mut self, play: &Play, occupied: BaseSet) {
        let runners = Vec::from_iter(play.runners().filter(|man| occupied.contains(man.from)));
        let events = correction::notation(play, &runners, self.score);
        match events.as_deref() {
            None | Some([]) => self.play(Turn::of(play), NO_PLAY),
            Some(events) => events.iter().for_each(|event| self.play(Turn::of(play), event)),
        }
        self.file.comment(&play.commentary);
        self.occupied = events.map(|_| runners.iter().filter_map(|runner| runner.to).collect());
        if self.occupied.is_none() {
            self.file.comment(UNSAYABLE);
        }
    }

    /// Each follows a "no play" by whoever was then due up.
    fn substitutions(&mut self, mut turn: Turn, substitutions: &[Substitution]) {
        if let Some(first) = substitutions.iter().find(|made| turn.is_changed_by(made)) {
            turn.batter = first.out_id;
        }
        for made in substitutions {
            self.play(turn, NO_PLAY);
            self.file.appearance("sub", *made);
            if turn.is_changed_by(made) {
                turn.batter = made.in_id;
            }
        }
    }

    fn play(&mut self, Turn { inning, half, batter, .. }: Turn, event: &str) {
        let (team, batter) = (half.batting() as u8, self.file.id(batter));
        self.file.record(format!("play,{inning},{team},{batter},??,,{event}"));
    }
}

/// A run from first on a play that retires the man from second. Chadwick does not pass a charge on
/// to such a run, as rule 9.16(g) does, so the file must name its pitcher.
fn run_behind_an_out(play: &Play) -> Option<&Run> {
    let is_second_out = play.putouts.iter().any(|out| out.from_base == Base::Second);
    play.runs.iter().find(|run| is_second_out && run.from_base == Base::First)
}
