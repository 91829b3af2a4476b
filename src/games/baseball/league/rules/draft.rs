//! A snake draft, in which no pick can leave any team short.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::Step;
use super::jobs::Jobs;
use super::kit::{LeagueKit, PoolPlayer};
use super::log::Happening;
use super::news::News;
use super::numbers::TeamNumber;
use super::reasons::LeagueReason::{self, *};
use super::state::{League, LeagueStatus};
use crate::games::baseball::rules::team::BallplayerId;

const LONGEST_QUEUE: usize = 200;

/// What the team on the clock may pick.
struct Choices<'a> {
    league: &'a League,
    own: Vec<Jobs>,
    picks_after_this: usize,
    /// The groups of jobs in which the other teams need every player that is left.
    spoken_for: Vec<Jobs>,
    /// How many players the team would still lack after a pick, by his jobs.
    lacking_after: BTreeMap<Jobs, usize>,
}

impl League {
    pub(super) fn picks_in_all(&self) -> usize {
        self.terms.draft.map_or(0, |draft| usize::from(draft.rounds)) * self.teams.len()
    }

    /// `pick` is from 0.
    pub(super) fn team_picking(&self, pick: usize) -> TeamNumber {
        let (round, place) = (pick / self.teams.len(), pick % self.teams.len());
        self.draft.order[if round % 2 == 0 { place } else { self.teams.len() - 1 - place }]
    }

    pub(super) fn on_the_clock(&self) -> Option<TeamNumber> {
        (self.status == LeagueStatus::Drafting && !self.is_closed)
            .then(|| self.team_picking(self.draft.picks.len()))
    }

    pub(super) fn is_a_bots_pick(&self) -> bool {
        let is_bots = |team| !self.has_manager(team) || self.bots_play_until.is_some();
        !self.draft.is_paused && self.on_the_clock().is_some_and(is_bots)
    }

    pub(super) fn start_pick_clock(&mut self, step: &Step) {
        let team = self.on_the_clock().filter(|_| !self.draft.is_paused && !self.is_a_bots_pick());
        let time = self.terms.draft.map(|draft| Duration::from_secs_f64(draft.pick_seconds));
        self.draft.pick_due_ms = team.and(time).map(|time| step.now_ms() + time.as_millis() as u64);
        if let Some((team, due_ms)) = team.zip(self.draft.pick_due_ms) {
            self.announce(News::OnTheClock { team, due_ms }, step.kit);
        }
    }

    /// For a team that has gained or lost its manager.
    pub(super) fn start_pick_clock_if_on(&mut self, team: TeamNumber, step: &Step) {
        if self.on_the_clock() == Some(team) {
            self.start_pick_clock(step);
        }
    }

    pub(super) fn set_queue(
        &mut self,
        team: TeamNumber,
        ids: &[BallplayerId],
        kit: &LeagueKit,
    ) -> Result<(), LeagueReason> {
        if self.terms.draft.is_none()
            || !matches!(self.status, LeagueStatus::Forming | LeagueStatus::Drafting)
        {
            return Err(NotDrafting);
        }
        if ids.len() > LONGEST_QUEUE {
            return Err(QueueTooLong { most: LONGEST_QUEUE });
        }
        kit.check_distinct(ids)?;
        self.team_mut(team).queue = ids.into();
        Ok(())
    }

    pub(super) fn pick(
        &mut self,
        team: TeamNumber,
        id: BallplayerId,
        meant: Option<usize>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let (kit, pick) = (step.kit, self.draft.picks.len() + 1);
        let picking = self.on_the_clock().ok_or(NotDrafting)?;
        let player = kit.find(id)?;
        match () {
            () if meant.is_some_and(|meant| meant != pick) => return Err(PickMovedOn { pick }),
            () if picking != team => return Err(NotYourPick { name: kit.team_name(picking) }),
            () if self.draft.is_paused => return Err(DraftIsPaused),
            () if self.owner_of(id).is_some() => return Err(PlayerTaken { name: kit.name(id) }),
            () if !Choices::of(self, team, kit).allows(player) => {
                return Err(PickLeavesTeamShort { name: kit.name(id) });
            }
            () => self.make_pick(team, id, step),
        }
        Ok(())
    }

    /// The first legal one in its queue, or else the best for its needs.
    pub(super) fn pick_for_the_team(&mut self, step: &mut Step) {
        let (kit, team) = (step.kit, self.team_picking(self.draft.picks.len()));
        let (mut choices, free) = (Choices::of(self, team, kit), self.undrafted(kit));
        let queued = self.team(team).queue.iter().filter(|id| !self.draft.picks.contains(id));
        let queued = queued.map(|&id| kit.player(id)).find(|player| choices.allows(player));
        let roster = Vec::from_iter(self.team(team).roster.iter().map(|&id| kit.player(id)));
        let lacking = self.terms.needs().lacking(&choices.own);
        let best = || {
            let score = |player: &&PoolPlayer| {
                let fills_a_job = choices.lacking_with(player) < lacking;
                (
                    choices.allows(player),
                    (u32::from(player.worth) + 3) * need_for(player, &roster, fills_a_job),
                )
            };
            free.into_iter().max_by_key(score)
        };
        let id = queued.or_else(best).expect("the pool has a player for every pick").id;
        self.make_pick(team, id, step);
    }

