//! A bot that plays the odds, and bluffs now and then.

use rumpus::Dice;

use crate::game::{Bid, Command};

/// All that a bot knows.
#[derive(Debug)]
pub struct View {
    pub cup: Vec<u8>,
    /// How many dice the others have.
    pub hidden: u8,
    pub bid: Option<Bid>,
}

pub fn think(&View { ref cup, hidden, bid: last }: &View, bot_seed: u64) -> Command {
    let mut dice = Dice::from_number(bot_seed);
    let held = |face| cup.iter().filter(|&&die| die == face).count() as u8;
    let belief = |Bid { count, face }, held| match last {
        // A bidder most often holds the face that they name.
        Some(last) if last.face == face => {
            0.7 * odds(count, held + 1, hidden - 1) + 0.3 * odds(count, held, hidden)
        }
        _ => odds(count, held, hidden),
    };
    let bluff = (dice.d6() == 1).then(|| dice.d6());
    let raises = (1..=6).filter_map(|face| {
        let least = last.map_or(1, |last| last.count + u8::from(face <= last.face));
        let bid = Bid { count: least.max(held(face).min(1) + hidden / 8), face };
        let worth = belief(bid, held(face) + u8::from(bluff == Some(face)));
        let is_possible = bid.count <= held(face) + hidden;
        is_possible.then(|| (bid, worth + f64::from(dice.roll(100)) / 1000.0))
    });
    let doubt = last.map_or(0.0, |last| 1.0 - belief(last, held(last.face)));
    match raises.max_by(|one, other| one.1.total_cmp(&other.1)) {
        // A call is settled at once, but a false bid may get by.
        Some((bid, worth)) if worth + 0.2 > doubt => Command::Bid(bid),
        _ => Command::Call,
    }
}

/// The chance of `count` dice of one face, with `known` of them certain and `hidden` dice unseen.
fn odds(count: u8, known: u8, hidden: u8) -> f64 {
    let mut exactly = (5.0_f64 / 6.0).powi(hidden.into());
    let mut too_few = 0.0;
    for found in 0..count.saturating_sub(known).min(hidden + 1) {
        too_few += exactly;
        exactly *= f64::from(hidden - found) / f64::from(found + 1) / 5.0;
    }
    1.0 - too_few
}
