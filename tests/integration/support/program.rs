//! The binaries that tests run.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy)]
pub enum Program {
    Rumpus,
    /// The server of `tests/toys`, with the games that it is to host.
    Toys(&'static str),
}

impl Program {
    /// Run in `folder` with none of the settings of whoever runs the tests.
    pub fn command(self, folder: &Path) -> Command {
        let mut command = Command::new(self.binary());
        command.current_dir(folder).env_clear().stdin(Stdio::null());
        if let Self::Toys(games) = self {
            command.env("TOYS", games);
        }
        command
    }

    /// `RUMPUS_BIN` can give the full path of another `rumpus`, such as a release build.
    fn binary(self) -> PathBuf {
        let built = Path::new(env!("CARGO_BIN_EXE_rumpus"));
        match self {
            Self::Rumpus => std::env::var_os("RUMPUS_BIN").map_or(built.into(), Into::into),
            Self::Toys(_) => {
                let toys = built.with_file_name("examples").join("toys");
                assert!(toys.exists(), "run `cargo build --example toys` first");
                toys
            }
        }
    }
}

pub fn rumpus(folder: &Path) -> Command {
    Program::Rumpus.command(folder)
}
