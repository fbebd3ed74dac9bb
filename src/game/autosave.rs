//! Keeping the player's progress after every line, without writing over another game's.

use std::io;

use super::{AUTOSAVE, Autosaved, Game, Saves};

/// The names under which earlier games' autosaves are kept.
pub fn earlier_autosaves() -> [String; 4] {
    [2, 3, 4, 5].map(|number| format!("{AUTOSAVE}-{number}"))
}

impl Game {
    /// Takes note of a game that has just been started, which `autosave` need not keep until it has changed.
    pub fn begin_autosaves(&mut self) {
        self.autosaved.untouched = Some(self.to_save().progress());
    }

    /// Saves the game as `autosave`, and says whether there was any need. Another game's autosave moves aside.
    pub fn autosave(&mut self) -> io::Result<bool> {
        let save = self.to_save();
        let progress = Some(save.progress());
        // A game that is over is not worth returning to, so the turn before it stays.
        if self.ending().is_some() || self.autosaved.untouched == progress {
            return Ok(false);
        }
        write(&mut *self.saves, &save.text(), [self.autosaved.latest, progress])?;
        self.autosaved = Autosaved { untouched: None, latest: progress };
        Ok(true)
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
    let earlier = earlier_autosaves();
    let turns = |name: &str| saves.open(name).map(|save| save.turns());
    let cheapest = Some(saves.cheapest(&earlier)).filter(|name| !saves.owns(name) || turns(name) <= turns(AUTOSAVE));
    match earlier.iter().map(String::as_str).find(|name| is_ours(name)).or(cheapest) {
        Some(keep_as) => saves.replace(AUTOSAVE, text, keep_as),
        None => saves.write(AUTOSAVE, text),
    }
}
