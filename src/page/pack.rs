//! Makes a world's bundle, by loading it and noting what the loader asks for.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use super::bundle::{Bundle, key};
use crate::{
    diagnostic::Diagnostics,
    game,
    load::{self, Request},
    world::{Address, Files},
};

/// The bundle of a world that saves call `id`. The request's world and data file are both relative to its folder.
pub fn pack(request: Request, id: &str, files: &dyn Files) -> Result<Bundle, Diagnostics> {
    let (world, from) = (request.world.to_owned(), request.from.map(key));
    let mut bundle = Bundle { id: id.to_owned(), world, from, ..Bundle::default() };
    let watched = Watched { files, folder: request.folder, found: RefCell::default() };
    for file in load::load(bundle.request(), &watched, &game::standard()).0.files {
        let texts = if let Address::Builtin(_) = file.address { &mut bundle.builtin } else { &mut bundle.own };
        texts.insert(key(file.address.path()), file.source.text);
    }
    let mut numbers = BTreeMap::new();
    for (path, real) in watched.found.into_inner() {
        // A number stands in for the folders that a file is in.
        let (name, next) = (real.file_name().unwrap_or_default().display().to_string(), numbers.len());
        bundle.canonical.insert(path, format!("{}/{name}", numbers.entry(real).or_insert(next)));
    }
    // A world that was edited just now must not become a page that cannot start.
    bundle.load()?;
    Ok(bundle)
}

/// The host's files as they are seen from one folder.
struct Watched<'a> {
    files: &'a dyn Files,
    folder: &'a Path,
    /// Each path that has been found to exist, with its canonical form.
    found: RefCell<BTreeMap<String, PathBuf>>,
}

impl Files for Watched<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.read(&self.folder.join(path))
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        let real = self.files.canonical(&self.folder.join(path))?;
        self.found.borrow_mut().insert(key(path), real.clone());
        Ok(real)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = self.files.list(&self.folder.join(folder));
        entries.iter().filter_map(|entry| Some(folder.join(entry.file_name()?))).collect()
    }
}
