//! Notices any change to what a load found on the disk, by looking again.
//!
//! The system's notifications cannot do this: they end with the folder that they were asked for, and there are none
//! for a folder that does not exist yet.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    thread::sleep,
    time::{Duration, Instant, SystemTime},
};

use crate::{cli::disk::Disk, world::Files};

/// The least time between two looks. An editor's save is often several writes within that.
const PAUSE: Duration = Duration::from_millis(40);

/// The machine's files, with a note of all that has been asked of them.
pub struct Probe {
    /// The working folder, by name, since it may itself be deleted and made again.
    root: PathBuf,
    seen: RefCell<BTreeMap<(Ask, PathBuf), Answer>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ask {
    Contents,
    Canonical,
    Entries,
}

#[derive(Clone, PartialEq)]
enum Answer {
    Missing,
    Version { modified: Option<SystemTime>, size: u64, inode_changed: (i64, i64) },
    Paths(Vec<PathBuf>),
}

impl Probe {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), seen: RefCell::default() }
    }

    /// Returns once something would be found otherwise than it was, and has stopped changing.
    pub fn wait_for_change(&self) {
        let seen = self.seen.borrow();
        let original: Vec<_> = seen.values().cloned().collect();
        let mut previous = original.clone();
        loop {
            let started = Instant::now();
            let now: Vec<_> = seen.keys().map(|(ask, path)| answer(*ask, path)).collect();
            if now == previous && now != original {
                return;
            }
            // A world of many files is looked at less often.
            sleep(if now == original { PAUSE.max(10 * started.elapsed()) } else { PAUSE });
            previous = now;
        }
    }

    /// Whether two loads read the same versions of the same files.
    pub fn read_the_same(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.seen.borrow(), other.seen.borrow());
        let is_read = |((ask, _), _): &(&(Ask, PathBuf), &Answer)| *ask == Ask::Contents;
        ours.iter().filter(is_read).eq(theirs.iter().filter(is_read))
    }

    /// Notes the answer before the loader gets it, so that a change in between is noticed. Returns the whole path.
    fn note(&self, ask: Ask, path: &Path) -> PathBuf {
        let whole = self.root.join(path);
        self.seen.borrow_mut().entry((ask, whole.clone())).or_insert_with(|| answer(ask, &whole));
        whole
    }
}

impl Files for Probe {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Disk.read(&self.note(Ask::Contents, path))
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        Disk.canonical(&self.note(Ask::Canonical, path))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = Disk.list(&self.note(Ask::Entries, folder));
        entries.iter().filter_map(|entry| Some(folder.join(entry.file_name()?))).collect()
    }
}

fn answer(ask: Ask, path: &Path) -> Answer {
    match ask {
        Ask::Contents => fs::metadata(path).map_or(Answer::Missing, version),
        Ask::Canonical => Disk.canonical(path).map_or(Answer::Missing, |path| Answer::Paths(vec![path])),
        Ask::Entries => Answer::Paths(Disk.list(path)),
    }
}

fn version(file: fs::Metadata) -> Answer {
    // A copy can keep the date of its original, but not this.
    #[cfg(unix)]
    let inode_changed = {
        use std::os::unix::fs::MetadataExt;
        (file.ctime(), file.ctime_nsec())
    };
    #[cfg(not(unix))]
    let inode_changed = (0, 0);
    Answer::Version { modified: file.modified().ok(), size: file.len(), inode_changed }
}
