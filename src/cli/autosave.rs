//! Keeps a terminal player's progress after every turn, without ever writing over another game's.

use std::io;

use super::disk::SaveFolder;
use crate::{
    game::{AUTOSAVE, Game, Saves},
    world::words::series,
};

/// How many earlier games' autosaves are kept, as `autosave-2` and so on.
const EARLIER: usize = 4;

pub struct Autosave {
    folder: SaveFolder,
    revision: u64,
    /// What this game last wrote or restored. Any other autosave belongs to another game.
    ours: Option<String>,
}

impl Autosave {
    pub fn new(game: &Game) -> Self {
        Self { folder: SaveFolder::of(game.world()), revision: game.revision(), ours: None }
    }

    /// How to continue an earlier game, if there is one. `lead` is whatever must be typed ahead of a command.
    pub fn hint(&self, lead: &str) -> Option<String> {
        let mut names = self.folder.list();
        names.retain(|name| name.starts_with(AUTOSAVE) && name != AUTOSAVE);
        let earlier = if names.is_empty() {
            String::new()
        } else {
            format!(" Earlier games are kept as {}.", series(&names, "and"))
        };
        self.folder
            .list()
            .contains(&AUTOSAVE.to_owned())
            .then(|| format!("To continue your last game, type \"{lead}restore {AUTOSAVE}\".{earlier}"))
    }

    /// Called after each line. A game that is over is not worth returning to, so the turn before it stays.
    pub fn keep(&mut self, game: &Game) -> io::Result<()> {
        let output = game.output();
        if output.restarted || !output.restored.is_empty() {
            self.ours = output.restored.last().map(|(_, text)| text.clone());
        }
        let unplayed = self.ours.is_none() && game.stage().state().turn() == 0;
        if std::mem::replace(&mut self.revision, game.revision()) == game.revision()
            || game.ending().is_some()
            || unplayed
        {
            return Ok(());
        }
        match self.folder.read(AUTOSAVE) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Ok(text) if Some(&text) == self.ours.as_ref() => {}
            _ => self.make_room()?,
        }
        let text = game.save();
        self.folder.write(AUTOSAVE, &text)?;
        self.ours = Some(text);
        Ok(())
    }

    /// Moves the autosave aside. When all places are taken, the game with the least progress gives up its own.
    fn make_room(&self) -> io::Result<()> {
        let progress = |name: &String| self.folder.read(name).ok().map(|text| crate::game::save::turns(&text));
        let name = (2..2 + EARLIER).map(|number| format!("{AUTOSAVE}-{number}")).min_by_key(progress);
        self.folder.rename(AUTOSAVE, &name.expect("some earlier games are kept"))
    }
}
