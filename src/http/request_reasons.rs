//! Why a request is refused, whatever its route.

use crate::rules::reasons;

reasons! {
    pub enum RequestReason {
        BodyTooLarge { most_bytes: usize } => TooLarge, "A body is at most {most_bytes} bytes.";
        BodyCutShort => BadMessage, "The body stopped arriving, or took too long.";
        BadField { cause: String } => InvalidRequest, "{cause}.";
        BadQuery { query: String, cause: String } => InvalidRequest, "In the query {query:?}: {cause}.";
        BadIdInPath => NotFound, "The id in that path must be a whole number.";
        // The path is not repeated, since it may hold a token.
        NoSuchRoute => NotFound, "No route has that method and path.";
        NoSuchGameType { known: String } => InvalidRequest, "game_type must be one of {known}.";
        PlayerTokenNeeded => Unauthorized, "This needs a player's token, as `Authorization: Bearer`.";
    }
}
