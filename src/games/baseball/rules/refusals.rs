//! Why a new game, a lineup, a substitution or a proposal is refused.

use super::team::{LineupFault, LineupFaults, LineupId};
use super::terms::{Position, Side};
use crate::rules::reasons;

use crate::rules::Code;

pub const INVALID_LINEUP: Code = Code::own("invalid_lineup");
pub const AUTO_MODE_NOT_SUPPORTED: Code = Code::own("auto_mode_not_supported");

reasons! {
    pub enum LineupReason {
        FaultyLineup { side: Side, faults: LineupFaults }
            => INVALID_LINEUP, "The {side} lineup is not valid: {faults}.";
        LeagueOnPaper => AUTO_MODE_NOT_SUPPORTED,
            "The sba league is played from physical cards: it has no auto mode and no AI teams.";
        PlayerWithoutCard { name: String }
            => AUTO_MODE_NOT_SUPPORTED, "Auto mode needs a card for every player, and {name} has none.";
    }
}

reasons! {
    pub enum SubstitutionReason {
        ChangeMidPlay => WrongPhase, "Substitutions are made between plays.";
        ChangeCount { most: usize } => IllegalMove, "A substitution has 1 to {most} changes.";
        FaultyNewcomer { fault: LineupFault } => IllegalMove, "That change is not valid: {fault}.";
        NotInLineup { lineup_id: LineupId }
            => IllegalMove, "lineup_id {lineup_id} is not in your lineup.";
        ChangedTwice { name: String } => IllegalMove, "{name} is changed twice.";
        AlreadyAtPosition { name: String, position: Position }
            => IllegalMove, "{name} is already at {position}.";
        AlreadyInGame { name: String } => IllegalMove, "{name} is already in the game.";
        NoReentry { name: String } => IllegalMove, "{name} has left the game and cannot come back.";
        DonePitching { name: String }
            => IllegalMove, "{name} was replaced on the mound and cannot pitch again.";
        PitcherMustFaceABatter { name: String }
            => IllegalMove, "{name} must face a batter before he can be replaced.";
        DoneBatting { name: String }
            => IllegalMove, "{name} was replaced as the DH and cannot bat again.";
        MisplacedPinchHitter => IllegalMove, "A PH comes off the bench for a man who is at bat.";
        MisplacedPinchRunner => IllegalMove, "A PR comes off the bench for a man who is on base.";
        NoPlaceInOrder { name: String }
            => IllegalMove, "{name} has no place in the order: bring him in for a batter.";
        DhMoved
            => IllegalMove, "The DH keeps one place in the order, and once lost is not regained.";
        PitcherMustBat { name: String }
            => IllegalMove, "With the DH in the field, {name} or a new pitcher must bat.";
        DhMustField
            => IllegalMove, "With the pitcher batting, the DH must take a position or leave.";
        RatingsFixed { name: String }
            => IllegalMove, "{name}'s ratings are fixed now that he is in the game.";
        PositionShared { position: Position } => IllegalMove, "That puts two players at {position}.";
        PositionLeftEmpty { position: Position } => IllegalMove, "That leaves nobody at {position}.";
    }
}

reasons! {
    pub enum ProposalReason {
        NobodyToAgree => NotAllowed, "Proposals are for manual games between people.";
        ProposalMidPlay => WrongPhase, "A proposal can be made only between plays.";
        ReportOutOfTurn => WrongPhase, "A play is reported in place of a roll or of an outcome.";
        NothingToUndo
            => IllegalMove, "Only a typed outcome or a reported play can be undone, and only until the next roll.";
        CorrectionWithVacancy
            => IllegalMove, "A correction must wait until every position is filled.";
        ScoreTooHigh { most: u16 } => IllegalMove, "A score cannot be over {most}.";
        RunnerNotInOrder
            => IllegalMove, "A runner must be in the batting side's order, and not at bat.";
    }
}
