//! What clients see of the game.

use super::{Answerer, Baseball, Question, Stage, Step, announce};
use crate::games::baseball::rules::rosters::Rosters;
use crate::games::baseball::rules::setup::Kit;
use crate::games::baseball::rules::team::{AtBatRoll, Ballplayer, LineupId, Slot};
use crate::games::baseball::rules::terms::{Base, BySide, Position, Side};
use crate::games::baseball::rules::wire::{
    Event, GameState, GameStatus, ManagerView, RosterMember, Situation, SlotView, Substitution,
    TeamView,
};
use crate::rules::{Entrant, Game, Language, Listing, Seat, Seats, SnapshotContext};

impl Baseball {
    pub(super) fn game_state(
        &self,
        kit: &Kit,
        viewer: Option<Seat>,
        context: &SnapshotContext,
    ) -> GameState {
        let side = viewer.and_then(Side::of_seat);
        let (status, wait, reason, winner) = match &self.stage {
            Stage::Pending => (GameStatus::Pending, None, None, None),
            Stage::Playing(wait) => (GameStatus::Active, Some(wait), None, None),
            Stage::Over { reason, winner } => (GameStatus::Finished, None, Some(*reason), *winner),
        };
        let settings = &self.settings;
        let announced = wait.filter(|wait| wait.answerer == Answerer::Manager);
        GameState {
            status,
            league_id: settings.league_id,
            auto_mode: settings.auto_mode,
            innings: settings.innings,
            designated_hitter: settings.designated_hitter,
            extra_inning_runner: settings.extra_inning_runner,
            decision_seconds: settings.decision_seconds,
            forfeit_minutes: settings.forfeit_minutes,
            assistance: settings.assistance,
            league: self.league.clone(),
            pace: self.pace,
            sets_pace: viewer.is_some_and(|seat| self.sets_pace(seat)),
            series: self.series_so_far(),
            rated: if reason.is_some() { !self.placings().is_empty() } else { self.is_rated() },
            listed: self.is_public(),
            side,
            seat_token: context.new_token.clone(),
            ask_defense: side.and_then(|side| Some(self.managers[side].as_ref()?.ask_defense)),
            teams: BySide::from_fn(|side| self.team_view(kit, side, context.connected)),
            park: kit.park.clone(),
            away_lineup: self.lineup_view(kit, Side::Away),
            home_lineup: self.lineup_view(kit, Side::Home),
            state: self.situation(kit),
            awaiting: announced.map(|wait| {
                self.awaiting(
                    kit,
                    wait,
                    context.countdown,
                    self.forfeit_at_ms(wait, &context.outages),
                )
            }),
            pending_roll: wait.and_then(|wait| wait.question.roll()),
            rolls: self.rolls.clone(),
            last_play: self.last_play.clone(),
            seed_hash: context.seed_hash.clone(),
            seed: context.seed.clone(),
            reason,
            winner,
            away_score: reason.map(|_| self.board.score.away),
            home_score: reason.map(|_| self.board.score.home),
            gone: context.gone.iter().filter_map(Side::of_seat).collect(),
            rematch_offers: context.rematch_offers.iter().filter_map(Side::of_seat).collect(),
            rematch_room_id: context.rematch_room_id.clone(),
        }
    }

    pub(super) fn list(&self, kit: &Kit) -> Listing {
        let ending = match self.stage {
            // Nobody has won a game that was called off before it began.
            Stage::Over { winner, .. } => Some(winner.filter(|_| self.has_begun())),
            _ => None,
        };
        let name = |side: Side| match (kit.teams[side].season, self.team_name(kit, side)) {
            (Some(season), name) => format!("{season} {name}"),
            (None, name) => name.to_owned(),
        };
        let entrant = |side: Side| {
            let person = self.managers[side].as_ref().and_then(|manager| manager.person.as_ref());
            Entrant {
                player_id: person.map(|person| person.player_id),
                pseudo: person.map(|person| person.pseudo.clone()),
                team: Some(name(side)),
                has_left: false,
                is_bot: self.is_bot(side),
                score: ending.map(|_| self.board.score[side].into()),
                rank: ending.flatten().map(|winner| if winner == side { 1 } else { 2 }),
            }
        };
        let title = format!("{} @ {}", name(Side::Away), name(Side::Home));
        Listing { titles: vec![(Language::En, title)], entrants: Side::BOTH.map(entrant).into() }
    }

    pub(super) fn situation(&self, kit: &Kit) -> Situation {
        let board = &self.board;
        let lineup = |side: Side| board.dugouts[side].lineup.as_ref();
        let fielder = |position| lineup(board.fielding())?.at(position);
        let batters_left = self.diamond(kit).batters_left(board.fielding());
        Situation {
            play_number: self.play_number,
            inning: board.inning,
            half: board.half,
            outs: board.outs,
            away_score: board.score.away,
            home_score: board.score.home,
            on_base_code: board.occupied(),
            batting_order: board.batting_order(),
            batter_id: lineup(board.batting()).map(|_| board.batter()),
            pitcher_id: fielder(Position::Pitcher),
            catcher_id: fielder(Position::Catcher),
            on_first_id: board.runner_id(Base::First),
            on_second_id: board.runner_id(Base::Second),
            on_third_id: board.runner_id(Base::Third),
            infield: board.field.infield,
            hold_runners: self.held_bases(),
            batters_faced: board.stint().batters_faced,
            batters_left: batters_left.unwrap_or_default().max(0) as u16,
            pitcher_tired: batters_left.is_some_and(|left| left <= 0),
            line_score: self.lines.clone(),
        }
    }

