-- A real team has a row, with an empty `sheet`, before its season's cards are made.
ALTER TABLE teams ADD COLUMN franchise TEXT;
ALTER TABLE teams ADD COLUMN wins INTEGER;
ALTER TABLE teams ADD COLUMN losses INTEGER;

CREATE TABLE seasons (
    year INT PRIMARY KEY NOT NULL,
    -- The version of the formulas that made its cards; 0 until they are made.
    formulas INTEGER NOT NULL,
    -- From the operator's own files, so it is never made again from the bundled ones.
    is_imported BOOLEAN NOT NULL,
    -- Its teams have their rows, with their franchises and records.
    is_listed BOOLEAN NOT NULL,
    -- Until then, a node is making its cards.
    claimed_until_ms BIGINT NOT NULL
);

-- Five seasons were bundled until now. Any other was imported.
INSERT INTO seasons (year, formulas, is_imported, is_listed, claimed_until_ms)
SELECT DISTINCT season, 1, season NOT IN (1927, 1975, 1998, 2023, 2025), FALSE, 0
FROM teams WHERE season IS NOT NULL;
