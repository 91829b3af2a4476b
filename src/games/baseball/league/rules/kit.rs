//! What is fixed when a league is made: its teams' names and parks, and every player's card.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::jobs::Jobs;
use super::numbers::TeamNumber;
use super::reasons::LeagueReason;
use crate::games::baseball::cards::{Chances, Profile};
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::runs_of;
use crate::games::baseball::rules::setup::Ruleset;
use crate::games::baseball::rules::team::{Ballpark, Ballplayer, BallplayerId, Hand, Role};
use crate::games::baseball::rules::terms::{Outcome, Position};

/// A pitcher who batted this often is a hitter too.
const A_HITTERS_TURNS: u16 = 300;
/// The use that is assumed of one who has no real line.
const USUAL_TURNS: u16 = 400;
/// One who really had fewer games at a position, and more at another, only filled in there.
const GAMES_TO_KNOW_A_POSITION: u8 = 5;
/// What filling in costs, in runs for 1,000 turns.
const FILLING_IN: f64 = -100.0;
/// This share of the players are no better than one who could be had for nothing.
const REPLACEABLE: f64 = 0.3;

#[derive(Serialize, Deserialize)]
pub struct LeagueKit {
    pub clubs: Vec<Club>,
    /// By id.
    pub(super) players: Vec<PoolPlayer>,
    #[serde(deserialize_with = "Charts::shared")]
    pub(super) charts: Arc<Charts>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Club {
    pub name: String,
    pub division: Option<String>,
    pub team_id: Option<i64>,
    pub code: Option<String>,
    pub season: Option<u16>,
    pub park: Ballpark,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PoolPlayer {
    pub id: BallplayerId,
    pub profile: Profile,
    /// Where he batted in his team's usual lineup.
    pub usual_place: Option<u8>,
    /// His card's part in 1,000 turns, in runs, against a left-hander and a right-hander.
    bat: [i16; 2],
    /// Runs over a season, beyond those of a replaceable player.
    pub worth: u16,
    #[serde(skip)]
    with_cards: OnceLock<Arc<Ballplayer>>,
}

impl LeagueKit {
    /// Each player comes once, with his usual place in the batting order.
    pub fn new(
        clubs: Vec<Club>,
        players: Vec<(BallplayerId, Profile, Option<u8>)>,
        ruleset: Ruleset,
        charts: Arc<Charts>,
    ) -> Self {
        let mut players =
            Vec::from_iter(players.into_iter().map(|(id, mut profile, usual_place)| {
                if ruleset == Ruleset::Sba && profile.is_real() {
                    profile.ratings.make_average();
                }
                let bat =
                    profile.cards()[0].map_or([-100; 2], |card| [card.left, card.right].map(runs));
                PoolPlayer { id, profile, usual_place, bat, worth: 0, with_cards: OnceLock::new() }
            }));
        players.sort_by_key(|player| player.id);
        let replaceable = |rate: fn(&PoolPlayer) -> Option<f64>| {
            let mut rates = Vec::from_iter(players.iter().filter_map(rate));
            rates.sort_by(f64::total_cmp);
            rates.get((rates.len() as f64 * REPLACEABLE) as usize).copied().unwrap_or_default()
        };
        let (batting, pitching) =
            (replaceable(PoolPlayer::batting_rate), replaceable(PoolPlayer::pitching_rate));
        for player in &mut players {
            let (turns, faced) = player
                .profile
                .real
                .map_or((USUAL_TURNS, USUAL_TURNS), |real| (real.pa, real.batters_faced));
            let over = |rate: Option<f64>, least: f64, use_: u16| {
                rate.map_or(0.0, |rate| (rate - least).max(0.0) * f64::from(use_) / 1000.0)
            };
            let runs = over(player.batting_rate(), batting, turns)
                + over(player.pitching_rate(), pitching, faced);
            player.worth = runs.round() as u16;
        }
        Self { clubs, players, charts }
    }

    pub(super) fn find(&self, id: BallplayerId) -> Result<&PoolPlayer, LeagueReason> {
        let place = self.players.binary_search_by_key(&id, |player| player.id);
        place.map(|place| &self.players[place]).map_err(|_| LeagueReason::NotInLeague)
    }

    /// # Panics
    /// If the id came from outside and has not been through [`find`](Self::find).
    pub(super) fn player(&self, id: BallplayerId) -> &PoolPlayer {
        self.find(id).expect("an id in the league names a player")
    }

    pub(super) fn name(&self, id: BallplayerId) -> String {
        self.player(id).profile.name.clone()
    }

    pub(super) fn team_name(&self, team: TeamNumber) -> String {
        self.clubs[usize::from(team)].name.clone()
    }

    pub(super) fn jobs(&self, players: &[BallplayerId]) -> Vec<Jobs> {
        players.iter().map(|&id| self.player(id).jobs()).collect()
    }
}

impl PoolPlayer {
    pub fn is_pitcher(&self) -> bool {
        self.profile.ratings.pitching.is_some()
    }

    pub fn is_starter(&self) -> bool {
        self.profile.ratings.pitching.is_some_and(|his| his.role == Role::Starter)
    }

    pub fn is_hitter(&self) -> bool {
        !self.is_pitcher() || self.profile.real.is_some_and(|real| real.pa >= A_HITTERS_TURNS)
    }

    /// A two-way player is counted as a pitcher.
    pub fn jobs(&self) -> Jobs {
        match self.is_pitcher() {
            true => Jobs::PITCHING,
            false => Jobs::of_hitter(self.rated_positions().filter(|&at| self.knows(at))),
        }
    }

    fn rated_positions(&self) -> impl Iterator<Item = Position> {
        self.profile.ratings.fielding.keys().copied()
    }

    fn games_at(&self, position: Position) -> u8 {
        self.profile
            .real
            .and_then(|real| real.games_at.get(position as usize).copied())
            .unwrap_or(0)
    }

    /// The one that he really played most comes first.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = Vec::from_iter(self.rated_positions());
        positions.sort_by_key(|&at| Reverse(self.games_at(at)));
        positions
    }

    fn knows(&self, position: Position) -> bool {
        let games = self.games_at(position);
        games >= GAMES_TO_KNOW_A_POSITION
            || self.rated_positions().all(|at| self.games_at(at) <= games)
    }

    pub fn is_catcher(&self) -> bool {
        self.jobs().overlaps(Jobs::CATCHING)
    }

    /// Runs in 1,000 turns.
    pub fn bat_against(&self, pitcher: Hand) -> f64 {
        self.bat[usize::from(pitcher == Hand::Right)].into()
    }

    /// The runs that he saves there while he has 1,000 turns. None if he does not play there.
    pub fn glove_at(&self, position: Position) -> Option<f64> {
        let range = self.profile.ratings.fielding.get(&position)?.range.get();
        let filling_in = if self.knows(position) { 0.0 } else { FILLING_IN };
        Some(filling_in + 2.5 * f64::from(3 - range) * f64::from(position.x_chances()))
    }

    /// With his glove, and more where few can play.
    fn batting_rate(&self) -> Option<f64> {
        let in_the_field = Position::FIELD[1..].iter().filter_map(|&at| {
            let scarcity =
                if matches!(at, Position::Catcher | Position::Shortstop) { 12.0 } else { 0.0 };
            Some(self.glove_at(at)? + scarcity)
        });
        let bat = 0.3 * self.bat_against(Hand::Left) + 0.7 * self.bat_against(Hand::Right);
        self.is_hitter().then(|| bat + in_the_field.fold(-15.0, f64::max))
    }

    fn pitching_rate(&self) -> Option<f64> {
        let allowed = |card: Chances| f64::from(runs(card));
        let card = self.profile.cards()[1].filter(|_| self.is_pitcher())?;
        Some(-f64::midpoint(allowed(card.left), allowed(card.right)))
    }

    pub fn with_cards(&self) -> Arc<Ballplayer> {
        self.with_cards
            .get_or_init(|| Arc::new(self.profile.clone().into_ballplayer(self.id)))
            .clone()
    }
}

/// In 1,000 turns, of which half are read on this card.
fn runs(card: Chances) -> i16 {
    let results =
        card.outcomes().chain(card.x_checks().map(|(_, twentieths)| (Outcome::XCheck, twentieths)));
    let sum: f64 =
        results.map(|(outcome, twentieths)| runs_of(outcome) * f64::from(twentieths)).sum();
    (1000.0 * sum / 20.0 / 216.0).round() as i16
}
