//! The play-by-play: one sentence for the batter, and one for the runners.

use std::fmt::{self, Write};

use crate::games::baseball::rules::rosters::Rosters;
use crate::games::baseball::rules::team::LineupId;
use crate::games::baseball::rules::terms::{Action, Base, Outcome, Position};
use crate::games::baseball::rules::wire::{Credit, Play, Putout, RarePlay, Run, Trajectory};

pub fn commentary(play: &Play, rosters: Rosters) -> String {
    let mut announcer = Announcer { play, rosters, text: String::with_capacity(128) };
    announcer.call().expect("writing to a string cannot fail");
    announcer.text
}

struct Announcer<'a> {
    play: &'a Play,
    rosters: Rosters<'a>,
    text: String,
}

impl<'a> Announcer<'a> {
    fn call(&mut self) -> fmt::Result {
        match self.play.credit {
            Some(credit) => self.batter(credit)?,
            None => self.between_pitches()?,
        }
        self.runners()?;
        if let Some(position) = self.play.error_by.filter(|_| self.play.batter_final.is_none()) {
            write!(self.text, " The error is charged to {}", self.fielder(position))?;
            self.full_stop();
        }
        let told = if self.play.credit == Some(Credit::GroundedIntoDoublePlay) { 2 } else { 1 };
        if self.play.outs_recorded > told {
            let kind = if self.play.outs_recorded == 2 { "Double" } else { "Triple" };
            write!(self.text, " {kind} play.")?;
        }
        Ok(())
    }

    fn batter(&mut self, credit: Credit) -> fmt::Result {
        let play = self.play;
        self.text += self.rosters.name(play.batter_id);
        self.text += " ";
        let place = play.hit_location.map_or("", place);
        let is_bunt = matches!(play.action, Some(Action::Bunt | Action::Squeeze));
        let text = &mut self.text;
        match credit {
            _ if let Some(rare_play) = play.rare_play => rare(text, rare_play, play, place),
            Credit::Strikeout if is_bunt => text.write_str("strikes out trying to bunt"),
            Credit::Strikeout => text.write_str("strikes out"),
            Credit::Walk => text.write_str("walks"),
            Credit::IntentionalWalk => text.write_str("is walked intentionally"),
            Credit::HitByPitch => text.write_str("is hit by a pitch"),
            Credit::Interference => text.write_str("reaches on catcher's interference"),
            Credit::Single if is_bunt => write!(text, "bunts for a single toward {place}"),
            Credit::Single
                if play.trajectory == Some(Trajectory::Ground) && toward(play) == "to" =>
            {
                write!(text, "beats out an infield single to {place}")
            }
            Credit::Single => write!(text, "singles {} {place}", toward(play)),
            Credit::Double => write!(text, "doubles {} {place}", toward(play)),
            Credit::Triple => write!(text, "triples {} {place}", toward(play)),
            Credit::HomeRun if play.runs_scored == 4 => {
                write!(text, "hits a grand slam to {place}")
            }
            Credit::HomeRun => write!(text, "homers to {place}"),
            Credit::SacrificeBunt if play.runs_scored > 0 => {
                text.write_str("lays down a squeeze bunt")
            }
            Credit::SacrificeBunt => text.write_str("lays down a sacrifice bunt"),
            Credit::SacrificeFly => write!(text, "hits a sacrifice fly to {place}"),
            Credit::ReachedOnError => write!(text, "hits {} to {place}", ball(play.trajectory)),
            Credit::FieldersChoice if is_bunt => text.write_str("bunts into a fielder's choice"),
            Credit::FieldersChoice => write!(text, "grounds to {place} for a fielder's choice"),
            Credit::GroundedIntoDoublePlay => {
                text.write_str("grounds into a double play, ")?;
                relay(text, &play.putouts)
            }
            Credit::Out => match play.trajectory {
                Some(Trajectory::Pop) if is_bunt => write!(text, "pops up a bunt to {place}"),
                Some(Trajectory::Pop) => write!(text, "pops out to {place}"),
                Some(Trajectory::Fly) => write!(text, "flies out to {place}"),
                Some(Trajectory::Line) => write!(text, "lines out to {place}"),
                Some(Trajectory::Bunt) => write!(text, "bunts out to {place}"),
                Some(Trajectory::Ground) | None => write!(text, "grounds out to {place}"),
            },
        }?;
        self.batters_extra_bases(credit)?;
        self.full_stop();
        Ok(())
    }

