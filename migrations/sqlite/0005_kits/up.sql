-- Kits are compressed, may be private, and are deleted when no room needs them.

CREATE TABLE new_kits (
    hash TEXT PRIMARY KEY NOT NULL,
    -- Whether it was made from a player's own deck or team. With no owner, they have been forgotten.
    private BOOLEAN NOT NULL,
    owner_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    -- The body is JSON, in zlib's format if this is set.
    compressed BOOLEAN NOT NULL,
    body BLOB NOT NULL
);
INSERT INTO new_kits SELECT hash, FALSE, NULL, FALSE, CAST(body AS BLOB) FROM kits;

-- A kit that is stored already names its deck or its teams. A deck or a team that is gone was a
-- player's, since nobody else can delete one.
WITH uploads (hash, owner_id) AS (
    SELECT hash, decks.owner_id
    FROM kits LEFT JOIN decks ON decks.id = body ->> '$.deck_id'
    WHERE body ->> '$.deck_id' > 100 AND (decks.id IS NULL OR decks.owner_id IS NOT NULL)
    UNION ALL
    SELECT hash, teams.owner_id
    FROM kits JOIN json_each(body, '$.teams') AS side LEFT JOIN teams ON teams.id = side.value ->> 'team_id'
    WHERE side.value ->> 'team_id' IS NOT NULL AND side.value ->> 'season' IS NULL
        AND (teams.id IS NULL OR teams.owner_id IS NOT NULL)
)
UPDATE new_kits SET private = TRUE, owner_id = found.owner_id
FROM (SELECT hash, max(owner_id) AS owner_id FROM uploads GROUP BY hash) AS found
WHERE found.hash = new_kits.hash;

-- Null once a finished room's kit has been deleted.
ALTER TABLE rooms ADD COLUMN new_kit_hash TEXT REFERENCES new_kits (hash);
UPDATE rooms SET new_kit_hash = kit_hash;
ALTER TABLE rooms DROP COLUMN kit_hash;
ALTER TABLE rooms RENAME COLUMN new_kit_hash TO kit_hash;
DROP TABLE kits;
ALTER TABLE new_kits RENAME TO kits;
CREATE INDEX rooms_by_kit ON rooms (kit_hash);
CREATE INDEX kits_by_owner ON kits (owner_id, private);

-- Nothing says whose a deleted upload was. Whoever first sat down to it is taken for its owner.
UPDATE kits SET owner_id = (
    SELECT players.id
    FROM rooms LEFT JOIN players ON players.id = seating ->> '$.holders[0].person.player_id'
    WHERE kit_hash = kits.hash AND seating ->> '$.holders[0].person.player_id' IS NOT NULL
    ORDER BY number LIMIT 1
)
WHERE private AND owner_id IS NULL;
