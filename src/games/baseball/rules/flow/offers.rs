//! Each question in words, with its choices and their odds.

use super::{Baseball, Question, Wait};
use crate::games::baseball::rules::board::Field;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::expectancy::{forecast, rounded};
use crate::games::baseball::rules::plays::steal::Steal;
use crate::games::baseball::rules::plays::{Prospect, UnscoredPlay, chance, small_ball};
use crate::games::baseball::rules::setup::{Assistance, Kit};
use crate::games::baseball::rules::team::{AtBatRoll, Hand};
use crate::games::baseball::rules::terms::{Action, Base, Infield, Outcome};
use crate::games::baseball::rules::wire::{
    Awaiting, BallInPlay, Call, Choice, Fate, Odds, Offer, Proposal, Report, Substitution,
};
use crate::rules::Countdown;

impl Baseball {
    pub(super) fn awaiting(
        &self,
        kit: &Kit,
        wait: &Wait,
        countdown: Countdown,
        forfeit_at_ms: Option<u64>,
    ) -> Awaiting {
        let question = &wait.question;
        Awaiting {
            side: self.asked(question),
            decision: question.decision(),
            play_number: self.play_number,
            options: offers(self.diamond(kit), question),
            prompt: self.prompt(kit, question),
            proposal: question.proposal(),
            taken_back: self.taken_back(question).to_vec(),
            ball_in_play: ball_in_play(question),
            forfeit_at_ms,
            countdown,
        }
    }

    pub(super) fn where_to_read(&self, kit: &Kit, roll: AtBatRoll) -> String {
        let diamond = self.diamond(kit);
        let (owner, hand) = match roll.is_on_pitchers_card() {
            true => (diamond.pitcher(), diamond.stance()),
            false => (diamond.batter(), diamond.pitcher().throws),
        };
        let hand = if hand == Hand::Left { "left" } else { "right" };
        let AtBatRoll { d6_one, d6_two_total, chaos_d20 } = roll;
        format!(
            "Read {}'s card against {hand}-handers: column {d6_one}, row {d6_two_total}, \
             and {chaos_d20} on a split.",
            owner.name
        )
    }

    fn report_in_words(&self, kit: &Kit, report: &Report) -> String {
        let diamond = self.diamond(kit);
        let batter = report.batter_to.map(|to| (Some(diamond.batter()), to));
        let runners = report.runners.iter().map(|runner| (diamond.runner(runner.from), runner.to));
        let men = batter.into_iter().chain(runners).filter_map(|(man, to)| {
            Some(match to {
                Fate::Out => format!("{} is out", man?.name),
                Fate::Safe(Base::Home) => format!("{} scores", man?.name),
                Fate::Safe(base) => format!("{} ends on {base}", man?.name),
            })
        });
        let error = report.error_by.map(|position| format!("error by {position}"));
        let parts = [report.outcome.to_string()].into_iter().chain(men).chain(error);
        Vec::from_iter(parts).join("; ") + "."
    }

    /// The substitutions that agreeing to this question would unmake.
    fn taken_back(&self, question: &Question) -> &[Substitution] {
        match question {
            Question::Consent { proposal: Proposal::Undo, .. } => &self.substitutions,
            _ => &[],
        }
    }

    fn prompt(&self, kit: &Kit, question: &Question) -> String {
        let diamond = self.diamond(kit);
        let batter = &diamond.batter().name;
        match question {
            Question::Lineup => "Fill the empty positions.".to_owned(),
            Question::Defense => format!("Set the field: {batter} is up."),
            Question::Roll => format!("{batter} is up."),
            Question::Outcome { roll, .. } => self.where_to_read(kit, *roll),
            Question::Advance(draft) => {
                let (ball, runner, base) = attempt_in_words(diamond, draft);
                format!("{batter} {ball}. Send {runner} {base}?")
            }
            Question::Throw(draft) => {
                let (ball, runner, base) = attempt_in_words(diamond, draft);
                format!("{batter} {ball}, and {runner} heads {base}. Throw, or hold the others?")
            }
            Question::Ending(_) | Question::Consent { .. } => match question.proposal() {
                Some(Proposal::Outcome { outcome, .. }) => {
                    format!("The card is read as {outcome}, which ends the game. Do you agree?")
                }
                Some(Proposal::Undo) => match self.taken_back(question) {
                    [] => "Undo the last play?".to_owned(),
                    made => format!(
                        "Undo the last play? That also takes back: {}",
                        self.in_words(kit, made)
                    ),
                },
                Some(Proposal::Play(report)) => {
                    format!("Do you agree to this play? {}", self.report_in_words(kit, &report))
                }
                _ => "Accept this correction?".to_owned(),
            },
        }
    }
}

fn ball_in_play(question: &Question) -> Option<BallInPlay> {
    let (Question::Advance(draft) | Question::Throw(draft)) = question else { return None };
    Some(BallInPlay { outcome: draft.outcome, hit_location: draft.location })
}

fn attempt_in_words<'a>(
    diamond: Diamond<'a>,
    draft: &UnscoredPlay,
) -> (&'static str, &'a str, &'static str) {
    let ball = match draft.outcome {
        Outcome::SingleUncapped => "singles",
        Outcome::DoubleUncapped => "doubles",
        _ => "flies out",
    };
    let runner = draft.attempt.and_then(|attempt| diamond.runner(attempt.from));
    let is_home = draft.attempt.is_some_and(|attempt| attempt.to == Base::Home);
    (ball, runner.map_or("", |runner| &runner.name), if is_home { "home" } else { "to third" })
}

