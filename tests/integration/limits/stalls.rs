use serde_json::Value;

use super::{assert_reason, limited};
use crate::support::{Server, Wire};
use crate::uploads::deck_file;

fn bearer(server: &Server, pseudo: &str) -> String {
    format!("Bearer {}", server.player(pseudo)["token"].as_str().unwrap())
}

#[test]
fn half_a_request_is_timed_out_and_its_connection_closed() {
    let server = Server::with(&["--stall-time=1"]);
    let open = server.get("/socket.io/?EIO=4&transport=polling").ok();
    let open: Value = serde_json::from_str(&open.as_str().unwrap()[1..]).unwrap();
    let polling =
        format!("/socket.io/?EIO=4&transport=polling&sid={}", open["sid"].as_str().unwrap());
    let upload =
        format!("POST /decks HTTP/1.1\r\nHost: a\r\nAuthorization: {}", bearer(&server, "Ann"));
    let (sized, chunked) =
        ("Content-Length: 99\r\n\r\n{", "Transfer-Encoding: chunked\r\n\r\n9\r\n{");
    let cases = [
        (format!("POST /players HTTP/1.1\r\nHost: a\r\n{sized}"), "body_cut_short"),
        (format!("POST /players HTTP/1.1\r\nHost: a\r\n{chunked}"), "body_cut_short"),
        (format!("{upload}\r\n{sized}"), "body_cut_short"),
        (format!("POST {polling} HTTP/1.1\r\nHost: a\r\n{sized}"), "HTTP/1.1 400"),
        (format!("GET /healthz HTTP/1.1\r\nHost: a\r\n{chunked}"), "HTTP/1.1 200"),
        ("GET /healthz HTTP/1.1\r\nHost: a\r\nAcc".into(), "HTTP/1.1 408"),
        ("GET /healthz HTTP/1.1\r\nHost: a\r\n\r\nGET /hea".into(), "HTTP/1.1 408"),
    ];
    for (wire, request, wanted) in cases.map(|(it, wanted)| (Wire::send(&server, &it), it, wanted))
    {
        let said = wire.until_closed();
        assert!(said.0.contains(wanted), "{request:?} got {said:?}");
    }
}

#[test]
fn stalled_uploads_are_in_nobodys_way_and_one_player_holds_only_a_few_files() {
    let server = limited(&["--max-upload-bytes=2000", "--stall-time=3"]);
    let stall = |bearer: &str, sent: usize| {
        let head = format!(
            "POST /decks HTTP/1.1\r\nHost: a\r\nAuthorization: {bearer}\r\nContent-Length: 2000"
        );
        Wire::send(&server, format!("{head}\r\n\r\n{}", "x".repeat(sent)))
    };
    let [ann, eve, mal] = ["Ann", "Eve", "Mal"].map(|pseudo| bearer(&server, pseudo));
    let _barely_begun: Vec<_> = (0..40).map(|_| stall(&eve, 1)).collect();
    let nearly_done: Vec<_> = (0..40).map(|_| stall(&mal, 1999)).collect();
    let file = deck_file("Oak", 40);
    server.request("POST", "/decks?name=Oak", &[("Authorization", &ann)], &file).ok();

    let answers =
        nearly_done.into_iter().map(|wire| wire.until_closed().body().parse::<Value>().unwrap());
    let (timed_out, refused): (Vec<Value>, _) = answers.partition(|it| it["code"] == "bad_message");
    assert_eq!(timed_out.len(), 4);
    refused.iter().for_each(|it| assert_reason(it, "rate_limited", "too_many_uploads_at_once"));
}
