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
        team_id -> Nullable<BigInt>,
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
        owner_id -> Nullable<BigInt>,
        franchise -> Nullable<Text>,
        wins -> Nullable<Integer>,
        losses -> Nullable<Integer>,
        division -> Nullable<Text>,
    }
}

diesel::table! {
    seasons (year) {
        year -> Integer,
        formulas -> Integer,
        is_imported -> Bool,
        is_listed -> Bool,
        claimed_until_ms -> BigInt,
    }
}

diesel::joinable!(ballplayers -> teams (team_id));
diesel::allow_tables_to_appear_in_same_query!(ballplayers, teams);