/// With only as much as the game's `assistance` tells.
fn offers(diamond: Diamond, question: &Question) -> Vec<Offer> {
    let mut offers = weighed_offers(diamond, question);
    for Offer { odds, .. } in &mut offers {
        match diamond.settings.assistance {
            Assistance::Full => {}
            Assistance::Odds => odds.win = None,
            Assistance::None => *odds = Odds::default(),
        }
    }
    offers
}

fn weighed_offers(diamond: Diamond, question: &Question) -> Vec<Offer> {
    let plain = |choice| Offer::new(choice, Odds::default());
    match question {
        Question::Lineup => {
            let vacancies = diamond.board.lineup(diamond.board.fielding()).vacancies();
            vacancies.map(|position| plain(Choice::Position(position))).collect()
        }
        Question::Defense => defense_offers(diamond),
        Question::Roll => roll_offers(diamond),
        Question::Outcome { .. } => {
            let outcomes = Outcome::ALL.iter().filter(|outcome| outcome.is_on_cards());
            let offer = |&outcome: &Outcome| Offer {
                hit_locations: Some(outcome.locations().to_vec()),
                ..plain(Choice::Outcome(outcome))
            };
            outcomes.map(offer).collect()
        }
        Question::Advance(draft) => runner_offers(diamond, draft, [Call::Go, Call::Hold]),
        Question::Throw(draft) => runner_offers(diamond, draft, [Call::Throw, Call::CutOff]),
        Question::Ending(_) | Question::Consent { .. } => {
            vec![plain(Choice::Accept), plain(Choice::Reject)]
        }
    }
}

/// Each way of setting the field is weighed against the batting side's best answer to it.
fn defense_offers(diamond: Diamond) -> Vec<Offer> {
    let win = |set: Diamond, swing| {
        let is_shown = set.knows_cards() && set.settings.assistance == Assistance::Full;
        is_shown.then(|| rounded(1.0 - forecast::best_order_beside(set, swing).win))
    };
    let mut board = diamond.board.clone();
    let mut offers = Vec::new();
    for infield in [Infield::Normal, Infield::In, Infield::CornersIn] {
        board.field.infield = infield;
        let set = Diamond { board: &board, ..diamond };
        let (swing, odds) = forecast::with_odds(set, Action::Swing);
        offers.push(Offer::new(Choice::Infield(infield), Odds { win: win(set, swing), ..odds }));
    }
    for from in board.occupied().iter() {
        let held = diamond.board.field.held.iter().chain([from]).collect();
        board.field = Field { held, ..diamond.board.field };
        let set = Diamond { board: &board, ..diamond };
        offers.extend(Steal::from(set, from).map(|steal| {
            steal_offer(diamond, Choice::HoldRunner, steal, win(set, forecast::of_swing(set)))
        }));
    }
    let walk = Odds {
        on_base: Some(1.0),
        run: Some(f64::from(board.occupied().is_forced(Base::Third))),
        win: Some(rounded(1.0 - forecast::of_intentional_walk(diamond))),
        ..Odds::default()
    };
    offers.push(Offer::new(Choice::IntentionalWalk, walk));
    offers
}

fn roll_offers(diamond: Diamond) -> Vec<Offer> {
    let actions = [Action::Swing, Action::Bunt, Action::Squeeze, Action::HitAndRun].into_iter();
    let allowed = actions.filter(|&action| small_ball::check(diamond, action).is_ok());
    let mut offers = Vec::from_iter(allowed.map(|action| {
        let (win, odds) = forecast::with_odds(diamond, action);
        Offer::new(Choice::Action(action), Odds { win: Some(rounded(win)), ..odds })
    }));
    let swing = offers[0].odds.win;
    offers.extend(Steal::on_offer(diamond).map(|steal| {
        let win = swing.map(|swing| rounded(forecast::of_steal(diamond, steal, swing)));
        steal_offer(diamond, Choice::Action(Action::Steal), steal, win)
    }));
    offers
}

fn steal_offer(diamond: Diamond, choice: Choice, steal: Steal, win: Option<f64>) -> Offer {
    let odds = Odds {
        jump: Some(chance(steal.jump)),
        safe: Some(chance(steal.safe)),
        pickoff: Some(steal.pickoff_chance()),
        win,
        ..Odds::default()
    };
    on_the_bases(diamond, steal.from, steal.from.next(), Offer::new(choice, odds))
}

/// The first call puts the runner to the test, and the second leaves him safe.
fn runner_offers(diamond: Diamond, draft: &UnscoredPlay, calls: [Call; 2]) -> Vec<Offer> {
    let Some(attempt) = draft.attempt else { return Vec::new() };
    let play = Prospect::of(draft);
    let offers = calls.into_iter().zip([chance(attempt.needed), 1.0]).map(|(call, safe)| {
        let batting = forecast::of_call(diamond, &play, call);
        let win = if matches!(call, Call::Go | Call::Hold) { batting } else { 1.0 - batting };
        let odds = Odds { safe: Some(safe), win: Some(rounded(win)), ..Odds::default() };
        let offer = Offer::new(Choice::Call(call), odds);
        let stop = draft.finals[attempt.from].filter(|_| call == Call::Hold);
        on_the_bases(diamond, attempt.from, stop.unwrap_or(attempt.to), offer)
    });
    offers.collect()
}

fn on_the_bases(diamond: Diamond, from: Base, to: Base, offer: Offer) -> Offer {
    Offer {
        runner_id: diamond.board.runner_id(from),
        from_base: Some(from),
        to_base: Some(to),
        ..offer
    }
}
