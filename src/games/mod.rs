//! The bundled games: a folder and a cargo feature each.

#[cfg(feature = "baseball")]
pub mod baseball;
#[cfg(feature = "strategic")]
pub mod strategic;

use crate::server::Server;

impl Server {
    /// Hosts those of Rumpus's own games whose features are on: `strategic` and `baseball`.
    pub fn bundled_games(self) -> Self {
        let server = self;
        #[cfg(feature = "strategic")]
        let server = server.module(strategic::Module);
        #[cfg(feature = "baseball")]
        let server = server.module(baseball::Module);
        server
    }
}
