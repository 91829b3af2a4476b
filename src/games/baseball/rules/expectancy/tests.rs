use super::*;

const FIRST_PITCH: Spot = Spot {
    innings_left: 8,
    half: Half::Top,
    has_extra_runner: false,
    outs: Outs(0),
    bases: BaseSet(0),
    home_lead: 0,
};
const LAST_CHANCE: Spot = Spot { innings_left: 0, half: Half::Bottom, ..FIRST_PITCH };

fn home(spot: Spot) -> f64 {
    spot.win_chance(Side::Home)
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn a_game_of_any_length_starts_even() {
    for innings_left in 0..MOST_INNINGS.into() {
        assert!((home(Spot { innings_left, ..FIRST_PITCH }) - 0.5).abs() < 1e-4);
    }
}

#[test]
fn an_extra_inning_starts_even_with_the_runner_too() {
    let tenth = Spot { innings_left: 0, has_extra_runner: true, bases: BaseSet(2), ..FIRST_PITCH };
    assert_close(home(tenth), 0.5);
}

#[test]
fn one_run_in_the_top_of_an_extra_inning_is_worth_less_with_the_runner() {
    let middle = Spot { innings_left: 0, outs: Outs(3), home_lead: -1, ..FIRST_PITCH };
    assert!(home(Spot { has_extra_runner: true, ..middle }) > home(middle) + 0.15);
}

#[test]
fn tied_in_the_last_half_the_home_side_wins_with_any_run_and_half_the_time_without() {
    let scoreless = runs::chances(Outs(0), BaseSet(0))[0];
    assert_close(home(LAST_CHANCE), 1.0 - scoreless / 2.0);
}

#[test]
fn a_finished_game_is_certain() {
    assert_close(home(Spot { home_lead: 1, ..LAST_CHANCE }), 1.0);
    assert_close(home(Spot { home_lead: -1, outs: Outs(3), ..LAST_CHANCE }), 0.0);
    assert_close(home(Spot { home_lead: 1, outs: Outs(3), half: Half::Top, ..LAST_CHANCE }), 1.0);
}

#[test]
fn a_lead_is_safer_the_later_it_is_and_a_huge_one_is_safe() {
    let two_up = |innings_left| home(Spot { innings_left, home_lead: 2, ..FIRST_PITCH });
    assert!((0..17).all(|innings_left| two_up(innings_left) > two_up(innings_left + 1)));
    assert!(home(Spot { home_lead: 999, ..FIRST_PITCH }) > 0.999);
    assert!(home(Spot { home_lead: -999, ..FIRST_PITCH }) < 0.001);
}

#[test]
fn a_run_always_helps_the_batting_side_and_an_out_always_hurts_it() {
    for (innings_left, half) in (0..9).flat_map(|left| [(left, Half::Top), (left, Half::Bottom)]) {
        for (outs, bases) in (0..3).flat_map(|outs| (0..8).map(move |code| (outs, BaseSet(code)))) {
            for home_lead in -4..=0 {
                let spot =
                    Spot { innings_left, half, outs: Outs(outs), bases, home_lead, ..FIRST_PITCH };
                let batting = |spot: Spot| spot.win_chance(half.batting());
                let scored = Spot { home_lead: home_lead + to_home(half, 1), ..spot };
                assert!(batting(scored) > batting(spot), "{spot:?}");
                assert!(batting(Spot { outs: Outs(outs + 1), ..spot }) < batting(spot), "{spot:?}");
            }
        }
    }
}
