-- The end of both statements: it stores the accepted steps, and gives their rooms.
--
-- A plan is made once, for ten rows, so it would join two of these lists by a loop within a loop.
-- That is why a step brings its own id, and why a list is searched as an array.
, logged AS (
    INSERT INTO steps (id, room, seq, previous, command_key, entry)
    SELECT id, room, seq, previous, command_key, entry FROM accepted
), played AS (
    INSERT INTO plays (room, number, body)
    SELECT * FROM unnest($11, $12, $13) AS play (room, number, body)
    WHERE room = ANY (ARRAY(SELECT room FROM accepted))
    ON CONFLICT (room, number) DO UPDATE SET body = excluded.body
)
UPDATE room_heads AS head
SET (seq, last_step, expires_at_ms, runs_unattended, format, state, awaited) =
    (step.seq, step.id, step.expires_at_ms, step.runs_unattended, step.format, step.state, step.awaited)
FROM accepted AS step
WHERE head.room = step.room
RETURNING head.room
