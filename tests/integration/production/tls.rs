//! `sslmode` and `sslrootcert`, against a PostgreSQL that speaks TLS.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{PgDatabase, Postgres, rumpus};
use crate::uploads::deck_file;

/// Makes `NAME.crt` and `NAME.key`.
fn certify(folder: &Path, name: &str, more: &str) {
    let arguments = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={name} \
         -keyout {name}.key -out {name}.crt {more}"
    );
    let made =
        Command::new("openssl").current_dir(folder).args(arguments.split_whitespace()).output();
    let made = made.expect("this test needs openssl on the PATH");
    assert!(made.status.success(), "{made:?}");
}

/// Migrates and writes by the cheapest command that does. Gives its complaint, if any.
fn complaint(folder: &Path, url: &str) -> Option<String> {
    std::fs::write(folder.join("trees.csv"), deck_file("Oak", 40)).unwrap();
    let import = ["import", "deck", "trees.csv", "--slug", "trees", "--database", url];
    let output = rumpus(folder).args(import).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

#[test]
#[ignore = "needs PostgreSQL"]
fn each_sslmode_checks_what_it_does_in_libpq() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    certify(folder, "authority", "");
    certify(folder, "stranger", "");
    let signed = "-CA authority.crt -CAkey authority.key \
        -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1";
    certify(folder, "server", signed);
    let only_tls = "hostssl all all 127.0.0.1/32 scram-sha-256\n";
    std::fs::write(folder.join("pg_hba.conf"), only_tls).unwrap();
    let files = ["server.crt", "server.key", "pg_hba.conf"].map(|name| folder.join(name));
    let postgres = Postgres::start("ssl = on", &files.each_ref().map(|file| &**file));

    let named = Postgres::url(postgres.port, "postgres?");
    let misnamed = named.replace("127.0.0.1", "games.invalid") + "hostaddr=127.0.0.1&";
    for (url, options, refusal) in [
        (&named, "", None),
        (&named, "sslmode=disable", Some("no encryption")),
        (&misnamed, "sslmode=require&channel_binding=require", None),
        (&named, "sslmode=require&sslrootcert=stranger.crt", Some("UnknownIssuer")),
        (&misnamed, "sslmode=verify-ca&sslrootcert=authority.crt", None),
        (&named, "sslmode=verify-ca&sslrootcert=stranger.crt", Some("UnknownIssuer")),
        (&named, "sslmode=verify-full&sslrootcert=authority.crt", None),
        (&named, "sslmode=verify-full&sslrootcert=server.crt", None),
        (&misnamed, "sslmode=verify-full&sslrootcert=authority.crt", Some("not valid for name")),
        (&named, "sslmode=verify-full", Some("UnknownIssuer")),
        (&named, "sslmode=verify-full&sslrootcert=missing.crt", Some("missing.crt")),
    ] {
        match (complaint(folder, &format!("{url}{options}")), refusal) {
            (None, None) => {}
            (Some(message), Some(cause)) if message.contains(cause) => {}
            (outcome, _) => panic!("{options}: {outcome:?}, where {refusal:?} was expected"),
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_without_tls_is_refused_where_it_is_required() {
    let (folder, database) = (TempDir::new().unwrap(), PgDatabase::empty());
    let message = complaint(folder.path(), &format!("{}?sslmode=require", database.url()));
    assert!(message.unwrap().contains("does not support TLS"));
}
