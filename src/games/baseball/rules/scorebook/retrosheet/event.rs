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
            _ => running_game(play).unwrap_or("OA".to_owned()),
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
        Credit::Strikeout if play.is_wild_pitch() => "K+WP".to_owned(),
        Credit::Strikeout => running_game(play).map_or("K".to_owned(), |run| format!("K+{run}")),
        _ if is_error_the_basic_play(play) => format!("E{}", fielders(play.error_by.as_slice())),
        _ if play.putouts.iter().any(|out| is_in_basic_play(play, out)) => outs(play),
        _ => format!("FC{fielder}"),
    }
}

/// Any other error is marked on an advance.
fn is_error_the_basic_play(play: &Play) -> bool {
    use Credit::*;
    let is_muff =
        matches!(play.credit, Some(Interference | ReachedOnError | SacrificeBunt | SacrificeFly));
    is_muff && play.error_by.is_some() && play.batter_final.is_some()
}

/// Steals, a caught stealing or a pickoff.
fn running_game(play: &Play) -> Option<String> {
    if !play.stolen_from.is_empty() {
        let steals = play.stolen_from.iter().map(|from| format!("SB{}", base(from.next())));
        return Some(Vec::from_iter(steals).join(";"));
    }
    let out = runner_in_basic_play(play)?;
    let (kind, at) = match play.outcome {
        Outcome::Pickoff => ("PO", out.from_base),
        _ => ("CS", out.from_base.next()),
    };
    Some(format!("{kind}{}({})", base(at), fielders(&out.fielders)))
}

/// Where no ball is hit: the man who is caught stealing or picked off.
fn runner_in_basic_play(play: &Play) -> Option<&Putout> {
    play.caught_stealing().or(play.putouts.first().filter(|_| play.outcome == Outcome::Pickoff))
}

/// The other outs, those of men who chose to run, are written as advances, which a reader takes
/// to have come last.
fn is_in_basic_play(play: &Play, out: &Putout) -> bool {
    match play.trajectory {
        Some(_) => {
            let mut from_this_one = play.putouts.iter().skip_while(|earlier| *earlier != out);
            from_this_one.any(|out| out.forced || out.at_base == out.from_base)
        }
        None => out.at_base == Base::Plate || runner_in_basic_play(play) == Some(out),
    }
}

fn outs(play: &Play) -> String {
    let outs = Vec::from_iter(play.putouts.iter().filter(|out| is_in_basic_play(play, out)));
    let mut text = String::new();
    for (place, out) in outs.iter().enumerate() {
        // The pivot man of a ground double play is written once.
        let has_the_ball = place > 0 && outs[place - 1].fielders.last() == out.fielders.first();
        let is_relay = has_the_ball && out.forced && out.fielders.len() > 1;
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
        (2, _) if play.credit == Some(Credit::GroundedIntoDoublePlay) => Some("GDP"),
        (3, _) if play.credit == Some(Credit::GroundedIntoDoublePlay) => Some("GTP"),
        (2, _) if play.batter_final.is_some() || play.credit.is_some_and(Credit::is_hit) => {
            Some("DP")
        }
        (2, Some("L")) => Some("LDP"),
        (2, Some("F")) => Some("FDP"),
        (2, Some("BP")) => Some("BPDP"),
        (2, _) => Some("DP"),
        (3, Some("L")) if play.credit == Some(Credit::Out) => Some("LTP"),
        (3, _) => Some("TP"),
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
    if let Some(fielder) = play.error_by.filter(|_| !is_error_the_basic_play(play))
        && last_to_move(play) == Some(from)
    {
        marks += &format!("(E{})", number(fielder));
    }
    if let Some(run) = play.runs.iter().find(|run| run.from_base == from) {
        // On any other play a reader can tell by itself whether the run was batted in.
        if play.error_by.is_some() || (play.reported && play.is_plate_appearance) {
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

/// Where the hindmost man who gained a base began.
fn last_to_move(play: &Play) -> Option<Base> {
    let men = play
        .runners()
        .map(|runner| (runner.from, runner.to))
        .chain([(Base::Plate, play.batter_final)]);
    men.filter(|&(from, to)| to > Some(from)).map(|(from, _)| from).last()
}
