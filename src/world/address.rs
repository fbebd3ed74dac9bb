//! Where a world's files are: compiled into the program, or handed over by the host.

use std::{
    borrow::Cow,
    fmt, io,
    path::{Component, Path, PathBuf},
};

use include_dir::{Dir, include_dir};

use crate::diagnostic::{Diagnostic, did_you_mean};

static WORLDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/worlds");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// The host's files. The engine reads nothing but through this.
pub trait Files {
    /// The contents of a regular file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The one true path of an existing file or folder, with links followed.
    fn canonical(&self, path: &Path) -> io::Result<PathBuf>;

    /// The paths of a folder's entries.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The contents of a built-in file. A published page brings the few that it needs, and so leaves the rest out.
    #[doc(hidden)]
    fn read_builtin(&self, path: &Path) -> Option<&[u8]> {
        let (root, rest) = embedded(path)?;
        Some(root.get_file(rest)?.contents())
    }

    /// The paths of the built-in files in a folder.
    #[doc(hidden)]
    fn list_builtin(&self, folder: &Path) -> Vec<PathBuf> {
        let found = embedded(folder).and_then(|(root, rest)| root.get_dir(rest).or(rest.is_empty().then_some(root)));
        found.into_iter().flat_map(Dir::files).filter_map(|file| Some(folder.join(file.path().file_name()?))).collect()
    }
}

/// A host without files, which can still play the built-in worlds.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn canonical(&self, _: &Path) -> io::Result<PathBuf> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn list(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    Builtin(PathBuf),
    Host(PathBuf),
}

/// The names of the built-in worlds.
pub fn builtin_worlds() -> impl Iterator<Item = &'static str> {
    stems(&WORLDS, ".yaml")
}

/// The names that can follow `std:`.
pub fn libraries() -> impl Iterator<Item = &'static str> {
    SCRIPTS.get_dir("std").into_iter().flat_map(|folder| stems(folder, ".rhai"))
}

fn stems(folder: &'static Dir, extension: &'static str) -> impl Iterator<Item = &'static str> {
    folder.files().filter_map(move |file| file.path().file_name()?.to_str()?.strip_suffix(extension))
}

/// The names of the built-in files in a folder that have an extension, without it.
fn stems_in(files: &dyn Files, folder: &str, extension: &str) -> Vec<String> {
    let stem = |path: &PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(extension)?.to_owned());
    files.list_builtin(Path::new(folder)).iter().filter_map(stem).collect()
}

impl Address {
    /// The main file of the world that `name` means in `folder`.
    pub fn of_world(name: &str, folder: &Address, files: &dyn Files) -> Result<Self, Diagnostic> {
        let explicit = name.strip_prefix("builtin:");
        let builtins = stems_in(files, "worlds", ".yaml");
        let builtin = builtins.iter().find(|&known| known == explicit.unwrap_or(name));
        let path = folder.join(name);
        let inside = path.join("world.yaml");
        match builtin {
            Some(_) if explicit.is_none() && inside.exists(files) => {
                Err(Diagnostic::error(format!("`{name}` is both a built-in world and a folder here"))
                    .help(format!("write `./{name}` for the folder or `builtin:{name}` for the built-in world")))
            }
            Some(known) => Ok(Self::Builtin(format!("worlds/{known}.yaml").into())),
            None if inside.exists(files) => Ok(inside),
            None if !path.list(files).is_empty() => {
                Err(Diagnostic::error(format!("the folder `{name}` holds no `world.yaml`")))
            }
            None if path.exists(files) => Ok(path),
            None => Err(Diagnostic::error(format!("there is no world `{name}`")).help(
                did_you_mean(explicit.unwrap_or(name), builtins.iter().map(String::as_str)).unwrap_or_else(|| {
                    "give a YAML file, a folder holding `world.yaml`, or a name from `questline worlds`".to_owned()
                }),
            )),
        }
    }

    /// The Rhai file of the library that `std:NAME` means.
    pub fn of_library(name: &str, files: &dyn Files) -> Result<Self, Diagnostic> {
        let known = stems_in(files, "scripts/std", ".rhai");
        if !known.iter().any(|known| known == name) {
            let all = format!("the libraries are `std:{}`", known.join("`, `std:"));
            return Err(Diagnostic::error(format!("there is no library `std:{name}`")).help(all));
        }
        Ok(Self::Builtin(format!("scripts/std/{name}.rhai").into()))
    }

    pub fn is_library(&self) -> bool {
        matches!(self, Self::Builtin(path) if path.starts_with("scripts/std"))
    }

    pub fn path(&self) -> &Path {
        let (Self::Builtin(path) | Self::Host(path)) = self;
        path
    }

    /// Whether its name ends in one of these, in any letter case.
    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        self.path().extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
    }

    pub fn with_path(&self, path: PathBuf) -> Self {
        match self {
            Self::Builtin(_) => Self::Builtin(path),
            Self::Host(_) => Self::Host(path),
        }
    }

    pub fn folder(&self) -> Self {
        self.with_path(self.path().parent().unwrap_or(Path::new("")).to_owned())
    }

    /// A path as an author writes it, with either slash, below this folder.
    pub fn join(&self, relative: &str) -> Self {
        let mut path = self.path().to_owned();
        for part in Path::new(&relative.replace('\\', "/")).components() {
            match part {
                Component::CurDir => {}
                // The host's `..` is left to the host, where the folder may be a link.
                Component::ParentDir if matches!(self, Self::Builtin(_)) => _ = path.pop(),
                _ => path.push(part),
            }
        }
        self.with_path(path)
    }

    pub fn read<'f>(&self, files: &'f dyn Files) -> io::Result<Cow<'f, [u8]>> {
        match self {
            Self::Host(path) => files.read(path).map(Cow::Owned),
            Self::Builtin(path) => files.read_builtin(path).map(Cow::Borrowed).ok_or(io::ErrorKind::NotFound.into()),
        }
    }

    /// The same for every address of one file.
    pub fn canonical(&self, files: &dyn Files) -> io::Result<Self> {
        match self {
            Self::Host(path) => files.canonical(path).map(Self::Host),
            Self::Builtin(_) => self.read(files).map(|_| self.clone()),
        }
    }

    pub fn exists(&self, files: &dyn Files) -> bool {
        self.canonical(files).is_ok()
    }

    /// The entries of this folder.
    pub fn list(&self, files: &dyn Files) -> Vec<Self> {
        match self {
            Self::Host(path) => files.list(path).into_iter().map(Self::Host).collect(),
            Self::Builtin(path) => files.list_builtin(path).into_iter().map(Self::Builtin).collect(),
        }
    }
}

fn embedded(path: &Path) -> Option<(&'static Dir<'static>, &Path)> {
    let under = |name, root| Some((root, path.strip_prefix(name).ok()?));
    under("worlds", &WORLDS).or_else(|| under("scripts", &SCRIPTS))
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let prefix = if matches!(self, Self::Builtin(_)) { "builtin:" } else { "" };
        write!(f, "{prefix}{}", self.path().display())
    }
}
