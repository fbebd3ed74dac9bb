//! The files that the editor has open, laid over those on the disk, and the worlds that they belong to.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
};

use lsp_types::Uri;
use rustc_hash::FxHashMap;

use super::model::Model;
use crate::{
    diagnostic::{Source, decode},
    tools::{index::Language, play_file::Setup},
    world::{Address, Files},
};

pub struct Document {
    /// As the editor spells it.
    pub uri: Uri,
    pub version: i32,
    pub text: String,
    /// Its latest text without a syntax error. Until there is one, the disk's stands in.
    last_good: Option<String>,
    pub world: Option<Setup>,
    /// The disk has been searched for its world since files there last changed.
    pub was_sought: bool,
}

/// Which text of each open file to read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Text {
    Typed,
    LastGood,
}

pub struct Workspace<'a> {
    pub disk: &'a dyn Files,
    pub folders: Vec<PathBuf>,
    /// By their canonical paths.
    pub documents: BTreeMap<PathBuf, Document>,
    /// The main files of the worlds in `folders`, once they have been looked for.
    pub main_files: OnceCell<Vec<PathBuf>>,
    copies: PathBuf,
    models: RefCell<FxHashMap<(Setup, Text), Rc<Model>>>,
}

/// The disk, with some files' texts replaced.
pub struct Overlay<'a> {
    disk: &'a dyn Files,
    pub texts: FxHashMap<&'a Path, &'a str>,
}

impl Files for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.texts
            .get(&*true_path(self.disk, path))
            .map_or_else(|| self.disk.read(path), |text| Ok(text.as_bytes().into()))
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        let unsaved = || Some(true_path(self.disk, path)).filter(|path| self.texts.contains_key(&**path));
        self.disk.canonical(path).or_else(|error| unsaved().ok_or(error))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.disk.list(folder)
    }
}

/// The canonical path of a file that may not have been saved yet.
pub fn true_path(disk: &dyn Files, path: &Path) -> PathBuf {
    let in_folder = || Some(disk.canonical(path.parent()?).ok()?.join(path.file_name()?));
    disk.canonical(path).ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}

impl<'a> Workspace<'a> {
    pub fn new(disk: &'a dyn Files, folders: Vec<PathBuf>, copies: PathBuf) -> Self {
        let mut folders: Vec<_> = folders.iter().map(|folder| true_path(disk, folder)).collect();
        folders.dedup();
        Self {
            disk,
            folders,
            documents: BTreeMap::new(),
            main_files: OnceCell::new(),
            copies,
            models: RefCell::default(),
        }
    }

    pub fn open(&mut self, uri: Uri, version: i32, text: String) {
        if let Some(path) = self.path(&uri).filter(|path| Language::of(path) != Language::Data) {
            self.documents
                .insert(path, Document { uri, version, text, last_good: None, world: None, was_sought: false });
        }
    }

    pub fn change(&mut self, uri: &Uri, version: i32, text: String) {
        if let Some(document) = self.path(uri).and_then(|path| self.documents.get_mut(&path)) {
            (document.version, document.text) = (version, text);
        }
    }

    pub fn close(&mut self, uri: &Uri) {
        self.documents.retain(|_, document| document.uri != *uri);
        let is_in_use = |setup: &Setup| self.documents.values().any(|it| it.world.as_ref() == Some(setup));
        self.models.borrow_mut().retain(|(setup, _), _| is_in_use(setup));
    }

    /// Has the next refresh look again for worlds, since files have changed on the disk.
    pub fn forget_worlds(&mut self) {
        self.main_files.take();
        self.documents.values_mut().for_each(|document| document.was_sought = false);
    }

    /// Finds each open file's world, and notes the texts that are good.
    pub fn refresh(&mut self) {
        let mut paths: Vec<_> = self.documents.keys().cloned().collect();
        // A file that has had no world so far may be part of one that has just been opened.
        paths.sort_by_key(|path| self.documents[path].was_sought);
        for path in paths {
            let world = self.world_of(&path);
            let is_good = world.as_ref().is_some_and(|world| self.model(world, Text::Typed).has_read_well(&path));
            self.documents.entry(path).and_modify(|document| {
                (document.world, document.was_sought) = (world, true);
                if is_good {
                    document.last_good = Some(document.text.clone());
                }
            });
        }
    }

    pub fn files(&self, which: Text) -> Overlay<'_> {
        let texts = self.documents.iter().filter_map(|(path, document)| match which {
            Text::Typed => Some((&**path, &*document.text)),
            Text::LastGood => Some((&**path, document.last_good.as_deref()?)),
        });
        Overlay { disk: self.disk, texts: texts.collect() }
    }

    /// A world as its files now stand. It is loaded again only if one of them has changed.
    pub fn model(&self, world: &Setup, which: Text) -> Rc<Model> {
        let (files, mut models) = (self.files(which), self.models.borrow_mut());
        let known = [Text::Typed, Text::LastGood].map(|which| models.get(&(world.clone(), which)));
        let known = known.into_iter().flatten().find(|model| model.is_current(&files)).cloned();
        let model = known.unwrap_or_else(|| Rc::new(Model::load(world, &files, |address| self.path_of(address))));
        models.insert((world.clone(), which), model.clone());
        model
    }

    /// The world as typed or, while that has a syntax error, as it last made sense.
    pub fn best_model(&self, world: &Setup) -> Rc<Model> {
        let typed = self.model(world, Text::Typed);
        let is_better =
            |last_good: &Rc<Model>| last_good.checked.is_built() && last_good.gaps().count() < typed.gaps().count();
        let last_good = (!typed.is_whole()).then(|| self.model(world, Text::LastGood));
        last_good.filter(is_better).unwrap_or(typed)
    }

    /// A file's text as the editor has it, with its lines ended as the loader ends them.
    pub fn source(&self, path: &Path) -> Option<Source> {
        decode(&path.display().to_string(), &self.files(Text::Typed).read(path).ok()?).ok()
    }

    pub fn path(&self, uri: &Uri) -> Option<PathBuf> {
        Some(true_path(self.disk, &uri.to_file_path().ok().filter(|_| uri.scheme() == "file")?))
    }

    pub fn uri(&self, path: &Path) -> Option<Uri> {
        self.documents.get(path).map(|document| document.uri.clone()).or_else(|| Uri::from_file_path(path).ok())
    }

    /// The built-in file that a path is a copy of.
    pub fn original(&self, path: &Path) -> Option<Address> {
        path.strip_prefix(&self.copies).ok().map(|rest| Address::Builtin(rest.to_owned()))
    }

    /// The canonical path of a file. A built-in file has that of its copy.
    pub fn path_of(&self, address: &Address) -> PathBuf {
        match address {
            Address::Host(path) => true_path(self.disk, path),
            Address::Builtin(path) => self.copies.join(path),
        }
    }

    /// As `uri`, for an editor to open. The copy of a built-in file is made now.
    pub fn uri_to_open(&self, path: &Path) -> Option<Uri> {
        if let Some(original) = self.original(path) {
            let bytes = original.read(self.disk).ok()?;
            if self.disk.read(path).ok().as_deref() != Some(&bytes) {
                write_read_only(path, &bytes).ok()?;
            }
        }
        self.uri(path)
    }
}

fn write_read_only(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    _ = fs::remove_file(path);
    fs::write(path, bytes)?;
    let mut permissions = fs::metadata(path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions)
}
