-- One step for each of many rooms: $1 to $10 are the steps' columns, and $11 to $13 their plays'.
-- It accepts a step that is the next of its epoch, and whose head nobody else has locked.
accepted AS MATERIALIZED (
    SELECT step.*, last_step AS previous,
        nextval((SELECT pg_get_serial_sequence('steps', 'id'))::REGCLASS) AS id
    FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
        AS step (room, epoch, seq, expires_at_ms, runs_unattended, format, state, command_key, entry, awaited)
    JOIN room_heads AS head
        ON head.room = step.room AND head.epoch = step.epoch AND head.seq + 1 = step.seq
    WHERE EXISTS (SELECT FROM settings)
    FOR NO KEY UPDATE OF head SKIP LOCKED
)
