//! Whether some players can fill a team's jobs, each with a man of his own.
//!
//! By Hall's theorem they can if, for every group of jobs, as many can do one of them as it has.

use crate::games::baseball::rules::terms::Position;

/// A set of positions, from pitcher to designated hitter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jobs(u16);

#[derive(Clone, Copy)]
pub struct Needs {
    pub pitchers: usize,
    pub has_dh: bool,
}

impl Jobs {
    pub const PITCHING: Self = Self(1);
    pub const CATCHING: Self = Self(0b10);
    const BATTING: Self = Self(0b11_1111_1110);

    /// Any hitter can be the designated one.
    pub fn of_hitter(positions: impl Iterator<Item = Position>) -> Self {
        let bits =
            positions.chain([Position::DesignatedHitter]).fold(0, |bits, at| bits | 1 << at as u16);
        Self(bits & Self::BATTING.0)
    }

    /// Every group that a team can be short in.
    pub fn groups() -> impl Iterator<Item = Self> {
        (1..256).map(|fielding| Self(fielding << 1)).chain([Self::BATTING, Self::PITCHING])
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn first(self) -> Position {
        Position::ALL[self.0.trailing_zeros() as usize]
    }

    /// How many of these players can do one of its jobs.
    pub fn filled_by(self, players: &[Self]) -> usize {
        players.iter().filter(|his| his.overlaps(self)).count()
    }
}

impl Needs {
    pub fn of(self, group: Jobs) -> usize {
        match group {
            Jobs::PITCHING => self.pitchers,
            Jobs::BATTING => 8 + usize::from(self.has_dh),
            _ => group.0.count_ones() as usize,
        }
    }

    pub fn lacking_in(self, group: Jobs, players: &[Jobs]) -> usize {
        self.of(group).saturating_sub(group.filled_by(players))
    }

    /// The same as [`lacking`](Self::lacking), if any hitter may play anywhere but behind the plate.
    pub fn lacking_at_the_least(self, players: &[Jobs]) -> usize {
        let [catchers, hitters, pitchers] = [Jobs::CATCHING, Jobs::BATTING, Jobs::PITCHING]
            .map(|group| self.lacking_in(group, players));
        catchers.max(hitters) + pitchers
    }

    /// How many more players it would take.
    pub fn lacking(self, players: &[Jobs]) -> usize {
        let batting = Jobs::groups().filter(|&group| group != Jobs::PITCHING);
        let hitters = batting.map(|group| self.lacking_in(group, players)).max();
        hitters.unwrap_or(0) + self.lacking_in(Jobs::PITCHING, players)
    }
}

#[cfg(test)]
mod tests {
    use Position::*;

    use super::*;

    #[test]
    fn one_man_who_plays_two_positions_fills_one() {
        let at = |positions: &[Position]| Jobs::of_hitter(positions.iter().copied());
        let mut team = Vec::from_iter(
            [FirstBase, FirstBase, ThirdBase, LeftField, CenterField, RightField, Catcher]
                .map(|one| at(&[one])),
        );
        team.extend([at(&[SecondBase, Shortstop]), Jobs::PITCHING]);
        let needs = Needs { pitchers: 1, has_dh: false };
        assert_eq!(needs.lacking(&team), 1);
        team.push(at(&[SecondBase]));
        assert_eq!(needs.lacking(&team), 0);
        assert_eq!(Needs { pitchers: 3, has_dh: true }.lacking(&team), 2);
    }
}
