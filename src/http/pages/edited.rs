//! An edit to `web/src` does not make Cargo rebuild a debug binary. The binary notices the edit
//! when a page is asked for, and bundles the client anew.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::bundling::{bundle, files_in, stamp};

const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web");
/// Where `build.rs` has installed the packages.
const BUILT: &str = concat!(env!("OUT_DIR"), "/web");
/// Apart from the embedded files, which Cargo does watch.
const COPY: &str = concat!(env!("OUT_DIR"), "/web/edited");

/// The bundle of the sources as they are now.
pub struct Client {
    /// Servers that were started from one build share its copy.
    _lock: File,
}

impl Client {
    /// Nothing if the embedded client is current, or if its sources or its build folder are gone,
    /// as they are after an install.
    pub fn if_edited() -> io::Result<Option<Self>> {
        let (web, built, copy) = (Path::new(WEB), Path::new(BUILT), Path::new(COPY));
        if !web.join("src").is_dir() || !built.is_dir() {
            return Ok(None);
        }
        let current = stamp(web)?;
        if current == env!("RUMPUS_WEB_STAMP") {
            return Ok(None);
        }
        let lock = File::create(built.join("edited.lock"))?;
        lock.lock()?;
        let receipt = copy.join("dist/.stamp");
        if !fs::read_to_string(&receipt).is_ok_and(|bundled| bundled == current) {
            let node = Some(env!("RUMPUS_WEB_NODE")).filter(|node| Path::new(node).exists());
            bundle(web, copy, node.unwrap_or("node"))?;
            fs::write(receipt, current)?;
        }
        Ok(Some(Self { _lock: lock }))
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let dist = Path::new(COPY).join("dist");
        // A name from a request is only ever compared, so it leads nowhere else.
        let wanted = dist.join(name);
        files_in(&dist)?.into_iter().find(|file| *file == wanted).map(fs::read).transpose()
    }
}
