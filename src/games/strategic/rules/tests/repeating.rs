use super::*;

fn solo(seed: u64) -> Trial {
    let bots = [Some(BotLevel::Normal), None, None];
    let options = Options { mode: Mode::Solo, bots, ..private(Variant::SuperStrategic, 2) };
    let mut game = Trial::at(Table::open(countries(), &options, Seed::from_number(seed)), 1);
    game.timeout();
    game
}

/// Plays to the end, and gives each round's three contests. The bot moves first or last.
fn play(game: &mut Trial, is_bot_first: bool, person: impl Fn(&mut Trial)) -> Vec<[Contest; 3]> {
    let mut asked = Vec::new();
    while game.phase() != Phase::Finished {
        let Table { game: state, kit, .. } = &game.table;
        if asked.len() < usize::from(state.round().number) {
            asked.push(state.round().contests);
        }
        let is_person_awaited = state.awaited().contains(A);
        match state.bot_turn(kit).filter(|_| is_bot_first || !is_person_awaited) {
            Some(turn) => game.send(B, Strategic::think(kit, &turn.view, rand::random())).unwrap(),
            None if is_person_awaited => person(game),
            None => game.timeout(),
        }
    }
    asked
}

/// Their first event card, and their first card.
fn eagerly(game: &mut Trial) {
    let me = game.table.game.player(A);
    let (card, event) = (me.hand[0].id.0, me.event_cards.iter().next());
    match event.filter(|_| game.phase() == Phase::EventTime) {
        Some(event) => game.play(A, on(event, card)),
        None => game.try_pick(A, card).unwrap(),
    }
}

#[test]
fn a_solo_deal_asks_the_same_however_it_is_played() {
    for seed in 0..20 {
        let asked = play(&mut solo(seed), true, eagerly);
        assert_eq!(play(&mut solo(seed), true, Trial::timeout), asked);
        let openings = Vec::from_iter(asked.iter().map(|round| round[0].indicator));
        assert!((1..7).all(|round| !openings[..round].contains(&openings[round])), "{openings:?}");
    }
}

#[test]
fn the_same_moves_meet_the_same_bot_whoever_is_quicker() {
    for seed in 0..20 {
        let bots_moves = |is_bot_first| {
            let mut game = solo(seed);
            play(&mut game, is_bot_first, eagerly);
            let first = &game.table.game.history[0];
            let action = first.actions.iter().find(|action| action.seat == B);
            (action.map(|action| action.effect), game.table.game.history.len())
        };
        assert_eq!(bots_moves(true), bots_moves(false));
        let histories = [(); 2].map(|()| {
            let mut game = solo(seed);
            play(&mut game, true, eagerly);
            game.snapshot(A)["history"].take()
        });
        assert_eq!(histories[0], histories[1]);
    }
}
