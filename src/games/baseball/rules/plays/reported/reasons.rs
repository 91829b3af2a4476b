//! Why a reported play cannot have happened.

use crate::games::baseball::rules::terms::{Base, Outcome, Position};
use crate::rules::reasons;

reasons! {
    pub enum ReportReason {
        NotAPlay { outcome: Outcome } => IllegalMove, "{outcome} is not how a play ends: report what came of it.";
        NobodyThere { base: Base } => IllegalMove, "There is no runner at {base}.";
        ReportedTwice { base: Base } => IllegalMove, "The runner from {base} is listed twice.";
        RanBackwards { base: Base } => IllegalMove, "The runner from {base} cannot go back.";
        BaseShared { base: Base } => IllegalMove, "That leaves two men on {base}. A runner who is left out holds.";
        RunnerPassed { base: Base } => IllegalMove, "Nobody can pass the man who ends on {base}. A runner who is left out holds.";
        FourthOut => IllegalMove, "That makes more than three outs.";
        RunBeatsAForce => IllegalMove, "No run scores when the third out is a force, or the batter before he reaches first.";
        RunBehindTheLastOut => IllegalMove, "No run scores behind the man who makes the third out.";
        BatterStillUp { outcome: Outcome } => IllegalMove, "After {outcome} the batter is still up: leave out batter_to.";
        BatterNowhere => IllegalMove, "The batter ends on a base from 1 to 4, or is out.";
        BatterShortOfHit { base: Base } => IllegalMove, "On that hit the batter reaches {base} at least.";
        BatterIsCaught => IllegalMove, "The batter is out when his ball is caught. If it was dropped, report an error.";
        BatterMustBeSafe { outcome: Outcome } => IllegalMove, "On {outcome} the batter is not out.";
        HomeRunClearsBases => IllegalMove, "On a home run everyone scores, and there is no error.";
        HitWithAForce => IllegalMove, "It is no hit if a runner is forced out: report a fielder's choice.";
        AwardIsOneBase => IllegalMove, "The batter takes first, and only those who are forced move up. Report anything more as a play of its own.";
        BalkIsOneBase => IllegalMove, "On a balk every runner moves up one base.";
        StrikeoutWithFirstTaken => IllegalMove, "A batter who strikes out may run only with first base open, or two out.";
        NoSacrifice => IllegalMove, "A sacrifice needs fewer than two out, a runner who moves up, and no runner out.";
        NoChoice => IllegalMove, "A fielder's choice needs a runner on base.";
        NobodyMoves { outcome: Outcome } => IllegalMove, "On {outcome} a runner must move up.";
        NobodyIsOut { outcome: Outcome } => IllegalMove, "On {outcome} a runner must be out.";
        StealWithAnOut => IllegalMove, "No base is stolen if a runner is thrown out: report caught_stealing.";
        StealIsOneBase => IllegalMove, "A steal is one base. For more, say who made the error.";
        ErrorByNobody => IllegalMove, "Say who made the error, with error_by.";
        ErrorGivesNothing => IllegalMove, "An error must let somebody reach a base that the play would not have given him.";
        NotAFielder { position: Position } => IllegalMove, "{position} is not a place in the field.";
        TooManyFielders { most: usize } => IllegalMove, "A play has {most} fielders at most.";
    }
}
