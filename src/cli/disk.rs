//! The machine's files: worlds to read, and a way to write that neither a full disk nor a kill can spoil.

mod label;
mod saves;

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
pub use saves::SaveFolder;

use crate::{diagnostic::Diagnostic, limits, tools::play_file::PlayFile, world::Files};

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

/// The contents of a save file that the player has named.
pub fn read_save(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    read_within(path, limits::SAVE_BYTES)
        .map_err(|error| Diagnostic::error(format!("cannot read `{}`: {error}", path.display())))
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

/// Where saves and history go.
pub fn data_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_dir().join("questline"))
}

/// A folder of Questline's own, which other games wait to write in for as long as this lives.
pub struct Folder {
    path: PathBuf,
    /// Some systems cannot lock a folder.
    lock: Option<File>,
}

impl Folder {
    /// Makes the folder if need be, and waits for its lock.
    pub fn lock(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path)?;
        Ok(Self { path: path.to_owned(), lock: File::open(path).ok().filter(|folder| folder.lock().is_ok()) })
    }

    /// Replaces a file whole, or not at all.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.draft(name, text)?.commit()
    }

    /// As `write`, but the file that was there is kept as `keep_as`. Nothing changes until the new text is on the disk.
    pub fn replace(&self, name: &str, text: &str, keep_as: &str) -> io::Result<()> {
        let draft = self.draft(name, text)?;
        let (path, kept) = (self.path.join(name), self.path.join(keep_as));
        _ = fs::remove_file(&kept);
        // With a link, there is no moment at which `name` is missing.
        fs::hard_link(&path, &kept).or_else(|_| fs::rename(&path, &kept))?;
        draft.commit()
    }

    /// Removes the drafts of games that were killed as they wrote. Only the lock shows that none is still in use.
    pub fn sweep(&self) {
        let is_draft =
            |name: &str| [".save-", ".world.", ".history.", ".tmp"].iter().any(|start| name.starts_with(start));
        for path in self.lock.iter().flat_map(|_| Disk.list(&self.path)) {
            if path.file_name().and_then(|name| name.to_str()).is_some_and(is_draft) {
                _ = fs::remove_file(path);
            }
        }
    }

    /// A file that takes the place of `name` when it is committed. On Linux it has no name of its own until then.
    fn draft(&self, name: &str, text: &str) -> io::Result<AtomicWriteFile> {
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut draft = options.open(self.path.join(name))?;
        draft.write_all(text.as_bytes())?;
        draft.sync_data()?;
        Ok(draft)
    }
}
