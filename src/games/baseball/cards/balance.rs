//! What must be on each card for its player's real line to come out.
//!
//! Half of the rolls land on the other card, so a card holds twice its player's rates, less what
//! his opponents' cards give him. Where that cannot be printed, the rest of the league makes it up.

use super::arithmetic::ratio;
use super::ballpark;
use super::chances::{CHANCES, X_CHANCES};
use super::fielding::Defense;
use super::platoon::{Platoons, Versus, bats, throws};
use super::rates::{Rates, turns_on_cards};
use super::statistics::{League, Stint};
use super::survey::{Player, Survey};
use crate::games::baseball::rules::team::{Ballpark, Bats, Hand};

/// A shorter record is filled out to this many turns with those of an average player.
const LEAST_SAMPLE: f64 = 100.0;

/// A pitcher at bat, as a multiple of the league, for a season in which too few of them batted.
const PITCHER_AT_BAT: Rates = Rates {
    strikeout: 2.0,
    walk: 0.4,
    hit_by_pitch: 0.3,
    single: 0.6,
    double: 0.35,
    triple: 0.25,
    homerun: 0.15,
};

const PITCHERS_ROOM: f64 = 1.0 - X_CHANCES / CHANCES;
const SIDES: [Bats; 3] = [Bats::Left, Bats::Right, Bats::Both];
const HANDS: [Hand; 2] = [Hand::Left, Hand::Right];

pub struct Balance<'a> {
    survey: &'a Survey<'a>,
    platoons: Platoons,
    /// By player, for those who have such a card.
    batters: Vec<Option<UnsplitCard>>,
    pitchers: Vec<Option<UnsplitCard>>,
}

/// A card being worked out, before it is split by hand.
#[derive(Clone, Copy, Default)]
struct UnsplitCard {
    /// His own line, in a neutral park.
    target: Rates,
    card: Rates,
    /// The hits that a pitcher's X-checks add, with his own fielders behind him.
    fielded: Rates,
    is_weak: bool,
}

/// The sum of many cards, each counted once for every turn that it was used.
#[derive(Clone, Copy, Default)]
struct Pool {
    turns: f64,
    card: Rates,
    fielded: Rates,
    weak_turns: f64,
}

impl<'a> Balance<'a> {
    pub fn strike(survey: &'a Survey<'a>, parks: &[Ballpark], defense: &Defense) -> Self {
        let batters = survey.players.iter().map(|player| {
            let bats = player.is_hitter || player.total.batting.pa() > 0.0;
            bats.then(|| UnsplitCard::batter(survey, player, parks))
        });
        let pitchers = survey.players.iter().map(|player| {
            player.is_pitcher.then(|| UnsplitCard::pitcher(survey, player, parks, defense))
        });
        let (batters, pitchers) = (batters.collect(), pitchers.collect());
        let mut balance = Self { survey, platoons: Platoons::of(survey), batters, pitchers };
        balance.fit_batters();
        balance.fit_pitchers();
        balance.fit_batters();
        balance
    }

    pub fn batting(&self, player: usize) -> Option<Versus<Rates>> {
        let (card, bats) = (self.batters[player]?.card, bats(self.survey.players[player].stats));
        Some(Versus::from_fn(|hand| self.platoons.batter(card, bats, hand).printable(1.0)))
    }

    pub fn pitching(&self, player: usize) -> Option<Versus<Rates>> {
        let (card, arm) = (self.pitchers[player]?.card, throws(self.survey.players[player].stats));
        Some(Versus::from_fn(|hand| {
            self.platoons.pitcher(card, arm, hand).printable(PITCHERS_ROOM)
        }))
    }

    pub fn is_weak(&self, player: usize) -> bool {
        self.batters[player].is_none_or(|draft| draft.is_weak)
    }

    fn fit_batters(&mut self) {
        let staffs =
            self.opponents(&self.pitchers, pitched, |player| throws(player.stats) as usize);
        let faced = Vec::from_iter(staffs.iter().map(|staff| {
            SIDES.map(|side| {
                let mut all = Pool::default();
                for (hand, pool) in HANDS.into_iter().zip(staff) {
                    let card = self.platoons.pitcher(pool.card, hand, side.against(hand));
                    all.merge(&Pool { card, ..*pool });
                }
                all.mean()
            })
        }));

        // By league: what the batters' cards give in all, and what they would have to.
        let mut sums = [(Rates::default(), Rates::default()); 2];
        for (player, draft) in self.survey.players.iter().zip(&mut self.batters) {
            let Some(draft) = draft else { continue };
            let mut given = faced[player.team][bats(player.stats) as usize];
            draft.is_weak = 2.0 * draft.target.homerun < given.homerun;
            if draft.is_weak {
                given.single += std::mem::take(&mut given.homerun);
            }
            draft.card = (draft.target * 2.0 - given).printable(1.0);
            let real = Rates::on_cards(&player.total.batting, self.survey.league(player.league));
            let turns = batted(&player.total);
            let (printed, needed) = &mut sums[player.league as usize];
            *printed += draft.card * turns;
            *needed += (real * 2.0 - given) * turns;
        }
        let scales = sums.map(|(printed, needed)| needed.zip(printed, ratio));
        for (player, draft) in self.survey.players.iter().zip(&mut self.batters) {
            if let Some(draft) = draft {
                draft.card = (draft.card * scales[player.league as usize]).printable(1.0);
            }
        }
    }

