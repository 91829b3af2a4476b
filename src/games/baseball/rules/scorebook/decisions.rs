//! The win, the loss and the save (rules 9.17 and 9.19), with holds and blown saves.

use std::sync::Arc;

use super::Scorebook;
use super::lines::{Pitching, PitchingDecision, count};
use crate::games::baseball::rules::saves::{is_save_situation, is_tying_run_on_deck};
use crate::games::baseball::rules::team::LineupId;
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::{EndReason, Play};

/// Those of a regulation game, and those that a starter must pitch to win a longer one.
const FIVE_INNINGS: u16 = 15;
const AN_INNING: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Decisions {
    pub win: LineupId,
    pub loss: LineupId,
    pub save: Option<LineupId>,
}

impl Decisions {
    pub fn of(self, pitcher: LineupId) -> Option<PitchingDecision> {
        match pitcher {
            _ if pitcher == self.win => Some(PitchingDecision::Win),
            _ if pitcher == self.loss => Some(PitchingDecision::Loss),
            _ => (Some(pitcher) == self.save).then_some(PitchingDecision::Save),
        }
    }
}

/// One unbroken turn on the mound.
struct Outing {
    pitcher: LineupId,
    /// The place of his first play among the game's.
    first_play: usize,
    /// His side's lead, and the men on base, as he came in.
    lead: i32,
    runners: u16,
    outs: u16,
    /// Those that scored off him, whoever is charged.
    runs: u16,
    earned_runs: u16,
    /// His side was tied or behind after one of his plays.
    lost_the_lead: bool,
}

impl Outing {
    /// The rules leave this to the scorer, who here counts a run as three outs lost.
    fn effectiveness(&self) -> i32 {
        i32::from(self.outs) - 3 * i32::from(self.runs)
    }

    /// The comment on rule 9.17(c).
    fn is_brief_and_ineffective(&self) -> bool {
        self.outs < AN_INNING && self.earned_runs >= 2
    }

    fn earns_a_save(&self) -> bool {
        let outs_needed = match self.lead {
            ..=0 => return false,
            _ if is_tying_run_on_deck(self.lead, self.runners) => 1,
            1..=3 => AN_INNING,
            _ => 3 * AN_INNING,
        };
        self.outs >= outs_needed
    }
}

impl Scorebook<'_> {
    /// A game that is given up has none, unless it had gone five innings and the side that is given
    /// it was ahead. Rule 9.03(e).
    pub fn decisions(&self) -> Option<Decisions> {
        let side = self.winner.filter(|&side| self.board.lead(side) > 0)?;
        let outings = self.outings(side);
        let outs = outings.iter().map(|outing| outing.outs).sum();
        if self.reason != Some(EndReason::Completed) && outs < FIVE_INNINGS {
            return None;
        }
        let go_ahead = (0..self.plays.len()).rfind(|&play| self.lead_before(play, side) <= 0)?;
        let of_record = outings.iter().rposition(|one| one.first_play <= go_ahead).unwrap_or(0);
        let win = winner(&outings, of_record, outs)?;
        let finisher = outings.last().filter(|last| last.pitcher != win && last.earns_a_save());
        Some(Decisions {
            win,
            loss: self.loser(go_ahead, side)?,
            save: finisher.map(|outing| outing.pitcher),
        })
    }

    /// Adds his holds and blown saves to a pitcher's line. One who comes in before the starter could
    /// have earned the win has no save to hold.
    pub(super) fn with_holds(
        &self,
        pitcher: LineupId,
        decisions: Option<Decisions>,
        mut line: Pitching,
    ) -> Pitching {
        let outings = self.outings(pitcher.side());
        let is_undecided = decisions.and_then(|decisions| decisions.of(pitcher)).is_none();
        let earliest = FIVE_INNINGS.min(AN_INNING * (u16::from(self.settings.innings) - 1));
        let mut outs_before = 0;
        for (place, outing) in outings.iter().enumerate() {
            if place > 0
                && outing.pitcher == pitcher
                && outs_before >= earliest
                && is_save_situation(outing.lead, outing.runners)
            {
                let was_relieved = place + 1 < outings.len();
                line.blown_saves |= u16::from(outing.lost_the_lead);
                line.holds |= u16::from(
                    !outing.lost_the_lead && outing.outs > 0 && was_relieved && is_undecided,
                );
            }
            outs_before += outing.outs;
        }
        line
    }

    /// Whoever is charged with the run that put `winners` ahead for good.
    fn loser(&self, go_ahead: usize, winners: Side) -> Option<LineupId> {
        let runs_to_tie = self.lead_before(go_ahead, winners).unsigned_abs() as usize;
        if let Some(run) = self.plays[go_ahead].runs.get(runs_to_tie) {
            return Some(run.pitcher_id);
        }
        // A correction changed the lead, with no run to charge.
        let outings = self.outings(winners.other());
        let latest = outings.iter().rfind(|outing| outing.first_play <= go_ahead);
        latest.or(outings.first()).map(|outing| outing.pitcher)
    }

    fn outings(&self, side: Side) -> Vec<Outing> {
        let pitched = self.plays.iter().enumerate().filter(|(_, p)| p.half.fielding() == side);
        let pitched = Vec::from_iter(pitched);
        let outing = |plays: &[(usize, &Arc<Play>)]| {
            let (first_play, first) = plays[0];
            let runs = || plays.iter().flat_map(|(_, play)| &play.runs);
            Outing {
                pitcher: first.pitcher_id,
                first_play,
                lead: self.lead_before(first_play, side),
                runners: count(first.runners()),
                outs: plays.iter().map(|(_, play)| u16::from(play.outs_recorded)).sum(),
                runs: count(runs()),
                earned_runs: count(runs().filter(|run| run.earned)),
                lost_the_lead: plays.iter().any(|&(play, _)| self.lead_before(play + 1, side) <= 0),
            }
        };
        pitched.chunk_by(|(_, a), (_, b)| a.pitcher_id == b.pitcher_id).map(outing).collect()
    }

    fn lead_before(&self, play: usize, side: Side) -> i32 {
        let score = self.plays[..play].last().map(|play| play.score()).unwrap_or_default();
        i32::from(score[side]) - i32::from(score[side.other()])
    }
}

/// The pitcher of record as his side went ahead for good, unless he did too little.
fn winner(outings: &[Outing], of_record: usize, team_outs: u16) -> Option<LineupId> {
    let (his, later) = outings[of_record..].split_first()?;
    // Reversed, so that the earlier of two equals is the best.
    let best = later.iter().rev().max_by_key(|outing| outing.effectiveness());
    let instead = if of_record == 0 {
        // Four innings of five, and so on down for a shorter game.
        let needed = team_outs.next_multiple_of(AN_INNING).saturating_sub(AN_INNING);
        best.filter(|_| his.outs < needed.min(FIVE_INNINGS))
    } else {
        best.filter(|best| his.is_brief_and_ineffective() && best.effectiveness() > 0)
    };
    Some(instead.unwrap_or(his).pitcher)
}
