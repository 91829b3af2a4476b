//! The hands behind a review.

use super::*;

#[test]
fn once_the_game_is_over_each_player_alone_can_read_the_hands_that_they_held() {
    let mut server = Server::start();
    let room = Room::private(&server, PLAIN, 2);
    let mut players = room.start::<2>();
    let path = format!("/{PLAIN}/rooms/{}/hands", room.id);
    server.as_bearer(&players[0].token(), "GET", &path, "").refused(403, "not_allowed");
    play_out(&mut players);
    server.kill();
    server.revive();

    fn names(hand: &Value) -> Vec<&str> {
        let mut names = Vec::from_iter(list(hand).iter().map(|card| text(&card["name"])));
        names.sort();
        names
    }
    for player in &players {
        let hands = server.as_bearer(&player.token(), "GET", &path, "").ok();
        let ranked = list(&hands["rounds"]).iter().map(|round| names(&round["hand"]));
        let dealt = player.all("round_start").into_iter().map(|round| names(&round["hand"]));
        assert_eq!(Vec::from_iter(ranked), Vec::from_iter(dealt));
    }

    let stranger = server.player("Cat");
    server.as_bearer(text(&stranger["token"]), "GET", &path, "").refused(403, "not_allowed");
    server.get(&path).refused(401, "unauthorized");
    let other_game = path.replace(PLAIN, SUPER);
    server.as_bearer(&players[0].token(), "GET", &other_game, "").refused(404, "room_not_found");
}
