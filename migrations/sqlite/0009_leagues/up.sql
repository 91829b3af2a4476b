-- The part of the outbox that a game's own services act on. A room's errands in one lane go in order.
CREATE TABLE errands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room BIGINT NOT NULL,
    lane INTEGER NOT NULL,
    body TEXT NOT NULL,
    -- The incarnation of the node that is doing it. One with no row in nodes counts as none.
    owner TEXT,
    -- It has failed so many times, and waits until then.
    failures INTEGER NOT NULL DEFAULT 0,
    due_ms BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX errands_by_lane ON errands (room, lane, id);

-- A league's finished game has these in place of rows in `plays`, and of its first rows in `steps`.
-- Each is a list as MessagePack, in zlib's format.
CREATE TABLE archives (
    room INTEGER PRIMARY KEY REFERENCES rooms (number),
    -- Null once they are pruned.
    steps BLOB,
    plays BLOB NOT NULL
);

-- Where a league's news goes. It is a secret, so it is in no step.
CREATE TABLE webhooks (
    room INTEGER PRIMARY KEY REFERENCES rooms (number),
    url TEXT NOT NULL
);

-- Such as "AL East", or "NL" before 1969. Listing the seasons again fills it in.
ALTER TABLE teams ADD COLUMN division TEXT;
UPDATE seasons SET is_listed = FALSE;
