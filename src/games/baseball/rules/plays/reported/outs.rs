//! A report says who is out. This works out in what order, at which base, and by whom.

use super::Fates;
use super::sort::Sort;
use crate::games::baseball::rules::diamond::Diamond;
use crate::games::baseball::rules::plays::{UnscoredPlay, receiver};
use crate::games::baseball::rules::terms::{Base, Position};
use crate::games::baseball::rules::wire::Trajectory;

/// `fielders` handled the ball in that order, and the last of them make the putouts. Where they are
/// too few for that, the throws are the usual ones.
pub(super) fn make(
    diamond: Diamond,
    draft: &mut UnscoredPlay,
    sort: Sort,
    fates: Fates,
    fielders: &[Position],
) {
    let mut fielders = fielders.to_vec();
    fielders.dedup();
    let mut men = Vec::from_iter(fates.outs());
    let mut holder = match sort {
        Sort::Strikeout => Position::Catcher,
        Sort::Pickoff => fielders.first().copied().unwrap_or(Position::Pitcher),
        _ => draft.location.or(fielders.first().copied()).unwrap_or(Position::Catcher),
    };
    if matches!(sort, Sort::Caught(_) | Sort::Strikeout)
        && men.pop_if(|from| *from == Base::Plate).is_some()
    {
        draft.put_out(Base::Plate, Base::Plate, false, &[holder]);
    }

    let are_named = fielders.len() >= men.len().max(2);
    let mut rest = &fielders[..];
    for (later, &from) in (0..men.len()).rev().zip(&men) {
        let at = base_of_the_out(sort, fates, from);
        let is_force = !matches!(sort, Sort::Hit { .. }) && draft.is_force(from, at);
        if are_named {
            let taker = rest.len() - later - 1;
            draft.put_out(from, at, is_force, &rest[..=taker]);
            rest = &rest[taker..];
        } else {
            let taker = match draft.location {
                Some(_) => receiver(at, holder),
                None => diamond.coverer(at),
            };
            let throw: &[_] = if taker == holder { &[taker] } else { &[holder, taker] };
            draft.put_out(from, at, is_force, throw);
            holder = taker;
        }
    }
}

/// The next base that the play did not give him, and past anyone who was safe behind him.
fn base_of_the_out(sort: Sort, fates: Fates, from: Base) -> Base {
    let behind = fates.safe().filter(|&(start, _)| start < from).map(|(_, to)| to).max();
    let at = match sort {
        Sort::Caught(Trajectory::Line | Trajectory::Pop) | Sort::Pickoff if behind < Some(from) => {
            return from;
        }
        Sort::Hit { bases } => from.plus(bases + 1),
        _ => from.next(),
    };
    behind.map_or(at, |behind| at.max(behind))
}
