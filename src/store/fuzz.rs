use super::Database;
use crate::fuzz;

/// They are only read: nothing connects to them.
const URLS: [&str; 4] = [
    "postgres://ann:PASSWORD@db:5433/games?sslmode=require&application_name=x",
    "postgresql://ann:PASSWORD@[::1],db/games",
    "postgres://db/games?password=PASSWORD",
    "sqlite://data/rumpus.db",
];

#[test]
fn a_database_url_is_shown_or_refused_without_its_password() {
    fuzz::run(2000, |case| {
        let sound = case.pick(&URLS);
        // Elsewhere a change can make the password a host, or a file's name.
        let url = match case.one_in(2) {
            true => sound.replace("PASSWORD", &format!("s3cret{}s3cret", case.spoil_text(""))),
            false => case.spoil_text(sound),
        };
        case.attempt(&url, || {
            let read = url.parse::<Database>().map(|database| database.to_string());
            let (Ok(shown) | Err(shown)) = &read;
            assert!(!shown.contains("s3cret"), "{shown}");
            read
        });
    });
}
