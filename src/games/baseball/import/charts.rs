//! A league's own baseball charts, from a folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::games::baseball::rules::charts::{ChartError, Charts};

#[derive(Debug, thiserror::Error)]
pub enum ChartsError {
    #[error("{} cannot be read: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("it holds no charts, which are files such as ss.txt")]
    Empty,
    #[error(transparent)]
    Unsound(#[from] ChartError),
}

/// Reads the folder's `.txt` files. A chart that it lacks is the bundled one.
pub fn read(folder: &Path) -> Result<Charts, ChartsError> {
    let unreadable = |path: &Path| {
        let path = path.to_owned();
        |cause| ChartsError::Unreadable { path, cause }
    };
    let mut texts = BTreeMap::new();
    for entry in fs::read_dir(folder).map_err(unreadable(folder))? {
        let entry = entry.map_err(unreadable(folder))?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        if name.ends_with(".txt") && !name.starts_with('.') {
            texts.insert(name, fs::read_to_string(&path).map_err(unreadable(&path))?);
        }
    }
    if texts.is_empty() {
        return Err(ChartsError::Empty);
    }
    Ok(Charts::try_from(texts)?)
}
