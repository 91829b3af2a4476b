//! The tables of players and rooms. `migrations/` explains each.

diesel::table! {
    players (id) {
        id -> BigInt,
        pseudo -> Text,
        created_at_ms -> BigInt,
    }
}

diesel::table! {
    player_tokens (hash) {
        hash -> Text,
        player_id -> BigInt,
    }
}

diesel::table! {
    device_links (player_id) {
        player_id -> BigInt,
        hash -> Text,
        expires_at_ms -> BigInt,
    }
}

diesel::table! {
    kits (hash) {
        hash -> Text,
        private -> Bool,
        owner_id -> Nullable<BigInt>,
        compressed -> Bool,
        body -> Binary,
    }
}

// Without `pruned`, which only raw SQL reads: a seventeenth column needs a diesel that builds slowly.
diesel::table! {
    rooms (number) {
        number -> BigInt,
        id -> Text,
        game_type -> Text,
        rules_version -> Integer,
        kit_hash -> Nullable<Text>,
        options -> Text,
        seed -> Binary,
        seating -> Text,
        status -> Text,
        created_at_ms -> BigInt,
        started_at_ms -> Nullable<BigInt>,
        finished_at_ms -> Nullable<BigInt>,
        result -> Nullable<Text>,
        restarts -> Integer,
        last_fault -> Nullable<Text>,
        quarantined -> Bool,
    }
}

diesel::table! {
    listings (room) {
        room -> BigInt,
        code -> Nullable<Text>,
        billing -> Text,
        watchable -> Bool,
    }
}

diesel::table! {
    room_heads (room) {
        room -> BigInt,
        owner -> Nullable<Text>,
        epoch -> BigInt,
        seq -> BigInt,
        last_step -> Nullable<BigInt>,
        expires_at_ms -> BigInt,
        runs_unattended -> Bool,
        format -> Integer,
        state -> Binary,
        resumed_at_ms -> BigInt,
        awaited -> Nullable<Integer>,
    }
}

diesel::table! {
    steps (id) {
        id -> BigInt,
        room -> BigInt,
        seq -> BigInt,
        previous -> Nullable<BigInt>,
        command_key -> Nullable<BigInt>,
        entry -> Text,
    }
}

diesel::table! {
    plays (room, number) {
        room -> BigInt,
        number -> Integer,
        body -> Binary,
    }
}

diesel::table! {
    room_players (room, player_id) {
        room -> BigInt,
        player_id -> BigInt,
    }
}

diesel::table! {
    placings (room, player_id) {
        room -> BigInt,
        player_id -> BigInt,
        score -> Integer,
        rank -> Integer,
        rating -> Integer,
    }
}

diesel::table! {
    leaderboard (game_type, player_id) {
        game_type -> Text,
        player_id -> BigInt,
        games -> Integer,
        wins -> Integer,
        best_score -> Integer,
        rating -> Integer,
        skill -> Double,
        uncertainty -> Double,
        games_with_people -> Integer,
    }
}

diesel::table! {
    nodes (name) {
        name -> Text,
        incarnation -> Text,
        lease_until_ms -> BigInt,
        draining -> Bool,
        formats -> Text,
        short_lease_until_ms -> BigInt,
    }
}

diesel::table! {
    sweeps (name) {
        name -> Text,
        until_ms -> BigInt,
    }
}

diesel::table! {
    uptime (from_ms) {
        from_ms -> BigInt,
        until_ms -> BigInt,
    }
}

diesel::table! {
    match_pools (name) {
        name -> Text,
        version -> BigInt,
        open_rooms -> Text,
    }
}

diesel::table! {
    children (parent, key) {
        parent -> BigInt,
        key -> Text,
        room -> BigInt,
    }
}

diesel::table! {
    outbox (id) {
        id -> BigInt,
        parent -> BigInt,
        is_request -> Bool,
        body -> Text,
    }
}

diesel::table! {
    errands (id) {
        id -> BigInt,
        room -> BigInt,
        lane -> Integer,
        body -> Text,
        owner -> Nullable<Text>,
        failures -> Integer,
        due_ms -> BigInt,
    }
}

diesel::table! {
    archives (room) {
        room -> BigInt,
        steps -> Nullable<Binary>,
        plays -> Binary,
    }
}

diesel::table! {
    deadlines (room) {
        room -> BigInt,
        due_ms -> BigInt,
        set_at_ms -> BigInt,
    }
}

diesel::table! {
    chat_lines (number) {
        number -> BigInt,
        room -> BigInt,
        seat -> Nullable<Integer>,
        player_id -> Nullable<BigInt>,
        pseudo -> Nullable<Text>,
        text -> Text,
        at_ms -> BigInt,
        command_key -> Nullable<BigInt>,
    }
}

diesel::table! {
    competition_seeds (name, edition) {
        name -> Text,
        edition -> BigInt,
        seed -> Binary,
    }
}

diesel::table! {
    competition_entries (name, edition, player_id) {
        name -> Text,
        edition -> BigInt,
        player_id -> BigInt,
        room -> BigInt,
        score -> Nullable<Integer>,
    }
}

diesel::table! {
    additive_migrations (version) {
        version -> Text,
    }
}

diesel::define_sql_function! {
    /// Milliseconds since the Unix epoch by the database's clock, which all nodes share.
    fn clock_ms() -> BigInt;
}

diesel::joinable!(player_tokens -> players (player_id));
diesel::joinable!(device_links -> players (player_id));
diesel::joinable!(leaderboard -> players (player_id));
diesel::joinable!(room_heads -> rooms (room));
diesel::joinable!(room_players -> rooms (room));
diesel::joinable!(listings -> rooms (room));
diesel::joinable!(rooms -> kits (kit_hash));
diesel::allow_tables_to_appear_in_same_query!(players, player_tokens, device_links, leaderboard);
diesel::allow_tables_to_appear_in_same_query!(
    rooms,
    room_heads,
    kits,
    listings,
    plays,
    room_players,
    placings,
    nodes
);
diesel::allow_tables_to_appear_in_same_query!(rooms, outbox);
diesel::allow_tables_to_appear_in_same_query!(rooms, deadlines);
diesel::allow_tables_to_appear_in_same_query!(rooms, children);
diesel::allow_tables_to_appear_in_same_query!(nodes, errands);
diesel::allow_tables_to_appear_in_same_query!(rooms, competition_entries);
