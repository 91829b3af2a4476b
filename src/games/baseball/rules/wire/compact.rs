//! The two events that make up most of a game, as lists of values. A snapshot names their columns.

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::{Awaiting, Event, GameState, PlayResolved};

/// Each part of the event gives some columns, whose names start with its place in the full event.
macro_rules! row {
    ($row:ident($event:ident: $whole:ty) { $($part:expr => $place:literal [$($column:ident),*];)* }) => {
        struct $row<'a>(&'a $whole);

        impl $row<'_> {
            const COLUMNS: Columns = &[$($(concat!($place, stringify!($column)),)*)*];
        }

        impl Serialize for $row<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let ($event, mut cells) = (self.0, serializer.serialize_seq(None)?);
                $($(cells.serialize_element(&$part.$column)?;)*)*
                cells.end()
            }
        }
    };
}

row! {
    AwaitingRow(awaiting: Awaiting) {
        awaiting => "" [
            side, decision, play_number, options, proposal, taken_back, ball_in_play, forfeit_at_ms
        ];
        awaiting.countdown => "" [remaining_ms, deadline_ms, clock_held];
    }
}

row! {
    PlayRow(resolved: PlayResolved) {
        resolved.play => "" [
            play_number, inning, half, outs_before, outs_recorded, runs_scored, is_plate_appearance,
            batting_order, batter_id, pitcher_id, catcher_id, on_base_code, on_first_id, on_second_id,
            on_third_id, on_first_final, on_second_final, on_third_final, batter_final, outcome,
            hit_location, trajectory, action, d6_one, d6_two_total, chaos_d20, x_check_details,
            rare_play, checks, away_score, home_score, credit, rbi, runs, earned_after_all, putouts,
            error_by, stolen_from, fielders, substitutions, commentary, struck, home_win_probability,
            reported, rolls
        ];
        resolved.state => "state." [
            play_number, inning, half, outs, away_score, home_score, on_base_code, batting_order,
            batter_id, pitcher_id, catcher_id, on_first_id, on_second_id, on_third_id, infield,
            hold_runners, batters_faced, batters_left, pitcher_tired
        ];
        resolved.state.line_score.away => "state.line_score.away." [innings, hits, errors];
        resolved.state.line_score.home => "state.line_score.home." [innings, hits, errors];
    }
}

type Columns = &'static [&'static str];

#[derive(Serialize)]
struct AllColumns {
    awaiting: Columns,
    play_resolved: Columns,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Compact<'a> {
    GameState {
        #[serde(flatten)]
        snapshot: &'a GameState,
        columns: AllColumns,
    },
    Awaiting {
        cells: AwaitingRow<'a>,
    },
    PlayResolved {
        cells: PlayRow<'a>,
    },
    #[serde(untagged)]
    Other(&'a Event),
}

impl Event {
    pub fn compact(&self) -> impl Serialize {
        match self {
            Self::GameState(snapshot) => Compact::GameState {
                snapshot,
                columns: AllColumns {
                    awaiting: AwaitingRow::COLUMNS,
                    play_resolved: PlayRow::COLUMNS,
                },
            },
            Self::Awaiting(awaiting) => Compact::Awaiting { cells: AwaitingRow(awaiting) },
            Self::PlayResolved(resolved) => Compact::PlayResolved { cells: PlayRow(resolved) },
            other => Compact::Other(other),
        }
    }
}
