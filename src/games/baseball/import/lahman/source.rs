//! Where Lahman's files are.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use rust_embed::Embed;

use super::error::{LahmanError, Problem};

#[derive(Embed)]
#[folder = "data/lahman"]
struct Extracts;

/// The seasons in `data/lahman`.
pub const BUNDLED_SEASONS: [u16; 5] = [1927, 1975, 1998, 2023, 2025];

#[derive(Clone, Debug)]
pub enum Source {
    Bundled,
    Folder(PathBuf),
}

impl Source {
    /// How to call one of its files in a message.
    pub(super) fn describe(&self, file: &str) -> String {
        match self {
            Self::Bundled => format!("the bundled {file}"),
            Self::Folder(folder) => folder.join(file).display().to_string(),
        }
    }

    /// None if it is not known.
    pub(super) fn encoding(&self) -> Option<&'static Encoding> {
        matches!(self, Self::Bundled).then_some(UTF_8)
    }

    pub(super) fn read(&self, file: &str) -> Result<Cow<'static, [u8]>, LahmanError> {
        let bytes = match self {
            Self::Bundled => Extracts::get(file)
                .map(|embedded| embedded.data)
                .ok_or_else(|| std::io::ErrorKind::NotFound.into()),
            Self::Folder(folder) => fs::read(in_any_case(folder, file)).map(Cow::Owned),
        };
        bytes.map_err(|cause| Problem::Unreadable(cause).in_file(self.describe(file)))
    }
}

/// Some copies of the database have `batting.csv` or `BATTING.CSV`.
fn in_any_case(folder: &Path, file: &str) -> PathBuf {
    let exact = folder.join(file);
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let other =
        entries.find(|entry| !exact.exists() && entry.file_name().eq_ignore_ascii_case(file));
    other.map_or(exact, |entry| entry.path())
}
