//! Keeps a terminal player's progress after every turn, without ever writing over another game's.

use std::io;

use super::disk::SaveFolder;
use crate::{
    game::{AUTOSAVE, Game, Saves},
    world::words::series,
};

/// How many earlier games' autosaves are kept, as `autosave-2` and so on.
const EARLIER: usize = 4;

#[derive(Default)]
pub struct Autosave {
    /// What this game last wrote or restored. Any other autosave belongs to another game.
    ours: Option<String>,
    /// The player has been told that writing fails.
    failing: bool,
}

/// How to continue an earlier game, if there is one. `lead` is whatever must be typed ahead of a command.
pub fn hint(game: &Game, lead: &str) -> Option<String> {
    let mut names = SaveFolder::of(game.world()).list();
    names.remove(names.iter().position(|name| name == AUTOSAVE)?);
    names.retain(|name| name.starts_with(AUTOSAVE));
    let earlier = match names.len() {
        0 => String::new(),
        1 => format!(" An earlier game is kept as {}.", names[0]),
        _ => format!(" Earlier games are kept as {}.", series(&names, "and")),
    };
    Some(format!("To continue your last game, type \"{lead}restore {AUTOSAVE}\".{earlier}"))
}

impl Autosave {
    /// Called after each line. Returns the error with which writing has begun to fail, if it has.
    pub fn keep(&mut self, game: &Game) -> Option<io::Error> {
        let output = game.output();
        if output.restarted || !output.restored.is_empty() {
            self.ours = output.restored.last().map(|(_, text)| text.clone());
        }
        // A game that is over is not worth returning to, so the turn before it stays.
        if game.ending().is_some() || (self.ours.is_none() && game.stage().state().turn() == 0) {
            return None;
        }
        let text = Some(game.save()).filter(|text| self.ours.as_ref() != Some(text))?;
        let error = self.write(&mut SaveFolder::of(game.world()), text).err();
        let told = std::mem::replace(&mut self.failing, error.is_some());
        error.filter(|_| !told)
    }

    fn write(&mut self, folder: &mut SaveFolder, text: String) -> io::Result<()> {
        match folder.read(AUTOSAVE) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Ok(text) if Some(&text) == self.ours.as_ref() => {}
            _ => self.make_room(folder)?,
        }
        folder.write(AUTOSAVE, &text)?;
        self.ours = Some(text);
        Ok(())
    }

    /// Moves another game's autosave aside: over this game's own, or to a free place, or over the shortest game.
    fn make_room(&self, folder: &SaveFolder) -> io::Result<()> {
        let worth = |name: &String| match folder.read(name) {
            Ok(text) if Some(&text) == self.ours.as_ref() => -2,
            Ok(text) => crate::game::save::turns(&text),
            Err(_) => -1,
        };
        let name = (2..2 + EARLIER).map(|number| format!("{AUTOSAVE}-{number}")).min_by_key(worth);
        folder.rename(AUTOSAVE, &name.expect("some earlier games are kept"))
    }
}
