-- The spans in which some node was serving. The gaps between them are outages.
CREATE TABLE uptime (
    from_ms BIGINT PRIMARY KEY NOT NULL,
    until_ms BIGINT NOT NULL
);

-- When an operator last took the room out of quarantine.
ALTER TABLE room_heads ADD COLUMN resumed_at_ms BIGINT NOT NULL DEFAULT 0;

-- A result against a player counts in full once they have a few of these.
ALTER TABLE leaderboard ADD COLUMN games_with_people INTEGER NOT NULL DEFAULT 0;
-- Only games with people have lowered an uncertainty from its first value, 25/3.
UPDATE leaderboard SET games_with_people = games WHERE uncertainty < 8.33;

-- Nobody in these games chose to be on the public list.
UPDATE listings SET watchable = FALSE WHERE room IN (
    SELECT number FROM rooms JOIN room_heads ON room = number
    WHERE finished_at_ms IS NULL AND NOT runs_unattended
);
