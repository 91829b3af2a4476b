use super::*;
use crate::games::baseball::rules::team::Hand;
use crate::games::baseball::rules::terms::Position;
use crate::rules::Game;

fn draft(teams: u8, rounds: u16) -> Harness {
    let mut it = Harness::new(
        teams.into(),
        json!({"draft": {"season": 1927, "rounds": rounds, "pick_seconds": 60}}),
        1,
    );
    (0..teams).for_each(|team| it.join(team));
    it.start();
    it
}

#[test]
fn picks_snake_and_the_clock_takes_the_first_that_is_left_in_the_queue() {
    let mut it = draft(3, 12);
    let ([first, second, third], ids) = (
        it.league().draft.order[..].try_into().unwrap(),
        [0, 1, 2].map(|at| it.kit().players[at].id),
    );
    it.act(second, json!({"act": "set_queue", "ballplayer_ids": ids}));
    it.refuses(second, json!({"act": "pick", "ballplayer_id": ids[0]}), "not_your_pick");
    it.act(first, json!({"act": "pick", "ballplayer_id": ids[0], "pick": 1}));
    it.refuses(second, json!({"act": "pick", "ballplayer_id": ids[0]}), "player_taken");
    assert_eq!(it.pass_deadline().roster(second), [ids[1]]);
    assert_eq!(it.pass_deadline().league().on_the_clock(), Some(third));
    it.refuses(third, json!({"act": "pick", "ballplayer_id": ids[2], "pick": 3}), "pick_moved_on");
}

#[test]
fn taking_a_pick_back_pauses_the_draft_and_happens_once() {
    let mut it = draft(2, 12);
    let first = it.league().draft.order[0];
    it.pass_deadline()
        .pass_deadline()
        .act(COMMISSIONER, json!({"act": "take_back_pick", "pick": 2}));
    it.refuses(COMMISSIONER, json!({"act": "take_back_pick", "pick": 2}), "pick_moved_on");
    assert_eq!(
        (it.league().deadline(), it.roster(first).len(), it.roster(1 - first).len()),
        (None, 1, 0)
    );
    it.act(COMMISSIONER, json!({"act": "pause_draft", "paused": false}));
    assert_eq!(it.league().deadline(), Some(180_000));
}

#[test]
fn managers_who_hoard_catchers_leave_every_team_a_legal_roster() {
    let mut it = draft(20, 20);
    let catches = |player: &&kit::PoolPlayer| player.glove_at(Position::Catcher).is_some();
    let mut catchers =
        Vec::from_iter(it.kit().players.iter().filter(catches).map(|player| player.id));
    let mut refusals = 0;
    while let Some(team) = it.league().on_the_clock() {
        catchers.retain(|&id| it.league().owner_of(id).is_none());
        let hoarded = catchers
            .first()
            .filter(|_| team < 5)
            .map(|id| it.try_act(team, json!({"act": "pick", "ballplayer_id": id})));
        match hoarded {
            Some(Ok(())) => continue,
            Some(Err(why)) => {
                refusals += usize::from(why.reason.as_deref() == Some("pick_leaves_team_short"))
            }
            None => {}
        }
        it.pass_deadline();
    }
    assert!(refusals > 0);
    for team in 0..20 {
        assert_eq!(
            (
                it.roster(team).len(),
                it.league().terms.needs().lacking(&it.kit().jobs(&it.roster(team)))
            ),
            (20, 0)
        );
    }
}

#[test]
fn bots_draft_two_catchers_and_field_men_where_they_played_behind_their_best_starter() {
    let mut it = Harness::new(4, json!({"draft": {"season": 1927}}), 1);
    it.join(0);
    it.start().act(COMMISSIONER, json!({"act": "advance", "before": 1})).settle();
    let (league, kit) = (it.league(), it.kit());
    assert!(league.is_in_season() && league.results.is_empty());
    for team in 0..4 {
        let active = league.active(team);
        assert!(active.iter().filter(|&&id| kit.player(id).is_catcher()).count() >= 2);
        for starter in league.batters(team, active, None, Hand::Right, kit) {
            let real = kit.player(starter.ballplayer_id).profile.real.unwrap();
            let games = real.games_at.get(starter.position as usize);
            assert!(games.is_none_or(|&games| games >= 5), "{starter:?}");
        }
        let rotation = league.rotation(team, active, kit);
        assert!(rotation.iter().all(|&id| kit.player(id).worth <= kit.player(rotation[0]).worth));
    }
}
