-- SQLite's migration of the same name explains each change.

ALTER TABLE teams ADD COLUMN franchise TEXT;
ALTER TABLE teams ADD COLUMN wins INTEGER;
ALTER TABLE teams ADD COLUMN losses INTEGER;

CREATE TABLE seasons (
    year INT PRIMARY KEY NOT NULL,
    formulas INTEGER NOT NULL,
    is_imported BOOLEAN NOT NULL,
    is_listed BOOLEAN NOT NULL,
    claimed_until_ms BIGINT NOT NULL
);

INSERT INTO seasons (year, formulas, is_imported, is_listed, claimed_until_ms)
SELECT DISTINCT season, 1, season NOT IN (1927, 1975, 1998, 2023, 2025), FALSE, 0
FROM teams WHERE season IS NOT NULL;
