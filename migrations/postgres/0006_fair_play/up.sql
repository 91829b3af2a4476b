-- SQLite's migration of the same name explains each change.

CREATE TABLE uptime (
    from_ms BIGINT PRIMARY KEY NOT NULL,
    until_ms BIGINT NOT NULL
);

ALTER TABLE room_heads ADD COLUMN resumed_at_ms BIGINT NOT NULL DEFAULT 0;

ALTER TABLE leaderboard ADD COLUMN games_with_people INTEGER NOT NULL DEFAULT 0;
UPDATE leaderboard SET games_with_people = games WHERE uncertainty < 8.33;

UPDATE listings SET watchable = FALSE WHERE room IN (
    SELECT number FROM rooms JOIN room_heads ON room = number
    WHERE finished_at_ms IS NULL AND NOT runs_unattended
);
