//! A world's sources as a page carries them: just the files that it reads, with no trace of the author's machine.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    diagnostic::Diagnostics,
    game,
    load::{self, Request},
    world::{Files, World},
};

/// Paths are relative to the world's folder, and written with `/`.
#[derive(Default, Serialize, Deserialize)]
pub struct Bundle {
    /// What saves call the world. It can come from a folder's name, which the page does not have.
    pub id: String,
    /// The world and its data file, as a play file names them.
    pub world: String,
    pub from: Option<String>,
    /// For each path that the loader finds, a name that all the paths of one file share.
    pub canonical: BTreeMap<String, String>,
    /// The text of each of the author's files, and of each built-in one.
    pub own: BTreeMap<String, String>,
    pub builtin: BTreeMap<String, String>,
}

impl Bundle {
    pub fn request(&self) -> Request<'_> {
        Request { world: &self.world, folder: Path::new(""), from: self.from.as_deref().map(Path::new) }
    }

    /// The world. Its scripts were checked when it was published, so each is compiled only when it is needed.
    pub fn load(&self) -> Result<World, Diagnostics> {
        let (world, faults) = load::load(self.request(), self, &game::standard());
        if faults.has_errors() { Err(faults) } else { Ok(World { id: self.id.clone(), ..world }) }
    }
}

/// A path as a bundle writes it.
pub fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn entries_of(folder: &Path, paths: &BTreeMap<String, String>) -> Vec<PathBuf> {
    paths.keys().map(PathBuf::from).filter(|path| path.parent() == Some(folder)).collect()
}

impl Files for Bundle {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.own.get(&key(path)).map(|text| text.clone().into()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.canonical.get(&key(path)).map(PathBuf::from).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        entries_of(folder, &self.canonical)
    }

    fn read_builtin(&self, path: &Path) -> Option<&[u8]> {
        self.builtin.get(&key(path)).map(String::as_bytes)
    }

    fn list_builtin(&self, folder: &Path) -> Vec<PathBuf> {
        entries_of(folder, &self.builtin)
    }
}
