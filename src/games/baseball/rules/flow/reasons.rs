//! Why a ballgame refuses a command that comes at the wrong time, or from the wrong side.

use crate::games::baseball::rules::refusals::INVALID_LINEUP;
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::Decision;
use crate::rules::reasons;

reasons! {
    pub enum BallgameTurnReason {
        BallgameNotStarted => WrongPhase, "The game has not started.";
        BallgameStarted => WrongPhase, "The game has already started.";
        LineupAfterStart => WrongPhase, "Once the game has started, a lineup changes by substitution.";
        BallgameOver => WrongPhase, "The game is over.";
        SideTaken { side: Side } => NotAllowed, "The {side} side already has a manager.";
        ReadyWithoutLineup { side: Side } => INVALID_LINEUP, "The {side} side has no lineup: send set_lineup with nine batters and a pitcher.";
        AlreadyReady => AlreadyActed, "You are ready; the other side is not yet, or is not connected.";
        OtherSidesDecision { decision: Decision, side: Side } => NotAllowed, "The {decision} decision is the {side} side's.";
        OtherDecisionFirst { decision: Decision, side: Side } => WrongPhase, "The game is waiting for the {side} side's {decision} decision.";
        AlreadyRolled => AlreadyActed, "The dice are rolled: submit the outcome.";
        TimeCalledAtBat => NotAllowed, "Only the side in the field calls time.";
        TimeAlreadyCalled => AlreadyActed, "You have already called time before this play.";
        CoachHasNoCard => IllegalMove, "The coach cannot read your card: submit the outcome.";
        NoCoach => NotAllowed, "This game is played without the coach.";
        PaceBetweenPeople => NotAllowed, "Only a game against a bot, or between bots, has a pace to set.";
        HostOnlySetsPace => NotAllowed, "The host of a game between bots can only set its pace.";
        NotOnPaper => NotAllowed, "Free rolls and reported plays are for manual games between people.";
        TooManyRolls { most: usize } => IllegalMove, "A manager may roll {most} times between two plays, and no more.";
        TeamNameFixed => NotAllowed, "Only a team that was typed can be renamed, and not in a listed game.";
        NoRematchInALeague => NotAllowed, "A league's next game is opened from its page.";
        NotYoursToHandOver => NotAllowed, "Only your own side of a league's game on the server's cards can be handed to the bot.";
        NotOnLeagueRoster => INVALID_LINEUP, "In a league, only those on the roster can play.";
        StarterUnrested { name: String } => INVALID_LINEUP, "{name} has not had his rest, and cannot start.";
        CoachAlreadyDeciding => AlreadyActed, "The coach is already deciding.";
        NothingToForfeit => IllegalMove, "The game is not waiting for the other manager.";
        ForfeitTooSoon { minutes: u64 } => IllegalMove, "It is too soon: a forfeit can be claimed in {minutes} min.";
        TooManyProposals { most: u8 } => IllegalMove, "You may interrupt the other manager with {most} proposals before a play, and no more.";
    }
}
