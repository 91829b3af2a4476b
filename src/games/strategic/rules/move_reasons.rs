//! Why a pick or an event card is refused.

use crate::rules::reasons;

reasons! {
    pub enum CardMoveReason {
        CardsNotDealt => WrongPhase, "The game has not started.";
        TimeForEvents => WrongPhase, "Not now: it is time to play an event card or skip.";
        EventsResolving => WrongPhase, "Not now: event cards are resolving.";
        TimeToPick => WrongPhase, "Not now: it is time to pick a card.";
        RoundOver => WrongPhase, "Not now: the round is over.";
        CardGameOver => WrongPhase, "The game is over.";
        EventAlreadyAnswered => AlreadyActed, "You have already played or skipped this round.";
        CardAlreadyPicked => AlreadyActed, "You have already picked a card this round.";
        EventCardNotHeld => IllegalMove, "You do not hold that event card.";
        CardNotInHand { card_id: u32 } => IllegalMove, "Card {card_id} is not in your hand.";
        TargetNotPlaying => IllegalMove, "The target must be an opponent who is still in the game.";
        IndicatorNotOffered => IllegalMove, "The indicator must be one of this round's other two.";
    }
}
