//! What the commissioner chooses before the start.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::jobs::Needs;
use super::reasons::LeagueReason::{self, *};
use crate::games::baseball::rules::pace::Speed;
use crate::games::baseball::rules::rest::RestRules;
use crate::games::baseball::rules::setup::{Assistance, Ruleset, Settings};
use crate::games::baseball::rules::terms::BySide;
use crate::games::baseball::rules::{LONGEST_NAME, check_name};
use crate::rules::Language;

const SECONDS_A_DAY: f64 = 86_400.0;
/// Thirty-two teams of 162 games.
const MOST_GAMES: usize = 2592;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename = "LeagueTerms")]
pub struct Terms {
    pub name: String,
    pub ruleset: Ruleset,
    pub auto_mode: bool,
    pub designated_hitter: bool,
    pub assistance: Assistance,
    pub weeks: u16,
    pub games_per_series: u16,
    /// The length of each round's series.
    pub playoffs: Vec<u16>,
    pub draft: Option<DraftTerms>,
    /// With none, a week lasts until its games are played.
    pub week_seconds: Option<f64>,
    /// That of its news.
    pub language: Language,
    pub rules: LeagueRules,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftTerms {
    pub season: u16,
    pub rounds: u16,
    pub pick_seconds: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct DraftRequest {
    season: u16,
    rounds: Option<u16>,
    pick_seconds: Option<f64>,
}

impl DraftRequest {
    fn over(self, before: Option<DraftTerms>) -> DraftTerms {
        DraftTerms {
            season: self.season,
            rounds: self.rounds.or(before.map(|it| it.rounds)).unwrap_or(32),
            pick_seconds: self.pick_seconds.or(before.map(|it| it.pick_seconds)).unwrap_or(120.0),
        }
    }
}

/// The rules with their defaults, and a request that changes some of them.
macro_rules! league_rules {
    ($($(#[$doc:meta])* $rule:ident: $type:ty = $usual:expr,)*) => {
        #[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(default)]
        pub struct LeagueRules {
            $($(#[$doc])* pub $rule: $type,)*
        }

        impl Default for LeagueRules {
            fn default() -> Self {
                Self { $($rule: $usual,)* }
            }
        }

        #[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
        #[serde(deny_unknown_fields)]
        pub struct RulesRequest {
            $($(#[$doc])* $rule: Option<$type>,)*
        }

        impl RulesRequest {
            fn over(self, before: LeagueRules) -> LeagueRules {
                LeagueRules { $($rule: self.$rule.unwrap_or(before.$rule),)* }
            }
        }
    };
}

league_rules! {
    innings: u8 = 9,
    extra_inning_runner: bool = false,
    active_players: u8 = 26,
    reserves: u8 = 14,
    /// The games that a starter sits.
    starter_rest: u8 = RestRules::USUAL.after_a_start,
    relief_games_in_a_row: u8 = RestRules::USUAL.most_in_a_row,
    /// Whether a player's use is limited.
    usage: bool = true,
    /// Of his real use, scaled to the schedule.
    usage_percent: u16 = 110,
    usage_warning_percent: u16 = 90,
    injuries: bool = false,
    /// In games.
    longest_injury: u8 = 24,
    /// Trades and signings end when this much of the weeks is gone.
    trade_deadline_percent: u16 = 75,
}

/// What is left out stays as it is. A `week_seconds` of 0 takes the deadline away.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TermsRequest {
    pub name: Option<String>,
    pub auto_mode: Option<bool>,
    pub designated_hitter: Option<bool>,
    pub assistance: Option<Assistance>,
    pub weeks: Option<u16>,
    pub games_per_series: Option<u16>,
    pub playoffs: Option<Vec<u16>>,
    pub draft: Option<DraftRequest>,
    pub week_seconds: Option<f64>,
    pub language: Option<Language>,
    pub rules: Option<RulesRequest>,
}

impl Terms {
    pub fn usual(ruleset: Ruleset) -> Self {
        Self {
            name: String::new(),
            ruleset,
            auto_mode: ruleset == Ruleset::Pd,
            designated_hitter: true,
            assistance: Assistance::Odds,
            weeks: 18,
            games_per_series: 4,
            playoffs: vec![7],
            draft: None,
            week_seconds: None,
            language: Language::En,
            rules: LeagueRules::default(),
        }
    }

    /// These terms with those changes, if a league of so many teams can be played on them.
    pub fn with(&self, asked: &TermsRequest, teams: usize) -> Result<Self, LeagueReason> {
        let name = check_name(asked.name.as_ref().unwrap_or(&self.name));
        let terms = Self {
            name: name.map_err(|_| UnfitLeagueName { most: LONGEST_NAME })?,
            ruleset: self.ruleset,
            auto_mode: asked.auto_mode.unwrap_or(self.auto_mode),
            designated_hitter: asked.designated_hitter.unwrap_or(self.designated_hitter),
            assistance: asked.assistance.unwrap_or(self.assistance),
            weeks: asked.weeks.unwrap_or(self.weeks),
            games_per_series: asked.games_per_series.unwrap_or(self.games_per_series),
            playoffs: asked.playoffs.as_ref().unwrap_or(&self.playoffs).clone(),
            draft: asked.draft.map(|draft| draft.over(self.draft)).or(self.draft),
            week_seconds: asked
                .week_seconds
                .or(self.week_seconds)
                .filter(|&seconds| seconds != 0.0),
            language: asked.language.unwrap_or(self.language),
            rules: asked.rules.map_or(self.rules, |rules| rules.over(self.rules)),
        };
        terms.check(teams).map(|()| terms)
    }

    fn check(&self, teams: usize) -> Result<(), LeagueReason> {
        let (rules, fewest_weeks) = (&self.rules, f64::from(self.playoffs.is_empty()));
        let mut numbers = vec![
            ("teams", teams as f64, 2.0, 32.0),
            ("weeks", self.weeks.into(), fewest_weeks, 200.0),
            ("games_per_series", self.games_per_series.into(), 1.0, 20.0),
            ("innings", rules.innings.into(), 1.0, 18.0),
            ("active_players", rules.active_players.into(), 10.0, 40.0),
            ("reserves", rules.reserves.into(), 0.0, 30.0),
            ("starter_rest", rules.starter_rest.into(), 0.0, 6.0),
            ("relief_games_in_a_row", rules.relief_games_in_a_row.into(), 1.0, 10.0),
            ("usage_percent", rules.usage_percent.into(), 50.0, 1000.0),
            ("usage_warning_percent", rules.usage_warning_percent.into(), 0.0, 1000.0),
            ("longest_injury", rules.longest_injury.into(), 1.0, 200.0),
            ("trade_deadline_percent", rules.trade_deadline_percent.into(), 0.0, 100.0),
        ];
        numbers.extend(self.week_seconds.map(|it| ("week_seconds", it, 1.0, 90.0 * SECONDS_A_DAY)));
        if let Some(draft) = self.draft {
            let fewest = self.batters() + 1;
            numbers.push((
                "rounds",
                draft.rounds.into(),
                fewest as f64,
                self.most_players() as f64,
            ));
            numbers.push(("pick_seconds", draft.pick_seconds, 0.1, SECONDS_A_DAY));
        }
        if let Some(&(field, _, least, most)) =
            numbers.iter().find(|(_, value, least, most)| !(least..=most).contains(&value))
        {
            return Err(TermOutOfRange { field: field.into(), least, most });
        }
        let games = teams / 2 * usize::from(self.weeks) * usize::from(self.games_per_series);
        if games > MOST_GAMES || self.weeks * self.games_per_series > 200 {
            return Err(SeasonTooLong { most: MOST_GAMES, most_a_team: 200 });
        }
        if self.playoffs.len() > teams.ilog2() as usize {
            let needed = 2_u32.saturating_pow(self.playoffs.len() as u32);
            return Err(TooManyPlayoffTeams { rounds: self.playoffs.len(), needed, teams });
        }
        if self.playoffs.iter().any(|&length| length % 2 == 0 || length > 9) {
            return Err(UnfitSeriesLength);
        }
        match self.auto_mode && self.ruleset == Ruleset::Sba {
            true => Err(NoBotsOnPaper),
            false => Ok(()),
        }
    }

    pub fn has_bots(&self) -> bool {
        self.ruleset == Ruleset::Pd
    }

    pub fn most_players(&self) -> usize {
        usize::from(self.rules.active_players) + usize::from(self.rules.reserves)
    }

    /// Those in a lineup who are not its pitcher.
    pub(super) fn batters(&self) -> usize {
        8 + usize::from(self.designated_hitter)
    }

    /// Of a legal roster: a lineup, and a rotation with a man to spare if there is room for them.
    pub(super) fn needs(&self) -> Needs {
        let places = self.draft.map_or(self.rules.active_players.into(), |draft| {
            draft.rounds.min(self.rules.active_players.into())
        });
        let pitchers = (usize::from(places) - self.batters()).min(5);
        Needs { pitchers, has_dh: self.designated_hitter }
    }

    pub(super) fn rest_rules(&self) -> RestRules {
        RestRules {
            after_a_start: self.rules.starter_rest,
            most_in_a_row: self.rules.relief_games_in_a_row,
        }
    }

    pub(super) fn for_a_game(&self, is_ai: BySide<bool>) -> Settings {
        Settings {
            league_id: self.ruleset,
            auto_mode: self.auto_mode,
            is_ai,
            wait_for_managers: true,
            innings: self.rules.innings,
            designated_hitter: self.designated_hitter,
            extra_inning_runner: self.rules.extra_inning_runner,
            // The week's deadline deals with whoever keeps the other waiting.
            forfeit_minutes: 90.0 * SECONDS_A_DAY / 60.0,
            rated: false,
            assistance: self.assistance,
            speed: Speed::Normal,
            ..Settings::default()
        }
    }
}
