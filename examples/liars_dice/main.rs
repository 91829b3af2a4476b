//! Liar's Dice for 2 to 6, on Rumpus's public API alone. docs/own-game.md goes through it.

mod bot;
mod game;
#[cfg(test)]
mod tests;

fn main() -> std::process::ExitCode {
    rumpus::Server::new().game::<game::LiarsDice>().page(include_str!("index.html")).run()
}
