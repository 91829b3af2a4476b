//! Looking back on a person's choice, beside the one that the coach would have made.

use super::{Baseball, Question};
use crate::games::baseball::rules::board::Field;
use crate::games::baseball::rules::bot;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::expectancy::{forecast, rounded};
use crate::games::baseball::rules::plays::Prospect;
use crate::games::baseball::rules::plays::steal::Steal;
use crate::games::baseball::rules::setup::Kit;
use crate::games::baseball::rules::terms::{Action, Side};
use crate::games::baseball::rules::wire::{Call, Command, ReviewedChoice, WeighedMove};
use crate::rules::{BotLevel, Seat};

impl Baseball {
    /// Of a command that is about to be accepted. None unless it is a person's own choice.
    pub fn review(&self, kit: &Kit, seat: Seat, command: &Command) -> Option<ReviewedChoice> {
        let (side, wait) = (Side::of_seat(seat)?, self.wait().ok()?);
        let question = &wait.question;
        let is_choice = match command {
            Command::Decide { choice } => *choice != Call::Auto,
            Command::Substitute { .. } => !matches!(question, Question::Lineup),
            Command::RollDice { .. } | Command::SetDefense { .. } => true,
            _ => false,
        };
        if !is_choice || !self.awaits_person(wait) || self.asked(question) != side {
            return None;
        }
        let weigh = |command: Command| {
            let win = chance_of_winning(self.diamond(kit), question, &command).map(rounded);
            WeighedMove { command, win }
        };
        let view = self.bot_view(question, BotLevel::Hard, false);
        let (made, coach) = (weigh(command.clone()), weigh(bot::think(kit, &view, 0)));
        let cost = match coach.win.zip(made.win) {
            Some((best, his)) => Some(rounded((best - his).max(0.0))),
            None => (made.command == coach.command).then_some(0.0),
        };
        let (inning, half, decision) = (self.board.inning, self.board.half, question.decision());
        Some(ReviewedChoice {
            play_number: self.play_number,
            inning,
            half,
            side,
            decision,
            made,
            coach,
            cost,
        })
    }
}

fn chance_of_winning(diamond: Diamond, question: &Question, command: &Command) -> Option<f64> {
    Some(match (command, question) {
        (&Command::RollDice { action: Some(Action::Steal), from_base }, _) => {
            let is_he = |steal: &Steal| from_base.is_none_or(|from| from == steal.from);
            forecast::of_steal(
                diamond,
                Steal::on_offer(diamond).find(is_he)?,
                forecast::of_swing(diamond),
            )
        }
        (Command::RollDice { action, .. }, _) => {
            forecast::with_odds(diamond, action.unwrap_or_default()).0
        }
        (Command::SetDefense { intentional_walk: Some(true), .. }, _) if diamond.knows_cards() => {
            1.0 - forecast::of_swing(diamond) - forecast::cost_of_intentional_walk(diamond)
        }
        (Command::SetDefense { infield, hold_runners, .. }, _) if diamond.knows_cards() => {
            let mut board = diamond.board.clone();
            let held = hold_runners.iter().flatten().copied().collect();
            board.field = Field { infield: infield.unwrap_or_default(), held };
            1.0 - forecast::best_order(Diamond { board: &board, ..diamond }).win
        }
        (Command::Decide { choice }, Question::Advance(draft)) => {
            forecast::of_call(diamond, &Prospect::of(draft), *choice)
        }
        (Command::Decide { choice }, Question::Throw(draft)) => {
            1.0 - forecast::of_call(diamond, &Prospect::of(draft), *choice)
        }
        _ => return None,
    })
}
