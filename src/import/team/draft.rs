//! Checking a team's players, and making ballplayers of those who are new.

use std::collections::HashMap;
use std::fmt;

use super::file::{CardEntry, PlayerEntry, TeamFile};
use super::lineups::Lineups;
use super::member::Member;
use super::positions::Positions;
use crate::games::baseball::cardmaking::Profile;
use crate::games::baseball::charts::Charts;
use crate::games::baseball::check_name;
use crate::games::baseball::team::{Ballpark, BallplayerId, Ratings, Role};
use crate::games::baseball::terms::Position;
use crate::import::error::{FileError, quoted};
use crate::import::table::Reading;
use crate::import::text::tidy;

pub struct Draft {
    pub(super) team: TeamFile,
    pub(super) reading: Option<Reading>,
}

/// How a file names a stored ballplayer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    Id(BallplayerId),
    Season { lahman_id: String, year: u16 },
}

pub type Found = HashMap<Reference, (BallplayerId, Profile)>;

pub struct EnteredTeam {
    pub name: String,
    pub park: Ballpark,
    pub designated_hitter: bool,
    pub extra_inning_runner: bool,
    /// In batting order, and then as listed.
    pub members: Vec<Member>,
    pub lineups: Lineups,
    /// None for JSON.
    pub reading: Option<Reading>,
}

impl Draft {
    pub fn name_if_nameless(&mut self, name: &str) {
        self.team.name.get_or_insert_with(|| name.into());
    }

    pub fn references(&self) -> impl Iterator<Item = Reference> {
        self.team.players.iter().filter_map(PlayerEntry::reference)
    }

    /// `found` holds those of its [`references`](Self::references) that exist.
    pub fn settle(self, found: &Found, charts: &Charts) -> Result<EnteredTeam, FileError> {
        let TeamFile { name, park, designated_hitter, extra_inning_runner, players } = self.team;
        let name = name.ok_or_else(|| FileError::new("the team has no name").set("name", "one"))?;
        let named = |what, name: &str| {
            check_name(&tidy(name)).map_err(|why| FileError::new(format!("the {what}: {why}")))
        };
        let (name, mut park) = (named("team", &name)?, park.unwrap_or_default());
        if !park.name.is_empty() {
            park.name = named("park", &park.name)?;
        }

        let mut entries = Vec::from_iter(players.iter().enumerate());
        entries.sort_by_key(|(_, entry)| entry.order.filter(|&order| order > 0).unwrap_or(u8::MAX));
        let mut members: Vec<Member> = Vec::new();
        for (index, entry) in entries {
            let fault = |(field, cause): Fault| match entry.row {
                Some(row) => FileError::new(cause).in_row(row).in_column(field),
                None => FileError::new(format!("players[{index}].{field}: {cause}")),
            };
            let needs_a_starter = !members.iter().any(Member::is_a_starter);
            let member = match entry.reference() {
                Some(reference) => entry.stored(&reference, found),
                None => entry.new_player(needs_a_starter, charts),
            };
            member.and_then(|member| enlist(&mut members, member)).map_err(fault)?;
        }
        let lineups = Lineups::pick(&members)?;
        let names_a_dh =
            members.iter().any(|one| one.positions.all.contains(&Position::DesignatedHitter));
        Ok(EnteredTeam {
            name,
            park,
            designated_hitter: designated_hitter.unwrap_or(names_a_dh),
            extra_inning_runner: extra_inning_runner.unwrap_or_default(),
            members,
            lineups,
            reading: self.reading,
        })
    }
}

