//! Which folder of saves is a world's own, and which others it can borrow from.
//!
//! A world with an `id` has the folder named for that. Any other has the folder named for its path, and so does a world
//! that reads a data file. Such a folder holds a label, by which its saves are found after the world has moved.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Disk;
use crate::world::{Files, World, words::fold};

pub const LABEL: &str = "world.json";

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// The files that the folder is named for: the world's main file, its data file, or both.
    paths: Vec<String>,
    /// All that saves have called the world while it had no `id` of its own.
    pub titles: BTreeSet<String>,
}

/// A folder that a world can restore from, and never writes in.
pub struct Lender {
    pub folder: PathBuf,
    /// As the player is told it.
    pub source: String,
    /// Its own world is still where it was, and may be another game altogether.
    pub in_use: bool,
}

impl Label {
    /// A folder's label, which is empty if there is none.
    pub fn read(folder: &Path) -> Self {
        fs::read(folder.join(LABEL)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a label is plain data") + "\n"
    }

    fn has_moved(&self) -> bool {
        !self.paths.iter().all(|path| Path::new(path).exists())
    }
}

/// A world's own folder under `root`, the label that it should have, and the folders that it can borrow from.
pub fn survey(root: &Path, world: &World) -> (PathBuf, Label, Vec<Lender>) {
    let spell = |path: &PathBuf| path.to_string_lossy().into_owned();
    let all_paths: Vec<_> = world.path.iter().chain(&world.data_path).map(spell).collect();
    let paths = if world.has_id { world.data_path.iter().map(spell).collect() } else { all_paths.clone() };
    let own = root.join(match (world.has_id, &paths[..]) {
        (_, []) => named_for_id(&world.id),
        (true, _) => named_for_paths(&world.id, &paths),
        (false, _) => named_for_paths("", &paths),
    });
    let mut label = Label { paths, ..Label::read(&own) };
    if !label.paths.is_empty() {
        label.titles.insert(world.id.clone());
    }

    let mut lenders = Vec::new();
    let before_id = root.join(named_for_paths("", &all_paths));
    if before_id != own && before_id.exists() {
        label.titles.extend(Label::read(&before_id).titles);
        lenders.push(Lender {
            folder: before_id.clone(),
            source: "before the world had an id".to_owned(),
            in_use: false,
        });
    }
    if label.titles.is_empty() {
        return (own, label, lenders);
    }
    for folder in Disk.list(root).into_iter().filter(|folder| *folder != own && *folder != before_id) {
        let other = Label::read(&folder);
        let Some(path) = other.paths.last().filter(|_| !other.titles.is_disjoint(&label.titles)) else { continue };
        // Two data files of one name are two adventures.
        if other.has_moved() || world.data_path.is_none() {
            lenders.push(Lender { folder, source: path.clone(), in_use: !other.has_moved() });
        }
    }
    // The first release kept saves by the title alone.
    let by_title = label.titles.iter().map(|title| root.join(named_for_id(title))).filter(|folder| *folder != own);
    lenders.extend(by_title.map(|folder| Lender { folder, source: "an earlier Questline".to_owned(), in_use: false }));
    (own, label, lenders)
}

fn named_for_id(id: &str) -> String {
    format!("{}-{:08x}", readable(id), xxh3_64(id.as_bytes()) as u32)
}

/// The name starts with that of the folder that the first file is in, for whoever looks through the saves.
fn named_for_paths(id: &str, paths: &[String]) -> String {
    let folder = paths.first().and_then(|path| Path::new(path).parent()?.file_name()).unwrap_or_default();
    let hash = xxh3_64(format!("{id}\0{}", paths.join("\0")).as_bytes());
    format!("{}-{hash:016x}", readable(&folder.to_string_lossy()))
}

/// As much of any text as is safe in a file's name.
fn readable(text: &str) -> String {
    fold(text).replace(' ', "-").chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(40).collect()
}
