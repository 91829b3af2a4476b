//! Trades and free agents.

use std::cmp::Reverse;

use super::Step;
use super::kit::LeagueKit;
use super::log::Happening;
use super::news::News;
use super::numbers::TeamNumber;
use super::reasons::LeagueReason::{self, *};
use super::state::{League, LeagueStatus, Trade};
use crate::games::baseball::rules::team::BallplayerId;

const MOST_PLAYERS_A_TRADE: usize = 12;
const MOST_OFFERS_A_TEAM: usize = 10;
const MOST_REVERSIBLE: usize = 100;

impl League {
    pub(super) fn is_trading_open(&self) -> bool {
        match self.status {
            LeagueStatus::Forming => self.terms.draft.is_none(),
            LeagueStatus::RegularSeason => {
                100 * (self.week - 1) < self.terms.weeks * self.terms.rules.trade_deadline_percent
            }
            _ => false,
        }
    }

    fn check_trading(&self) -> Result<(), LeagueReason> {
        self.is_trading_open().then_some(()).ok_or(TradingIsClosed)
    }

    /// A bot answers at once.
    pub(super) fn offer_trade(
        &mut self,
        from: TeamNumber,
        to: TeamNumber,
        gives: &[BallplayerId],
        gets: &[BallplayerId],
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        self.check_trading()?;
        self.check_team(to)?;
        if from == to || !(1..=MOST_PLAYERS_A_TRADE).contains(&(gives.len() + gets.len())) {
            return Err(UnfitTrade { most: MOST_PLAYERS_A_TRADE });
        }
        let (kit, trade) = (
            step.kit,
            Trade { offer: self.serials + 1, from, to, gives: gives.into(), gets: gets.into() },
        );
        let [_, theirs] = self.rosters_after(&trade, kit)?;
        let own_offers = || self.offers.iter().filter(|offer| offer.from == from);
        if !self.has_manager(to) {
            if !self.terms.has_bots() {
                return Err(TeamHasNoManager { name: kit.team_name(to) });
            }
            if self.strength(&theirs, kit) < self.strength(&self.team(to).roster, kit) {
                return Err(BotDeclines { name: kit.team_name(to) });
            }
            self.make_trade(trade, step)?;
        } else if own_offers()
            .any(|offer| (offer.to, &offer.gives[..], &offer.gets[..]) == (to, gives, gets))
        {
            return Ok(());
        } else if own_offers().count() >= MOST_OFFERS_A_TEAM {
            return Err(TooManyOffers { most: MOST_OFFERS_A_TEAM });
        } else {
            self.offers.push(trade);
        }
        self.declined_offers.retain(|offer| offer.from != from);
        self.next_serial();
        Ok(())
    }

    pub(super) fn answer_trade(
        &mut self,
        team: TeamNumber,
        offer: u32,
        accept: bool,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let is_theirs = |trade: &&Trade| {
            trade.offer == offer && (trade.to == team || (trade.from == team && !accept))
        };
        let trade = self.offers.iter().find(is_theirs).ok_or(NoSuchOffer)?.clone();
        if accept {
            self.check_trading()?;
            self.make_trade(trade, step)?;
        } else if trade.to == team {
            self.declined_offers.push(trade);
        }
        self.offers.retain(|trade| trade.offer != offer);
        Ok(())
    }

    pub(super) fn reverse_trade(
        &mut self,
        offer: u32,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        let trade = self
            .reversible_trades
            .iter()
            .find(|trade| trade.offer == offer)
            .ok_or(TradeNotReversible)?
            .clone();
        self.swap(
            &Trade { gives: trade.gets.clone(), gets: trade.gives.clone(), ..trade },
            step.kit,
        )?;
        self.announce(News::TradeReversed(&trade), step.kit);
        self.log(Happening::TradeReversed { trade }, step);
        Ok(())
    }

    fn make_trade(&mut self, trade: Trade, step: &mut Step) -> Result<(), LeagueReason> {
        self.swap(&trade, step.kit)?;
        self.announce(News::Trade(&trade), step.kit);
        self.reversible_trades.insert(0, trade.clone());
        self.reversible_trades.truncate(MOST_REVERSIBLE);
        self.log(Happening::Traded { trade }, step);
        Ok(())
    }

    fn swap(&mut self, trade: &Trade, kit: &LeagueKit) -> Result<(), LeagueReason> {
        for (team, roster) in
            [trade.from, trade.to].into_iter().zip(self.rosters_after(trade, kit)?)
        {
            self.change_roster(team, roster, kit);
        }
        Ok(())
    }

    fn rosters_after(
        &self,
        Trade { from, to, gives, gets, .. }: &Trade,
        kit: &LeagueKit,
    ) -> Result<[Vec<BallplayerId>; 2], LeagueReason> {
        self.check_own(*to, gets, kit)?;
        Ok([self.roster_after(*from, gives, gets, kit)?, self.roster_after(*to, gets, gives, kit)?])
    }

    /// Each further hitter or pitcher counts for less, so three fair men do not buy a star.
    fn strength(&self, roster: &[BallplayerId], kit: &LeagueKit) -> u32 {
        let of_kind = |is_pitcher: bool| {
            let players = roster
                .iter()
                .map(|&id| kit.player(id))
                .filter(|player| player.is_pitcher() == is_pitcher);
            let mut worths = Vec::from_iter(players.map(|player| u32::from(player.worth)));
            worths.sort_by_key(|&worth| Reverse(worth));
            worths
                .into_iter()
                .zip((2..=15).rev().chain(std::iter::repeat(1)))
                .map(|(worth, weight)| (worth + 1) * weight)
                .sum::<u32>()
        };
        of_kind(true) + of_kind(false)
    }

    /// Signs a free agent, releases a player, or both.
    pub(super) fn sign(
        &mut self,
        team: TeamNumber,
        signed: Option<BallplayerId>,
        released: Option<BallplayerId>,
        step: &mut Step,
    ) -> Result<(), LeagueReason> {
        self.check_trading()?;
        if let Some(id) = signed {
            let name = step.kit.find(id)?.profile.name.clone();
            self.owner_of(id).map_or(Ok(()), |_| Err(PlayerTaken { name }))?;
        }
        let roster = self.roster_after(team, released.as_slice(), signed.as_slice(), step.kit)?;
        self.change_roster(team, roster, step.kit);
        let released = released.map(|ballplayer_id| Happening::Released { team, ballplayer_id });
        let signed = signed.map(|ballplayer_id| Happening::Signed { team, ballplayer_id });
        released.into_iter().chain(signed).for_each(|happening| self.log(happening, step));
        Ok(())
    }
}