    fn batters_extra_bases(&mut self, credit: Credit) -> fmt::Result {
        let Some(at) = self.play.batter_final else {
            let stretching = self.play.putouts.iter().find(|out| out.from_base == Base::Plate);
            return match stretching.filter(|_| credit.is_hit() && self.play.rare_play.is_none()) {
                Some(out) => write!(self.text, " and is thrown out trying for {}", out.at_base),
                None => Ok(()),
            };
        };
        let culprit = self.play.error_by.filter(|_| credit != Credit::Interference);
        let verb = match at {
            Base::Home => "scores",
            _ if credit.is_hit() => "takes ",
            _ => "reaches ",
        };
        let base = if at == Base::Home { "" } else { at.name() };
        let has_gained = at as u8 > credit.total_bases();
        match culprit.map(|position| self.fielder(position)) {
            Some(name) if has_gained => {
                write!(self.text, " and {verb}{base} on an error by {name}")
            }
            Some(name) => write!(self.text, ", and {name} makes an error"),
            None if has_gained && credit.is_hit() => {
                write!(self.text, " and {verb}{base} on the throw")
            }
            None if credit == Credit::Strikeout => {
                write!(self.text, " and {verb}{base} on a wild pitch")
            }
            None if credit == Credit::SacrificeBunt || at > Base::First && !credit.is_hit() => {
                write!(self.text, " and {verb}{base}")
            }
            None => Ok(()),
        }
    }

    fn between_pitches(&mut self) -> fmt::Result {
        let (pitcher, catcher) = (self.fielder(Position::Pitcher), self.fielder(Position::Catcher));
        match self.play.outcome {
            Outcome::WildPitch => write!(self.text, "{pitcher} throws a wild pitch."),
            Outcome::PassedBall => write!(self.text, "{catcher} is charged with a passed ball."),
            Outcome::Balk => write!(self.text, "{pitcher} balks."),
            Outcome::Pickoff if self.play.putouts.is_empty() => {
                self.text.write_str("A pickoff throw gets away.")
            }
            _ => Ok(()),
        }
    }

    fn runners(&mut self) -> fmt::Result {
        let play = self.play;
        let runners = [
            (Base::Third, play.on_third_id, play.on_third_final),
            (Base::Second, play.on_second_id, play.on_second_final),
            (Base::First, play.on_first_id, play.on_first_final),
        ];
        // A double play's own sentence has told of its outs.
        let is_told =
            |to: Option<_>| to.is_none() && play.credit == Some(Credit::GroundedIntoDoublePlay);
        let is_run = |from, to| to == Some(Base::Home) && !play.stolen_from.contains(from);
        let others = runners.into_iter().filter_map(|(from, id, to)| {
            Some((id?, from, to)).filter(|_| to != Some(from) && !is_run(from, to) && !is_told(to))
        });
        let mut has_begun = self.scorers();
        for (id, from, to) in others {
            if !self.text.is_empty() {
                self.text += if has_begun { "; " } else { " " };
            }
            has_begun = true;
            self.runner(id, from, to)?;
        }
        if has_begun {
            self.full_stop();
        }
        Ok(())
    }

    /// `A, B and C score`. False if no runner did, unless by a steal.
    fn scorers(&mut self) -> bool {
        let play = self.play;
        let is_listed =
            |run: &&Run| run.from_base != Base::Plate && !play.stolen_from.contains(run.from_base);
        let count = play.runs.iter().filter(is_listed).count();
        for (nth, run) in (1..).zip(play.runs.iter().filter(is_listed)) {
            self.text += match nth {
                1 if self.text.is_empty() => "",
                1 => " ",
                _ if nth == count => " and ",
                _ => ", ",
            };
            self.text += self.rosters.name(run.runner_id);
        }
        self.text += ["", " scores", " score"][count.min(2)];
        count > 0
    }

