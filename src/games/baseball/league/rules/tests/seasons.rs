use std::collections::BTreeMap;

use rayon::prelude::*;

use super::*;
use crate::games::baseball::league::rules::statistics::Stage;
use crate::games::baseball::rules::terms::Side;
use crate::rules::{ChildNews, Game, Input, PlayerId};

/// Against the box scores that the games themselves gave.
fn check_sums(it: &Harness) {
    let (league, rows) = (it.league(), it.games());
    let (mut hits, mut outs, mut records) =
        (BTreeMap::new(), BTreeMap::new(), BTreeMap::<_, [u32; 4]>::new());
    for game in league
        .schedule(rows.iter().cloned())
        .games
        .iter()
        .filter(|game| game.stage == Stage::Regular && game.winner.is_some())
    {
        let played = rows
            .iter()
            .find(|row| row.number == game.number)
            .map(|row| &it.box_scores[&row.serial]);
        assert_eq!(played.is_some(), game.game_id.is_some());
        let sides = [
            (Side::Away, game.away, game.away_score, game.home_score),
            (Side::Home, game.home, game.home_score, game.away_score),
        ];
        for (side, team, runs, allowed) in sides {
            let more = [
                u16::from(runs > allowed),
                u16::from(runs < allowed),
                runs.unwrap(),
                allowed.unwrap(),
            ];
            records
                .entry(team)
                .or_default()
                .iter_mut()
                .zip(more)
                .for_each(|(sum, more)| *sum += u32::from(more));
            let Some(lines) = played.map(|score| &score.teams[side]) else { continue };
            assert_eq!(Some(lines.runs), runs);
            lines.batting.iter().for_each(|line| {
                *hits.entry((team, line.ballplayer_id.unwrap())).or_insert(0) += line.batting.h
            });
            lines.pitching.iter().for_each(|line| {
                *outs.entry((team, line.ballplayer_id.unwrap())).or_insert(0) += line.pitching.outs
            });
        }
    }
    for own in league.standings(it.kit()) {
        let record = [own.record.wins.into(), own.record.losses.into(), own.runs, own.runs_allowed];
        assert_eq!(records.get(&own.team).copied().unwrap_or_default(), record);
    }
    let totals = league.statistics(rows.iter().cloned(), Stage::Regular, it.kit());
    assert_eq!(
        hits,
        totals
            .batters
            .iter()
            .map(|it| ((it.whose.team, it.whose.ballplayer_id), it.batting.h))
            .collect()
    );
    assert_eq!(
        outs,
        totals
            .pitchers
            .iter()
            .map(|it| ((it.whose.team, it.whose.ballplayer_id), it.pitching.outs))
            .collect()
    );
    let regular = rows.iter().filter(|row| league.is_regular(row.number)).count();
    assert_eq!(totals.teams.iter().map(|it| usize::from(it.games)).sum::<usize>(), 2 * regular);
    for team in &totals.teams {
        let of_its_players = |counts: &BTreeMap<(TeamNumber, _), u16>| -> u16 {
            counts.iter().filter(|(whose, _)| whose.0 == team.team).map(|(_, count)| count).sum()
        };
        assert_eq!(team.batting.h, of_its_players(&hits));
        assert_eq!([team.pitching.outs, team.fielding.po], [of_its_players(&outs); 2]);
    }
    let turns: u32 = totals.batters.iter().map(|it| u32::from(it.batting.pa)).sum();
    assert_eq!(turns, league.conditions.values().map(|his| u32::from(his.pa)).sum::<u32>());
}

