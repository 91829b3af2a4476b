//! Baseball's tables. `migrations/` explains each.

diesel::table! {
    ballplayers (id) {
        id -> BigInt,
        season -> Nullable<Integer>,
        lahman_id -> Nullable<Text>,
        format -> Integer,
        profile -> Binary,
        position_ratings -> Text,
        ratings_digest -> BigInt,
    }
}

diesel::table! {
    teams (id) {
        id -> BigInt,
        season -> Nullable<Integer>,
        code -> Nullable<Text>,
        name -> Text,
        format -> Integer,
        sheet -> Text,
    }
}
