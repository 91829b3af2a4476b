//! What games' `rumpus import` commands share. They take no lock, so a server may be running on the same database.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;
use serde::Serialize;

use super::settings::{DatabaseSetting, FileLimitSettings};
use crate::sheets::error::FileError;
use crate::sheets::quote::{listed, quoted};
use crate::sheets::table::{FileOptions, Reading};
use crate::store::{Database, Store};

/// The arguments of any import of a spreadsheet.
#[derive(Args)]
pub struct Import {
    /// CSV, TSV, xlsx or ods
    pub file: PathBuf,
    /// Show how the file is read, and store nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Print what was read as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub store: DatabaseSetting,
    #[command(flatten, next_help_heading = "For a file that can be read in more than one way")]
    pub options: FileOptions,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: FileLimitSettings,
}

impl Import {
    /// One byte past the limit is enough to have it refused.
    pub fn bytes(&self) -> anyhow::Result<Vec<u8>> {
        let (mut bytes, most) = (Vec::new(), self.limits.get().bytes as u64);
        File::open(&self.file)
            .and_then(|file| file.take(most.saturating_add(1)).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        Ok(bytes)
    }

    pub fn refusal(&self, error: FileError) -> anyhow::Error {
        let message = error.message(|option| format!("--{}", option.replace('_', "-")));
        let hint = match error.is_past_a_limit() {
            true => " --max-upload-bytes, --max-upload-rows and --max-upload-cells set the limits.",
            false => "",
        };
        anyhow!("{}: {message}{hint}", self.file.display())
    }

    /// With `--json`, the lines go to standard error.
    pub fn print(&self, report: &impl Serialize, lines: &[String]) -> anyhow::Result<()> {
        let lines = lines.join("\n");
        if self.json {
            writeln!(io::stderr(), "{lines}")?;
            writeln!(io::stdout(), "{}", serde_json::to_string(report)?)?;
        } else {
            writeln!(io::stdout(), "{lines}")?;
        }
        Ok(())
    }
}

pub const NOTHING_STORED: &str = "This was a dry run: nothing is stored.";

/// How the file was read. `texts` are its names, which show whether the encoding is the right one.
pub fn describe<'a>(reading: &Reading, texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let Reading { encoding, delimiter, sheet, header_row, notes, .. } = reading;
    let source = match encoding.as_ref().zip(*delimiter) {
        Some((encoding, delimiter)) => format!("{delimiter}-separated {encoding}"),
        None => format!("the sheet {}", quoted(sheet.as_deref().unwrap_or_default())),
    };
    let mut lines = vec![match header_row {
        0 => format!("Read {source}, with no header."),
        row => format!("Read {source}, with the header in row {row}."),
    }];
    if encoding.is_some() {
        lines.extend(encoding_check(texts));
    }
    lines.extend_from_slice(notes);
    lines
}

pub fn encoding_check<'a>(texts: impl Iterator<Item = &'a str>) -> Option<String> {
    let names = listed(texts.filter(|text| !text.is_ascii())).if_any()?;
    Some(format!(
        "Names that are not plain ASCII: {names}. If they look wrong, set --encoding to the \
         file's, such as utf-8, windows-1252 or macintosh."
    ))
}

pub fn with_store<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Store) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    actix::System::new().block_on(async {
        let store = Store::open(database).await;
        work(&store.with_context(|| format!("cannot use --database {database}"))?).await
    })
}
