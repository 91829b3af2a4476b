//! How long a pitcher must sit after he has worked, in his team's games.

use serde::{Deserialize, Serialize};

use super::team::Endurance;

#[derive(Clone, Copy, Debug)]
pub struct RestRules {
    pub after_a_start: u8,
    /// For a reliever.
    pub most_in_a_row: u8,
}

impl RestRules {
    pub const USUAL: Self = Self { after_a_start: 3, most_in_a_row: 2 };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rest {
    pub games_to_sit: u8,
    games_in_a_row: u8,
}

/// What a pitcher did in one of his team's games.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    Sat,
    Started,
    Relieved { batters_faced: u16, endurance: Endurance },
}

impl Rest {
    pub fn is_rested(self) -> bool {
        self.games_to_sit == 0
    }

    pub fn after(self, work: Work, rules: RestRules) -> Self {
        let still_owed = self.games_to_sit.saturating_sub(1);
        let games_in_a_row = self.games_in_a_row.saturating_add(1);
        let owed = match work {
            Work::Sat => return Self { games_to_sit: still_owed, games_in_a_row: 0 },
            Work::Started => rules.after_a_start,
            Work::Relieved { batters_faced, endurance } => {
                match i32::from(batters_faced) / endurance.get() {
                    3.. => 2,
                    2 => 1,
                    _ => u8::from(games_in_a_row >= rules.most_in_a_row),
                }
            }
        };
        Self { games_to_sit: owed.max(still_owed), games_in_a_row }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn relief(batters_faced: u16) -> Work {
        Work::Relieved { batters_faced, endurance: Endurance::clamped(5) }
    }

    fn games_to_sit(games: &[Work]) -> usize {
        let rest =
            games.iter().fold(Rest::default(), |rest, &work| rest.after(work, RestRules::USUAL));
        let days =
            std::iter::successors(Some(rest), |rest| Some(rest.after(Work::Sat, RestRules::USUAL)));
        days.take_while(|rest| !rest.is_rested()).count()
    }

    #[test]
    fn a_starter_sits_three() {
        assert_eq!(games_to_sit(&[Work::Started]), 3);
    }

    #[test]
    fn a_reliever_works_two_in_a_row_at_most() {
        assert_eq!(games_to_sit(&[relief(4)]), 0);
        assert_eq!(games_to_sit(&[relief(4), relief(1)]), 1);
        assert_eq!(games_to_sit(&[relief(4), Work::Sat, relief(4)]), 0);
    }

    #[test]
    fn a_reliever_sits_one_after_twice_his_endurance_and_two_after_three_times() {
        assert_eq!(
            [9, 10, 14, 15, 40].map(|faced| games_to_sit(&[relief(faced)])),
            [0, 1, 1, 2, 2]
        );
    }
}
