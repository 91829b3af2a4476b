//! The league's people and its terms: taking and leaving teams, and the commissioner's other acts.

use super::Step;
use super::jobs::{Jobs, Needs};
use super::kit::LeagueKit;
use super::log::Happening;
use super::numbers::TeamNumber;
use super::reasons::LeagueReason::{self, *};
use super::set_up::{Child, Errand, NEXT_SEASON};
use super::state::{League, LeagueStatus, Options, Rerating, Team};
use super::terms::{Terms, TermsRequest};
use crate::games::baseball::rules::check_name;
use crate::rules::{ChildRoom, Game, Person, PlayerId};

const MOST_RERATINGS: usize = 1000;

impl League {
    /// Whether these teams and players can play on those terms.
    pub(super) fn check_terms(&self, terms: &Terms, kit: &LeagueKit) -> Result<(), LeagueReason> {
        if let Some(player) = kit
            .players
            .iter()
            .find(|player| terms.has_bots() && player.profile.cards() == [None; 2])
        {
            return Err(LeaguePlayerWithoutCard { name: player.profile.name.clone() });
        }
        let Some(draft) = terms.draft else {
            return self
                .team_numbers()
                .try_for_each(|team| self.check_roster_under(terms, team, kit));
        };
        let (needed, players) = (self.teams.len() * usize::from(draft.rounds), kit.players.len());
        if players < needed {
            return Err(TooFewToDraft { needed, players });
        }
        let pool = Vec::from_iter(kit.players.iter().map(|player| player.jobs()));
        match Jobs::groups()
            .find(|&group| group.filled_by(&pool) < self.teams.len() * terms.needs().of(group))
        {
            Some(group) => Err(TooFewAtPosition { position: group.first() }),
            None => Ok(()),
        }
    }

    /// A team may come with nobody for a position. Somebody then plays out of his own.
    fn check_roster_under(
        &self,
        terms: &Terms,
        team: TeamNumber,
        kit: &LeagueKit,
    ) -> Result<(), LeagueReason> {
        let (roster, name) = (&self.team(team).roster, kit.team_name(team));
        let one_pitcher = Needs { pitchers: 1, ..terms.needs() };
        if roster.is_empty() && !terms.has_bots() {
            // Its scores can still be entered.
            Ok(())
        } else if roster.len() > terms.most_players() {
            Err(RosterTooLargeForRules { name })
        } else if roster.len() <= terms.batters()
            || one_pitcher.lacking_in(Jobs::PITCHING, &kit.jobs(roster)) > 0
        {
            Err(TeamCannotField { name })
        } else {
            Ok(())
        }
    }

    pub(super) fn change_terms(
        &mut self,
        asked: &TermsRequest,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        if self.status != LeagueStatus::Forming {
            return Err(LeagueStarted);
        }
        let terms = self.terms.with(asked, self.teams.len())?;
        if terms.draft.map(|draft| draft.season) != self.terms.draft.map(|draft| draft.season) {
            return Err(DraftSeasonFixed);
        }
        self.check_terms(&terms, step.kit)?;
        if terms.designated_hitter != self.terms.designated_hitter {
            for Team { orders, .. } in &mut self.teams {
                (orders.vs_left, orders.vs_right) = Default::default();
            }
        }
        self.terms = terms;
        self.log(Happening::TermsChanged, step);
        Ok(())
    }

    pub(super) fn take_team(
        &mut self,
        person: &Person,
        invite_hash: &str,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let is_invited =
            |&team: &TeamNumber| self.team(team).invite_hash.as_deref() == Some(invite_hash);
        let team = self.team_numbers().find(is_invited).ok_or(UnknownLeagueInvite)?;
        match self.team_of(person.player_id) {
            Some(own) if own == team => return Ok(()),
            _ if self.has_manager(team) => {
                return Err(TeamTaken { name: step.kit.team_name(team) });
            }
            Some(own) => return Err(AlreadyAManager { name: step.kit.team_name(own) }),
            None => self.team_mut(team).manager = Some(person.clone()),
        }
        self.take_back_from_bot(team);
        self.log(Happening::ManagerJoined { team, pseudo: person.pseudo.clone() }, step);
        self.start_pick_clock_if_on(team, step);
        Ok(())
    }

