//! Why something that was stored, or is to be, cannot be had.

use crate::rules::reasons;

reasons! {
    pub enum StoreReason {
        DatabaseAway => Unavailable,
            "The server cannot use its database just now. Try again shortly.";
        RecordNotYet => GameInProgress,
            "The game is not over, and its record holds the secret seed.";
        RecordTooOld => RecordPruned,
            "This game's steps were pruned for their age. Its result is kept.";
        RecordsBusy => Unavailable,
            "Too many large records are being downloaded. Try again shortly.";
        KitPrivate => NotAllowed,
            "This game uses a player's own upload. Send the token of its owner, of one of its \
             players or of one of its seats, as `Authorization: Bearer`.";
        KitGone => RecordPruned,
            "This game is no longer kept: it never began, its league was deleted, or the owner \
             of its upload has been forgotten.";
    }
}
