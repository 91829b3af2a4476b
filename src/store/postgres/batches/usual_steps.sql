-- As plain_steps.sql, for steps that may also seat people, start a game or finish it. $14 to $19 are
-- the steps' other columns, $20 and $21 the players of the rooms that are reseated, and $22 to $33
-- the finishers' results and new totals. No player may finish twice.
seated AS (
    SELECT * FROM unnest($20, $21) AS seated (room, player_id)
), placed AS (
    SELECT * FROM unnest($22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33) AS placed (
        room, game_type, player_id, score, rank,
        games, wins, best_score, rating, skill, uncertainty, games_with_people)
), held AS MATERIALIZED (
    SELECT placed.* FROM placed JOIN players ON players.id = player_id
    FOR NO KEY UPDATE OF players SKIP LOCKED
), unchanged AS MATERIALIZED (
    -- Locking a row shows its latest version. A first game that is no longer one fails the statement.
    SELECT player_id FROM held JOIN leaderboard AS board USING (game_type, player_id)
    WHERE board.games + 1 = held.games
    FOR NO KEY UPDATE OF board SKIP LOCKED
), outdated AS MATERIALIZED (
    SELECT room FROM placed WHERE player_id NOT IN (
        SELECT player_id FROM held WHERE games = 1 UNION ALL SELECT player_id FROM unchanged)
), accepted AS MATERIALIZED (
    SELECT step.*, last_step AS previous,
        nextval((SELECT pg_get_serial_sequence('steps', 'id'))::REGCLASS) AS id
    FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $14, $15, $16, $17, $18, $19) AS step (
        room, epoch, seq, expires_at_ms, runs_unattended, format, state, command_key, entry, awaited,
        at_ms, seating, billing, watchable, starts_game, result)
    JOIN room_heads AS head
        ON head.room = step.room AND head.epoch = step.epoch AND head.seq + 1 = step.seq
    JOIN rooms ON rooms.number = step.room
    JOIN listings ON listings.room = step.room
    WHERE EXISTS (SELECT FROM settings) AND step.room NOT IN (SELECT room FROM outdated)
    FOR NO KEY UPDATE OF head, rooms, listings SKIP LOCKED
), changed AS (
    UPDATE rooms SET
        seating = coalesce(step.seating, rooms.seating),
        status = CASE WHEN step.result IS NOT NULL THEN 'finished'
            WHEN starts_game THEN 'active' ELSE status END,
        started_at_ms = CASE WHEN starts_game THEN at_ms ELSE started_at_ms END,
        finished_at_ms = CASE WHEN step.result IS NOT NULL THEN at_ms ELSE finished_at_ms END,
        result = coalesce(step.result, rooms.result)
    FROM accepted AS step
    WHERE rooms.number = step.room
        AND (step.seating IS NOT NULL OR starts_game OR step.result IS NOT NULL)
), relisted AS (
    UPDATE listings SET
        billing = coalesce(step.billing, listings.billing),
        watchable = CASE WHEN step.billing IS NULL THEN listings.watchable ELSE step.watchable END,
        code = CASE WHEN step.result IS NULL THEN code END
    FROM accepted AS step
    WHERE listings.room = step.room AND (step.billing IS NOT NULL OR step.result IS NOT NULL)
), unseated AS (
    DELETE FROM room_players
    WHERE room = ANY (ARRAY(SELECT room FROM accepted WHERE seating IS NOT NULL))
        AND (room, player_id) NOT IN (SELECT room, player_id FROM seated)
), newly_seated AS (
    INSERT INTO room_players (room, player_id)
    SELECT room, player_id FROM seated JOIN players ON players.id = player_id
    WHERE room = ANY (ARRAY(SELECT room FROM accepted))
    ON CONFLICT DO NOTHING
), entered AS (
    INSERT INTO placings (room, player_id, score, rank, rating)
    SELECT room, player_id, score, rank, rating FROM placed WHERE room = ANY (ARRAY(SELECT room FROM accepted))
), first_games AS (
    INSERT INTO leaderboard (
        game_type, player_id, games, wins, best_score, rating, skill, uncertainty, games_with_people)
    SELECT game_type, player_id, games, wins, best_score, rating, skill, uncertainty, games_with_people
    FROM placed WHERE games = 1 AND room = ANY (ARRAY(SELECT room FROM accepted))
), later_games AS (
    UPDATE leaderboard AS board
    SET (games, wins, best_score, rating, skill, uncertainty, games_with_people) = (
        placed.games, placed.wins, placed.best_score, placed.rating,
        placed.skill, placed.uncertainty, placed.games_with_people)
    FROM placed
    WHERE board.game_type = placed.game_type AND board.player_id = placed.player_id
        AND placed.games > 1 AND placed.room = ANY (ARRAY(SELECT room FROM accepted))
)
