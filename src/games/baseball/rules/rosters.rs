//! Looking players up: in the kit, or among the names and ratings that managers have typed.

use serde::{Deserialize, Serialize};

use super::refusals::LineupReason;
use super::setup::{Kit, Ruleset, Settings};
use super::team::{
    Arm, Ballplayer, ErrorRating, Fielding, Lineup, LineupEntry, LineupFault, LineupId, Pitching,
    Range, Slot,
};
use super::terms::{Position, Side};
use crate::rules::{Refusal, has_hidden_characters};

pub const LONGEST_NAME: usize = 60;
const MOST_BENCH_ENTRIES: usize = 150;

/// Typed players. One with an id from the kit stands in for that player, under new ratings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WriteIns(Vec<(LineupId, Ballplayer)>);

impl WriteIns {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = LineupId> {
        self.0.iter().map(|&(id, _)| id)
    }

    /// Forgets what a side typed for a lineup that it has since replaced, but for the first `kept`.
    pub fn without(&self, side: Side, kept: usize) -> Self {
        let (first, later) = self.0.split_at(kept);
        Self(
            first.iter().chain(later.iter().filter(|(id, _)| id.side() != side)).cloned().collect(),
        )
    }
}

#[derive(Clone, Copy)]
pub struct Rosters<'a> {
    pub kit: &'a Kit,
    write_ins: &'a WriteIns,
    league: Ruleset,
}

impl<'a> Rosters<'a> {
    pub fn new(kit: &'a Kit, write_ins: &'a WriteIns, league: Ruleset) -> Self {
        Self { kit, write_ins, league }
    }

    /// The same kit under other write-ins.
    pub fn with(self, write_ins: &'a WriteIns) -> Self {
        Self { write_ins, ..self }
    }

