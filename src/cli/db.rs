//! `rumpus db`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Subcommand;

use crate::store::{Database, transfer};

#[derive(Subcommand)]
pub enum Command {
    /// Write a consistent copy of a SQLite database to a new file; a server may be running
    Backup {
        /// It must not exist yet
        file: PathBuf,
        /// The SQLite file, as a path or sqlite://PATH
        #[arg(long, env = "DATABASE_URL", default_value = "rumpus.db", hide_env_values = true)]
        database: Database,
    },
    /// Copy a SQLite database, live games included, into an empty PostgreSQL one
    Copy {
        /// The SQLite file, whose server must be stopped
        #[arg(long, default_value = "rumpus.db", value_name = "FILE")]
        from: Database,
        /// As postgres://USER:PASSWORD@HOST/DATABASE
        #[arg(long, value_name = "URL")]
        to: Database,
    },
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Backup { file, database } => backup(&database, &file),
        Command::Copy { from, to } => copy(&from, &to),
    }
}

fn backup(database: &Database, to: &Path) -> anyhow::Result<()> {
    let file = database.file().context("this is for SQLite; back PostgreSQL up with pg_dump")?;
    let both = format!("{database} to {}", to.display());
    let bytes = transfer::backup(file, to).with_context(|| format!("cannot back up {both}"))?;
    Ok(writeln!(io::stdout(), "Backed up {both}: {bytes} bytes.")?)
}

fn copy(from: &Database, to: &Database) -> anyhow::Result<()> {
    let (Database::Sqlite(file), Database::Postgres(address)) = (from, to) else {
        bail!("give a SQLite file as --from, and a postgres:// URL as --to");
    };
    let tables = actix::System::new().block_on(transfer::copy(file, address));
    let tables = tables.with_context(|| format!("cannot copy {from} to {to}"))?;
    let out = &mut io::stdout().lock();
    for (table, rows) in tables {
        writeln!(out, "{rows:>10}  {table}")?;
    }
    Ok(writeln!(out, "Copied {from} to {to}. Start the servers with that as --database.")?)
}
