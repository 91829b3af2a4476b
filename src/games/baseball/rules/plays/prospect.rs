//! A play as the odds see it: where it leaves the men, whoever they are.

use super::{Finals, UnscoredPlay};
use crate::games::baseball::rules::board::{Board, Runner};
use crate::games::baseball::rules::terms::{Base, BaseSet, Position};
use crate::games::baseball::rules::wire::Credit;

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    /// If nobody tries for an extra base.
    pub upshot: Upshot,
    pub extra_base: Option<Box<ExtraBase>>,
}

/// Each way in which a try can end.
#[derive(Clone, Debug, PartialEq)]
pub struct ExtraBase {
    pub from: Base,
    pub to: Base,
    pub thrower: Position,
    pub safe: Upshot,
    pub out: Upshot,
    /// None if the defense has nobody to hold.
    pub cut_off: Option<Upshot>,
}

/// What a settled play comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upshot {
    pub finals: Finals,
    pub credit: Option<Credit>,
    pub outs_made: u8,
    pub runs: u8,
    pub bases: BaseSet,
}

impl Prospect {
    pub fn of(play: &UnscoredPlay) -> Self {
        let after = |finish: &dyn Fn(&mut UnscoredPlay)| {
            let mut play = play.clone();
            finish(&mut play);
            Upshot::of(play)
        };
        let extra_base = play.attempt.map(|attempt| ExtraBase {
            from: attempt.from,
            to: attempt.to,
            thrower: attempt.thrower,
            safe: after(&|play| attempt.thrown(play, true)),
            out: after(&|play| attempt.thrown(play, false)),
            cut_off: attempt.can_be_cut_off(play).then(|| after(&|play| attempt.cut_off(play))),
        });
        Self { upshot: Upshot::of(play.clone()), extra_base: extra_base.map(Box::new) }
    }
}

impl Upshot {
    pub fn of(play: UnscoredPlay) -> Self {
        let play = play.settled();
        Self {
            finals: play.finals,
            credit: play.credit,
            outs_made: play.putouts.len() as u8,
            runs: play.runs(),
            bases: Finals::STARTS.into_iter().filter_map(|from| play.finals[from]).collect(),
        }
    }

    /// The board after it, with none of the scorer's notes on the runners.
    pub fn applied_to(self, before: &Board) -> Board {
        let mut board = Board { runners: [None; 3], ..before.clone() };
        for from in Finals::STARTS {
            if let Some(to) = self.finals[from] {
                let id = before.runner_id(from).unwrap_or_else(|| before.batter());
                board.place(to, Runner { id, charge: None, deserves: None });
            }
        }
        board.count_play(self.outs_made, self.runs, self.credit.is_some());
        board
    }
}
