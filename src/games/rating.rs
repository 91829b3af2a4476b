//! Ratings, by Weng and Lin's method, which rates a table of any size from its order of finish.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// An estimate of a player's skill, with its uncertainty.
pub type Skill = WengLinRating;

/// The number that players see. It is cautious, so that a ladder is climbed by playing and not
/// by one lucky game: three deviations under the estimate, scaled so that everyone starts at 1,000.
pub fn shown(skill: Skill) -> i32 {
    (1000.0 + 40.0 * (skill.rating - 3.0 * skill.uncertainty)).round() as i32
}

/// Each person's skill after a game in which they had this rank. Alone among bots, it stands.
pub fn after(game: &[(Skill, u8)]) -> Vec<Skill> {
    if game.len() < 2 {
        return game.iter().map(|&(skill, _)| skill).collect();
    }
    let teams: Vec<_> = (game.iter())
        .map(|(skill, rank)| (std::slice::from_ref(skill), MultiTeamOutcome::new((*rank).into())))
        .collect();
    weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers(ranks: &[u8]) -> Vec<i32> {
        let game: Vec<_> = ranks.iter().map(|&rank| (Skill::new(), rank)).collect();
        after(&game).into_iter().map(shown).collect()
    }

    #[test]
    fn a_game_against_bots_moves_nothing() {
        assert_eq!(newcomers(&[1]), [1000]);
    }

    #[test]
    fn ratings_follow_the_order_of_finish_and_a_tie_is_rated_alike() {
        let [second, last, first, also_second] = newcomers(&[2, 4, 1, 2])[..] else { panic!() };
        assert!(first > second && second > last && last < 1000);
        assert_eq!(second, also_second);
    }

    #[test]
    fn beating_a_stronger_player_gains_more() {
        let gain_against = |rating| {
            let opponent = Skill { rating, uncertainty: 2.0 };
            shown(after(&[(Skill::new(), 1), (opponent, 2)])[0])
        };
        assert!(gain_against(35.0) > gain_against(15.0));
    }
}
