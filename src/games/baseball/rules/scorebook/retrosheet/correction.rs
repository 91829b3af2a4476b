//! A correction in Retrosheet's notation, which moves a runner only by an advance or an out.

use super::event::{base, with_advances};
use crate::games::baseball::rules::scorebook::Runner;
use crate::games::baseball::rules::terms::BySide;
use crate::games::baseball::rules::wire::Play;

/// The "other advance" events that move `runners`. None if the notation cannot say it: men changed
/// places, or left the bases with neither an out nor a run each to show for it.
pub(super) fn notation(
    correction: &Play,
    runners: &[Runner],
    score_before: BySide<u16>,
) -> Option<Vec<String>> {
    let batting = correction.half.batting();
    let runs = correction.score()[batting].saturating_sub(score_before[batting]);
    let gone = runners.iter().filter(|runner| runner.to.is_none()).count();
    let are_out = match (usize::from(correction.outs_recorded), usize::from(runs)) {
        _ if gone == 0 => false,
        (outs, 0) if outs == gone => true,
        (0, runs) if runs == gone => false,
        _ => return None,
    };
    let places = runners.iter().filter_map(|runner| runner.to);
    let lead_men_are_gone = runners[..gone].iter().all(|runner| runner.to.is_none());
    if !places.is_sorted_by(|lead, next| lead > next) || !(are_out || lead_men_are_gone) {
        return None;
    }
    let advance = |&Runner { from, to, .. }: &Runner| match to {
        Some(to) => (to != from).then(|| format!("{}-{}", base(from), base(to))),
        // 99 is a play whose fielders are not known.
        None if are_out => Some(format!("{0}X{0}(99)", base(from))),
        None => Some(format!("{}-H(UR)", base(from))),
    };
    let advances = Vec::from_iter(runners.iter().filter_map(advance));
    // Chadwick loses one of two men who go back in one event, so the lead man then goes last.
    let going_back = runners.iter().filter(|runner| runner.to.is_some_and(|to| to < runner.from));
    let (lead, rest) = advances.split_at(usize::from(going_back.count() > 1));
    let events = [rest, lead].into_iter().filter(|advances| !advances.is_empty());
    Some(events.map(|advances| with_advances("OA".to_owned(), advances)).collect())
}
