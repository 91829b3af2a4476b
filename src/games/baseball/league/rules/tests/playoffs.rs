use super::*;
use crate::games::baseball::rules::terms::Side;

/// Enters a win for `team` in a game.
fn wins(it: &mut Harness, number: u16, team: u8, runs: u16) -> Result<(), crate::rules::Refusal> {
    let is_home = it.league().fixture(number).unwrap().side_of(team) == Some(Side::Home);
    let (away, home) = if is_home { (0, runs) } else { (runs, 0) };
    it.try_act(
        COMMISSIONER,
        json!({"act": "enter_result", "number": number, "away_score": away, "home_score": home}),
    )
}

/// Everyone meets once, and `winner` says who wins and by how much.
fn round_robin(teams: u8, playoffs: &[u8], winner: impl Fn(u8, u8) -> (u8, u16)) -> Harness {
    let mut it = Harness::new(
        teams.into(),
        json!({"weeks": teams - 1, "games_per_series": 1, "playoffs": playoffs}),
        1,
    );
    for game in Vec::from_iter(it.start().league().regular_fixtures()) {
        let (team, runs) =
            winner(game.teams.away.min(game.teams.home), game.teams.away.max(game.teams.home));
        wins(&mut it, game.number, team, runs).unwrap();
    }
    it
}

fn order(it: &Harness) -> Vec<u8> {
    it.league().standings(it.kit()).iter().map(|own| own.team).collect()
}

#[test]
fn a_tie_goes_by_head_to_head_before_run_difference() {
    // Teams 0 and 1 win two each, and 1 beats 0 by a run. Teams 2 and 3 win one each.
    let it = round_robin(4, &[], |low, high| match (low, high) {
        (0, 1) | (1, 3) => (high, 1),
        (0, _) => (0, 20),
        _ => (low, 1),
    });
    assert_eq!((order(&it), it.league().champion), (vec![1, 0, 2, 3], Some(1)));
}

#[test]
fn a_division_winner_gets_in_ahead_of_a_better_wild_card() {
    // A team's division is its number, less threes. Teams 2 and 5 are the worst.
    let rank = |team| [0, 3, 1, 4, 2, 5].iter().position(|&it| it == team);
    let it =
        round_robin(6, &[1, 1], |low, high| (if rank(low) < rank(high) { low } else { high }, 1));
    assert_eq!(it.league().seeds, [0, 3, 1, 2]);
    assert_eq!(
        Vec::from_iter(it.league().bracket().iter().map(|series| series.teams)),
        [[0, 2], [3, 1]]
    );
}

#[test]
fn a_result_can_change_the_champion_until_later_games_depend_on_it() {
    let mut it = round_robin(2, &[3], |low, _| (low, 1));
    it.act(COMMISSIONER, json!({"act": "void_result", "number": 1}));
    assert_eq!(it.league().status, LeagueStatus::RegularSeason);
    for (number, team) in [(1, 1), (2, 0), (3, 0)] {
        wins(&mut it, number, team, 1).unwrap();
    }
    assert_eq!((&it.league().seeds[..], it.league().champion), (&[1, 0][..], Some(0)));
    assert_eq!(wins(&mut it, 2, 1, 1), Err(LeagueReason::LaterGamesDependOnIt.into()));
    assert_eq!(wins(&mut it, 1, 0, 1), Err(LeagueReason::LaterGamesDependOnIt.into()));
    wins(&mut it, 2, 0, 5).unwrap();
    wins(&mut it, 3, 1, 1).unwrap();
    assert_eq!((it.league().status, it.league().champion), (LeagueStatus::Playoffs, None));
    wins(&mut it, 4, 1, 1).unwrap();
    assert_eq!(it.league().champion, Some(1));
}

#[test]
fn two_teams_and_no_weeks_are_a_best_of_seven() {
    let mut it = Harness::new(2, json!({"weeks": 0, "playoffs": [7]}), 1);
    let series = it.start().advance("season").league().bracket().pop().unwrap();
    assert!(
        series.wins.contains(&4)
            && it.games().len() == usize::from(series.wins[0] + series.wins[1])
    );
}
