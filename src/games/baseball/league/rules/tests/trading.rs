use super::*;
use crate::games::baseball::rules::setup::Ruleset;
use crate::games::baseball::rules::team::BallplayerId;
use crate::rules::PlayerId;

/// Three teams have managers, and the fourth is a bot's.
fn league() -> Harness {
    let mut it = Harness::new(4, json!({"weeks": 4, "games_per_series": 1}), 1);
    (0..3).for_each(|team| it.join(team));
    it.start();
    it
}

/// A team's pitchers, the worst first.
fn pitchers(it: &Harness, team: u8) -> Vec<BallplayerId> {
    let mut pitchers =
        Vec::from_iter(it.roster(team).into_iter().filter(|&id| it.kit().player(id).is_pitcher()));
    pitchers.sort_by_key(|&id| it.kit().player(id).worth);
    pitchers
}

#[test]
fn a_player_who_is_in_two_offers_goes_with_the_first_that_is_accepted() {
    let mut it = league();
    let wanted = pitchers(&it, 0)[0];
    for to in [1, 2] {
        it.act(0, json!({"act": "offer_trade", "to": to, "gives": [wanted], "gets": []}));
    }
    it.refuses(0, json!({"act": "answer_trade", "offer": 1, "accept": true}), "no_such_offer");
    it.refuses(1, json!({"act": "answer_trade", "offer": 2, "accept": true}), "no_such_offer");
    it.act(2, json!({"act": "answer_trade", "offer": 2, "accept": true}));
    it.refuses(1, json!({"act": "answer_trade", "offer": 1, "accept": true}), "no_such_offer");
    assert_eq!(it.league().owner_of(wanted), Some(2));
    it.act(COMMISSIONER, json!({"act": "reverse_trade", "offer": 2}));
    it.refuses(COMMISSIONER, json!({"act": "reverse_trade", "offer": 2}), "trade_not_reversible");
    assert_eq!(it.league().owner_of(wanted), Some(0));
}

#[test]
fn a_bot_takes_only_what_does_not_weaken_it_and_a_game_makes_the_trade_final() {
    let mut it = league();
    let (own, theirs) = (pitchers(&it, 0), pitchers(&it, 3));
    it.refuses(
        0,
        json!({"act": "offer_trade", "to": 3, "gives": own[..2], "gets": [theirs.last()]}),
        "bot_declines",
    );
    it.act(0, json!({"act": "offer_trade", "to": 3, "gives": [own.last()], "gets": [theirs[0]]}));
    it.advance("week").refuses(
        COMMISSIONER,
        json!({"act": "reverse_trade", "offer": 1}),
        "trade_not_reversible",
    );
    assert_eq!(it.league().owner_of(theirs[0]), Some(0));
}

#[test]
fn a_roster_stays_legal_and_signings_end_with_three_quarters_of_the_weeks() {
    let mut it = league();
    let own = pitchers(&it, 0);
    for id in &own[5..] {
        it.act(0, json!({"act": "release", "ballplayer_id": id}));
    }
    it.refuses(0, json!({"act": "release", "ballplayer_id": own[0]}), "roster_left_short");
    it.act(1, json!({"act": "sign", "ballplayer_id": own[5]}));
    it.refuses(2, json!({"act": "sign", "ballplayer_id": own[5]}), "player_taken");
    it.advance("week").advance("week").act(0, json!({"act": "sign", "ballplayer_id": own[6]}));
    it.advance("week").refuses(
        0,
        json!({"act": "sign", "ballplayer_id": own[7]}),
        "trading_is_closed",
    );
}

#[test]
fn a_bot_gives_nobody_for_nothing() {
    let mut it = league();
    let least = pitchers(&it, 3)[0];
    it.refuses(
        0,
        json!({"act": "offer_trade", "to": 3, "gives": [], "gets": [least]}),
        "bot_declines",
    );
}

#[test]
fn whoever_made_an_offer_sees_that_it_was_declined_until_their_next() {
    let mut it = league();
    let offer = json!({"act": "offer_trade", "to": 1, "gives": [pitchers(&it, 0)[0]], "gets": []});
    let declined = |it: &Harness, team: u8| {
        let page = it.league().team_page(team, Some(PlayerId(team.into())), it.kit()).unwrap();
        json!(page)["declined_offers"].as_array().unwrap().len()
    };
    it.act(0, offer.clone()).act(1, json!({"act": "answer_trade", "offer": 1, "accept": false}));
    assert_eq!([declined(&it, 0), declined(&it, 1)], [1, 0]);
    it.act(0, offer).act(0, json!({"act": "answer_trade", "offer": 2, "accept": false}));
    assert_eq!(declined(&it, 0), 0);
}

#[test]
fn on_paper_no_bot_answers_for_a_team_with_no_manager() {
    let mut it = league();
    it.table.game.terms.ruleset = Ruleset::Sba;
    let gift = json!({"act": "offer_trade", "to": 3, "gives": [pitchers(&it, 0)[0]], "gets": []});
    it.refuses(0, gift, "team_has_no_manager");
}
