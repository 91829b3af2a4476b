-- The latest lines of each room's chat. They are in no step, and so in no record.
CREATE TABLE chat_lines (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    room BIGINT NOT NULL REFERENCES rooms (number),
    -- Null for a member, who has none.
    seat INTEGER,
    -- With the pseudo, null for somebody who took a seat by invite and gave no name.
    player_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    pseudo TEXT,
    text TEXT NOT NULL,
    at_ms BIGINT NOT NULL,
    command_key BIGINT
);

CREATE INDEX chat_lines_by_room ON chat_lines (room, number);
CREATE INDEX chat_lines_by_player ON chat_lines (player_id);

-- All the rooms of one edition of a competition, such as one day's, roll the same dice.
CREATE TABLE competition_seeds (
    name TEXT NOT NULL,
    edition BIGINT NOT NULL,
    seed BLOB NOT NULL,
    PRIMARY KEY (name, edition)
);

-- The one room of an edition in which each player has sat down.
CREATE TABLE competition_entries (
    name TEXT NOT NULL,
    edition BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    room BIGINT NOT NULL REFERENCES rooms (number),
    -- Null unless they have played it to its end.
    score INTEGER,
    PRIMARY KEY (name, edition, player_id)
);

CREATE INDEX competition_entries_by_player ON competition_entries (player_id, name, edition);

-- A finished solo card game that its player has offered to others. Its room's id would show the deal.
CREATE TABLE challenges (
    id TEXT PRIMARY KEY NOT NULL,
    room_id TEXT NOT NULL UNIQUE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE
);

CREATE INDEX challenges_by_player ON challenges (player_id);
