-- SQLite's migration of the same name explains each step.

ALTER TABLE kits
    ADD COLUMN private BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN owner_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    ADD COLUMN compressed BOOLEAN NOT NULL DEFAULT FALSE;

WITH parsed AS (
    SELECT hash, (kit ->> 'deck_id')::BIGINT AS deck_id, kit -> 'teams' AS sides
    FROM kits, CAST(body AS JSON) AS kit
), uploads (hash, owner_id) AS (
    SELECT hash, decks.owner_id
    FROM parsed LEFT JOIN decks ON decks.id = deck_id
    WHERE deck_id > 100 AND (decks.id IS NULL OR decks.owner_id IS NOT NULL)
    UNION ALL
    SELECT hash, teams.owner_id
    FROM parsed CROSS JOIN json_each(sides) AS side
    LEFT JOIN teams ON teams.id = (side.value ->> 'team_id')::BIGINT
    WHERE side.value ->> 'team_id' IS NOT NULL AND side.value ->> 'season' IS NULL
        AND (teams.id IS NULL OR teams.owner_id IS NOT NULL)
)
UPDATE kits SET private = TRUE, owner_id = found.owner_id
FROM (SELECT hash, max(owner_id) AS owner_id FROM uploads GROUP BY hash) AS found
WHERE found.hash = kits.hash;

ALTER TABLE rooms ALTER COLUMN kit_hash DROP NOT NULL;
CREATE INDEX rooms_by_kit ON rooms (kit_hash);

UPDATE kits SET owner_id = (
    SELECT players.id
    FROM rooms CROSS JOIN CAST(seating::JSON #>> '{holders,0,person,player_id}' AS BIGINT) AS first_seated
    LEFT JOIN players ON players.id = first_seated
    WHERE kit_hash = kits.hash AND first_seated IS NOT NULL
    ORDER BY number LIMIT 1
)
WHERE private AND owner_id IS NULL;

ALTER TABLE kits ALTER COLUMN body TYPE BYTEA USING convert_to(body, 'UTF8');
CREATE INDEX kits_by_owner ON kits (owner_id, private);
