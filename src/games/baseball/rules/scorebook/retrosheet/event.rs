//! One play in Retrosheet's notation, such as `64(1)3/GDP/G6.3-H`.

use crate::games::baseball::rules::terms::{Action, Base, Outcome, Position};
use crate::games::baseball::rules::wire::{Credit, Play, Putout, RarePlay, Trajectory};

pub fn notation(play: &Play) -> String {
    let (basic, modifiers) = (basic_play(play), modifiers(play));
    let modifiers = String::from_iter(modifiers.iter().map(|modifier| format!("/{modifier}")));
    with_advances(basic + &modifiers, &advances(play))
}

pub fn with_advances(event: String, advances: &[String]) -> String {
    if advances.is_empty() { event } else { format!("{event}.{}", advances.join(";")) }
}

pub fn base(base: Base) -> char {
    ['B', '1', '2', '3', 'H'][base as usize]
}

/// 1 for the pitcher, up to 12 for a pinch runner.
pub fn number(position: Position) -> u8 {
    position as u8 + 1
}

fn fielders(positions: &[Position]) -> String {
    positions.iter().map(|&position| number(position).to_string()).collect()
}

fn basic_play(play: &Play) -> String {
    let fielder = fielders(play.hit_location.as_slice());
    let Some(credit) = play.credit else {
        return match play.outcome {
            Outcome::WildPitch => "WP".to_owned(),
            Outcome::PassedBall => "PB".to_owned(),
            Outcome::Balk => "BK".to_owned(),
            _ => running_game(play).unwrap_or_default(),
        };
    };
    match credit {
        Credit::Single => format!("S{fielder}"),
        Credit::Double if play.rare_play == Some(RarePlay::GroundRuleDouble) => "DGR".to_owned(),
        Credit::Double => format!("D{fielder}"),
        Credit::Triple => format!("T{fielder}"),
        Credit::HomeRun if play.rare_play.is_some() => format!("HR{fielder}"),
        Credit::HomeRun => "HR".to_owned(),
        Credit::Walk => "W".to_owned(),
        Credit::IntentionalWalk => "IW".to_owned(),
        Credit::HitByPitch => "HP".to_owned(),
        Credit::Interference => "C/E2".to_owned(),
        Credit::Strikeout => running_game(play).map_or("K".to_owned(), |run| format!("K+{run}")),
        _ if play.error_by.is_some() => format!("E{}", fielders(play.error_by.as_slice())),
        _ if play.putouts.iter().any(|out| is_in_basic_play(play, out)) => outs(play),
        _ => format!("FC{fielder}"),
    }
}

/// A steal, a caught stealing or a pickoff.
fn running_game(play: &Play) -> Option<String> {
    if let Some(from) = play.stolen_from.iter().next() {
        return Some(format!("SB{}", base(from.next())));
    }
    let out = play.putouts.iter().find(|out| out.from_base != Base::Plate)?;
    let kind = if play.outcome == Outcome::Pickoff { "PO" } else { "CS" };
    Some(format!("{kind}{}({})", base(out.at_base), fielders(&out.fielders)))
}

/// The other outs, those of men who chose to run on a batted ball, are written as advances.
fn is_in_basic_play(play: &Play, out: &Putout) -> bool {
    let is_catch_or_doubled_off = out.at_base == out.from_base;
    play.trajectory.is_none() || out.forced || is_catch_or_doubled_off
}

fn outs(play: &Play) -> String {
    let outs = Vec::from_iter(play.putouts.iter().filter(|out| is_in_basic_play(play, out)));
    let mut text = String::new();
    for (place, out) in outs.iter().enumerate() {
        // The pivot man of a ground double play is written once.
        let is_relay = place > 0 && out.forced && out.fielders.len() > 1;
        text += &fielders(&out.fielders[usize::from(is_relay)..]);
        if out.from_base != Base::Plate || place + 1 < outs.len() {
            text += &format!("({})", base(out.from_base));
        }
    }
    text
}

fn modifiers(play: &Play) -> Vec<String> {
    let is_bunt = matches!(play.action, Some(Action::Bunt | Action::Squeeze));
    let flight = play.trajectory.map(|trajectory| match trajectory {
        Trajectory::Ground => "G",
        Trajectory::Line => "L",
        Trajectory::Fly => "F",
        Trajectory::Pop if is_bunt => "BP",
        Trajectory::Pop => "P",
        Trajectory::Bunt => "BG",
    });
    let kind = match play.credit {
        Some(Credit::SacrificeBunt) => Some("SH"),
        Some(Credit::SacrificeFly) => Some("SF"),
        Some(Credit::FieldersChoice) if play.putouts.iter().any(|out| out.forced) => Some("FO"),
        Some(Credit::HomeRun) if play.rare_play.is_some() => Some("IPHR"),
        _ => None,
    };
    let outs_together = match (play.putouts.len(), flight) {
        (2, Some("G")) => Some("GDP"),
        (2, Some("L")) => Some("LDP"),
        (2, Some("F")) => Some("FDP"),
        (2, Some("BP")) => Some("BPDP"),
        (2, _) => Some("DP"),
        (3, _) => Some("LTP"),
        _ => None,
    };
    let place = fielders(play.hit_location.as_slice());
    let modifiers = [
        kind.map(str::to_owned),
        outs_together.map(str::to_owned),
        flight.map(|flight| format!("{flight}{place}")),
    ];
    modifiers.into_iter().flatten().collect()
}

/// Lead runner first. Whatever the basic play implies is left out.
fn advances(play: &Play) -> Vec<String> {
    let men = play.runners().map(|runner| (runner.from, runner.to));
    let advance = |(from, to): (Base, Option<Base>)| {
        let Some(to) = to else {
            let out = play.putouts.iter().find(|out| out.from_base == from)?;
            let text = format!("{}X{}({})", base(from), base(out.at_base), fielders(&out.fielders));
            return (!is_in_basic_play(play, out)).then_some(text);
        };
        let marks = marks(play, from);
        let is_implied = to == implied_base(play, from) && marks.is_empty();
        (!is_implied).then(|| format!("{}-{}{marks}", base(from), base(to)))
    };
    men.chain([(Base::Plate, play.batter_final)]).filter_map(advance).collect()
}

fn implied_base(play: &Play, from: Base) -> Base {
    use Credit::*;
    match play.credit.filter(|_| from == Base::Plate) {
        Some(Walk | IntentionalWalk | HitByPitch) => Base::First,
        Some(credit) => from.plus(credit.total_bases()),
        None => from.plus(play.stolen_from.contains(from).into()),
    }
}

/// What is noted on the advance of the man who began at `from`.
fn marks(play: &Play, from: Base) -> String {
    let mut marks = String::new();
    if from == Base::Plate
        && play.credit.is_some_and(Credit::is_hit)
        && let Some(fielder) = play.error_by
    {
        marks += &format!("(E{})", number(fielder));
    }
    if let Some(run) = play.runs.iter().find(|run| run.from_base == from) {
        // On any other play a reader can tell by itself whether the run was batted in.
        if play.error_by.is_some() {
            marks += if run.rbi { "(RBI)" } else { "(NR)" };
        }
        marks += match (run.earned, run.team_earned) {
            (false, _) => "(UR)",
            (true, false) => "(TUR)",
            (true, true) => "",
        };
    }
    marks
}