/// Between weeks, the first team trades and signs at random, and the commissioner changes results.
fn play_a_season(teams: usize, weeks: u16, seed: u64) -> Harness {
    let playoffs = &[5, 3, 7][..teams.ilog2().min(3) as usize];
    let mut terms = json!({"weeks": weeks, "games_per_series": 3, "playoffs": playoffs, "designated_hitter": seed.is_multiple_of(2), "rules": {"injuries": true}});
    if seed.is_multiple_of(3) && teams <= 12 {
        terms["draft"] = json!({"season": 1927, "rounds": 28});
    }
    let mut it = Harness::new(teams, terms, seed);
    it.start().join(0);
    while it.league().status == LeagueStatus::RegularSeason {
        it.advance("week");
        let other = 1 + it.dice.index(teams - 1) as u8;
        let [own, theirs, released] = [0, other, 0].map(|team| {
            let place = it.dice.index(20);
            it.roster(team)[place]
        });
        let free = it.dice.index(it.table.kit.players.len());
        let number = 1 + it.dice.index(it.table.game.results.len());
        let acts = [
            (0, json!({"act": "offer_trade", "to": other, "gives": [own], "gets": [theirs]})),
            (
                0,
                json!({"act": "sign", "ballplayer_id": it.kit().players[free].id, "release": released}),
            ),
            (
                COMMISSIONER,
                json!({"act": "enter_result", "number": number, "away_score": 2, "home_score": 11}),
            ),
            (COMMISSIONER, json!({"act": "void_result", "number": 1 + number / 2})),
        ];
        for (by, act) in acts.into_iter().take(if it.league().week <= weeks { 4 } else { 0 }) {
            it.try_act(by, act).ok();
        }
        check_sums(it.settle());
    }
    check_sums(it.advance("season"));
    let last = it.league().bracket().pop().unwrap();
    assert_eq!((it.league().status, it.league().champion), (LeagueStatus::Finished, last.winner));
    assert!(
        it.league().regular_fixtures().all(|game| it.league().results.contains_key(&game.number))
    );
    it
}

#[test]
fn a_short_season_keeps_its_rules_and_adds_up() {
    play_a_season(2, 4, 1);
    play_a_season(5, 3, 3);
}

#[test]
#[ignore = "plays 20,000 games"]
fn long_run_seasons_of_every_size_keep_their_rules_and_add_up() {
    (2..=32).into_par_iter().for_each(|teams| drop(play_a_season(teams, 18, teams as u64)));
    let whole = play_a_season(30, 54, 2);
    let totals = whole.league().statistics(whole.games().into_iter(), Stage::Regular, whole.kit());
    let most = |count: fn(&statistics::PitcherTotals) -> u16| {
        totals.pitchers.iter().map(count).max().unwrap()
    };
    assert!((30..=41).contains(&most(|it| it.starts)) && (30..70).contains(&most(|it| it.saves)));
    assert!(whole.rows.values().any(|row| matches!(
        row,
        Row::Log(LogEntry { happening: log::Happening::Injured { .. }, .. })
    )));
}

/// Two teams, both with managers, and the first game open in a room.
fn with_a_game_open(terms: serde_json::Value) -> (Harness, GameSetUp) {
    let mut it = Harness::new(2, terms, 1);
    [0, 1].into_iter().for_each(|team| it.join(team));
    it.start()
        .act(0, json!({"act": "open_game", "number": 1}))
        .act(1, json!({"act": "open_game", "number": 1}));
    let (Some(Child::Game(game)), None) = (it.children.pop(), it.children.pop()) else {
        panic!("not one room")
    };
    it.apply(Input::Child(ChildNews::Opened {
        key: game_key(game.serial),
        room_id: "room".into(),
    }))
    .unwrap();
    (it, game)
}

