//! The machine's files: worlds to read, and a folder of saves for each world.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use xxhash_rust::xxh3::xxh3_64;

use crate::{
    diagnostic::{Diagnostic, decode},
    game::Saves,
    limits,
    tools::play_file::PlayFile,
    world::{World, load::Files, words::fold},
};

pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        read_within(path, limits::FILE_BYTES)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(or_here(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| folder.join(entry.file_name())).collect();
        paths.sort();
        paths
    }
}

fn read_within(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe could block for ever, so it is refused by its name.
    let metadata = fs::metadata(path)?;
    match metadata.len() {
        _ if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
        size if size > limit as u64 => {
            Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit / limits::MIB)))
        }
        size => {
            let mut bytes = Vec::with_capacity(size as usize);
            File::open(path)?.take(limit as u64).read_to_end(&mut bytes).map(|_| bytes)
        }
    }
}

/// The folder that a file is in, which is empty for the current one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

pub fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// Opens a play file, or standard input for `-`.
pub fn play_file(path: &Path) -> Result<PlayFile<Box<dyn Read>>, Diagnostic> {
    if path == Path::new("-") {
        return PlayFile::open("<stdin>", Path::new(""), Box::new(io::stdin()));
    }
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| Diagnostic::error(format!("cannot read `{name}`: {error}")))?;
    PlayFile::open(&name, folder_of(path), Box::new(file))
}

/// Replaces a file whole, or not at all.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(or_here(folder_of(path)))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
}

/// Where saves and history go.
pub fn data_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_dir().join("questline"))
}

/// One world's saves.
pub struct SaveFolder {
    /// Named for the world's id, which may be any text.
    name: String,
}

impl SaveFolder {
    pub fn of(world: &World) -> Self {
        let readable: String = fold(&world.id)
            .replace(' ', "-")
            .chars()
            .filter(|&c| c.is_ascii_alphanumeric() || c == '-')
            .take(40)
            .collect();
        Self { name: format!("{readable}-{:08x}", xxh3_64(world.id.as_bytes()) as u32) }
    }

    fn folder(&self) -> io::Result<PathBuf> {
        Ok(data_folder().ok_or_else(|| io::Error::other("there is no data folder"))?.join("saves").join(&self.name))
    }

    // The prefix keeps clear of names such as `con`, which Windows reserves.
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(format!("save-{name}.json")))
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }
}

impl Saves for SaveFolder {
    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        write_whole(&self.path(name)?, text)
    }

    fn read(&self, name: &str) -> io::Result<String> {
        let bytes = read_within(&self.path(name)?, limits::SAVE_BYTES)?;
        decode(name, &bytes).map(|source| source.text).map_err(|_| io::Error::other("it is damaged (it is not text)"))
    }

    fn list(&self) -> Vec<String> {
        let name =
            |path: PathBuf| Some(path.file_name()?.to_str()?.strip_prefix("save-")?.strip_suffix(".json")?.to_owned());
        self.folder().iter().flat_map(|folder| Disk.list(folder)).filter_map(name).collect()
    }
}
