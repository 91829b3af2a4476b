//! Builds the web client into `$OUT_DIR/web/dist`, from where `src/http/pages/` embeds it.

#[path = "src/http/pages/bundling.rs"]
mod bundling;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use bundling::{SETTINGS, bundle, mirror, run, stamp};

const PACKAGES: [&str; 3] = ["package.json", "package-lock.json", ".npmrc"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rustc-check-cfg=cfg(follows_web_edits)");
    if env::var_os("CARGO_FEATURE_WEB").is_none() {
        return ExitCode::SUCCESS;
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    match build_client(Path::new("web"), &out_dir.join("web")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The web client was not built: {error}");
            eprintln!("For a server without it, turn off the `web` feature.");
            ExitCode::FAILURE
        }
    }
}

fn build_client(web: &Path, copy: &Path) -> io::Result<()> {
    for name in SETTINGS.into_iter().chain(PACKAGES) {
        println!("cargo::rerun-if-changed=web/{name}");
    }
    install_packages(web, copy)?;
    if env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        // For src/http/pages/edited.rs, in a server that may have been given no PATH.
        let node = run(copy, "node", &["--print", "process.execPath"])?;
        println!("cargo::rustc-cfg=follows_web_edits");
        println!("cargo::rustc-env=RUMPUS_WEB_NODE={}", node.trim());
        println!("cargo::rustc-env=RUMPUS_WEB_STAMP={}", stamp(web)?);
        if copy.join("edited").exists() {
            fs::remove_dir_all(copy.join("edited"))?;
        }
    } else {
        println!("cargo::rerun-if-changed=web/src");
    }
    bundle(web, copy, "node")
}

/// Installs what the lock file names, unless that very lock file is installed already.
fn install_packages(web: &Path, copy: &Path) -> io::Result<()> {
    for name in PACKAGES {
        mirror(&web.join(name), &copy.join(name))?;
    }
    let lock = fs::read(copy.join("package-lock.json"))?;
    let receipt = copy.join("node_modules/.installed-lock.json");
    if fs::read(&receipt).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(copy, NPM, &["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline"])?;
    fs::write(receipt, lock)
}
