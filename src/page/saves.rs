//! The page's named saves. Its storage answers only later, so the engine works on a copy and reports what it wrote.

use std::{cell::RefCell, collections::BTreeMap, io, rc::Rc};

use crate::game::Saves;

/// Each clone is the same store: the game has one, and the engine around it another.
#[derive(Clone, Default)]
pub struct PageSaves(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    /// The text of each, and its date once the page has given one.
    saves: BTreeMap<String, (String, Option<String>)>,
    written: Vec<(String, String)>,
    missed: Vec<String>,
}

impl PageSaves {
    /// Takes the page's word for what there is: each name, text and date.
    pub fn set(&self, saves: Vec<(String, String, String)>) {
        self.0.borrow_mut().saves = saves.into_iter().map(|(name, text, date)| (name, (text, Some(date)))).collect();
    }

    /// The name and text of each save that has been written since the last call.
    pub fn take_written(&self) -> Vec<(String, String)> {
        std::mem::take(&mut self.0.borrow_mut().written)
    }

    /// The names that have been read in vain since the last call.
    pub fn take_missed(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().missed)
    }
}

impl Saves for PageSaves {
    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut contents = self.0.borrow_mut();
        contents.saves.insert(name.to_owned(), (text.to_owned(), None));
        contents.written.push((name.to_owned(), text.to_owned()));
        Ok(())
    }

    fn read(&self, name: &str) -> io::Result<String> {
        let mut contents = self.0.borrow_mut();
        let text = contents.saves.get(name).map(|(text, _)| text.clone());
        contents.missed.extend(text.is_none().then(|| name.to_owned()));
        text.ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self) -> Vec<String> {
        self.0.borrow().saves.keys().cloned().collect()
    }

    fn date(&self, name: &str) -> Option<String> {
        self.0.borrow().saves.get(name)?.1.clone()
    }
}
