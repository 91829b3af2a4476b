-- Times are milliseconds since the Unix epoch. Tokens are kept as SHA-256 hashes.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pseudo TEXT NOT NULL,
    created_at_ms BIGINT NOT NULL
);

CREATE TABLE player_tokens (
    hash TEXT PRIMARY KEY NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX player_tokens_by_player ON player_tokens (player_id);

-- The one-use token with which a player can bring themselves to another device.
CREATE TABLE device_links (
    player_id INTEGER PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    expires_at_ms BIGINT NOT NULL
);

-- What is big and fixed, such as a deck, as JSON under its hash: once, however many games use it.
CREATE TABLE kits (
    hash TEXT PRIMARY KEY NOT NULL,
    body TEXT NOT NULL
);

-- The part of a room that seldom changes.
CREATE TABLE rooms (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game_type TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    kit_hash TEXT NOT NULL REFERENCES kits (hash),
    options TEXT NOT NULL,
    seed BLOB NOT NULL,
    seating TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at_ms BIGINT NOT NULL,
    started_at_ms BIGINT,
    finished_at_ms BIGINT,
    -- A spectator's last snapshot. Null in a finished room that was closed without its state.
    result TEXT,
    restarts INTEGER NOT NULL DEFAULT 0,
    last_fault TEXT,
    quarantined BOOLEAN NOT NULL DEFAULT FALSE,
    -- Whether its steps have been deleted for their age.
    pruned BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX unfinished_rooms ON rooms (number) WHERE finished_at_ms IS NULL;
CREATE INDEX unpruned_rooms ON rooms (finished_at_ms) WHERE finished_at_ms IS NOT NULL AND NOT pruned;

-- How a room is found, and what a list of games says of it.
CREATE TABLE listings (
    room INTEGER PRIMARY KEY REFERENCES rooms (number),
    -- Short, and free for another room once this one has finished.
    code TEXT,
    billing TEXT NOT NULL,
    watchable BOOLEAN NOT NULL
);
CREATE UNIQUE INDEX listings_by_code ON listings (code) WHERE code IS NOT NULL;

-- The part that every step rewrites. It is narrow and has no index, so a commit touches few pages.
CREATE TABLE room_heads (
    room INTEGER PRIMARY KEY REFERENCES rooms (number),
    -- The incarnation of the node that has it in memory. One with no row in nodes counts as none.
    owner TEXT,
    epoch BIGINT NOT NULL DEFAULT 0,
    seq BIGINT NOT NULL DEFAULT 0,
    last_step BIGINT,
    expires_at_ms BIGINT NOT NULL,
    runs_unattended BOOLEAN NOT NULL,
    format INTEGER NOT NULL,
    state BLOB NOT NULL
);

-- All rooms append to the same last page. An index by room would cost a page a room in each
-- commit, so a room's steps are chained instead, backwards from room_heads.last_step.
CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    room BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    previous BIGINT,
    -- Stands for the seat and the command's id, so that a repeat is known after a restart.
    command_key BIGINT,
    entry TEXT NOT NULL
);

-- Each row of a play-by-play, as MessagePack.
CREATE TABLE plays (
    room BIGINT NOT NULL,
    number INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE room_players (
    room BIGINT NOT NULL REFERENCES rooms (number),
    player_id BIGINT NOT NULL,
    PRIMARY KEY (room, player_id)
) WITHOUT ROWID;
CREATE INDEX rooms_by_player ON room_players (player_id, room);

CREATE TABLE placings (
    room BIGINT NOT NULL REFERENCES rooms (number),
    player_id BIGINT NOT NULL,
    score INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    -- After this game.
    rating INTEGER NOT NULL,
    PRIMARY KEY (room, player_id)
) WITHOUT ROWID;

-- The sums of placings, kept by the transaction that finishes a game.
CREATE TABLE leaderboard (
    game_type TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    -- The number that is shown, and the estimate that it comes from.
    rating INTEGER NOT NULL,
    skill DOUBLE NOT NULL,
    uncertainty DOUBLE NOT NULL,
    PRIMARY KEY (game_type, player_id)
) WITHOUT ROWID;
CREATE INDEX leaderboard_order ON leaderboard (game_type, rating DESC, wins DESC, player_id);
CREATE INDEX leaderboard_by_player ON leaderboard (player_id);

-- The servers that use this database. A lease is by the database's clock.
CREATE TABLE nodes (
    name TEXT PRIMARY KEY NOT NULL,
    incarnation TEXT NOT NULL,
    lease_until_ms BIGINT NOT NULL,
    draining BOOLEAN NOT NULL DEFAULT FALSE,
    -- The newest format of a room's state that it can read.
    format INTEGER NOT NULL
);

-- For each kind of random match, its waiting rooms and the places promised in them, as JSON.
CREATE TABLE match_pools (
    name TEXT PRIMARY KEY NOT NULL,
    version BIGINT NOT NULL,
    open_rooms TEXT NOT NULL
);

-- A migration that earlier releases can run on lists itself here, and they then start despite it.
CREATE TABLE additive_migrations (
    version TEXT PRIMARY KEY NOT NULL
);
