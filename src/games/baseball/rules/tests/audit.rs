//! What must hold of any game, checked from its starting lineups and its rows alone.

use std::sync::Arc;

use super::*;
use crate::games::baseball::rules::options::Options;

macro_rules! require {
    ($holds:expr, $rule:literal, $play:expr) => {
        if !$holds {
            return Err(format!("{}: {:#?}", $rule, $play));
        }
    };
}

/// Each man in the play, lead runner first: where he began, who he is, and where he ended.
fn men(play: &Play) -> impl Iterator<Item = (Base, LineupId, Option<Base>)> {
    let men = [
        (Base::Third, play.on_third_id, play.on_third_final),
        (Base::Second, play.on_second_id, play.on_second_final),
        (Base::First, play.on_first_id, play.on_first_final),
        (Base::Plate, play.is_plate_appearance.then_some(play.batter_id), play.batter_final),
    ];
    men.into_iter().filter_map(|(from, id, to)| Some((from, id?, to)))
}

pub fn check_play(play: &Play) -> Result<(), String> {
    let mut ahead = Base::Home;
    for (from, id, to) in men(play) {
        let putouts =
            play.putouts.iter().filter(|out| (out.runner_id, out.from_base) == (id, from));
        require!(putouts.count() == usize::from(to.is_none()), "a man vanished", play);
        let Some(to) = to else { continue };
        require!(to >= from.max(Base::First), "a man ran backwards", play);
        require!(
            to < ahead || (to, ahead) == (Base::Home, Base::Home),
            "a man caught another",
            play
        );
        ahead = to;
    }
    let scorers = men(play).filter(|&(.., to)| to == Some(Base::Home)).map(|(_, id, _)| id);
    let outs = play.outs_before.0 + play.outs_recorded;
    require!(
        scorers.eq(play.runs.iter().map(|run| run.runner_id)),
        "the runs are not the scorers'",
        play
    );
    require!(play.runs.len() == usize::from(play.runs_scored), "the runs are miscounted", play);
    require!(
        play.putouts.len() == usize::from(play.outs_recorded) && outs <= 3,
        "the outs are miscounted",
        play
    );
    let is_force = play.putouts.last().is_some_and(|out| out.forced || out.at_base == Base::Plate);
    require!(!(outs == 3 && is_force && play.runs_scored > 0), "a run beat a force", play);
    let is_double_play = play.credit == Some(Credit::GroundedIntoDoublePlay);
    require!(
        play.rbi == 0 || (play.is_plate_appearance && !is_double_play),
        "an RBI is not due",
        play
    );
    require!(play.is_plate_appearance || !play.on_base_code.is_empty(), "nobody was on base", play);
    require!(
        play.runs.iter().all(|run| run.earned || !run.team_earned),
        "only the team earned a run",
        play
    );
    Ok(())
}

pub fn check_game(options: &Options, plays: &[Arc<Play>]) -> Result<(), String> {
    let mut orders =
        BySide::from_fn(|side| options.lineups[side].unwrap().order.map(|slot| slot.lineup_id));
    let mut due_up = BySide::<u8>::default();
    let mut score = BySide::<u16>::default();
    for play in plays {
        check_play(play)?;
        for change in &play.substitutions {
            if let Some(place) = change.batting_order {
                orders[change.in_id.side()][usize::from(place)] = change.in_id;
            }
        }
        let side = play.half.batting();
        require!(
            play.batter_id == orders[side][usize::from(due_up[side])],
            "he batted out of turn",
            play
        );
        due_up[side] = (due_up[side] + u8::from(play.is_plate_appearance)) % 9;
        score[side] += u16::from(play.runs_scored);
        require!(
            (play.away_score, play.home_score) == (score.away, score.home),
            "the score is wrong",
            play
        );
    }

    let last = plays.last().ok_or("the game has no plays")?;
    let is_walk_off = last.half == Half::Bottom && score.home > score.away;
    require!(
        last.inning >= options.settings.innings.into() && score.home != score.away,
        "it is not over",
        last
    );
    require!(
        !is_walk_off || score.home == score.away + 1 || last.outcome == Outcome::Homerun,
        "too many scored",
        last
    );
    let halves = plays.chunk_by(|one, next| (one.inning, one.half) == (next.inning, next.half));
    for (count, half) in (0..).zip(halves) {
        let first = &half[0];
        require!(
            (first.inning, first.half == Half::Top) == (count / 2 + 1, count % 2 == 0),
            "a half is missing",
            first
        );
        let is_extra = first.inning > options.settings.innings.into();
        let placed = usize::from(is_extra && options.settings.extra_inning_runner);
        check_half_inning(
            half,
            placed,
            is_walk_off && (first.inning, first.half) == (last.inning, last.half),
        )?;
    }
    Ok(())
}

fn check_half_inning(plays: &[Arc<Play>], placed: usize, is_walk_off: bool) -> Result<(), String> {
    let (mut batters, mut runs, mut outs) = (placed, 0, 0);
    let mut on_base: Vec<_> =
        plays[0].on_second_id.map(|id| (Base::Second, id)).into_iter().take(placed).collect();
    let mut is_clean = placed == 0;
    for (index, play) in plays.iter().enumerate() {
        for change in
            play.substitutions.iter().filter(|change| index > 0 && change.batting_order.is_some())
        {
            on_base
                .iter_mut()
                .filter(|(_, id)| *id == change.out_id)
                .for_each(|(_, id)| *id = change.in_id);
        }
        let runners =
            men(play).filter(|&(from, ..)| from != Base::Plate).map(|(from, id, _)| (from, id));
        require!(runners.eq(on_base), "the runners are not those of the play before", play);
        require!(play.outs_before.0 == outs && outs < 3, "the outs do not follow", play);
        is_clean &= play.error_by.is_none() && play.outcome != Outcome::PassedBall;
        require!(
            !is_clean || play.runs.iter().all(|run| run.team_earned),
            "a clean run is unearned",
            play
        );
        on_base = men(play)
            .filter_map(|(_, id, to)| Some((to.filter(|&to| to != Base::Home)?, id)))
            .collect();
        batters += usize::from(play.is_plate_appearance);
        runs += usize::from(play.runs_scored);
        outs += play.outs_recorded;
    }
    require!(outs == 3 || is_walk_off, "the half-inning lacks an out", plays.last());
    require!(
        batters == runs + on_base.len() + usize::from(outs),
        "the box score does not prove",
        plays.last()
    );
    Ok(())
}
