-- The games that a node hosts, each with the newest format of its state that it reads, as JSON.
ALTER TABLE nodes DROP COLUMN format;
ALTER TABLE nodes ADD COLUMN formats TEXT NOT NULL DEFAULT '{}';

-- The seats from which a command is due, a bit for each. Null until the room's next step.
ALTER TABLE room_heads ADD COLUMN awaited INTEGER;

-- The rooms that other rooms have asked for, each under its parent's own name for it.
CREATE TABLE children (
    parent BIGINT NOT NULL,
    key TEXT NOT NULL,
    room BIGINT NOT NULL UNIQUE,
    PRIMARY KEY (parent, key)
) WITHOUT ROWID;

-- A parent's requests for rooms, and news of them for it, as JSON. The transaction that acts on a
-- row deletes it. `parent` is no foreign key, so that a child never waits for its parent's row.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent BIGINT NOT NULL,
    is_request BOOLEAN NOT NULL,
    body TEXT NOT NULL
);

CREATE INDEX outbox_by_parent ON outbox (parent, id);

-- When an unfinished room must be woken, by the calendar. Only an outage after `set_at_ms` puts it off.
CREATE TABLE deadlines (
    room BIGINT PRIMARY KEY NOT NULL,
    due_ms BIGINT NOT NULL,
    set_at_ms BIGINT NOT NULL
) WITHOUT ROWID;

CREATE INDEX deadlines_by_time ON deadlines (due_ms);

-- A random match names its pool in its seating. Those who wait there fill the pools again.
DELETE FROM match_pools;

UPDATE rooms SET seating = json_set(
    seating,
    '$.places', 2,
    '$.match_pool', game_type || '/' || (CAST(body AS TEXT) ->> '$.deck_id')
)
FROM kits
WHERE kits.hash = kit_hash AND NOT compressed
    AND finished_at_ms IS NULL AND status = 'waiting' AND options LIKE '%"mode":"random"%';