    pub fn find(self, id: LineupId) -> Option<&'a Ballplayer> {
        let typed = self.write_ins.0.iter().find(|(typed, _)| *typed == id);
        typed.map(|(_, player)| player).or_else(|| self.kit.ballplayer(id))
    }

    /// # Panics
    /// If the id came from outside and has not been through [`find`](Self::find).
    pub fn player(self, id: LineupId) -> &'a Ballplayer {
        self.find(id).expect("an id in the game names a player")
    }

    pub fn name(self, id: LineupId) -> &'a str {
        &self.player(id).name
    }

    pub fn of(self, side: Side) -> impl Iterator<Item = (LineupId, &'a Ballplayer)> {
        let ids = (0..LineupId::MOST_A_SIDE).map(move |index| LineupId::new(side, index));
        ids.map_while(move |id| Some((id, self.find(id)?)))
    }

    /// His ratings at a position, whether or not he plays it.
    pub fn fielding(self, id: LineupId, position: Position) -> Fielding {
        let rated = &self.player(id).ratings.fielding;
        match rated.get(&position) {
            Some(&fielding) => fielding,
            // With no ratings at all, and no card to show that he never fields, he is average.
            None if self.league == Ruleset::Sba => Fielding::default(),
            None if rated.is_empty() && !self.player(id).has_a_card() => Fielding::default(),
            None => Fielding {
                range: Range::clamped(5),
                error: ErrorRating::clamped(
                    self.kit.charts.top_error_rating(position).get() * 3 / 4,
                ),
                arm: Arm::clamped(3),
            },
        }
    }

    pub fn pitching(self, id: LineupId) -> Pitching {
        self.player(id).ratings.pitching.unwrap_or_default()
    }

    /// A side's starting lineup, and `written` with whatever is new in it.
    pub fn read_lineup(
        self,
        mut written: WriteIns,
        side: Side,
        entries: &[LineupEntry],
        settings: &Settings,
    ) -> Result<(Lineup, WriteIns), Refusal> {
        let refuse = |faults| Refusal::from(LineupReason::FaultyLineup { side, faults });
        if entries.len() > 10 {
            return Err(refuse(LineupFault::TooManyPlayers { count: entries.len() }.into()));
        }
        let mut slots = Vec::with_capacity(entries.len());
        for entry in entries {
            let lineup_id =
                self.enrol(&mut written, side, entry).map_err(|fault| refuse(fault.into()))?;
            slots.push(Slot { lineup_id, position: entry.position });
        }
        let rosters = self.with(&written);
        let lineup = Lineup::new(&slots, settings.designated_hitter, |id| rosters.name(id));
        Ok((lineup.map_err(refuse)?, written))
    }

    /// `written`, with a side's substitutes. One who is listed again plays that position too.
    pub fn read_bench(
        self,
        mut written: WriteIns,
        side: Side,
        entries: &[LineupEntry],
    ) -> Result<WriteIns, Refusal> {
        let refuse = |fault: LineupFault| LineupReason::FaultyLineup { side, faults: fault.into() };
        if entries.len() > MOST_BENCH_ENTRIES {
            return Err(refuse(LineupFault::BenchTooLong { most: MOST_BENCH_ENTRIES }).into());
        }
        for entry in entries {
            // Even with no ratings, he is known to play there.
            let ratings = entry.ratings.or((self.league == Ruleset::Sba).then(Default::default));
            self.enrol(&mut written, side, &LineupEntry { ratings, ..entry.clone() })
                .map_err(refuse)?;
        }
        Ok(written)
    }

    /// Finds the player that an entry names, and adds to `written` whatever is new in it.
    pub fn enrol(
        self,
        written: &mut WriteIns,
        side: Side,
        entry: &LineupEntry,
    ) -> Result<LineupId, LineupFault> {
        let position = entry.position;
        // A name that was typed for an earlier lineup is typed again by its id.
        let earlier = entry.lineup_id.filter(|id| id.side() == side).and_then(|id| self.find(id));
        let id = match (entry.lineup_id, entry.ballplayer_id, &entry.name) {
            (Some(id), ..) => match earlier {
                None => return Err(LineupFault::UnknownLineupId { lineup_id: id, side }),
                Some(_) if self.kit.ballplayer(id).is_some() => id,
                Some(player) => self.find_or_write_in(written, side, player.clone())?,
            },
            (_, Some(stored), _) => {
                let found = self.of(side).find(|(_, player)| player.ballplayer_id == Some(stored));
                found.ok_or(LineupFault::UnknownBallplayer { ballplayer_id: stored })?.0
            }
            (.., Some(name)) => {
                let unfit = |_| LineupFault::UnfitName { position, most: LONGEST_NAME };
                let player =
                    Ballplayer { name: check_name(name).map_err(unfit)?, ..Ballplayer::default() };
                self.find_or_write_in(written, side, player)?
            }
            _ => return Err(LineupFault::Unnamed { position }),
        };
        if entry.ratings.is_some() || entry.bats.is_some() || entry.throws.is_some() {
            self.enter_ratings(written, id, entry)?;
        }
        Ok(id)
    }

    fn find_or_write_in(
        self,
        written: &mut WriteIns,
        side: Side,
        player: Ballplayer,
    ) -> Result<LineupId, LineupFault> {
        let rosters = self.with(written);
        let is_he =
            |other: &Ballplayer| caseless::default_caseless_match_str(&other.name, &player.name);
        if let Some((id, _)) = rosters.of(side).find(|(_, other)| is_he(other)) {
            return Ok(id);
        }
        if self.league != Ruleset::Sba {
            return Err(LineupFault::UnknownName { name: player.name });
        }
        let size = rosters.of(side).count();
        if size >= LineupId::MOST_A_SIDE {
            return Err(LineupFault::RosterFull { most: size });
        }
        let id = LineupId::new(side, size);
        written.0.push((id, player));
        Ok(id)
    }

    fn enter_ratings(
        self,
        written: &mut WriteIns,
        id: LineupId,
        entry: &LineupEntry,
    ) -> Result<(), LineupFault> {
        let (position, entered) = (entry.position, entry.ratings.unwrap_or_default());
        let player = self.with(written).player(id);
        let name = player.name.clone();
        if self.league != Ruleset::Sba {
            return Err(LineupFault::OwnRatings { name });
        }
        if position.is_in_the_field() {
            let top = self.kit.charts.top_error_rating(position);
            if entered.error.is_some_and(|error| error > top) {
                return Err(LineupFault::ErrorOverTop { name, position, top: top.get() });
            }
        }
        let mut typed = Ballplayer {
            name,
            ratings: player.ratings.clone(),
            bats: entry.bats.unwrap_or(player.bats),
            throws: entry.throws.unwrap_or(player.throws),
            lahman_id: None,
            retro_id: player.retro_id.clone(),
            batting_card: None,
            pitching_card: None,
            ..*player
        };
        entered.write_on(&mut typed.ratings, position);
        match written.0.iter_mut().find(|(other, _)| *other == id) {
            Some((_, earlier)) => *earlier = typed,
            None => written.0.push((id, typed)),
        }
        Ok(())
    }
}

pub fn check_name(name: &str) -> Result<String, String> {
    let name = name.trim();
    if name.is_empty() || name.chars().count() > LONGEST_NAME || has_hidden_characters(name) {
        return Err(format!(
            "a name takes 1 to {LONGEST_NAME} characters, and no control characters"
        ));
    }
    Ok(name.to_owned())
}