    /// The team is the bot's, and its invite no longer works.
    pub(super) fn remove_manager(&mut self, team: TeamNumber, step: &mut Step) {
        let Team { manager, invite_hash, queue, .. } = self.team_mut(team);
        (*invite_hash, *queue) = Default::default();
        let Some(Person { pseudo, .. }) = manager.take() else { return };
        self.offers.retain(|offer| offer.from != team && offer.to != team);
        self.declined_offers.retain(|offer| offer.from != team);
        self.take_from_its_manager(team, step);
        self.start_pick_clock_if_on(team, step);
        self.log(Happening::ManagerLeft { team, pseudo }, step);
    }

    pub(super) fn new_invite(
        &mut self,
        team: TeamNumber,
        invite_hash: Option<&str>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        self.check_team(team)?;
        self.remove_manager(team, step);
        self.team_mut(team).invite_hash = invite_hash.map(Into::into);
        self.log(Happening::InviteReplaced { team }, step);
        Ok(())
    }

    pub(super) fn hand_over_office(
        &mut self,
        team: TeamNumber,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        self.check_team(team)?;
        let heir = self
            .team(team)
            .manager
            .clone()
            .ok_or(TeamHasNoManager { name: step.kit.team_name(team) })?;
        self.log(Happening::OfficeHandedOver { pseudo: heir.pseudo.clone() }, step);
        self.commissioner = Some(heir);
        Ok(())
    }

    /// The office goes to the first manager. With nobody left, the league is deleted.
    pub(super) fn take_out(&mut self, player: PlayerId, step: &mut Step) {
        if let Some(team) = self.team_of(player) {
            self.remove_manager(team, step);
        }
        if self.is_commissioner(player)
            && !self.team_numbers().any(|team| self.hand_over_office(team, step).is_ok())
        {
            self.delete(step);
        }
    }

    pub(super) fn delete(&mut self, step: &mut Step) {
        (self.commissioner, self.teams, self.results) = Default::default();
        (self.terms.name, self.unsent_news, self.conditions) = Default::default();
        (self.is_closed, self.is_deleted) = (true, true);
        Errand::Erase.ask(step);
    }

    pub(super) fn rerate(
        &mut self,
        rerating: &Rerating,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let Rerating { ballplayer_id, position, ratings } = *rerating;
        let profile = &step.kit.find(ballplayer_id)?.profile;
        if position.is_in_the_field() {
            if !profile.ratings.fielding.contains_key(&position) {
                return Err(NotHisPosition { name: profile.name.clone(), position });
            }
            let top = step.kit.charts.top_error_rating(position);
            if ratings.error.is_some_and(|error| error > top) {
                return Err(ReratedOverTop { position, top: top.get() });
            }
        }
        if self.reratings.len() >= MOST_RERATINGS {
            return Err(TooManyReratings { most: MOST_RERATINGS });
        }
        self.reratings.push(rerating.clone());
        self.log(Happening::Rerated { rerating: rerating.clone() }, step);
        Ok(())
    }

    /// With the same people and terms, and the same rosters unless it drafts again. Asking twice
    /// makes one.
    pub(super) fn ask_for_next_season(
        &self,
        commissioner: &Person,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        if self.status != LeagueStatus::Finished {
            return Err(LeagueNotFinished);
        }
        let teams = self.teams.iter().map(|team| match self.terms.draft {
            Some(_) => Team {
                manager: team.manager.clone(),
                invite_hash: team.invite_hash.clone(),
                ..Team::default()
            },
            None => team.clone(),
        });
        let options = Options {
            terms: Terms { name: next_name(&self.terms.name), ..self.terms.clone() },
            commissioner: commissioner.clone(),
            teams: teams.collect(),
        };
        let key = format!("{NEXT_SEASON} {}", self.next_seasons_deleted);
        step.open_room(ChildRoom::new(key, Self::NAME, &Child::NextSeason(options)));
        Ok(())
    }
}

/// "Sunday League" is followed by "Sunday League 2", and that by "Sunday League 3".
fn next_name(name: &str) -> String {
    let numbered = name.rsplit_once(' ').and_then(|(stem, last)| Some((stem, last.parse().ok()?)));
    let (stem, number): (_, u16) = numbered.unwrap_or((name, 1));
    check_name(&format!("{stem} {}", u32::from(number) + 1)).unwrap_or_else(|_| name.into())
}
