//! Why a party refuses.

use crate::rules::reasons;

reasons! {
    pub enum PartyReason {
        NoSuchParty => NotFound, "There is no such party.";
        NotAPartyGame => InvalidRequest, "A party needs a game for two people or more that its own clocks would end, and with those options this is none.";
        PartyGames { most: u8 } => InvalidRequest, "games must be from 1 to {most}.";
        PartyFull { most: usize } => RoomFull, "This party has all of its {most} people.";
        PartyOver => WrongPhase, "This party is over.";
        PartyBegun => WrongPhase, "This party has begun.";
        PartyTooSmall { fewest: u8 } => IllegalMove, "It takes {fewest} people to start.";
        RemovedFromParty => NotAllowed, "The host removed you from this party.";
        PartyHostOnly => NotAllowed, "Only the party's host can do that.";
        NotAtTheParty => IllegalMove, "That person is not at this party.";
        NameAtTheParty => PseudoTaken, "Somebody here has that name, or one like it.";
    }
}
