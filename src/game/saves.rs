//! Where saves are kept.

use std::{collections::BTreeMap, io};

use super::save::Save;

/// The save that a terminal writes after each turn.
pub const AUTOSAVE: &str = "autosave";

/// One world's saved games. A name holds only letters, digits, spaces, hyphens and underscores.
pub trait Saves {
    /// Keeps a save whole, or leaves the earlier one of that name as it was.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// The text that was written under a name, or the error `NotFound`.
    fn read(&self, name: &str) -> io::Result<String>;

    /// The names in use, in any order.
    fn list(&self) -> Vec<String>;

    /// As `write`, but the earlier save of that name is kept under the name `keep_as`.
    fn replace(&mut self, name: &str, text: &str, keep_as: &str) -> io::Result<()> {
        let earlier = self.read(name)?;
        self.write(keep_as, &earlier)?;
        self.write(name, text)
    }

    /// When a save was written, as `saves` is to show it.
    fn date(&self, _name: &str) -> Option<String> {
        None
    }

    /// Where a save comes from, if it is only borrowed: it can be read, and writing to its name leaves it as it is.
    fn source(&self, _name: &str) -> Option<String> {
        None
    }
}

impl dyn Saves {
    /// Whether writing to this name would replace a save.
    pub(crate) fn owns(&self, name: &str) -> bool {
        self.list().iter().any(|known| known == name) && self.source(name).is_none()
    }

    /// The save of this name, unless there is none or it cannot be read.
    pub(crate) fn open(&self, name: &str) -> Option<Save> {
        super::save::read(&self.read(name).ok()?).ok()
    }

    /// The one of these names that costs least to write to: a free one, or else that of the shortest game.
    pub(crate) fn cheapest<'n>(&self, names: &'n [String]) -> &'n str {
        let cost = |name: &&String| self.owns(name).then(|| self.open(name).map(|save| save.turns()));
        names.iter().min_by_key(cost).expect("there is a name to choose")
    }
}

/// What tells one game's autosave from another's. Both are values of `Save::progress`.
#[derive(Clone, Copy, Default)]
pub struct Autosaved {
    /// The game as it was begun or restored, for as long as there is no need to autosave that.
    pub untouched: Option<u64>,
    /// The game as it was last autosaved or restored.
    pub latest: Option<u64>,
}

/// Saves that last as long as the game does.
#[derive(Default)]
pub struct MemorySaves(BTreeMap<String, String>);

impl Saves for MemorySaves {
    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn read(&self, name: &str) -> io::Result<String> {
        self.0.get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}
