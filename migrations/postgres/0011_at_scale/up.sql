-- SQLite's migration of the same name explains each table.

CREATE TABLE sweeps (
    name TEXT PRIMARY KEY,
    until_ms BIGINT NOT NULL
);

ALTER TABLE nodes ADD COLUMN short_lease_until_ms BIGINT NOT NULL DEFAULT 0;
