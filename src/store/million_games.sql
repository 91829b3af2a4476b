-- For the leaderboard's benchmark: a million finished games of two, between 200,000 players.
WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 200000)
INSERT INTO players SELECT id, 'Player ' || id, 0 FROM n;

WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 1000000)
INSERT INTO rooms (number, id, game_type, rules_version, kit_hash, options, seed, seating, status,
    created_at_ms, finished_at_ms)
SELECT id, id, 'ANY', 1, NULL, 'null', x'', '{}', 'finished', 0, 0 FROM n;

INSERT INTO placings
SELECT number, 1 + (number + (rank - 1) * (1 + number % 997)) % 200000, abs(random() % 200), rank, 0
FROM rooms, (SELECT 1 AS rank UNION ALL SELECT 2);

INSERT INTO leaderboard
SELECT 'ANY', player_id, count(*), sum(rank = 1), max(score), 500 + abs(random() % 1500), 25, 3
FROM placings GROUP BY player_id;
