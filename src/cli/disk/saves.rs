//! One world's saves on disk: its own, and those that it borrows from other folders.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use chrono::{DateTime, Local};

use super::{
    Disk, Folder, data_folder,
    label::{LABEL, Label, Lender, survey},
    read_within,
};
use crate::{
    diagnostic::decode,
    game::{Saves, save},
    limits,
    world::{Files, World},
};

#[derive(Default)]
pub struct SaveFolder {
    /// Nothing, if the platform has no data folder.
    path: Option<PathBuf>,
    world_id: String,
    label: Label,
    lenders: Vec<Lender>,
}

/// A save's file, and the folder that it is borrowed from unless it is the world's own.
type Entry<'a> = (PathBuf, Option<&'a Lender>);

impl SaveFolder {
    pub fn of(world: &World) -> Self {
        let Some(data) = data_folder() else { return Self::default() };
        let (path, label, mut lenders) = survey(&data.join("saves"), world);
        lenders.retain(|lender| !names_in(&lender.folder).is_empty());
        // Of two borrowed saves with one name, the likelier keeps it.
        lenders.sort_by_key(|lender| (lender.in_use, Reverse(modified(&lender.folder))));
        let has_saves = path.exists() || !lenders.is_empty();
        let folder = Self { path: Some(path), world_id: world.id.clone(), label, lenders };
        // The title is noted now, so that these saves are still found once it has been edited.
        if has_saves && let Ok(locked) = folder.lock() {
            locked.sweep();
        }
        folder
    }

    /// Whether there is a save of this name that no other world has a claim to.
    pub fn offers(&self, name: &str) -> bool {
        self.entries().get(name).is_some_and(|(_, lender)| lender.is_none_or(|lender| !lender.in_use))
    }

    /// The folder, ready to write in and with its label up to date.
    fn lock(&self) -> io::Result<Folder> {
        let path = self.path.as_ref().ok_or_else(|| io::Error::other("there is no data folder"))?;
        let folder = Folder::lock(path)?;
        if !self.label.titles.is_subset(&Label::read(path).titles) {
            folder.write(LABEL, &self.label.text())?;
        }
        Ok(folder)
    }

    /// Every save by its name. A borrowed one whose name is taken is listed under a longer one.
    fn entries(&self) -> BTreeMap<String, Entry<'_>> {
        let own = self.path.iter().map(|path| (path, None));
        let mut entries = BTreeMap::new();
        for (folder, lender) in own.chain(self.lenders.iter().map(|lender| (&lender.folder, Some(lender)))) {
            for name in names_in(folder) {
                let numbered = (2..).map(|number| format!("{name}-elsewhere-{number}"));
                let mut names = [name.clone(), format!("{name}-elsewhere")].into_iter().chain(numbered);
                let free = names.find(|name| !entries.contains_key(name)).expect("some number is free");
                entries.insert(free, (folder.join(file_name(&name)), lender));
            }
        }
        entries
    }

    fn entry(&self, name: &str) -> Option<Entry<'_>> {
        let own = self.path.as_ref()?.join(file_name(name));
        if own.exists() { Some((own, None)) } else { self.entries().remove(name) }
    }

    /// A save from when the world had another title, as the world would now write it.
    fn retitled(&self, text: &str) -> Option<String> {
        if self.label.titles.iter().all(|title| *title == self.world_id) {
            return None;
        }
        let mut save = save::read(text).ok().filter(|save| self.label.titles.contains(&save.world))?;
        save.world.clone_from(&self.world_id);
        Some(save.text())
    }
}

impl Saves for SaveFolder {
    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.lock()?.write(&file_name(name), text)
    }

    fn replace(&mut self, name: &str, text: &str, keep_as: &str) -> io::Result<()> {
        self.lock()?.replace(&file_name(name), text, &file_name(keep_as))
    }

    fn read(&self, name: &str) -> io::Result<String> {
        let (path, _) = self.entry(name).ok_or(io::ErrorKind::NotFound)?;
        let source = decode(name, &read_within(&path, limits::SAVE_BYTES)?);
        let text = source.map_err(|_| io::Error::other("it is damaged (it is not text)"))?.text;
        Ok(self.retitled(&text).unwrap_or(text))
    }

    fn list(&self) -> Vec<String> {
        self.entries().into_keys().collect()
    }

    fn date(&self, name: &str) -> Option<String> {
        let written = DateTime::<Local>::from(modified(&self.entry(name)?.0)?);
        Some(written.format("%Y-%m-%d %H:%M").to_string())
    }

    fn source(&self, name: &str) -> Option<String> {
        Some(self.entry(name)?.1?.source.clone())
    }
}

// The prefix keeps clear of names such as `con`, which Windows reserves.
fn file_name(name: &str) -> String {
    format!("save-{name}.json")
}

fn names_in(folder: &Path) -> Vec<String> {
    let name =
        |path: PathBuf| Some(path.file_name()?.to_str()?.strip_prefix("save-")?.strip_suffix(".json")?.to_owned());
    Disk.list(folder).into_iter().filter_map(name).collect()
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}
