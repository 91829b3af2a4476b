//! Checking a team's players, and making ballplayers of those who are new.

use std::collections::HashMap;

use super::file::{CardEntry, PlayerEntry, TeamFile};
use super::lineups::Lineups;
use super::member::EnteredPlayer;
use super::positions::Positions;
use super::reasons::TeamReason;
use crate::games::baseball::cards::Profile;
use crate::games::baseball::rules::charts::Charts;
use crate::games::baseball::rules::team::{Ballpark, BallplayerId, Ratings, Role};
use crate::games::baseball::rules::terms::Position;
use crate::games::baseball::rules::{LONGEST_NAME, check_name};
use crate::sheets::error::FileError;
use crate::sheets::quote::quoted;
use crate::sheets::table::Reading;
use crate::sheets::text::tidy;

pub struct TeamDraft {
    pub(super) team: TeamFile,
    pub(super) reading: Option<Reading>,
    pub(super) average_cards: bool,
}

/// How a file names a stored ballplayer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    Id(BallplayerId),
    Season { lahman_id: String, year: u16 },
}

impl Reference {
    fn unknown(&self) -> TeamReason {
        match self {
            Self::Id(id) => TeamReason::BallplayerIdUnknown { id: id.0 },
            Self::Season { lahman_id, year } => {
                TeamReason::BallplayerSeasonUnknown { lahman_id: quoted(lahman_id), season: *year }
            }
        }
    }
}

pub type Found = HashMap<Reference, (BallplayerId, Profile)>;

pub struct EnteredTeam {
    pub name: String,
    pub park: Ballpark,
    pub designated_hitter: bool,
    pub extra_inning_runner: bool,
    /// In batting order, and then as listed.
    pub members: Vec<EnteredPlayer>,
    pub lineups: Lineups,
    /// The names of those who were given an average card.
    pub given_cards: Vec<String>,
    /// None for JSON.
    pub reading: Option<Reading>,
}

impl TeamDraft {
    pub fn name_if_nameless(&mut self, name: &str) {
        self.team.name.get_or_insert_with(|| name.into());
    }

    pub fn references(&self) -> impl Iterator<Item = Reference> {
        self.team.players.iter().filter_map(PlayerEntry::reference)
    }

    /// `found` holds those of its [`references`](Self::references) that exist.
    pub fn settle(self, found: &Found, charts: &Charts) -> Result<EnteredTeam, FileError> {
        let TeamFile { name, park, designated_hitter, extra_inning_runner, mut players } =
            self.team;
        let name =
            name.ok_or_else(|| FileError::new(TeamReason::TeamNameless).set("name", "one"))?;
        let name = checked_name(&name).map_err(FileError::new)?;
        let mut park = park.unwrap_or_default();
        if !park.name.is_empty() {
            let fault = |cause| FileError::new(cause).at_path("park.name".into());
            park.name = checked_name(&park.name).map_err(fault)?;
        }
        let given_cards = match self.average_cards {
            true => Vec::from_iter(players.iter_mut().filter_map(PlayerEntry::fill_in_cards)),
            false => Vec::new(),
        };

        let mut entries = Vec::from_iter(players.iter().enumerate());
        entries.sort_by_key(|(_, entry)| entry.order.filter(|&order| order > 0).unwrap_or(u8::MAX));
        let mut members: Vec<EnteredPlayer> = Vec::new();
        for (index, entry) in entries {
            let fault = |(field, cause): Fault| match entry.row {
                Some(row) => FileError::new(cause).in_row(row).in_column(field),
                None => FileError::new(cause).at_path(format!("players[{index}].{field}")),
            };
            let needs_a_starter = !members.iter().any(EnteredPlayer::is_a_starter);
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
            given_cards,
            reading: self.reading,
        })
    }
}

/// A field, and what is wrong with it.
type Fault = (&'static str, TeamReason);

fn enlist(members: &mut Vec<EnteredPlayer>, new: EnteredPlayer) -> Result<(), Fault> {
    let name = &new.profile.name;
    // Two seasons of one man, or two real men of one name, are told apart by their ids.
    let is_he = |other: &&mut EnteredPlayer| match (other.stored, new.stored) {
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
        Some(_) => return Err(("name", TeamReason::BallplayerListedTwice { name: quoted(name) })),
    }
    Ok(())
}

impl PlayerEntry {
    pub(super) fn reference(&self) -> Option<Reference> {
        let of_season = || {
            let lahman_id = self.lahman_id.as_ref()?.trim().to_lowercase();
            Some(Reference::Season { lahman_id, year: self.season? })
        };
        self.ballplayer_id.map(Reference::Id).or_else(of_season)
    }

    pub(super) fn positions(&self) -> Result<Option<Positions>, Fault> {
        self.position.as_deref().map(str::parse).transpose().map_err(|why| ("position", why))
    }

    fn stored(&self, reference: &Reference, found: &Found) -> Result<EnteredPlayer, Fault> {
        let field = if self.ballplayer_id.is_some() { "ballplayer_id" } else { "lahman_id" };
        let Some((id, profile)) = found.get(reference).cloned() else {
            return Err((field, reference.unknown()));
        };
        if self.ratings.is_some_and(|ratings| ratings != Default::default())
            || self.weak_hitter.is_some()
            || self.batting_card.is_some()
            || self.pitching_card.is_some()
        {
            return Err((field, TeamReason::BallplayerRerated));
        }
        let positions = self.positions()?.unwrap_or_else(|| Positions::rated(&profile.ratings));
        Ok(EnteredPlayer { stored: Some(id), profile, positions })
    }

    fn new_player(&self, needs_a_starter: bool, charts: &Charts) -> Result<EnteredPlayer, Fault> {
        if self.lahman_id.is_some() {
            return Err(("season", TeamReason::BallplayerWithoutSeason));
        }
        let name = self.name.as_deref().ok_or(("name", TeamReason::BallplayerNameless))?;
        let name = checked_name(name).map_err(|why| ("name", why))?;
        let positions =
            self.positions()?.ok_or(("position", TeamReason::BallplayerWithoutPosition))?;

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
            let (found, most) = (error.get(), charts.top_error_rating(main).get());
            return Err(("error", TeamReason::CellOverTopError { found, most, position: main }));
        }
        if let Some(pitching) = &mut ratings.pitching {
            let by_place = if needs_a_starter { Role::Starter } else { Role::Reliever };
            pitching.role = positions.role.or(entered.role).unwrap_or(by_place);
        }

        let card = |field, entry: &Option<CardEntry>| {
            entry.as_ref().map(|card| card.chances(&name)).transpose().map_err(|why| (field, why))
        };
        let batting = card("batting_card", &self.batting_card)?;
        let pitching = card("pitching_card", &self.pitching_card)?;
        let (bats, throws) =
            (self.bats.unwrap_or_default(), self.throws.or(positions.throws).unwrap_or_default());
        let profile = Profile::entered(name, bats, throws, ratings, batting, pitching);
        Ok(EnteredPlayer { stored: None, profile, positions })
    }
}

fn checked_name(name: &str) -> Result<String, TeamReason> {
    check_name(&tidy(name))
        .map_err(|_| TeamReason::TeamNameUnfit { name: quoted(name), most: LONGEST_NAME })
}
