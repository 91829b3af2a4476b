//! A league with no server: its errands are done here, and every game is held to the rules.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::*;
use crate::games::baseball::cards::{Season, make_season};
use crate::games::baseball::import::lahman::{Source, read_season};
use crate::games::baseball::league::rules::jobs::Needs;
use crate::games::baseball::league::rules::set_up::Squad;
use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::scorebook::BoxScore;
use crate::games::baseball::rules::setup::Ruleset;
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::Side;
use crate::rules::{
    Dice, Game, Input, Person, PlayerId, Refusal, Seat, Seed, Status, StepContext, Table, pack,
};

/// Team `n`'s manager is player `n`.
pub const COMMISSIONER: u8 = 100;

static SEASONS: LazyLock<[Season; 2]> = LazyLock::new(|| {
    [1998, 1927].map(|year| make_season(&read_season(&Source::Bundled, year).unwrap()))
});

pub struct Harness {
    pub table: Table<League>,
    pub now_ms: u64,
    pub rows: BTreeMap<u32, Row>,
    pub errands: VecDeque<Errand>,
    pub children: Vec<Child>,
    /// By serial.
    pub box_scores: BTreeMap<u32, BoxScore>,
    pub dice: Dice,
    /// Counted here, from the box scores: the team games that each pitcher must yet sit.
    rest_owed: BTreeMap<BallplayerId, u8>,
}

fn person(number: u8) -> Person {
    Person { player_id: PlayerId(number.into()), pseudo: format!("Player {number}") }
}

impl Harness {
    /// The teams of 1998, and then of 1927; or drafted ones, from 1927.
    pub fn new(teams: usize, terms: Value, seed: u64) -> Self {
        Self::try_new(teams, terms, seed).unwrap()
    }

    pub fn try_new(teams: usize, mut terms: Value, seed: u64) -> Result<Self, Refusal> {
        terms["name"] = json!("The league");
        let terms =
            Terms::usual(Ruleset::Pd).with(&serde_json::from_value(terms).unwrap(), teams)?;
        let id = |season: &Season, player: usize| {
            BallplayerId(i64::from(season.year) * 10_000 + player as i64)
        };
        let seasons = &SEASONS[usize::from(terms.draft.is_some())..];
        let players = seasons.iter().flat_map(|season| {
            season
                .players
                .iter()
                .enumerate()
                .map(move |(at, it)| (id(season, at), it.clone(), None))
        });
        let mut taken = BTreeSet::new();
        let mut rosters = seasons
            .iter()
            .flat_map(|season| season.clubs.iter().map(move |club| (season, club)))
            .filter(|_| terms.draft.is_none())
            .map(|(season, club)| {
                let members = club
                    .roster()
                    .into_iter()
                    .chain(club.reserves())
                    .map(|member| id(season, club.members[member].player));
                Vec::from_iter(members.filter(|&id| taken.insert(id)).take(38))
            });
        let clubs = (0..teams).map(|team| Club {
            name: format!("Team {team}"),
            division: (teams > 5).then(|| (team % 3).to_string()),
            ..Club::default()
        });
        let kit =
            LeagueKit::new(clubs.collect(), players.collect(), Ruleset::Pd, Charts::bundled());
        let teams = (0..teams)
            .map(|team| Team::new(rosters.next().unwrap_or_default(), team.to_string()))
            .collect();
        let options = Options { terms: terms.clone(), commissioner: person(COMMISSIONER), teams };
        League::check_set_up(&kit, &options)?;
        Ok(Self {
            table: Table::open(Arc::new(kit), &options, Seed::from_number(seed)),
            now_ms: 0,
            rows: BTreeMap::new(),
            errands: VecDeque::new(),
            children: Vec::new(),
            box_scores: BTreeMap::new(),
            dice: Dice::from_number(seed + 1),
            rest_owed: BTreeMap::new(),
        })
    }

    pub fn league(&self) -> &League {
        &self.table.game
    }

    pub fn kit(&self) -> &LeagueKit {
        &self.table.kit
    }

    pub fn roster(&self, team: u8) -> Vec<BallplayerId> {
        self.league().team(team).roster.clone()
    }

    /// The state goes through storage after each step, and a refusal must leave it as it was.
    pub fn apply(&mut self, input: Input<Command>) -> Result<(), Refusal> {
        let input = serde_json::from_str(&serde_json::to_string(&input).unwrap()).unwrap();
        let before = self.table.save().unwrap();
        let applied =
            self.table.apply(&input, StepContext { now_ms: self.now_ms, ..StepContext::default() });
        let after = self.table.save().unwrap();
        let effects = applied
            .inspect_err(|why| assert!(before == after, "{why}, and it changed the league"))?;
        self.table = Table::load(self.table.kit.clone(), self.table.dice.seed(), &after).unwrap();
        self.rows.extend(
            effects
                .plays
                .iter()
                .map(|(number, row)| (*number, crate::rules::unpack(&pack(row).unwrap()).unwrap())),
        );
        self.errands.extend(
            effects
                .errands
                .iter()
                .map(|errand| serde_json::from_str::<Errand>(&errand.body).unwrap()),
        );
        self.children.extend(
            effects.children.iter().map(|child| serde_json::from_str(child.options.get()).unwrap()),
        );
        let everyone = Vec::from_iter(self.league().teams.iter().flat_map(|team| &team.roster));
        assert_eq!(
            BTreeSet::from_iter(&everyone).len(),
            everyone.len(),
            "somebody is on two teams"
        );
        Ok(())
    }

    pub fn send(&mut self, command: Command) -> Result<(), Refusal> {
        self.apply(Input::Command { seat: Seat::SERVER, command })
    }