    pub(super) fn held_bases(&self) -> Vec<Base> {
        Base::BAGS.into_iter().filter(|&base| self.board.field.held.contains(base)).collect()
    }

    pub(super) fn manager_view(&self, side: Side, connected: Seats) -> ManagerView {
        let manager = self.managers[side].as_ref();
        let has_begun = self.has_begun();
        ManagerView {
            is_bot: self.is_bot(side),
            claimed: manager.is_some(),
            ready: has_begun || manager.map_or(self.settings.is_ai[side], |manager| manager.ready),
            connected: connected.contains(side.seat()),
            pseudo: manager.and_then(|manager| Some(manager.person.as_ref()?.pseudo.clone())),
        }
    }

    /// Until the game begins, a side that has no manager and is not AI is only a free seat.
    fn is_bot(&self, side: Side) -> bool {
        let has_begun = self.has_begun();
        self.handed_over[side]
            || (!self.has_person(side) && (self.settings.is_ai[side] || has_begun))
    }

    /// A player with his cards, under whatever his manager has typed.
    pub fn ballplayer(&self, kit: &Kit, id: LineupId) -> Option<Ballplayer> {
        let player = self.rosters(kit).find(id)?;
        let (ratings, bats, throws) = (player.ratings.clone(), player.bats, player.throws);
        Some(Ballplayer { ratings, bats, throws, ..kit.ballplayer(id).unwrap_or(player).clone() })
    }

    pub(super) fn announce_lineup(&self, side: Side, made: &[Substitution], step: &mut Step) {
        let kit = step.kit;
        announce(step, || Event::LineupChanged {
            side,
            team_name: self.team_name(kit, side).to_owned(),
            lineup: self.lineup_view(kit, side),
            substitutions: made.to_vec(),
            roster: self.roster_view(kit, side),
            state: self.situation(kit),
            message: match made {
                [] => format!("The {side} lineup is set."),
                _ => self.in_words(kit, made),
            },
        });
    }

    pub(super) fn in_words(&self, kit: &Kit, made: &[Substitution]) -> String {
        Vec::from_iter(made.iter().map(|one| sentence(self.rosters(kit), one))).join(" ")
    }

    fn team_view(&self, kit: &Kit, side: Side, connected: Seats) -> TeamView {
        let team = &kit.teams[side];
        TeamView {
            team_id: team.team_id,
            name: self.team_name(kit, side).to_owned(),
            code: team.code.clone(),
            season: team.season,
            auto: self.settings.reads_cards_for(side),
            manager: self.manager_view(side, connected),
            roster: self.roster_view(kit, side),
        }
    }

    fn roster_view(&self, kit: &Kit, side: Side) -> Vec<RosterMember> {
        let members = self.rosters(kit).of(side).map(|(lineup_id, player)| RosterMember {
            lineup_id,
            ballplayer_id: player.ballplayer_id,
            name: player.name.clone(),
            bats: player.bats,
            throws: player.throws,
            ratings: player.ratings.clone(),
            has_card: kit.ballplayer(lineup_id).is_some_and(|stored| stored.has_a_card()),
            used: self.board.dugouts[side].used.contains(lineup_id),
        });
        members.collect()
    }

    fn lineup_view(&self, kit: &Kit, side: Side) -> Vec<SlotView> {
        let slots = self.board.dugouts[side].lineup.iter().flat_map(|lineup| lineup.slots());
        let views = slots.map(|Slot { lineup_id, position }| {
            let player = self.rosters(kit).player(lineup_id);
            SlotView {
                lineup_id,
                ballplayer_id: player.ballplayer_id,
                name: player.name.clone(),
                position,
            }
        });
        views.collect()
    }
}

impl Question {
    /// The dice of an at-bat that is not yet resolved.
    fn roll(&self) -> Option<AtBatRoll> {
        match self {
            Self::Outcome { roll, .. } => Some(*roll),
            Self::Advance(draft) | Self::Throw(draft) | Self::Ending(draft) => draft.roll,
            Self::Consent { interrupted, .. } => interrupted.roll(),
            _ => None,
        }
    }
}

fn sentence(rosters: Rosters, made: &Substitution) -> String {
    let (newcomer, replaced) = (rosters.name(made.in_id), rosters.name(made.out_id));
    let text = match made.position {
        position if made.in_id == made.out_id => format!("{newcomer} moves to {position}"),
        Position::PinchHitter => format!("{newcomer} bats for {replaced}"),
        Position::PinchRunner => format!("{newcomer} runs for {replaced}"),
        Position::Pitcher => format!("{newcomer} comes in to pitch, replacing {replaced}"),
        position => format!("{newcomer} comes in at {position}, replacing {replaced}"),
    };
    format!("{}.", text.trim_end_matches('.'))
}
