//! Who is at the party, and under what name.

use std::iter;

use super::Step;
use super::reasons::PartyReason;
use super::state::{Member, Party};
use crate::rules::{Person, PlayerId, Refusal, To, pseudo};

pub const MOST_MEMBERS: usize = 200;
/// In a larger party only the host hears of each arrival, or a phone would be sent the list of
/// everyone once for each of them.
const MOST_WHO_HEAR_OF_EACH_OTHER: usize = 40;
const REMOVALS_REMEMBERED: usize = 400;
/// Each is the same in English and in French.
const ANIMALS: [&str; 20] = [
    "Addax",
    "Alligator",
    "Anaconda",
    "Bison",
    "Caribou",
    "Chinchilla",
    "Cobra",
    "Condor",
    "Coyote",
    "Gazelle",
    "Gecko",
    "Ibis",
    "Impala",
    "Jaguar",
    "Koala",
    "Lion",
    "Lynx",
    "Panda",
    "Puma",
    "Toucan",
];

impl Party {
    pub(super) fn admit(&mut self, person: &Person, step: &mut Step) -> Result<(), PartyReason> {
        let id = person.player_id;
        if self.is_over() {
            return Err(PartyReason::PartyOver);
        } else if self.member(id).is_some() {
            return Ok(());
        } else if self.removed.contains(&id) {
            return Err(PartyReason::RemovedFromParty);
        } else if self.members.len() == MOST_MEMBERS {
            return Err(PartyReason::PartyFull { most: MOST_MEMBERS });
        }
        let pseudo = self.name_for(&person.pseudo, step);
        let (points, score, sittings) = Default::default();
        self.members.push(Member {
            id,
            pseudo,
            joined_as: person.pseudo.clone(),
            points,
            score,
            sittings,
        });
        self.tell_of_change_to(id, step);
        Ok(())
    }

    /// A table that they are at goes on, and counts for the others.
    pub(super) fn take_out(&mut self, id: PlayerId, step: &mut Step) {
        self.members.retain(|member| member.id != id);
        self.tell_of_change_to(id, step);
    }

    pub(super) fn remove(&mut self, id: PlayerId, step: &mut Step) -> Result<(), PartyReason> {
        self.member(id).ok_or(PartyReason::NotAtTheParty)?;
        if id != self.host() {
            self.removed.insert(0, id);
            self.removed.truncate(REMOVALS_REMEMBERED);
        }
        self.take_out(id, step);
        Ok(())
    }

    pub(super) fn rename(
        &mut self,
        id: PlayerId,
        wanted: &str,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let wanted = pseudo::check_form(wanted)?;
        if self.members.iter().any(|other| other.id != id && pseudo::same(&other.pseudo, &wanted)) {
            return Err(PartyReason::NameAtTheParty.into());
        }
        let member = self.members.iter_mut().find(|member| member.id == id);
        member.ok_or(PartyReason::NotAtTheParty)?.pseudo = wanted;
        self.tell_of_change_to(id, step);
        Ok(())
    }

    pub(super) fn give_out_names(&mut self, is_on: bool, step: &mut Step) {
        if std::mem::replace(&mut self.gives_out_names, is_on) == is_on {
            return;
        }
        for member in std::mem::take(&mut self.members) {
            let pseudo = self.name_for(&member.joined_as, step);
            self.members.push(Member { pseudo, ..member });
        }
        step.refresh(To::Everyone);
    }

    /// A second Emma is `Emma 2`.
    fn name_for(&self, own: &str, step: &mut Step) -> String {
        let base = if self.gives_out_names { ANIMALS[step.dice.index(ANIMALS.len())] } else { own };
        let numbered = (2_u32..).map(|number| format!("{base} {number}"));
        // The plain test first, since it is much the quicker.
        let is_taken = |name: &str| {
            let names = || self.members.iter().map(|member| &member.pseudo);
            names().any(|other| other == name) || names().any(|other| pseudo::same(other, name))
        };
        let mut names = iter::once(base.to_owned()).chain(numbered);
        names.find(|name| !is_taken(name)).expect("the numbers do not run out")
    }

    fn tell_of_change_to(&self, id: PlayerId, step: &mut Step) {
        step.refresh(To::Member(id));
        step.refresh(match self.members.len() <= MOST_WHO_HEAR_OF_EACH_OTHER {
            true => To::Everyone,
            false => To::Member(self.host()),
        });
    }
}
