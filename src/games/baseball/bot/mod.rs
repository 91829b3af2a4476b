//! A manager who goes by the book. It sees what a person would, and answers with their commands.

mod bench;
mod defense;
mod offense;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::board::Board;
use super::diamond::Diamond;
use super::flow::Question;
use super::rosters::{Rosters, WriteIns};
use super::setup::{Kit, Settings};
use super::wire::{Call, Command};

#[derive(Clone, Debug)]
pub struct BotView {
    pub settings: Settings,
    pub write_ins: WriteIns,
    pub board: Board,
    pub question: Question,
    /// It is placing the fielders for a person, whose pitchers and walks are not its business.
    pub field_only: bool,
}

pub fn think(kit: &Kit, view: &BotView, whim: u64) -> Command {
    let rosters = Rosters::new(kit, &view.write_ins, view.settings.league_id);
    let diamond = Diamond { rosters, settings: &view.settings, board: &view.board };
    let whim = &mut SmallRng::seed_from_u64(whim);
    let either =
        |is_first, first, second| Command::Decide { choice: if is_first { first } else { second } };
    match &view.question {
        Question::Lineup => Command::Substitute { changes: bench::fill_vacancies(diamond, whim) },
        Question::Defense if view.field_only => defense::set_field(diamond, false),
        Question::Defense => match bench::pitching_change(diamond, whim) {
            Some(change) => Command::Substitute { changes: vec![change] },
            None => defense::set_field(diamond, defense::walks_batter(diamond, whim)),
        },
        Question::Roll => match bench::pinch_hitter(diamond, whim) {
            Some(change) => Command::Substitute { changes: vec![change] },
            None => offense::roll(diamond, whim),
        },
        Question::Advance(draft) => {
            either(offense::sends_runner(diamond, draft), Call::Go, Call::Hold)
        }
        Question::Throw(draft) => {
            either(defense::throws(diamond, draft), Call::Throw, Call::CutOff)
        }
        // It takes a manager's word for his card, and agrees to no change in an absent one's name.
        Question::Ending(_) => Command::Answer { accept: true },
        Question::Consent { .. } => Command::Answer { accept: false },
        Question::Outcome { .. } => unreachable!("a bot is never asked for an outcome"),
    }
}
