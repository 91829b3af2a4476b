//! Bundles the web client. `build.rs` includes this file too.
//!
//! The work is done on a copy, since a build may not write into its source tree.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

/// What bundling reads besides `src`.
pub const SETTINGS: [&str; 3] = ["build.js", "tsconfig.json", "package.json"];

/// Makes `copy/dist` from the folder `web`. The packages must be installed in or above `copy`.
pub fn bundle(web: &Path, copy: &Path, node: &str) -> io::Result<()> {
    fs::create_dir_all(copy)?;
    for name in SETTINGS.into_iter().chain(["src"]) {
        mirror(&web.join(name), &copy.join(name))?;
    }
    run(copy, node, &["build.js"]).map(drop)
}

/// Changes whenever a file in `web/src` does.
pub fn stamp(web: &Path) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in files_in(&web.join("src"))? {
        let facts = fs::metadata(&file)?;
        (file.strip_prefix(web).ok(), facts.len(), facts.modified()?).hash(&mut hasher);
    }
    Ok(hasher.finish().to_string())
}

/// At any depth, in order. Hidden files, which editors make, are left out.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.path() {
            _ if entry.file_name().as_encoded_bytes().starts_with(b".") => {}
            path if path.is_dir() => files.extend(files_in(&path)?),
            path => files.push(path),
        }
    }
    files.sort();
    Ok(files)
}

/// Makes `to` a copy of the file or folder `from`, with nothing left of what was there.
pub fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        // Not `fs::copy`, which would carry over a read-only source's permissions.
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    for file in files_in(from)? {
        mirror(&file, &to.join(file.strip_prefix(from).map_err(io::Error::other)?))?;
    }
    Ok(())
}

/// Gives what the program has printed.
pub fn run(folder: &Path, program: &str, args: &[&str]) -> io::Result<String> {
    match Command::new(program).args(args).current_dir(folder).output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(output) => Err(io::Error::other(format!(
            "`{program} {}` failed ({}).\n{}",
            args.join(" "),
            output.status,
            String::from_utf8_lossy(&output.stderr)
        ))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(io::Error::other(format!(
            "it needs Node.js 20 or later, with npm, and `{program}` was not found."
        ))),
        Err(error) => Err(error),
    }
}
