//! Builds the web client into `$OUT_DIR/web/dist`, from where `src/http/pages.rs` embeds it.
//!
//! The work is done on a copy, since a build may not write into its source tree.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

const SOURCES: [&str; 6] =
    ["src", "build.js", "tsconfig.json", "package.json", "package-lock.json", ".npmrc"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=migrations");
    if env::var_os("CARGO_FEATURE_WEB").is_none() {
        return ExitCode::SUCCESS;
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    match build_client(&out_dir.join("web")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The web client was not built: {error}");
            eprintln!(
                "For a server without pages, turn off the `web` feature: --no-default-features"
            );
            ExitCode::FAILURE
        }
    }
}

fn build_client(workshop: &Path) -> io::Result<()> {
    fs::create_dir_all(workshop)?;
    for name in SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        mirror(&Path::new("web").join(name), &workshop.join(name))?;
    }
    install_packages(workshop)?;
    run(workshop, "node", &["build.js"])
}

/// Installs what the lock file names, unless that very lock file is installed already.
fn install_packages(workshop: &Path) -> io::Result<()> {
    let lock = fs::read(workshop.join("package-lock.json"))?;
    let receipt = workshop.join("node_modules/.installed-lock.json");
    if fs::read(&receipt).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(workshop, NPM, &["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline"])?;
    fs::write(receipt, lock)
}

/// Makes `to` a copy of the file or folder `from`, with nothing left of what was there.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        // Not `fs::copy`, which would carry over a read-only source's permissions.
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        mirror(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

fn run(folder: &Path, program: &str, args: &[&str]) -> io::Result<()> {
    match Command::new(program).args(args).current_dir(folder).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => {
            Err(io::Error::other(format!("`{program} {}` failed ({status}).", args.join(" "))))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(io::Error::other(format!(
            "it needs Node.js 20 or later, with npm, and `{program}` is not on the PATH."
        ))),
        Err(error) => Err(error),
    }
}
