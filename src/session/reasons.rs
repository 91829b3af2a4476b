//! Why a session refuses, whatever its game.

use crate::rules::reasons;

reasons! {
    pub enum SessionReason {
        CommandsTooFast { per_second: f64 } => RateLimited,
            "Too fast: the limit is {per_second} commands a second.";
        NotInThatGame => NotAllowed, "This connection has not joined that game.";
        UnknownPlayerToken => BadToken, "No player has that token.";
        NameNotChecked => Unavailable, "The pseudo could not be checked.";
    }
}
