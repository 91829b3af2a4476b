// Generated from the Rust types by: UPDATE_TYPES=1 cargo test --lib client_types

export type Code = "bad_message" | "unknown_event" | "not_allowed" | "wrong_phase" | "already_acted" | "illegal_move" | "stale" | "rate_limited" | "unavailable" | "replaced" | "unseated" | "room_not_found" | "room_full" | "pseudo_invalid" | "pseudo_toxic" | "pseudo_taken" | "bad_token" | "invalid_lineup" | "auto_mode_not_supported" | "invalid_request" | "not_found" | "too_large" | "unauthorized" | "game_in_progress";

export type Countdown = { remaining_ms: number | null, deadline_ms: number | null, 
/**
 * The clock stands still until absent players are back; a `clock` event says when it runs.
 */
clock_held: boolean, };

export type Refusal = { code: Code, message: string, };
