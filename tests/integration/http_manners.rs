//! What browsers, proxies and monitors expect of any HTTP server.

use serde_json::json;

use crate::support::{Regular, Server, Wire};

#[test]
fn head_is_answered_as_get_is_but_for_the_body() {
    let server = Server::start();
    let (game_id, _) = Regular::ballgame(&server, json!({}));
    let game = format!("/baseball/games/{game_id}");
    for path in ["/healthz", "/readyz", "/decks", "/players/me", "/join/AAAAAA", "/nowhere", &game]
    {
        for accept in ["Accept: */*", "Accept: text/html"] {
            let [get, head] = ["GET", "HEAD"]
                .map(|it| Wire::ask(&server, &format!("{it} {path}"), &[accept]).until_closed());
            assert_eq!((head.status(), head.body()), (get.status(), ""), "{path}");
            for name in ["content-type", "content-length"] {
                assert_eq!(head.header(name), get.header(name), "{path}");
            }
        }
    }
}

const ALLOWED: &str = "access-control-allow-origin";
const POLL: &str = "GET /socket.io/?EIO=4&transport=polling";

fn allowed(server: &Server, request: &str, origin: &str) -> bool {
    let said = Wire::ask(server, request, &[&format!("Origin: {origin}")]).until_closed();
    said.header(ALLOWED) == Some(origin)
}

#[test]
fn pages_of_the_allowed_origins_may_call_the_api_and_poll() {
    let server = Server::with(&["--allow-origins=https://A.example:443/, http://b.example:3000"]);
    for request in ["GET /decks", "GET /players/me", "GET /nowhere", POLL] {
        assert!(allowed(&server, request, "https://a.example"), "{request}");
        assert!(allowed(&server, request, "http://b.example:3000"), "{request}");
        assert!(!allowed(&server, request, "http://b.example"), "{request}");
    }
    let preflight = |origin: &str| {
        let asks = "Access-Control-Request-Headers: authorization,content-type";
        let headers = [origin, "Access-Control-Request-Method: PATCH", asks];
        Wire::ask(&server, "OPTIONS /players/me", &headers).until_closed()
    };
    let leave = preflight("Origin: https://a.example");
    assert_eq!((leave.status(), leave.header(ALLOWED)), (200, Some("https://a.example")));
    assert!(leave.header("access-control-allow-methods").unwrap().contains("PATCH"));
    assert!(leave.header("access-control-allow-headers").unwrap().contains("authorization"));
    assert_eq!(preflight("Origin: https://c.example").header(ALLOWED), None);

    // The server's own pages name their origin too.
    let own = format!("http://{}", server.address);
    server.request("POST", "/players", &[("Origin", &own)], r#"{"pseudo":"Ada"}"#).ok();
    server.socket_io(json!({}));
}

#[test]
fn no_other_origin_is_allowed_by_default_and_a_star_allows_all() {
    assert!(!allowed(&Server::start(), POLL, "https://a.example"));
    assert!(allowed(&Server::with(&["--allow-origins=*"]), POLL, "https://a.example"));
}
