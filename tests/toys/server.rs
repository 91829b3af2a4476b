//! A server of toy games for the integration tests. It uses public items alone, as a user's would.
//!
//! `TOYS` names the games to host, with spaces between them.

#[path = "../../examples/liars_dice/bot.rs"]
mod bot;
#[path = "../../examples/liars_dice/game.rs"]
mod game;
mod organiser;
mod race;

use std::process::ExitCode;

use rumpus::Server;

fn main() -> ExitCode {
    let toys = std::env::var("TOYS").unwrap_or_default();
    let host = |server: Server, toy| match toy {
        "organiser" => server.game::<organiser::Organiser>(),
        "race" => server.game::<race::Race<1>>(),
        "newer-race" => server.game::<race::Race<2>>(),
        "liars-dice" => server.game::<game::LiarsDice>(),
        "bundled" => server.bundled_games(),
        _ => panic!("there is no toy named {toy}"),
    };
    toys.split_whitespace().fold(Server::new(), host).run()
}
