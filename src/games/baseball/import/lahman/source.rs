//! Where Lahman's files are.

use std::fs;
use std::io::{self, Cursor, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use rayon::prelude::*;
use zip::ZipArchive;
use zip::result::ZipError;

use super::error::{LahmanError, Problem};

/// `scripts/extract_lahman.py` makes it, and says what is in it.
static BUNDLE: &[u8] = include_bytes!("../../../../../data/lahman/seasons.zip");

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

    /// A file, with the rows of those `years` at least.
    pub(crate) fn read(
        &self,
        file: &str,
        years: &RangeInclusive<u16>,
    ) -> Result<Vec<u8>, LahmanError> {
        let bytes = match self {
            Self::Bundled => unpack(file, years),
            Self::Folder(folder) => fs::read(in_any_case(folder, file)),
        };
        bytes.map_err(|cause| Problem::Unreadable(cause).in_file(self.describe(file)))
    }
}

/// The entry of that name, or else those that the seasons have, under one header.
fn unpack(file: &str, years: &RangeInclusive<u16>) -> io::Result<Vec<u8>> {
    let archive = ZipArchive::new(Cursor::new(BUNDLE))?;
    let entry = |name: String| {
        let mut text = String::new();
        match archive.clone().by_name(&name) {
            Err(ZipError::FileNotFound) => Ok(None),
            entry => entry?.read_to_string(&mut text).map(|_| Some(text)),
        }
    };
    let names =
        Vec::from_iter(years.clone().map(|year| format!("{year}/{file}")).chain([file.into()]));
    let parts: Vec<_> = names.into_par_iter().map(entry).collect::<io::Result<_>>()?;
    let joined = parts
        .into_iter()
        .flatten()
        .reduce(|text, more| text + more.split_once('\n').map_or("", |(_, rows)| rows));
    joined.map(String::into_bytes).ok_or(io::ErrorKind::NotFound.into())
}

/// Some copies of the database have `batting.csv` or `BATTING.CSV`.
fn in_any_case(folder: &Path, file: &str) -> PathBuf {
    let exact = folder.join(file);
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let other =
        entries.find(|entry| !exact.exists() && entry.file_name().eq_ignore_ascii_case(file));
    other.map_or(exact, |entry| entry.path())
}
