//! A team's usual lineups: the earliest listed at each position start, and bat in that order.

use std::collections::BTreeMap;

use super::member::EnteredPlayer;
use super::reasons::{PositionList, TeamReason};
use crate::games::baseball::rules::team::Role;
use crate::games::baseball::rules::terms::Position;
use crate::sheets::error::FileError;

/// An index into the team's members, and where he starts.
pub type Start = (usize, Position);

pub struct Lineups {
    /// The same as the other, for a team with nobody to spare.
    pub with_dh: Vec<Start>,
    pub without_dh: Vec<Start>,
}

impl Lineups {
    pub fn pick(members: &[EnteredPlayer]) -> Result<Self, FileError> {
        let pitchers = (0..members.len()).filter(|&one| members[one].positions.pitches());
        let ace = pitchers.min_by_key(|&one| {
            let positions = &members[one].positions;
            let relieves = positions.role.is_some_and(|role| role != Role::Starter);
            let fields =
                positions.main.iter().any(|&at| at != Position::Pitcher && at.is_in_the_field());
            (fields, relieves)
        });
        let mut field = Field { members, taken: BTreeMap::new(), takes_any: false };
        field.taken.extend(ace.map(|ace| (Position::Pitcher, ace)));
        for takes_any in [false, true] {
            field.takes_any = takes_any;
            for member in 0..members.len() {
                if !field.has(member) {
                    field.place(member, &mut vec![Position::Pitcher, Position::DesignatedHitter]);
                }
            }
        }
        let empty = Position::FIELD.iter().filter(|position| !field.taken.contains_key(position));
        let empty = Vec::from_iter(empty.copied());
        let Some(ace) = ace.filter(|_| empty.is_empty()) else {
            return Err(FileError::new(TeamReason::TeamIncomplete {
                positions: PositionList(empty),
            }));
        };

        let is_dh = |one: &usize| members[*one].positions.all.contains(&Position::DesignatedHitter);
        let mut spare = (0..members.len()).filter(|&one| one == ace || !field.has(one));
        let dh = spare
            .clone()
            .find(is_dh)
            .or_else(|| spare.find(|&one| !members[one].positions.pitches()));

        let mut without_dh =
            Vec::from_iter(field.taken.iter().map(|(&position, &one)| (one, position)));
        without_dh.sort();
        let mut with_dh = without_dh.clone();
        if let Some(dh) = dh {
            with_dh.push((dh, Position::DesignatedHitter));
            with_dh.sort_by_key(|&(one, position)| (position == Position::Pitcher, one));
        }
        Ok(Self { with_dh, without_dh })
    }
}

struct Field<'a> {
    members: &'a [EnteredPlayer],
    taken: BTreeMap<Position, usize>,
    /// Whether a man may yet be put at other than his main position.
    takes_any: bool,
}

impl Field<'_> {
    fn has(&self, member: usize) -> bool {
        self.taken.values().any(|&one| one == member)
    }

    /// Finds him a position that is empty, or whose holder can move to another.
    fn place(&mut self, member: usize, tried: &mut Vec<Position>) -> bool {
        let positions = &self.members[member].positions;
        let mut wanted =
            if self.takes_any { positions.all.clone() } else { positions.main.clone() };
        wanted.sort_by_key(|position| self.taken.contains_key(position));
        for position in wanted {
            if tried.contains(&position) {
                continue;
            }
            tried.push(position);
            if self.taken.get(&position).copied().is_none_or(|holder| self.place(holder, tried)) {
                self.taken.insert(position, member);
                return true;
            }
        }
        false
    }
}
