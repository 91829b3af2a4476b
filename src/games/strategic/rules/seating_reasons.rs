//! Why a card room refuses a seat, or one of its host's commands.

use crate::rules::reasons;

reasons! {
    pub enum CardSeatingReason {
        DeckTooSmall { cards: usize, seats: u8, needed: usize } => InvalidRequest,
            "This deck has {cards} cards, and a table of {seats} needs {needed}.";
        SeatsTaken => RoomFull, "Every seat in this room is taken.";
        JoinedTooLate => RoomFull, "This game has already started.";
        JoinedAfterTheEnd => RoomFull, "This game is over.";
        RemovedByHost => NotAllowed, "The host has removed you from this room.";
        NameInUse => PseudoTaken, "Somebody in this room already has that pseudo.";
        OutOfTheGame => NotAllowed, "You are no longer in this game.";
        HostOnly => NotAllowed, "Only the host can do that.";
        TableIsFixed => NotAllowed, "Only a private room that a player made can be changed.";
        TooFewSeats { seated: u8 } => InvalidRequest, "{seated} have sat down, so the table cannot be smaller.";
        NobodyToRemove => IllegalMove, "No other player in this room has that id.";
        SeatKeptForPlayer => NotAllowed, "A seat here is kept for a player, who cannot be left out.";
        TooFewToStart => IllegalMove, "A game needs two players. Wait, or add a bot.";
        PlayerAway { who: String } => IllegalMove, "{who} is not connected. Wait, or remove them.";
    }
}
