//! The webhook, against a mock on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::*;

pub struct Webhook {
    pub origin: String,
    posts: Arc<Mutex<Vec<(Instant, Value)>>>,
}

impl Webhook {
    /// Gives these statuses and headers in turn, and 204 from then on.
    pub fn answering(answers: Vec<String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let posts = Arc::new(Mutex::new(Vec::new()));
        let (heard, mut answers) = (posts.clone(), answers.into_iter());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let Some(post) = read_post(BufReader::new(&stream)) else { continue };
                heard.lock().unwrap().push((Instant::now(), post));
                let answer = answers.next().unwrap_or("204 No Content".into());
                // The server may have been killed meanwhile.
                write!(stream, "HTTP/1.1 {answer}\r\nContent-Length: 0\r\n\r\n").ok();
            }
        });
        Self { origin, posts }
    }

    pub fn follow(&self, server: &Server, league: &League) {
        let url = json!({"url": format!("{}/hook/secret", self.origin)});
        league.post(server, &league.commissioner, "/webhook", url).ok();
    }

    fn posts(&self) -> Vec<(Instant, Value)> {
        self.posts.lock().unwrap().clone()
    }

    /// Every line of news, once the server has none left to send.
    pub fn lines(&self, server: &Server) -> Vec<String> {
        let mut db = server.database();
        let unsent = "SELECT count(*) FROM errands";
        eventually("all news is sent", || (db.number(unsent) == 0).then_some(()));
        let contents = Vec::from_iter(self.posts().iter().map(|(_, post)| text(&post["content"])));
        contents.iter().flat_map(|content| content.lines()).map(Into::into).collect()
    }
}

fn read_post(mut reader: impl BufRead) -> Option<Value> {
    let head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let length = |line: String| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok();
    let length: Vec<u64> = head.filter_map(length).collect();
    serde_json::from_reader(reader.take(*length.first()?)).ok()
}

#[test]
fn news_waits_for_retry_after_mentions_nobody_and_keeps_its_address_secret() {
    let webhook = Webhook::answering(vec!["429 Too Many Requests\r\nRetry-After: 2".into()]);
    let server = Server::with(&["--webhook-hosts", &webhook.origin]);
    let (league, _) = League::started(&server, 2, 0);
    webhook.follow(&server, &league);
    league.advance(&server, "season");
    assert!(webhook.lines(&server).len() > 7);

    let posts = webhook.posts();
    assert_eq!(posts[0].1, posts[1].1);
    assert!(posts[1].0 - posts[0].0 >= Duration::from_secs(2));
    assert!(posts.iter().all(|(_, post)| post["allowed_mentions"] == json!({"parse": []})));
    let pages = ["", "/log"].map(|page| league.get_as(&server, &league.commissioner, page));
    assert!(!format!("{pages:?}{}", server.log()).contains("hook/secret"));
}

#[test]
fn news_reaches_no_host_that_is_not_allowed_even_by_a_redirect() {
    let other = Webhook::answering(Vec::new());
    let redirect = format!("307 Temporary Redirect\r\nLocation: {}/hook", other.origin);
    let webhook = Webhook::answering(vec![redirect]);
    let server = Server::with(&["--webhook-hosts", &webhook.origin]);
    let (league, _) = League::started(&server, 2, 0);
    let url = json!({"url": format!("{}/hook", other.origin)});
    league.post(&server, &league.commissioner, "/webhook", url).refused(422, "invalid_request");
    webhook.follow(&server, &league);
    league.advance(&server, "week");
    league.order(&server, json!({"act": "void_result", "number": 1})).ok();
    assert!(webhook.lines(&server).last().unwrap().starts_with("Voided: "));
    league.order(&server, json!({"act": "forfeit", "number": 3, "loser": "away"})).ok();
    assert!(webhook.lines(&server).iter().any(|line| line.starts_with("Forfeit: ")));
    assert!(other.posts().is_empty());
}
