//! Why a room refuses, whatever its game.

use crate::rules::reasons;

reasons! {
    pub enum RoomReason {
        TooManySpectators { most: usize } => RoomFull, "This room is at its limit of {most} spectators.";
        NoSpectators => NotAllowed, "Nobody may watch this game.";
        EnteredAlready => NotAllowed, "You may play this only once, and have sat down to it in another room.";
        BadOptions { cause: String } => InvalidRequest, "options: {cause}.";
        NotSeated => NotAllowed, "Only a seated player can do that.";
        GameMovedOn { meant: u32, now: u32 } => Stale, "That was meant for turn {meant}, but the game is at {now}.";
        SeatsKept => RoomFull, "The free seats are kept for the players of this rematch.";
        SeatsReserved => RoomFull, "The seats in this room are kept for other players.";
        NoSeatLeft => RoomFull, "There is no seat left in this room.";
        SeatLost => Unseated, "You no longer have a seat here.";
        SeatTokenUnknown => BadToken, "That seat token is not for this game.";
        InviteUnknown => BadToken, "That invite is not for this game.";
        InviteUsed => BadToken, "That invite has been used. Rejoin with the seat token that it gave.";
        InviteToFinishedGame => BadToken, "That invite has been used, and its game is over.";
        MakerNotSeated => BadToken, "The code leads to a seat once the game's maker has taken theirs.";
        RematchBegun => AlreadyActed, "The rematch has a room: see the snapshot.";
        NoRematchAtAParty => NotAllowed, "At a party, the next game is at another table.";
        RematchAlreadyOffered => AlreadyActed, "You have offered a rematch already.";
        PlayersLeft { who: String } => IllegalMove, "Nobody is left for a rematch: {who} left.";
        OpponentLeft => IllegalMove, "Nobody is left for a rematch: your opponent left.";
    }
}