    pub fn join(&mut self, team: u8) {
        self.send(Command::Join { by: person(team), invite_hash: team.to_string() }).unwrap();
    }

    pub fn try_act(&mut self, by: u8, act: Value) -> Result<(), Refusal> {
        let act: Act = serde_json::from_value(act).unwrap();
        let row = act
            .amends()
            .and_then(|number| self.games().into_iter().find(|row| row.number == number))
            .map(Box::new);
        self.send(Command::Act { by: person(by), act, invite_hash: Some("new".into()), row })
    }

    #[track_caller]
    pub fn act(&mut self, by: u8, act: Value) -> &mut Self {
        self.try_act(by, act).unwrap();
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, by: u8, act: Value, reason: &str) {
        assert_eq!(self.try_act(by, act).unwrap_err().reason.as_deref(), Some(reason));
    }

    pub fn start(&mut self) -> &mut Self {
        self.act(COMMISSIONER, json!({"act": "start"})).settle()
    }

    pub fn advance(&mut self, through: &str) -> &mut Self {
        self.act(COMMISSIONER, json!({"act": "advance", "through": through})).settle()
    }

    pub fn pass_deadline(&mut self) -> &mut Self {
        self.now_ms = self.league().deadline().unwrap();
        self.apply(Input::Deadline).unwrap();
        self.settle()
    }

    /// The rows that count.
    pub fn games(&self) -> Vec<GameRow> {
        let rows = self
            .rows
            .values()
            .filter_map(|row| if let Row::Game(row) = row { Some(row.clone()) } else { None });
        rows.filter(|row| self.league().counts(row)).collect()
    }

    /// Until the bots have nothing to pick or to play. Other errands are left in the list.
    pub fn settle(&mut self) -> &mut Self {
        loop {
            if self.league().clock().is_some() {
                self.apply(Input::Timeout).unwrap();
                continue;
            }
            let next = self.errands.iter().position(|errand| matches!(errand, Errand::Play { .. }));
            let Some(Errand::Play { games }) = next.and_then(|next| self.errands.remove(next))
            else {
                return self;
            };
            let games = games.iter().map(|game| self.play(game)).collect();
            self.send(Command::Report { games }).unwrap();
        }
    }

    pub fn play(&mut self, game: &GameSetUp) -> GameReport {
        let (kit, options) = game.kit_and_options(self.kit(), "league").unwrap();
        let mut table = Table::<Baseball>::open(
            Arc::new(kit),
            &options,
            Seed::from_number(self.dice.roll(u32::MAX).into()),
        );
        let mut plays = Vec::new();
        while table.game.status() != Status::Finished {
            let input =
                table.game.bot_turn(&table.kit).map_or(Input::Timeout, |turn| Input::Command {
                    seat: turn.seat,
                    command: Baseball::think(
                        &table.kit,
                        &turn.view,
                        self.dice.roll(u32::MAX).into(),
                    ),
                });
            plays.extend(
                table
                    .apply(&input, StepContext::default())
                    .unwrap()
                    .plays
                    .into_iter()
                    .map(|(_, play)| play),
            );
        }
        let score = table.game.scorebook(&table.kit, &options, plays).box_score();
        for side in Side::BOTH {
            self.check_squad(&game.squads[side]);
            let pitchers = Vec::from_iter(
                score.teams[side].pitching.iter().map(|line| line.ballplayer_id.unwrap()),
            );
            self.check_rest(game, &game.squads[side], &pitchers);
        }
        let report = GameReport::new(
            game.number,
            game.serial,
            format!("game {}", game.serial),
            Some(&score),
        );
        self.box_scores.insert(game.serial, score);
        report
    }

    /// One who is used up or hurt is in uniform only if the side could not do without him.
    fn check_squad(&self, squad: &Squad) {
        let (league, kit) = (self.league(), self.kit());
        assert!(
            squad.players.len() <= 26
                && squad.players.iter().all(|id| league.team(squad.team).roster.contains(id))
        );
        let (needs, games) =
            (Needs { pitchers: 1, ..league.terms.needs() }, league.games_of(squad.team));
        for &id in &squad.players {
            if league.is_past(110, kit.player(id), games) || league.condition(id).injured_for > 0 {
                let others =
                    Vec::from_iter(squad.players.iter().copied().filter(|&other| other != id));
                let is_needed = needs.lacking_at_the_least(&kit.jobs(&others))
                    > needs.lacking_at_the_least(&kit.jobs(&squad.players));
                let is_the_one_rested = !others.iter().any(|&other| {
                    kit.player(other).is_pitcher() && !squad.unrested.contains(&other)
                });
                assert!(is_needed || is_the_one_rested, "{} should sit", kit.name(id));
            }
        }
    }

    /// In the regular season, where every day off is a game.
    fn check_rest(&mut self, game: &GameSetUp, squad: &Squad, pitchers: &[BallplayerId]) {
        let is_rested = |id: &BallplayerId| {
            self.kit().player(*id).is_pitcher() && self.league().condition(*id).rest.is_rested()
        };
        let has_rested = self.roster(squad.team).iter().any(is_rested);
        assert!(is_rested(&pitchers[0]) || !has_rested, "an unrested pitcher started");
        if self.league().is_regular(game.number) && has_rested {
            assert_eq!(self.rest_owed.get(&pitchers[0]).copied().unwrap_or(0), 0);
        }
        for id in self.roster(squad.team) {
            self.rest_owed.entry(id).and_modify(|owed| *owed = owed.saturating_sub(1));
        }
        self.rest_owed.insert(pitchers[0], 3);
    }
}
