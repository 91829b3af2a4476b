//! Why a room refuses, whatever its game.

use crate::games::reasons;

reasons! {
    pub enum RoomReason {
        TooManySpectators { most: usize } => RoomFull, "This room is at its limit of {most} spectators.";
    }
}
