-- Room $1's last commit, with the keys of the commands in its last $2 steps.
WITH RECURSIVE recent AS (
    SELECT steps.seq, previous, command_key, 1 AS depth
    FROM room_heads JOIN steps ON steps.id = last_step
    WHERE room_heads.room = $1
    UNION ALL
    SELECT steps.seq, steps.previous, steps.command_key, depth + 1
    FROM recent JOIN steps ON steps.id = recent.previous
    WHERE depth < $2
)
SELECT epoch, seq, expires_at_ms, format, state, seed, seating, coalesce(kit_hash, '') AS kit_hash,
    options, code, resumed_at_ms, quarantined,
    finished_at_ms IS NOT NULL AND result IS NULL AS closed_without_state,
    EXISTS (SELECT 1 FROM children WHERE children.room = $1) AS has_parent,
    coalesce((SELECT set_at_ms FROM deadlines WHERE deadlines.room = $1), 0) AS deadline_set_at_ms,
    (SELECT string_agg(recent.seq || ':' || command_key, ',') FROM recent) AS command_keys
FROM rooms
JOIN room_heads ON room_heads.room = rooms.number
JOIN listings ON listings.room = rooms.number
WHERE rooms.number = $1
