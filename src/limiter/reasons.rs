//! Which limit was reached.

use crate::rules::reasons;

reasons! {
    pub enum LimitReason {
        TooManyCreations { wait_seconds: u64 } => RateLimited,
            "Too many new rooms, players and uploads from this address. Wait {wait_seconds} s.";
        TooManyWrongCodes { wait_seconds: u64 } => RateLimited,
            "Too many wrong codes from this address. Wait {wait_seconds} s.";
        StoredTooMuch { wait_seconds: u64 } => RateLimited,
            "This address has stored its quota of uploads and games. Wait {wait_seconds} s.";
        AddressFull => RateLimited,
            "This address has so many connections that only players who have a seat are let in.";
        ServerFull => Unavailable, "The server is full. Try again shortly.";
        TooManyUploadsAtOnce => RateLimited,
            "This player or this address is sending too many files at once.";
        BusyReadingFiles => Unavailable, "The server is reading many files. Try again shortly.";
    }
}