/// A field, and what is wrong with it.
type Fault = (&'static str, String);

fn enlist(members: &mut Vec<Member>, new: Member) -> Result<(), Fault> {
    let name = &new.profile.name;
    // Two seasons of one man, or two real men of one name, are told apart by their ids.
    let is_he = |other: &&mut Member| match (other.stored, new.stored) {
        (Some(one), Some(another)) => one == another,
        _ => caseless::default_caseless_match_str(&other.profile.name, name),
    };
    match members.iter_mut().find(is_he) {
        None => members.push(new),
        // A lineup lists a two-way player both as its DH and as its pitcher.
        Some(same)
            if same.stored.is_some()
                && same.stored == new.stored
                && same.positions.pitches() != new.positions.pitches() =>
        {
            same.positions.add(&new.positions.all);
        }
        Some(_) => return Err(("name", format!("{} is listed twice", quoted(name)))),
    }
    Ok(())
}

impl PlayerEntry {
    fn reference(&self) -> Option<Reference> {
        let of_season = || {
            let lahman_id = self.lahman_id.as_ref()?.trim().to_lowercase();
            Some(Reference::Season { lahman_id, year: self.season? })
        };
        self.ballplayer_id.map(Reference::Id).or_else(of_season)
    }

    fn positions(&self) -> Result<Option<Positions>, Fault> {
        self.position.as_deref().map(str::parse).transpose().map_err(|why| ("position", why))
    }

    fn stored(&self, reference: &Reference, found: &Found) -> Result<Member, Fault> {
        let field = if self.ballplayer_id.is_some() { "ballplayer_id" } else { "lahman_id" };
        let Some((id, profile)) = found.get(reference).cloned() else {
            return Err((field, format!("no ballplayer {reference} is stored")));
        };
        if self.ratings.is_some_and(|ratings| ratings != Default::default())
            || self.weak_hitter.is_some()
            || self.batting_card.is_some()
            || self.pitching_card.is_some()
        {
            return Err((field, "a stored ballplayer keeps his own ratings and cards".into()));
        }
        let positions = self.positions()?.unwrap_or_else(|| Positions::rated(&profile.ratings));
        Ok(Member { stored: Some(id), profile, positions })
    }

    fn new_player(&self, needs_a_starter: bool, charts: &Charts) -> Result<Member, Fault> {
        if self.lahman_id.is_some() {
            return Err(("season", "a lahman_id needs the season to take him from".into()));
        }
        let name = self.name.as_deref().ok_or(("name", "the player has no name".into()))?;
        let name = check_name(&tidy(name)).map_err(|why| ("name", why))?;
        let positions =
            self.positions()?.ok_or(("position", "the player has no position".into()))?;

        let entered = self.ratings.unwrap_or_default();
        let mut ratings =
            Ratings { weak_hitter: self.weak_hitter == Some(true), ..Ratings::default() };
        for &position in &positions.all {
            entered.write_on(&mut ratings, position);
        }
        let main = positions.all.iter().find(|position| position.is_in_the_field());
        if let Some((&main, error)) = main.zip(entered.error)
            && error > charts.top_error_rating(main)
        {
            let top = charts.top_error_rating(main).get();
            return Err(("error", format!("{} is over {top}, the top at {main}", error.get())));
        }
        if let Some(pitching) = &mut ratings.pitching {
            let by_place = if needs_a_starter { Role::Starter } else { Role::Reliever };
            pitching.role = positions.role.unwrap_or(by_place);
        }

        let card = |field, entry: &Option<CardEntry>| {
            let chances = entry.as_ref().map(CardEntry::chances).transpose();
            chances.map_err(|why| (field, format!("the card of {} {why}", quoted(&name))))
        };
        let batting = card("batting_card", &self.batting_card)?;
        let pitching = card("pitching_card", &self.pitching_card)?;
        let (bats, throws) = (self.bats.unwrap_or_default(), self.throws.unwrap_or_default());
        let profile = Profile::entered(name, bats, throws, ratings, batting, pitching);
        Ok(Member { stored: None, profile, positions })
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => id.0.fmt(f),
            Self::Season { lahman_id, year } => write!(f, "{} of {year}", quoted(lahman_id)),
        }
    }
}
