-- `format` is the version of a row's encoded columns.

-- One row for each season of a real player, whichever teams he played for.
CREATE TABLE ballplayers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER,
    lahman_id TEXT,
    format INTEGER NOT NULL,
    -- His name, his cards and his other ratings, as MessagePack.
    profile BLOB NOT NULL,
    -- JSON, read through the ratings cache.
    position_ratings TEXT NOT NULL,
    -- Of position_ratings, so that a cached copy can be checked without reading them.
    ratings_digest BIGINT NOT NULL,
    UNIQUE (season, lahman_id)
);

CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER,
    code TEXT,
    name TEXT NOT NULL,
    format INTEGER NOT NULL,
    -- Its park, its rules, its players' ids and its usual lineups, as JSON.
    sheet TEXT NOT NULL,
    UNIQUE (season, code)
);
