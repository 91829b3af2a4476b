//! Ratings, by Weng and Lin's method, which rates a table of any size from its order of finish.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

/// Anyone can make a new player to beat, so a result counts in full only against somebody who has
/// played this many games with people.
const GAMES_TO_BE_ESTABLISHED: u32 = 4;

/// An estimate of a player's skill, with its uncertainty.
pub type Skill = WengLinRating;

/// The number that players see. It is cautious, so that a ladder is climbed by playing and not
/// by one lucky game: three deviations under the estimate, scaled so that everyone starts at 1,000.
pub fn shown(skill: Skill) -> i32 {
    (1000.0 + 40.0 * (skill.rating - 3.0 * skill.uncertainty)).round() as i32
}

/// A person in a game that counts.
#[derive(Clone, Copy)]
pub struct Contender {
    pub skill: Skill,
    /// Before this one.
    pub games_with_people: u32,
    pub rank: u8,
}

impl Contender {
    fn is_new(&self) -> bool {
        self.games_with_people < GAMES_TO_BE_ESTABLISHED
    }

    /// How much a result against them counts. A table's new players count as one between them.
    fn weight(&self, new_opponents: usize) -> f64 {
        let known = f64::from(self.games_with_people + 1) / f64::from(GAMES_TO_BE_ESTABLISHED + 1);
        if self.is_new() { known.powi(2) / new_opponents as f64 } else { 1.0 }
    }

    fn skill_after_facing(&self, other: &Self) -> Skill {
        let outcome = match self.rank.cmp(&other.rank) {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        weng_lin(&self.skill, &other.skill, &outcome, &WengLinConfig::new()).0
    }
}

/// Each person's skill after a game, taken as a duel with each of the others. Alone among bots,
/// it stands.
pub fn after(table: &[Contender]) -> Vec<Skill> {
    let rate = |(place, one): (usize, &Contender)| {
        let opponents = || table[..place].iter().chain(&table[place + 1..]);
        let new_opponents = opponents().filter(|other| other.is_new()).count();
        opponents().fold(one.skill, |sum, other| {
            let (duel, weight) = (one.skill_after_facing(other), other.weight(new_opponents));
            Skill {
                rating: sum.rating + weight * (duel.rating - one.skill.rating),
                uncertainty: sum.uncertainty
                    * (duel.uncertainty / one.skill.uncertainty).powf(weight),
            }
        })
    };
    table.iter().enumerate().map(rate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomer(rank: u8) -> Contender {
        Contender { skill: Skill::new(), games_with_people: 0, rank }
    }

    fn regular(rank: u8) -> Contender {
        Contender { games_with_people: 50, ..newcomer(rank) }
    }

    fn ratings(table: &[Contender]) -> Vec<i32> {
        after(table).into_iter().map(shown).collect()
    }

    #[test]
    fn a_game_against_bots_moves_nothing() {
        assert_eq!(ratings(&[regular(1)]), [1000]);
    }

    #[test]
    fn ratings_follow_the_order_of_finish_and_a_tie_is_rated_alike() {
        let [second, last, first, also_second] = ratings(&[2, 4, 1, 2].map(regular))[..] else {
            panic!()
        };
        assert!(first > second && second > last && last < 1000);
        assert_eq!(second, also_second);
    }

    #[test]
    fn beating_a_stronger_player_gains_more() {
        let gain_against = |rating| {
            let opponent = Contender { skill: Skill { rating, uncertainty: 2.0 }, ..regular(2) };
            ratings(&[newcomer(1), opponent])[0]
        };
        assert!(gain_against(35.0) > gain_against(15.0));
    }

    #[test]
    fn twenty_wins_over_new_players_gain_under_200_points_at_a_table_of_any_size() {
        for guests in 1..=3 {
            let win = |skill, _| {
                let host = Contender { skill, ..regular(1) };
                after(&[vec![host], vec![newcomer(2); guests]].concat())[0]
            };
            let gain = shown((0..20).fold(Skill::new(), win)) - 1000;
            assert!((1..200).contains(&gain), "{gain}");
        }
    }

    #[test]
    fn friends_who_keep_playing_each_other_draw_apart() {
        let mut friends = [newcomer(1), newcomer(2)];
        for _ in 0..6 {
            for (skill, friend) in after(&friends).into_iter().zip(&mut friends) {
                (friend.skill, friend.games_with_people) = (skill, friend.games_with_people + 1);
            }
        }
        assert!(shown(friends[0].skill) - shown(friends[1].skill) > 400);
    }
}
