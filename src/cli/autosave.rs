//! What a terminal player is told about the autosave: that there is one to continue, or that it cannot be written.

use std::io;

use super::disk::SaveFolder;
use crate::{
    game::{AUTOSAVE, Game, earlier_autosaves},
    world::words::series,
};

pub struct Autosave {
    /// The player has been told that writing fails.
    failing: bool,
}

/// How to continue an earlier game, if there is one. `lead` is whatever must be typed ahead of a command.
pub fn hint(game: &Game, lead: &str) -> Option<String> {
    let folder = SaveFolder::of(game.world());
    let mut names = earlier_autosaves().to_vec();
    names.retain(|name| folder.offers(name));
    let earlier = match names.len() {
        0 => String::new(),
        1 => format!(" An earlier game is kept as {}.", names[0]),
        _ => format!(" Earlier games are kept as {}.", series(&names, "and")),
    };
    folder.offers(AUTOSAVE).then(|| format!("To continue your last game, type \"{lead}restore {AUTOSAVE}\".{earlier}"))
}

impl Autosave {
    /// Begins with a game that has just been started.
    pub fn new(game: &mut Game) -> Self {
        game.begin_autosaves();
        Self { failing: false }
    }

    /// Called after each line. Returns the error with which writing has begun to fail, if it has.
    pub fn keep(&mut self, game: &mut Game) -> Option<io::Error> {
        match game.autosave() {
            Ok(has_written) => {
                self.failing &= !has_written;
                None
            }
            Err(error) => (!std::mem::replace(&mut self.failing, true)).then_some(error),
        }
    }
}
