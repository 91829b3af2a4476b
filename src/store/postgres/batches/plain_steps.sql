-- One step for each of many rooms: $1 to $10 are the steps' columns, and $11 to $13 their plays'.
-- Gives the rooms whose step was the next of its epoch, and whose head nobody else had locked.
accepted AS (
    SELECT step.*, last_step AS previous
    FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
        AS step (room, epoch, seq, expires_at_ms, runs_unattended, format, state, command_key, entry, awaited)
    JOIN room_heads AS head
        ON head.room = step.room AND head.epoch = step.epoch AND head.seq + 1 = step.seq
    WHERE EXISTS (SELECT FROM settings)
    FOR NO KEY UPDATE OF head SKIP LOCKED
), logged AS (
    INSERT INTO steps (room, seq, previous, command_key, entry)
    SELECT room, seq, previous, command_key, entry FROM accepted
    RETURNING id, room
), played AS (
    INSERT INTO plays (room, number, body)
    SELECT * FROM unnest($11, $12, $13) AS play (room, number, body)
    WHERE room IN (SELECT room FROM accepted)
    ON CONFLICT (room, number) DO UPDATE SET body = excluded.body
)
UPDATE room_heads AS head
SET (seq, last_step, expires_at_ms, runs_unattended, format, state, awaited) =
    (step.seq, logged.id, step.expires_at_ms, step.runs_unattended, step.format, step.state, step.awaited)
FROM accepted AS step JOIN logged USING (room)
WHERE head.room = step.room
RETURNING head.room
