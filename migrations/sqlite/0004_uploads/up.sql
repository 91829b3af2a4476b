-- A row with an `owner_id` is that player's alone. One without is there for everybody.

CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    slug TEXT NOT NULL,
    -- The version of the JSON in `cover` and `cards`.
    format INTEGER NOT NULL,
    -- The deck without its cards, which is all that a list needs.
    cover TEXT NOT NULL,
    card_count INTEGER NOT NULL,
    cards TEXT NOT NULL,
    UNIQUE (owner_id, slug)
);
CREATE UNIQUE INDEX public_decks_by_slug ON decks (slug) WHERE owner_id IS NULL;
-- The ids up to here are for bundled decks.
INSERT INTO sqlite_sequence (name, seq) VALUES ('decks', 100);

-- A team with no `season` is a saved one.
ALTER TABLE teams ADD COLUMN owner_id BIGINT REFERENCES players (id) ON DELETE CASCADE;
CREATE INDEX teams_by_owner ON teams (owner_id, season);

-- The saved team that he was entered with, and goes with.
ALTER TABLE ballplayers ADD COLUMN team_id BIGINT REFERENCES teams (id) ON DELETE CASCADE;
CREATE INDEX ballplayers_by_team ON ballplayers (team_id) WHERE team_id IS NOT NULL;
