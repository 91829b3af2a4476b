//! A player's lines in the box score, and what one play adds to each.

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::baseball::rules::team::{BallplayerId, LineupId};
use crate::games::baseball::rules::terms::{Outcome, Position, spelled};
use crate::games::baseball::rules::wire::{Credit, Play};

/// Declares a line of counts, which can be a row of a table too.
macro_rules! figures {
    ($wire_name:literal, $name:ident { $($(#[$doc:meta])* $field:ident,)+ }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename = $wire_name)]
        pub struct $name {
            $($(#[$doc])* pub $field: u16,)+
        }

        impl $name {
            /// From counts in the order of its fields. Those that are missing are 0.
            pub fn from_counts(counts: &[u16]) -> Self {
                let mut counts = counts.iter().copied();
                Self { $($field: counts.next().unwrap_or_default(),)+ }
            }

            pub fn by_name(&self) -> Vec<(&'static str, u16)> {
                vec![$((stringify!($field), self.$field)),+]
            }
        }
    };
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BatterLine {
    pub lineup_id: LineupId,
    pub ballplayer_id: Option<BallplayerId>,
    pub name: String,
    /// 0 to 8.
    pub batting_order: u8,
    pub started: bool,
    /// In the order in which he took them.
    pub positions: Vec<Position>,
    #[serde(flatten)]
    pub batting: Batting,
}

figures!(
    "BattingFigures",
    Batting {
        pa,
        ab,
        r,
        h,
        double,
        triple,
        hr,
        rbi,
        /// With the intentional ones.
        bb,
        ibb,
        hbp,
        so,
        sf,
        sh,
        gidp,
        sb,
        cs,
    }
);

impl Batting {
    /// Adds what was done in a play by those for whom `is_his` holds.
    pub(super) fn add(&mut self, play: &Play, is_his: impl Fn(LineupId) -> bool) {
        if let Some(credit) = play.credit.filter(|_| is_his(play.batter_id)) {
            self.add_turn(credit, play.putouts.len());
            self.rbi += u16::from(play.rbi);
        }
        self.r += count(play.runs.iter().filter(|run| is_his(run.runner_id)));
        for runner in play.runners().filter(|runner| is_his(runner.id)) {
            self.sb += u16::from(play.stolen_from.contains(runner.from));
        }
        self.cs += u16::from(play.caught_stealing().is_some_and(|out| is_his(out.runner_id)));
    }

    fn add_turn(&mut self, credit: Credit, outs: usize) {
        use Credit::*;
        let once_if = |credits: &[Credit]| u16::from(credits.contains(&credit));
        let not_at_bats =
            [Walk, IntentionalWalk, HitByPitch, Interference, SacrificeBunt, SacrificeFly];
        self.pa += 1;
        self.ab += 1 - once_if(&not_at_bats);
        self.h += u16::from(credit.is_hit());
        self.double += once_if(&[Double]);
        self.triple += once_if(&[Triple]);
        self.hr += once_if(&[HomeRun]);
        self.bb += once_if(&[Walk, IntentionalWalk]);
        self.ibb += once_if(&[IntentionalWalk]);
        self.hbp += once_if(&[HitByPitch]);
        self.so += once_if(&[Strikeout]);
        self.sf += once_if(&[SacrificeFly]);
        self.sh += once_if(&[SacrificeBunt]);
        // A triple play is not counted as one.
        self.gidp += once_if(&[GroundedIntoDoublePlay]) * u16::from(outs == 2);
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PitcherLine {
    pub lineup_id: LineupId,
    pub ballplayer_id: Option<BallplayerId>,
    pub name: String,
    pub decision: Option<PitchingDecision>,
    #[serde(flatten)]
    pub pitching: Pitching,
}

spelled! {
    "a decision", PitchingDecision {
        Win = "win",
        Loss = "loss",
        Save = "save",
    }
}

figures!(
    "PitchingFigures",
    Pitching {
        /// Thirds of an inning.
        outs,
        batters_faced,
        h,
        r,
        er,
        hr,
        bb,
        ibb,
        hbp,
        so,
        wp,
        bk,
        /// The men on base when he relieved in the middle of an inning.
        inherited,
        /// The runs that scored off him and were charged to an earlier pitcher.
        inherited_scored,
        /// He came in to a save situation, got an out, and left with the lead.
        holds,
        /// He came in to one, and the lead was lost while he pitched.
        blown_saves,
    }
);

impl Pitching {
    /// `before` is the previous play of the same half-inning.
    pub(super) fn add(&mut self, pitcher: LineupId, play: &Play, before: Option<&Play>) {
        let charged = || play.runs.iter().filter(|run| run.pitcher_id == pitcher);
        self.r += count(charged());
        self.er += count(charged().filter(|run| run.earned));
        if play.pitcher_id != pitcher {
            return;
        }
        let mut allowed = Batting::default();
        allowed.add(play, |_| true);
        self.outs += u16::from(play.outs_recorded);
        self.batters_faced += allowed.pa;
        self.h += allowed.h;
        self.hr += allowed.hr;
        self.bb += allowed.bb;
        self.ibb += allowed.ibb;
        self.hbp += allowed.hbp;
        self.so += allowed.so;
        self.wp += u16::from(play.is_wild_pitch());
        self.bk += u16::from(play.outcome == Outcome::Balk);
        self.inherited_scored += allowed.r - count(charged());
        if before.is_some_and(|before| before.pitcher_id != pitcher) {
            self.inherited += count(play.runners());
        }
    }
}

/// One player's work at one position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FielderLine {
    pub lineup_id: LineupId,
    pub ballplayer_id: Option<BallplayerId>,
    pub name: String,
    pub position: Position,
    #[serde(flatten)]
    pub fielding: Fielding,
}

figures!(
    "FieldingFigures",
    Fielding {
        /// Those made while he stood there.
        outs,
        po,
        a,
        e,
        dp,
        tp,
        pb,
    }
);

impl Fielding {
    pub(super) fn add(&mut self, position: Position, play: &Play) {
        let throws = || play.putouts.iter().filter_map(|out| out.fielders.split_last());
        let putouts = count(throws().filter(|&(&taker, _)| taker == position));
        // One assist an out, however often he handled the ball. Rule 9.10(a)(1).
        let assists = count(throws().filter(|(_, throwers)| throwers.contains(&position)));
        let took_part_in = |outs| u16::from(putouts + assists > 0 && play.putouts.len() == outs);
        self.outs += u16::from(play.outs_recorded);
        self.po += putouts;
        self.a += assists;
        self.e += u16::from(play.error_by == Some(position));
        self.dp += took_part_in(2);
        self.tp += took_part_in(3);
        self.pb += u16::from(position == Position::Catcher && play.outcome == Outcome::PassedBall);
    }
}

pub(super) fn count(things: impl Iterator) -> u16 {
    things.count() as u16
}
