//! A box score as one table: a row for each batter, and then for each pitcher.

use crate::games::baseball::rules::scorebook::{Batting, BoxScore, Pitching};
use crate::games::baseball::rules::team::BallplayerId;
use crate::games::baseball::rules::terms::Side;
use crate::http::export::{csv, text};

const LABELS: [&str; 8] =
    ["side", "season", "team", "line", "ballplayer_id", "name", "positions", "decision"];

pub fn table(score: &BoxScore) -> Vec<u8> {
    let mut columns = Vec::new();
    for (name, _) in [Batting::default().by_name(), Pitching::default().by_name()].concat() {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
    let mut rows = vec![LABELS.iter().chain(&columns).map(ToString::to_string).collect()];
    for side in Side::BOTH {
        let team = &score.teams[side];
        let mut add = |line: &str,
                       id: Option<BallplayerId>,
                       name: &str,
                       rest: [String; 2],
                       figures: Vec<(&str, u16)>| {
            let of_team = [side.to_string(), or_blank(team.season), text(&team.name), line.into()];
            let labels =
                of_team.into_iter().chain([or_blank(id.map(|id| id.0)), text(name)]).chain(rest);
            let figure = |column| {
                or_blank(figures.iter().find(|(name, _)| name == column).map(|(_, count)| count))
            };
            rows.push(labels.chain(columns.iter().map(figure)).collect());
        };
        for line in &team.batting {
            let positions = Vec::from_iter(line.positions.iter().map(|at| at.spelling())).join(" ");
            add(
                "batting",
                line.ballplayer_id,
                &line.name,
                [positions, String::new()],
                line.batting.by_name(),
            );
        }
        for line in &team.pitching {
            add(
                "pitching",
                line.ballplayer_id,
                &line.name,
                ["P".into(), or_blank(line.decision)],
                line.pitching.by_name(),
            );
        }
    }
    csv(rows)
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
