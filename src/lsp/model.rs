//! One checked world, with what it was read from.

use std::{
    cell::RefCell,
    io,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::view::View;
use crate::{
    diagnostic::{Diagnostic, FileId, Source},
    tools::{
        check::{Checked, check},
        play_file::Setup,
    },
    world::{Address, Files, World},
};

pub struct Model {
    pub checked: Checked,
    /// The canonical path of each of the world's files. A built-in file has that of its copy.
    pub paths: Vec<PathBuf>,
    /// The indexes that have been made of it, each under the paths of its files.
    pub views: RefCell<FxHashMap<Vec<PathBuf>, Rc<View>>>,
    reads: Reads,
}

/// Each file that loading asked for, with the hash of what it found.
type Reads = Vec<(PathBuf, Option<u64>)>;

struct Recorder<'a> {
    files: &'a dyn Files,
    reads: RefCell<Reads>,
}

impl Files for Recorder<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.files.read(path);
        self.reads.borrow_mut().push((path.to_owned(), bytes.as_deref().ok().map(xxh3_64)));
        bytes
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.files.canonical(path).inspect_err(|_| self.reads.borrow_mut().push((path.to_owned(), None)))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files.list(folder)
    }
}

impl Model {
    pub fn load(world: &Setup, files: &dyn Files, path_of: impl Fn(&Address) -> PathBuf) -> Self {
        let recorder = Recorder { files, reads: RefCell::default() };
        let checked = check(world.request(), &recorder);
        let paths = checked.world().files.iter().map(|file| path_of(&file.address));
        Self { paths: paths.collect(), checked, views: RefCell::default(), reads: recorder.reads.into_inner() }
    }

    /// Whether loading it again would give the same.
    pub fn is_current(&self, files: &dyn Files) -> bool {
        self.reads.iter().all(|(path, hash)| files.read(path).as_deref().ok().map(xxh3_64) == *hash)
    }

    pub fn world(&self) -> &Arc<World> {
        self.checked.world()
    }

    /// Each file, with the text that it was loaded from.
    pub fn texts(&self) -> impl Iterator<Item = (PathBuf, Source)> {
        let sources = self.world().files.iter().map(|file| Source::new(&file.source.name, &file.source.text));
        self.paths.iter().cloned().zip(sources)
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.checked.diagnostics.0
    }

    pub fn file(&self, path: &Path) -> Option<FileId> {
        self.paths.iter().position(|own| own == path).map(|at| FileId(at as u32))
    }

    /// The file that diagnostics call by this name.
    pub fn file_named(&self, name: &str) -> Option<FileId> {
        self.world().files.iter().position(|file| file.source.name == name).map(|at| FileId(at as u32))
    }

    /// The faults because of which some of what the author wrote is missing from it.
    pub fn gaps(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().filter(|fault| fault.gap().is_some() || !self.checked.is_built())
    }

    pub fn is_whole(&self) -> bool {
        self.gaps().next().is_none()
    }

    /// Whether it has all of a file, and all the files that this names.
    pub fn has_read_well(&self, path: &Path) -> bool {
        let mut broken = self.gaps().filter_map(|fault| self.file_named(&fault.place()?.file));
        self.checked.is_built() && self.file(path).is_some_and(|file| broken.all(|broken| broken != file))
    }
}
