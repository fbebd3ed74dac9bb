//! Where saves are kept.

use std::{collections::BTreeMap, io};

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
