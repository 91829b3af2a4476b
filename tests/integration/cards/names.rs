//! Moderation, and an operator's own lists.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::support::rumpus;

/// Tries both ways of becoming a player.
#[track_caller]
fn assert_welcome(server: &Server, pseudo: &str) {
    assert_eq!(server.player(pseudo)["pseudo"], pseudo);
    assert_eq!(
        Room::private(server, SUPER, 2).join(pseudo).context["players"][0]["pseudo"],
        pseudo
    );
}

#[track_caller]
fn assert_toxic(server: &Server, pseudo: &str) {
    server.post("/players", json!({"pseudo": pseudo})).refused(422, "pseudo_toxic");
    assert_turned_away(Room::private(server, PLAIN, 2).knock(pseudo), "pseudo_toxic");
}

#[test]
fn an_operators_lists_add_to_the_bundled_ones_wherever_a_pseudo_is_taken() {
    let folder = TempDir::new().unwrap();
    let [allow, deny] =
        [("allow", "Jean Connard\n"), ("deny", "Gargamel\n")].map(|(name, text)| {
            let file = folder.path().join(name);
            fs::write(&file, text).unwrap();
            format!("--{name}-names={}", file.display())
        });
    let server = Server::with(&[&allow, &deny]);
    for name in ["Jean Connard", "Anaïs", "Virginie", "Fanny", "Nassim", "Hoarau", "xX_Lucas_Xx"] {
        assert_welcome(&server, name);
    }
    for abuse in ["Le G4rgamel", "Connard", "fils de pute", "Enculé", "Modérateur"] {
        assert_toxic(&server, abuse);
    }
}

#[test]
fn an_unusable_list_stops_the_server_and_is_named_with_the_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("latin-1.txt"), b"Ana\xEFs").unwrap();
    fs::write(folder.path().join("star.txt"), "troll\n*\n").unwrap();
    for (variable, file, flag, cause) in [
        ("RUMPUS_ALLOW_NAMES", "missing.txt", "--allow-names", "os error"),
        ("RUMPUS_ALLOW_NAMES", "latin-1.txt", "--allow-names", "UTF-8"),
        ("RUMPUS_DENY_NAMES", "star.txt", "--deny-names", "line 2"),
    ] {
        let output = rumpus(folder.path()).env(variable, file).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success());
        assert!(
            [variable, file, flag, cause].iter().all(|part| message.contains(part)),
            "{message}"
        );
    }
}
