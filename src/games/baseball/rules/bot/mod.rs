//! The bot managers. Each sees what a person would, and answers with their commands.
//!
//! `bench`, `defense` and `offense` are the normal level, which goes by the book.

mod bench;
mod defense;
mod easy;
mod hard;
mod offense;

use rand::SeedableRng;
use rand::rngs::SmallRng;

pub use self::hard::scouting::worth as runs_of;
use super::board::Board;
use super::diamond::Diamond;
use super::flow::Question;
use super::rosters::{Rosters, WriteIns};
use super::setup::{Kit, Settings};
use super::wire::{Call, Command};
use crate::rules::BotLevel;

#[derive(Clone, Debug)]
pub struct BotView {
    pub settings: Settings,
    pub write_ins: WriteIns,
    pub board: Board,
    pub question: Question,
    pub level: BotLevel,
    /// It is placing the fielders for a person, whose pitchers and walks are not its business.
    pub field_only: bool,
}

impl BotView {
    /// Whether the answer may take forecasts of many plays.
    pub fn is_slow(&self) -> bool {
        let has_runners = !self.board.occupied().is_empty();
        self.level == BotLevel::Hard && has_runners && matches!(self.question, Question::Defense)
    }
}

pub fn think(kit: &Kit, view: &BotView, bot_seed: u64) -> Command {
    use BotLevel::{Easy, Hard};
    let rosters = Rosters::new(kit, &view.write_ins, view.settings.league_id);
    let diamond = Diamond { rosters, settings: &view.settings, board: &view.board };
    let bot_seed = &mut SmallRng::seed_from_u64(bot_seed);
    let either =
        |is_first, first, second| Command::Decide { choice: if is_first { first } else { second } };
    // Without the cards, the best level has nothing to weigh in the field, and goes by the book.
    let weighs_cards = || view.level == Hard && hard::knows_everyone(diamond);
    match (&view.question, view.level) {
        (Question::Lineup, _) => {
            let weighed = weighs_cards().then(|| hard::fill_vacancies(diamond)).flatten();
            let changes = weighed.unwrap_or_else(|| bench::fill_vacancies(diamond, bot_seed));
            Command::Substitute { changes }
        }

        (Question::Defense, _) if weighs_cards() => match view.field_only {
            true => hard::set_field(diamond, false),
            false => hard::defend(diamond),
        },
        (Question::Defense, _) if view.field_only => defense::set_field(diamond, false),
        (Question::Defense, Easy) => easy::defend(diamond, bot_seed),
        (Question::Defense, _) => match bench::pitching_change(diamond, bot_seed) {
            Some(change) => Command::Substitute { changes: vec![change] },
            None => defense::set_field(diamond, defense::walks_batter(diamond, bot_seed)),
        },

        (Question::Roll, Hard) => hard::bat(diamond),
        (Question::Roll, Easy) => easy::bat(diamond, bot_seed),
        (Question::Roll, _) => match bench::pinch_hitter(diamond, bot_seed) {
            Some(change) => Command::Substitute { changes: vec![change] },
            None => offense::roll(diamond, bot_seed),
        },

        (Question::Advance(draft), Hard) => hard::call(diamond, draft, Call::Go, Call::Hold),
        (Question::Advance(draft), Easy) => {
            either(easy::sends_runner(diamond, draft), Call::Go, Call::Hold)
        }
        (Question::Advance(draft), _) => {
            either(offense::sends_runner(diamond, draft), Call::Go, Call::Hold)
        }

        (Question::Throw(draft), Hard) => hard::call(diamond, draft, Call::Throw, Call::CutOff),
        (Question::Throw(_), Easy) => Command::Decide { choice: Call::Throw },
        (Question::Throw(draft), _) => {
            either(defense::throws(diamond, draft), Call::Throw, Call::CutOff)
        }

        // It takes a manager's word for his card, and agrees to no change in an absent one's name.
        (Question::Ending(_), _) => Command::Answer { accept: true },
        (Question::Consent { .. }, _) => Command::Answer { accept: false },
        (Question::Outcome { .. }, _) => unreachable!("a bot is never asked for an outcome"),
    }
}
