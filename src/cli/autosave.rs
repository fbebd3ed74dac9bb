//! Keeps a terminal player's progress after every line, without writing over another game's.

use std::io;

use super::disk::SaveFolder;
use crate::{
    game::{AUTOSAVE, Autosaved, Game, Saves},
    world::words::series,
};

/// The names under which earlier games' autosaves are kept.
fn earlier_names() -> [String; 4] {
    [2, 3, 4, 5].map(|number| format!("{AUTOSAVE}-{number}"))
}

pub struct Autosave {
    /// The player has been told that writing fails.
    failing: bool,
}

/// How to continue an earlier game, if there is one. `lead` is whatever must be typed ahead of a command.
pub fn hint(game: &Game, lead: &str) -> Option<String> {
    let folder = SaveFolder::of(game.world());
    let mut names = earlier_names().to_vec();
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
        game.autosaved.untouched = Some(game.to_save().progress());
        Self { failing: false }
    }

    /// Called after each line. Returns the error with which writing has begun to fail, if it has.
    pub fn keep(&mut self, game: &mut Game) -> Option<io::Error> {
        let save = game.to_save();
        let progress = Some(save.progress());
        // A game that is over is not worth returning to, so the turn before it stays.
        if game.ending().is_some() || game.autosaved.untouched == progress {
            return None;
        }
        let error = write(&mut *game.saves, &save.text(), [game.autosaved.latest, progress]).err();
        if error.is_none() {
            game.autosaved = Autosaved { untouched: None, latest: progress };
        }
        let told = std::mem::replace(&mut self.failing, error.is_some());
        error.filter(|_| !told)
    }
}

/// Writes the autosave. `ours` is this game's progress, as last kept and now, which tells it from any other game.
fn write(saves: &mut (dyn Saves + 'static), text: &str, ours: [Option<u64>; 2]) -> io::Result<()> {
    if !saves.owns(AUTOSAVE) {
        return saves.write(AUTOSAVE, text);
    }
    if saves.read(AUTOSAVE).is_ok_and(|held| held == text) {
        return Ok(());
    }
    let is_ours =
        |name: &str| saves.owns(name) && saves.open(name).is_some_and(|save| ours.contains(&Some(save.progress())));
    if is_ours(AUTOSAVE) {
        return saves.write(AUTOSAVE, text);
    }

    // Another game's moves aside: to where this game's was, or to a free place, or over a shorter game.
    let earlier = earlier_names();
    let turns = |name: &str| saves.open(name).map(|save| save.turns());
    let cheapest = Some(saves.cheapest(&earlier)).filter(|name| !saves.owns(name) || turns(name) <= turns(AUTOSAVE));
    match earlier.iter().map(String::as_str).find(|name| is_ours(name)).or(cheapest) {
        Some(keep_as) => saves.replace(AUTOSAVE, text, keep_as),
        None => saves.write(AUTOSAVE, text),
    }
}
