//! Who plays whom. Lahman has no schedules, so each league plays a balanced one of its own.

use std::cmp::Reverse;

use crate::games::baseball::cards::statistics::TeamStats;
use crate::games::baseball::rules::terms::BySide;

#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    /// Counted from opening day. No team plays twice in one.
    pub day: u16,
    pub teams: BySide<usize>,
}

/// Gives every team its real number of games.
pub fn draw_up(teams: &[TeamStats]) -> Vec<Pairing> {
    let mut draft = PartSchedule {
        teams,
        left: teams.iter().map(|team| team.games as u32).collect(),
        hosted: vec![vec![0; teams.len()]; teams.len()],
    };
    let mut pairings = Vec::new();
    let mut day = 0;
    loop {
        let before = pairings.len();
        pairings.extend(draft.day().into_iter().map(|teams| Pairing { day, teams }));
        if pairings.len() == before {
            break;
        }
        day += 1;
    }
    // After real games between the leagues, each can be left with one team a game short.
    if let [away, home] = draft.with_games_left()[..] {
        pairings.push(Pairing { day, teams: BySide { away, home } });
    }
    pairings
}

struct PartSchedule<'a> {
    teams: &'a [TeamStats],
    left: Vec<u32>,
    /// By home team, and then by visitor.
    hosted: Vec<Vec<u32>>,
}

impl PartSchedule<'_> {
    fn day(&mut self) -> Vec<BySide<usize>> {
        let mut free = self.with_games_left();
        let mut games = Vec::new();
        while !free.is_empty() {
            let team = free.remove(0);
            let meetings = |&rival: &usize| self.hosted[team][rival] + self.hosted[rival][team];
            let rivals = free.iter().copied().filter(|&rival| self.can_meet(team, rival));
            let Some(rival) = rivals.min_by_key(meetings) else { continue };
            free.retain(|&other| other != rival);
            let owed = |host: usize, guest: usize| {
                (self.hosted[host][guest], self.hosted[host].iter().sum::<u32>())
            };
            let (home, away) =
                if owed(team, rival) <= owed(rival, team) { (team, rival) } else { (rival, team) };
            self.hosted[home][away] += 1;
            self.left[home] -= 1;
            self.left[away] -= 1;
            games.push(BySide { away, home });
        }
        games
    }

    /// Not if that would leave a third team with more games than there are opponents for.
    fn can_meet(&self, one: usize, other: usize) -> bool {
        let league = self.teams[one].league;
        let members = || (0..self.teams.len()).filter(|&team| self.teams[team].league == league);
        let left_after = members().map(|team| self.left[team]).sum::<u32>().saturating_sub(2);
        self.teams[other].league == league
            && members()
                .all(|team| team == one || team == other || 2 * self.left[team] <= left_after + 1)
    }

    /// Those with the most come first.
    fn with_games_left(&self) -> Vec<usize> {
        let mut teams = Vec::from_iter((0..self.teams.len()).filter(|&team| self.left[team] > 0));
        teams.sort_by_key(|&team| Reverse(self.left[team]));
        teams
    }
}