#[test]
fn at_the_deadline_bots_finish_the_open_game_and_then_play_the_rest() {
    let (mut it, mut game) = with_a_game_open(json!({"weeks": 2, "week_seconds": 400}));
    it.refuses(0, json!({"act": "open_game", "number": 2}), "game_not_next");
    assert_eq!(it.pass_deadline().now_ms, 300_000);
    assert!(it.errands.is_empty());
    assert_eq!(it.pass_deadline().now_ms, 400_000);
    assert!(
        it.errands.len() == 2
            && it.errands.iter().all(|errand| matches!(errand, Errand::HandToBot { .. }))
    );
    (game.settings.is_ai.away, game.settings.is_ai.home) = (true, true);
    let games = vec![it.play(&game)];
    for _ in 0..2 {
        it.send(Command::Report { games: games.clone() }).unwrap();
    }
    assert_eq!((it.settle().league().week, it.games().len()), (2, 4));
    assert_eq!(it.league().week_ends_ms, Some(800_000));
}

#[test]
fn an_entered_result_calls_off_the_game_in_progress_whose_report_then_counts_for_nothing() {
    let (mut it, mut game) = with_a_game_open(json!({}));
    it.act(COMMISSIONER, json!({"act": "forfeit", "number": 1, "loser": "home"}));
    assert!(matches!(it.errands.pop_front(), Some(Errand::Close { .. })));
    (game.settings.is_ai.away, game.settings.is_ai.home) = (true, true);
    let games = vec![it.play(&game)];
    it.send(Command::Report { games }).unwrap();
    assert!(it.games().is_empty() && it.league().results[&1].score.away == 9);
}

#[test]
fn a_forgotten_managers_side_goes_to_the_bot_and_the_office_to_a_manager() {
    let (mut it, _) = with_a_game_open(json!({}));
    for player in [0, COMMISSIONER] {
        it.send(Command::Forget { player: PlayerId(player.into()) }).unwrap();
    }
    assert!(matches!(it.errands.pop_front(), Some(Errand::HandToBot { .. })));
    assert_eq!(it.league().members(), [PlayerId(1); 2]);
    it.send(Command::Forget { player: PlayerId(1) }).unwrap();
    assert!(it.league().is_deleted && matches!(it.errands.pop_back(), Some(Errand::Erase)));
}

#[test]
fn bots_play_on_to_a_chosen_game_and_by_the_standing_orders() {
    let mut it = Harness::new(4, json!({"weeks": 3, "rules": {"usage": false}}), 1);
    it.join(0);
    let pitchers = Vec::from_iter(
        it.roster(0).into_iter().filter(|&id| it.kit().player(id).is_pitcher()).take(9),
    );
    let benched = it.roster(0)[0];
    it.act(0, json!({"act": "set_orders", "orders": {"rotation": pitchers[5..], "not_to_use": [benched]}}));
    it.start().act(COMMISSIONER, json!({"act": "advance", "before": 13})).settle();
    assert!(it.games().iter().map(|row| row.number).eq(1..13));

    let own = Vec::from_iter(it.games().into_iter().filter_map(|row| {
        Side::BOTH
            .into_iter()
            .find(|&side| row.teams[side] == 0)
            .map(|side| row.lines[side].clone())
    }));
    assert!(
        own.iter().map(|lines| lines.pitching[0].0).eq(pitchers[5..]
            .iter()
            .copied()
            .cycle()
            .take(6))
    );
    assert!(own.iter().all(|lines| lines.players().all(|id| id != benched)));
}

#[test]
fn terms_that_cannot_work_are_refused_with_their_cause() {
    for (teams, terms, reason) in [
        (1, json!({}), "term_out_of_range"),
        (3, json!({"playoffs": [5, 7]}), "too_many_playoff_teams"),
        (4, json!({"playoffs": [4]}), "unfit_series_length"),
        (4, json!({"weeks": 0, "playoffs": []}), "term_out_of_range"),
        (32, json!({"weeks": 60, "games_per_series": 3}), "season_too_long"),
        (20, json!({"draft": {"season": 1927, "rounds": 32}}), "too_few_to_draft"),
        (4, json!({"draft": {"season": 1927, "rounds": 9}}), "term_out_of_range"),
    ] {
        assert_eq!(
            Harness::try_new(teams, terms, 1).err().unwrap().reason.as_deref(),
            Some(reason)
        );
    }
}