    fn undrafted<'a>(&self, kit: &'a LeagueKit) -> Vec<&'a PoolPlayer> {
        let taken = BTreeSet::from_iter(&self.draft.picks);
        kit.players.iter().filter(|player| !taken.contains(&player.id)).collect()
    }

    fn make_pick(&mut self, team: TeamNumber, id: BallplayerId, step: &mut Step) {
        self.draft.picks.push(id);
        self.team_mut(team).roster.push(id);
        self.announce(News::Pick { pick: self.draft.picks.len(), team, id }, step.kit);
        if self.draft.picks.len() == self.picks_in_all() {
            for team in self.team_numbers() {
                self.team_mut(team).queue.clear();
                self.choose_active(team, step.kit);
            }
            self.begin_season(step);
        }
        self.start_pick_clock(step);
    }

    pub(super) fn pause_draft(
        &mut self,
        paused: bool,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        self.on_the_clock().ok_or(NotDrafting)?;
        if std::mem::replace(&mut self.draft.is_paused, paused) != paused {
            self.log(Happening::DraftPaused { paused }, step);
            self.bots_play_until = None;
            self.start_pick_clock(step);
        }
        Ok(())
    }

    /// It pauses the draft, or a bot would pick again at once.
    pub(super) fn take_back_pick(
        &mut self,
        pick: usize,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        self.on_the_clock().ok_or(NotDrafting)?;
        let made = self.draft.picks.len();
        let ballplayer_id =
            self.draft.picks.pop_if(|_| pick == made).ok_or(PickMovedOn { pick: made + 1 })?;
        let team = self.team_picking(pick - 1);
        self.team_mut(team).roster.retain(|&id| id != ballplayer_id);
        self.log(Happening::PickTakenBack { pick, team, ballplayer_id }, step);
        self.pause_draft(true, step)
    }
}

/// In tenths of his worth.
fn need_for(player: &PoolPlayer, roster: &[&PoolPlayer], fills_a_job: bool) -> u32 {
    let kind = |one: &PoolPlayer| (one.is_pitcher(), one.is_starter());
    let alike = roster.iter().filter(|other| kind(other) == kind(player)).count();
    let with_his_jobs = roster.iter().filter(|other| other.jobs() == player.jobs()).count();
    let catchers = roster.iter().filter(|other| other.is_catcher()).count();
    match kind(player) {
        (false, _) if fills_a_job => 10,
        (false, _) if alike >= 10 && catchers < 2 && player.is_catcher() => 30,
        (false, _) if alike < 14 && with_his_jobs < 2 => 5,
        (true, true) if alike < 5 => 10,
        (true, false) if alike < 7 => 12,
        _ => 2,
    }
}

impl<'a> Choices<'a> {
    fn of(league: &'a League, team: TeamNumber, kit: &LeagueKit) -> Self {
        let (needs, mut pool) = (league.terms.needs(), BTreeMap::<Jobs, usize>::new());
        league
            .undrafted(kit)
            .into_iter()
            .for_each(|player| *pool.entry(player.jobs()).or_default() += 1);
        let is_spoken_for = |&group: &Jobs| {
            let left: usize =
                pool.iter().filter(|(his, _)| his.overlaps(group)).map(|(_, count)| count).sum();
            let lacking = |team| needs.lacking_in(group, &kit.jobs(&league.team(team).roster));
            left <= league.teams.len() * needs.of(group)
                && lacking(team) == 0
                && left <= league.team_numbers().map(lacking).sum::<usize>()
        };
        let own = kit.jobs(&league.team(team).roster);
        Self {
            picks_after_this: league.picks_in_all() / league.teams.len() - own.len() - 1,
            spoken_for: Jobs::groups().filter(is_spoken_for).collect(),
            lacking_after: BTreeMap::new(),
            league,
            own,
        }
    }

    fn lacking_with(&mut self, player: &PoolPlayer) -> usize {
        let (needs, own, his) = (self.league.terms.needs(), &self.own, player.jobs());
        *self.lacking_after.entry(his).or_insert_with(|| needs.lacking(&[own, &[his][..]].concat()))
    }

    fn allows(&mut self, player: &PoolPlayer) -> bool {
        self.lacking_with(player) <= self.picks_after_this
            && !self.spoken_for.iter().any(|group| group.overlaps(player.jobs()))
    }
}
