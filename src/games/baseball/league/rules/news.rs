//! Telling the league what has happened: in its log, and in lines of Discord's Markdown for its webhook.

use super::Step;
use super::hosting::Row;
use super::kit::LeagueKit;
use super::log::{Happening, LOG_ROWS, LogEntry};
use super::numbers::TeamNumber;
use super::set_up::Errand;
use super::state::{League, Trade};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::BySide;
use crate::rules::Language;

/// Discord takes 2,000 characters.
const LONGEST_POST: usize = 1900;
/// Bots' picks are held until there are so many, or a person is on the clock.
const PICKS_A_POST: usize = 20;

pub enum News<'a> {
    Final {
        teams: BySide<TeamNumber>,
        score: BySide<u16>,
    },
    Forfeit {
        winner: TeamNumber,
        loser: TeamNumber,
    },
    /// With no score, the game is to be played again.
    Correction {
        teams: BySide<TeamNumber>,
        was: BySide<u16>,
        score: Option<BySide<u16>>,
    },
    Pick {
        pick: usize,
        team: TeamNumber,
        id: BallplayerId,
    },
    OnTheClock {
        team: TeamNumber,
        due_ms: u64,
    },
    Trade(&'a Trade),
    TradeReversed(&'a Trade),
    Reminder {
        week: u16,
        unplayed: usize,
        due_ms: u64,
    },
    Champion(TeamNumber),
}

impl League {
    pub(super) fn log(&mut self, happening: Happening, step: &mut Step) {
        self.log_length += 1;
        let entry = LogEntry { entry: self.log_length, at_ms: step.now_ms(), happening };
        step.record_play(LOG_ROWS + self.log_length, Row::Log(entry));
    }

    pub(super) fn announce(&mut self, news: News, kit: &LeagueKit) {
        if self.has_webhook {
            self.unsent_news.push(news.in_words(kit, self.terms.language));
        }
    }

    pub(super) fn send_news(&mut self, step: &mut Step) {
        if self.is_a_bots_pick() && self.unsent_news.len() < PICKS_A_POST {
            return;
        }
        let mut posts: Vec<String> = Vec::new();
        for line in std::mem::take(&mut self.unsent_news) {
            match posts.last_mut().filter(|post| post.len() + line.len() < LONGEST_POST) {
                Some(post) => post.extend(["\n", &line]),
                None => posts.push(line.chars().take(LONGEST_POST).collect()),
            }
        }
        posts.into_iter().for_each(|text| Errand::Post { text }.ask(step));
    }
}

impl News<'_> {
    fn in_words(&self, kit: &LeagueKit, language: Language) -> String {
        let team = |team| format!("**{}**", escaped(&kit.team_name(team)));
        let players = |ids: &[BallplayerId]| match ids {
            [] => "—".into(),
            _ => Vec::from_iter(ids.iter().map(|&id| escaped(&kit.name(id)))).join(", "),
        };
        let swap = |trade: &Trade| {
            format!(
                "{} → {} · {} → {}",
                players(&trade.gives),
                team(trade.to),
                players(&trade.gets),
                team(trade.from)
            )
        };
        // Each reader sees it in their own time zone.
        let when = |ms: u64| format!("<t:{}:R>", ms / 1000);
        let either = |english: String, french: String| {
            if language == Language::Fr { french } else { english }
        };
        let line = |teams: BySide<TeamNumber>, score: BySide<u16>| {
            format!("{} {}, {} {}", team(teams.away), score.away, team(teams.home), score.home)
        };
        match *self {
            Self::Final { teams, score } => {
                let line = line(teams, score);
                either(format!("Final: {line}"), format!("Score final : {line}"))
            }
            Self::Forfeit { winner, loser } => {
                let (winner, loser) = (team(winner), team(loser));
                either(
                    format!("Forfeit: {winner} over {loser}"),
                    format!("Forfait : {winner} l’emporte sur {loser}"),
                )
            }
            Self::Correction { teams, was, score: Some(score) } => {
                let (line, was) = (line(teams, score), format!("{}–{}", was.away, was.home));
                either(
                    format!("Corrected from {was}: {line}"),
                    format!("Correction du {was} : {line}"),
                )
            }
            Self::Correction { teams, was, score: None } => {
                let line = line(teams, was);
                either(format!("Voided: {line}"), format!("Résultat annulé : {line}"))
            }
            Self::Pick { pick, team: by, id } => {
                let (by, player) = (team(by), players(&[id]));
                either(
                    format!("Pick {pick}: {by}, {player}"),
                    format!("Choix {pick} : {by}, {player}"),
                )
            }
            Self::OnTheClock { team: whose, due_ms } => {
                let (whose, due) = (team(whose), when(due_ms));
                either(
                    format!("On the clock: {whose}. The pick is due {due}."),
                    format!("À {whose} de choisir. Le délai expire {due}."),
                )
            }
            Self::Trade(trade) => {
                either(format!("Trade: {}", swap(trade)), format!("Échange : {}", swap(trade)))
            }
            Self::TradeReversed(trade) => either(
                format!("Trade reversed: {}", swap(trade)),
                format!("Échange annulé : {}", swap(trade)),
            ),
            Self::Reminder { week, unplayed, due_ms } => {
                let due = when(due_ms);
                either(
                    format!("Week {week} ends {due}. Games to play: {unplayed}."),
                    format!("La semaine {week} se termine {due}. Matchs à jouer : {unplayed}."),
                )
            }
            Self::Champion(winner) => either(
                format!("Champions: {}", team(winner)),
                format!("Champions : {}", team(winner)),
            ),
        }
    }
}

/// Somebody's text, which makes no link, mention or heading.
fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|c| "\\*_~`|<>[]()#@:".contains(c).then_some('\\').into_iter().chain([c]))
        .collect()
}
