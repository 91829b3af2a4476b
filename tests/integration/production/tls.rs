//! libpq's TLS options and variables, against a PostgreSQL that speaks TLS.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use rustls::server::Acceptor;
use tempfile::TempDir;

use crate::support::{PgDatabase, Postgres, rumpus};
use crate::uploads::deck_file;

/// Makes `NAME.crt` and `NAME.key`.
fn certify(folder: &Path, name: &str, more: &str) {
    openssl(
        folder,
        &format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={name} \
         -keyout {name}.key -out {name}.crt {more}"
        ),
    );
}

fn openssl(folder: &Path, arguments: &str) {
    let made =
        Command::new("openssl").current_dir(folder).args(arguments.split_whitespace()).output();
    let made = made.expect("this test needs openssl on the PATH");
    assert!(made.status.success(), "{made:?}");
}

/// Migrates and writes by the cheapest command that does. Gives its complaint, if any.
pub fn complaint(folder: &Path, url: &str, variables: &[(&str, &str)]) -> Option<String> {
    std::fs::write(folder.join("trees.csv"), deck_file("Oak", 40)).unwrap();
    let import = ["import", "deck", "trees.csv", "--slug", "trees", "--database", url];
    let output = rumpus(folder).args(import).envs(variables.iter().copied()).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

const SIGNED: &str = "-CA authority.crt -CAkey authority.key -addext basicConstraints=CA:FALSE";

/// Makes `authority.crt`, which signs its certificate, and `stranger.crt`, which does not.
pub fn postgres_with_tls(folder: &Path, pg_hba: &str, settings: &str) -> Postgres {
    certify(folder, "authority", "");
    certify(folder, "stranger", "");
    certify(folder, "server", &format!("{SIGNED} -addext subjectAltName=IP:127.0.0.1"));
    std::fs::write(folder.join("pg_hba.conf"), pg_hba).unwrap();
    let files = ["server.crt", "server.key", "authority.crt", "pg_hba.conf"];
    let files = files.map(|name| folder.join(name));
    let settings = format!("ssl = on\nssl_ca_file = 'authority.crt'\n{settings}");
    Postgres::start(&settings, &files.each_ref().map(|file| &**file))
}

#[test]
#[ignore = "needs PostgreSQL"]
fn libpqs_variables_count_where_the_url_is_silent() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let postgres = postgres_with_tls(
        folder,
        "hostssl all all 127.0.0.1/32 cert",
        "ssl_max_protocol_version = 'TLSv1.2'",
    );
    certify(folder, "rumpus", SIGNED);
    let authority = "[ca]\ndefault_ca = own\n[own]\ndatabase = index\ncrlnumber = number\n\
        certificate = authority.crt\nprivate_key = authority.key\ndefault_md = sha256\n";
    for (name, text) in [("ca.conf", authority), ("index", ""), ("number", "01\n")] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    for order in ["-gencrl -out empty.crl", "-revoke server.crt", "-gencrl -out revoked.crl"] {
        openssl(folder, &format!("ca -config ca.conf -crldays 2 {order}"));
    }

    let sound = [
        ("PGSSLMODE", "verify-full"),
        ("PGSSLROOTCERT", "authority.crt"),
        ("PGSSLCRL", "empty.crl"),
        ("PGSSLCERT", "rumpus.crt"),
        ("PGSSLKEY", "rumpus.key"),
    ];
    for (options, changes, refusal) in [
        ("", &[][..], None),
        ("", &[("PGSSLROOTCERT", "stranger.crt")], Some("UnknownIssuer")),
        ("sslrootcert=authority.crt", &[("PGSSLROOTCERT", "stranger.crt")], None),
        ("host=games.invalid&hostaddr=127.0.0.1", &[], Some("not valid for name")),
        ("", &[("PGSSLCRL", "revoked.crl")], Some("Revoked")),
        ("", &[("PGSSLCERT", ""), ("PGSSLKEY", "")], Some("client certificate")),
        ("", &[("PGSSLMINPROTOCOLVERSION", "TLSv1.3")], Some("ProtocolVersion")),
        ("", &[("PGCHANNELBINDING", "require")], Some("channel binding")),
    ] {
        let url = Postgres::url(postgres.port, &format!("postgres?{options}"));
        match (complaint(folder, &url, &[&sound, changes].concat()), refusal) {
            (None, None) => {}
            (Some(message), Some(cause)) if message.contains(cause) => {}
            (outcome, _) => panic!("{changes:?}: {outcome:?}, where {refusal:?} was expected"),
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn each_sslmode_checks_what_it_does_in_libpq() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let postgres = postgres_with_tls(folder, "hostssl all all 127.0.0.1/32 scram-sha-256", "");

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
        match (complaint(folder, &format!("{url}{options}"), &[]), refusal) {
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
    for (options, variables) in [
        ("sslmode=require", &[][..]),
        ("ssl=true", &[("PGSSLMODE", "disable")]),
        ("", &[("PGSSLMODE", "require")]),
        ("", &[("PGREQUIRESSL", "1")]),
    ] {
        let message = complaint(folder.path(), &format!("{}?{options}", database.url()), variables);
        assert!(message.unwrap().contains("does not support TLS"));
    }
}

#[test]
fn direct_negotiation_begins_with_the_handshake_that_postgresql_17_expects() {
    let (folder, listener) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let url = Postgres::url(listener.local_addr().unwrap().port(), "games?sslnegotiation=direct");
    let server = std::thread::spawn(move || {
        let (mut socket, mut acceptor) = (listener.accept().unwrap().0, Acceptor::default());
        loop {
            assert!(acceptor.read_tls(&mut socket).unwrap() > 0);
            if let Some(accepted) = acceptor.accept().map_err(|(error, _)| error).unwrap() {
                return Vec::from_iter(accepted.client_hello().alpn().unwrap().map(Vec::from));
            }
        }
    });
    let message = complaint(folder.path(), &url, &[]).unwrap();
    assert!(message.contains("TLS handshake"), "{message}");
    assert_eq!(server.join().unwrap(), [b"postgresql"]);
}