    fn runner(&mut self, id: LineupId, from: Base, to: Option<Base>) -> fmt::Result {
        let (play, text) = (self.play, &mut self.text);
        text.push_str(self.rosters.name(id));
        let Some(out) = play.putouts.iter().find(|out| out.from_base == from) else {
            return match to {
                Some(to) if play.stolen_from.contains(from) => {
                    write!(text, " steals {}", from.next())?;
                    match to {
                        _ if to == from.next() => Ok(()),
                        Base::Home => text.write_str(" and scores"),
                        _ => write!(text, " and goes to {to}"),
                    }
                }
                _ => write!(text, " goes to {}", to.unwrap_or(from).name()),
            };
        };
        let fate = match play.outcome {
            Outcome::Pickoff if out.at_base == from => "picked off",
            _ if play.caught_stealing() == Some(out) => "caught stealing",
            _ if out.at_base == from => "doubled off",
            _ if out.forced => "forced at",
            _ => "thrown out at",
        };
        write!(text, " is {fate} {}", out.at_base.name())
    }

    /// A name such as "Ken Griffey Jr." brings its own.
    fn full_stop(&mut self) {
        if !self.text.ends_with('.') {
            self.text.push('.');
        }
    }

    fn fielder(&self, position: Position) -> &'a str {
        self.rosters.name(self.play.fielders[position as usize])
    }
}

fn rare(text: &mut String, rare_play: RarePlay, play: &Play, place: &str) -> fmt::Result {
    // A walk-off can cut a longer hit short.
    let hit = match play.credit {
        Some(Credit::Double) => "a double",
        Some(Credit::Triple) => "a triple",
        Some(Credit::HomeRun) => "an inside-the-park home run",
        _ => "a single",
    };
    match rare_play {
        RarePlay::BadHop => write!(text, "gets {hit} on a bad hop past {place}"),
        RarePlay::Deflection => {
            text.write_str("is out on a ground ball that caroms off a glove, ")?;
            relay(text, &play.putouts)
        }
        RarePlay::CatchersInterference => text.write_str("reaches on catcher's interference"),
        RarePlay::LostInTheSky => {
            write!(text, "gets {hit} on a fly that is lost in the sky in {place}")
        }
        RarePlay::CatchAtTheWall => write!(text, "is robbed by a leap at the wall in {place}"),
        RarePlay::DivingCatch => write!(text, "is robbed by a diving catch in {place}"),
        RarePlay::PopFallsIn => write!(text, "gets {hit} on a pop-up that falls near {place}"),
        RarePlay::JuggledPop => {
            text.write_str("pops out on a ball that jumps from one glove to another, ")?;
            relay(text, &play.putouts)
        }
        RarePlay::HustleDouble => write!(text, "runs hard from the box and gets {hit}"),
        RarePlay::OffTheUmpire => write!(text, "gets {hit} on a ball that strikes an umpire"),
        RarePlay::GroundRuleDouble => write!(text, "bounces {hit} over the fence"),
        RarePlay::InsideThePark => {
            write!(text, "gets {hit} on a ball that rattles around the wall")
        }
        RarePlay::OutStretchingSingle | RarePlay::OutStretchingDouble => {
            write!(text, "hits {hit} {} {place}", toward(play))?;
            play.putouts.iter().try_for_each(|out| {
                write!(text, " and is thrown out trying for {}", out.at_base.name())
            })
        }
    }
}

/// `short to second to first`
fn relay(text: &mut String, putouts: &[Putout]) -> fmt::Result {
    let mut holder = None;
    for &fielder in putouts.iter().flat_map(|out| out.fielders.iter()) {
        match holder.replace(fielder) {
            Some(previous) if previous == fielder => continue,
            Some(_) => text.push_str(" to "),
            None => {}
        }
        text.write_str(place(fielder).trim_start_matches("the "))?;
    }
    Ok(())
}

fn place(position: Position) -> &'static str {
    let places = [
        "the pitcher",
        "the catcher",
        "first",
        "second",
        "third",
        "short",
        "left",
        "center",
        "right",
    ];
    places[position as usize]
}

/// A hit goes to an outfielder, and either to or past an infielder.
fn toward(play: &Play) -> &'static str {
    let is_infield = play.hit_location.is_some_and(|at| !at.is_outfield());
    if is_infield
        && !(play.outcome == Outcome::Single1
            || play.reported && play.credit == Some(Credit::Single))
    {
        "past"
    } else {
        "to"
    }
}

fn ball(trajectory: Option<Trajectory>) -> &'static str {
    match trajectory {
        Some(Trajectory::Fly) => "a fly ball",
        Some(Trajectory::Pop) => "a pop-up",
        Some(Trajectory::Line) => "a line drive",
        _ => "a ground ball",
    }
}