    fn fit_pitchers(&mut self) {
        let lineups = self.opponents(&self.batters, batted, |player| bats(player.stats) as usize);
        for (player, draft) in self.survey.players.iter().zip(&mut self.pitchers) {
            let Some(draft) = draft else { continue };
            let mut faced = Pool::default();
            for (side, pool) in SIDES.into_iter().zip(&lineups[player.team]) {
                let card = self.platoons.batter(pool.card, side, throws(player.stats));
                faced.merge(&Pool { card, ..*pool });
            }
            let mut card = draft.target * 2.0 - faced.mean() - draft.fielded;
            // Against weak hitters his home runs are singles.
            let weak = ratio(faced.weak_turns, faced.turns).min(0.9);
            let softened = card.homerun.max(0.0) * weak / (1.0 - weak);
            card.homerun += softened;
            card.single -= softened;
            draft.card = Rates { hit_by_pitch: 0.0, ..card }.printable(PITCHERS_ROOM);
        }
    }

    /// For each team, the cards of the others in its league, in up to three groups.
    fn opponents(
        &self,
        drafts: &[Option<UnsplitCard>],
        turns: fn(&Stint) -> f64,
        group: impl Fn(&Player) -> usize,
    ) -> Vec<[Pool; 3]> {
        let mut own = vec![[Pool::default(); 3]; self.survey.teams.len()];
        for (player, draft) in self.survey.players.iter().zip(drafts) {
            let Some(draft) = draft else { continue };
            for stint in &player.stats.stints {
                own[stint.team][group(player)].merge(&draft.over(turns(stint)));
            }
        }
        let others = |team: usize| {
            let mut pools = [Pool::default(); 3];
            let league = self.survey.league_of(team);
            let is_rival = |&other: &usize| other != team && self.survey.league_of(other) == league;
            for other in (0..own.len()).filter(is_rival) {
                pools.iter_mut().zip(&own[other]).for_each(|(pool, theirs)| pool.merge(theirs));
            }
            pools
        };
        (0..own.len()).map(others).collect()
    }
}

impl UnsplitCard {
    fn batter(survey: &Survey, player: &Player, parks: &[Ballpark]) -> Self {
        let league = survey.league(player.league);
        let usual = match player.is_hitter {
            true => Rates::on_cards(&league.by_hitters, league),
            false if batted_enough(league.by_pitchers.pa()) => {
                Rates::on_cards(&league.by_pitchers, league)
            }
            false => league_rates(survey, player.league) * PITCHER_AT_BAT,
        };
        let real = Rates::on_cards(&player.total.batting, league);
        let neutral = across_teams(player, batted, |team| ballpark::neutral(real, &parks[team]));
        Self { target: filled_out(neutral, batted(&player.total), usual), ..Self::default() }
    }

    /// His first draft is the average pitcher's card, for the batters to be fitted against.
    fn pitcher(survey: &Survey, player: &Player, parks: &[Ballpark], defense: &Defense) -> Self {
        let usual = league_rates(survey, player.league);
        // Pitchers' totals do not quite add up to batters', least of all in the early years.
        let allowed = Rates::of_pitching(&survey.league(player.league).all.pitching, usual);
        let real = Rates::of_pitching(&player.total.pitching, usual) * usual.zip(allowed, ratio);
        let neutral = across_teams(player, pitched, |team| ballpark::neutral(real, &parks[team]));
        let fielded = across_teams(player, pitched, |team| defense.x_check_hits(team));
        Self {
            target: filled_out(neutral, pitched(&player.total), usual),
            card: Rates { hit_by_pitch: 0.0, ..usual - fielded },
            fielded,
            is_weak: false,
        }
    }

    fn over(&self, turns: f64) -> Pool {
        let weak_turns = if self.is_weak { turns } else { 0.0 };
        Pool { turns, card: self.card * turns, fielded: self.fielded * turns, weak_turns }
    }
}

impl Pool {
    fn merge(&mut self, other: &Pool) {
        self.turns += other.turns;
        self.card += other.card;
        self.fielded += other.fielded;
        self.weak_turns += other.weak_turns;
    }

    fn mean(&self) -> Rates {
        (self.card + self.fielded) * ratio(1.0, self.turns)
    }
}

fn batted(stint: &Stint) -> f64 {
    turns_on_cards(&stint.batting)
}

fn pitched(stint: &Stint) -> f64 {
    stint.pitching.batters()
}

fn batted_enough(turns: f64) -> bool {
    turns >= 10.0 * LEAST_SAMPLE
}

fn league_rates(survey: &Survey, league: League) -> Rates {
    Rates::on_cards(&survey.league(league).all.batting, survey.league(league))
}

fn filled_out(real: Rates, turns: f64, usual: Rates) -> Rates {
    let his_own = (turns / LEAST_SAMPLE).min(1.0);
    real * his_own + usual * (1.0 - his_own)
}

/// The mean of something that depends on the team, by his `turns` with each.
fn across_teams(player: &Player, turns: fn(&Stint) -> f64, of: impl Fn(usize) -> Rates) -> Rates {
    let all: f64 = player.stats.stints.iter().map(turns).sum();
    let parts = player.stats.stints.iter().map(|stint| of(stint.team) * (turns(stint) / all));
    parts.reduce(|sum, part| sum + part).filter(|_| all > 0.0).unwrap_or_else(|| of(player.team))
}
