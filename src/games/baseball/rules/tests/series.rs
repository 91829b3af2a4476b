//! Rematches, and games that are called off.

use super::*;
use crate::games::baseball::rules::team::Role;

#[test]
fn a_rematch_keeps_the_batters_goes_on_to_the_next_starters_and_keeps_the_score() {
    for designated_hitter in [true, false] {
        let starts = |man: &mut crate::games::baseball::rules::team::Ballplayer| {
            man.ratings.pitching.as_mut().unwrap().role = Role::Starter
        };
        let mut game = Sandlot::with(Settings { designated_hitter, ..Settings::default() })
            .rate(home(BULLPEN[1]), starts);
        let batters = game.table.game.board.lineup(Home).order[..8].to_vec();
        let mut starters = Vec::new();
        for loser in [Away, Away, Home] {
            game.send(loser, json!({"event": "concede"}));
            game = game.rematch().started();
            starters.push(
                Side::BOTH.map(|side| game.table.game.board.lineup(side).at(Pitcher).unwrap().0),
            );
        }
        assert_eq!(starters, [[10, 112], [10, 110], [10, 112]]);
        assert_eq!(game.table.game.board.lineup(Home).order[..8], batters);
        assert_eq!(game.snapshot()["series"], json!({"games": 3, "wins": {"away": 1, "home": 2}}));
    }
}

#[test]
fn a_game_can_be_called_off_until_it_starts() {
    let call_off = json!({"event": "call_off"});
    Sandlot::new().refuses(Away, call_off.clone(), Code::WrongPhase, "already started");
    let mut game = Sandlot::open(teams::game(teams::kit(), Settings::default()));
    game.join(Home).unwrap();
    game.send(Home, call_off);
    let ended = game.event("game_ended");
    assert_eq!(
        json!([ended["reason"], ended["winner"], ended["rated"], ended["series"]["games"]]),
        json!(["called_off", null, false, 0])
    );
}
