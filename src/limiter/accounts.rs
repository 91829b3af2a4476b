//! What each address has spent lately.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::AddressLimits;
use super::address::Address;
use super::allowance::{Allowance, Rate};
use super::reasons::LimitReason;
use crate::rules::Refusal;

/// Past this many addresses with something spent, a new one is refused.
const MOST_ADDRESSES: usize = 100_000;
/// However many creations are allowed. At this rate, finding a given code takes years.
const WRONG_CODES: Rate = Rate { per_second: 1.0, burst: 120.0 };

#[derive(Clone, Copy)]
pub enum Budget {
    Creations,
    WrongCodes,
    StoredBytes,
}

/// An allowance for each [`Budget`].
type Account = [Allowance; 3];

pub struct Accounts {
    rates: [Rate; 3],
    by_address: Mutex<HashMap<Address, Account>>,
}

impl Accounts {
    pub fn new(limits: AddressLimits) -> Self {
        let rates = [limits.creations, WRONG_CODES, limits.stored_bytes];
        Self { rates, by_address: Mutex::default() }
    }

    /// Takes one, if there is one.
    pub fn spend(&self, address: Address, budget: Budget) -> Result<(), Refusal> {
        self.with(address, budget, |allowance, now| {
            if allowance.spend(now) { None } else { allowance.wait_for(1.0, now) }
        })
    }

    pub fn check(&self, address: Address, budget: Budget, amount: usize) -> Result<(), Refusal> {
        self.with(address, budget, |allowance, now| allowance.wait_for(amount as f64, now))
    }

    /// For what has been done already, and so may leave a debt.
    pub fn charge(&self, address: Address, budget: Budget, amount: usize) {
        let charge = |allowance: &mut Allowance, now| {
            allowance.charge(amount as f64, now);
            None
        };
        self.with(address, budget, charge).ok();
    }

    /// `act` refuses by giving the time to wait.
    fn with(
        &self,
        address: Address,
        budget: Budget,
        act: impl FnOnce(&mut Allowance, Instant) -> Option<Duration>,
    ) -> Result<(), Refusal> {
        let mut accounts = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        if !accounts.contains_key(&address) {
            if accounts.len() >= accounts.capacity().min(MOST_ADDRESSES) {
                accounts.retain(|_, account| !account.iter().all(|it| it.is_full(now)));
            }
            if accounts.len() >= MOST_ADDRESSES {
                return Err(LimitReason::ServerFull.into());
            }
        }
        let fresh = || self.rates.map(|rate| Allowance::new(rate, now));
        let account = accounts.entry(address).or_insert_with(fresh);
        let wait = act(&mut account[budget as usize], now);
        wait.map_or(Ok(()), |wait| Err(budget.spent_for(wait).into()))
    }
}

impl Budget {
    fn spent_for(self, wait: Duration) -> LimitReason {
        let wait_seconds = wait.as_secs_f64().ceil() as u64;
        match self {
            Self::Creations => LimitReason::TooManyCreations { wait_seconds },
            Self::WrongCodes => LimitReason::TooManyWrongCodes { wait_seconds },
            Self::StoredBytes => LimitReason::StoredTooMuch { wait_seconds },
        }
    }
}
