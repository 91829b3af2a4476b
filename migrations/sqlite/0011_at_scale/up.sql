-- How far each sweep that goes through finished games in order has got.
CREATE TABLE sweeps (
    name TEXT PRIMARY KEY NOT NULL,
    until_ms BIGINT NOT NULL
);

-- When its lease lapses instead, if it has lost its subscription in Redis.
ALTER TABLE nodes ADD COLUMN short_lease_until_ms BIGINT NOT NULL DEFAULT 0;
