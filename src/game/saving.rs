//! `save`, `restore` and `saves`, as the player types them and as a program calls them.

use std::{io, path::Path};

use super::{
    AUTOSAVE, Autosaved, Flow, Game,
    restore::{Restored, restore},
    save::{self, Save},
};
use crate::{
    diagnostic::{Diagnostic, decode},
    stage::{Blank, Message, Output, Style, messages},
};

messages! {
    SAVED "saved" Aside "Saved as \"{name}\".";
    REPLACED "save_replaced" Aside "The longer game that it replaces is kept as \"{name}\".";
    NOT_SAVED "not_saved" Aside "The game could not be saved as \"{name}\": {reason}.";
    BAD_NAME "bad_save_name" Aside "A save's name is up to 50 letters, digits, spaces, hyphens and underscores.";
    RESTORED "restored" Aside "Restored \"{name}\".";
    BORROWED "save_borrowed" Aside "That save is from {source}, and stays as it is.";
    NOT_RESTORED "not_restored" Aside "\"{name}\" cannot be restored: {reason}.";
    NO_SAVE "no_save" Aside "There is no save called \"{name}\".";
    SAVE_LIST "saves" Aside "Saves: {list}";
    SAVE_LINE "save_line" Aside "  {name}  {place}, turn {turn}{details}";
    BAD_SAVE_LINE "bad_save_line" Aside "  {name}  It cannot be restored{details}";
    NO_SAVES "no_saves" Aside "There are no saves of this game.";
}

/// The name of a save that the player gives none.
const DEFAULT: &str = "default";
/// What is added to a name for the saves that it has replaced.
const EARLIER: [&str; 3] = ["-old", "-old-2", "-old-3"];
const LONGEST_NAME: usize = 50;

impl Game {
    pub(super) fn save_as(&mut self, typed: Option<&str>) -> Flow {
        let name = typed.map_or(DEFAULT.to_owned(), tidy);
        if !is_allowed(&name) {
            return self.refuse(&BAD_NAME, &name, "");
        }
        let text = self.save();
        let replaces = self.saves.owns(&name) && self.saves.read(&name).ok().as_ref() != Some(&text);
        let earlier = EARLIER.map(|suffix| format!("{name}{suffix}"));
        let keep_as = replaces.then(|| self.saves.cheapest(&earlier));
        let written = match keep_as {
            Some(keep_as) => self.saves.replace(&name, &text, keep_as),
            None => self.saves.write(&name, &text),
        };
        if let Err(error) = written {
            return self.refuse(&NOT_SAVED, &name, &error.to_string());
        }
        self.tell(&SAVED, &[("name", Blank::Text(&name))]);
        // To save over a longer game is likely to be a mistake.
        let turns = self.stage().state().turn();
        if let Some(keep_as) = keep_as.filter(|name| self.saves.open(name).is_some_and(|save| save.turns() > turns)) {
            self.tell(&REPLACED, &[("name", Blank::Text(keep_as))]);
        }
        Flow::Continue
    }

    pub(super) fn restore_from(&mut self, typed_name: Option<&str>, command: &str) -> Flow {
        let known = self.saves.list();
        let usual = [DEFAULT, AUTOSAVE].into_iter().filter(|&name| known.iter().any(|known| known == name));
        let usual = usual.min_by_key(|name| self.saves.source(name).is_some()).unwrap_or(DEFAULT);
        let name = typed_name.map_or(usual.to_owned(), tidy);
        // A name that the game has lengthened may be longer than one that a player can give.
        if !is_allowed(&name) && !known.contains(&name) {
            return self.refuse(&BAD_NAME, &name, "");
        }
        let text = match self.saves.read(&name) {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.refuse(&NO_SAVE, &name, "");
                self.list_saves();
                return Flow::Stop;
            }
            Err(error) => return self.refuse(&NOT_RESTORED, &name, &error.to_string()),
        };
        let save = match self.read_own(&text) {
            Ok(save) => save,
            Err(reason) => return self.refuse(&NOT_RESTORED, &name, &reason),
        };
        self.tell(&RESTORED, &[("name", Blank::Text(&name))]);
        if let Some(source) = self.saves.source(&name) {
            self.tell(&BORROWED, &[("source", Blank::Text(&source))]);
        }
        let (latest, is_autosave) = (Some(save.progress()), name == AUTOSAVE && self.saves.owns(AUTOSAVE));
        self.stage().output().restored.push((name, text));
        self.resume(save, command);
        self.autosaved = Autosaved { latest, untouched: (!is_autosave).then(|| self.to_save().progress()) };
        Flow::Continue
    }

    pub(super) fn list_saves(&self) {
        let mut names = self.saves.list();
        names.sort();
        self.tell(if names.is_empty() { &NO_SAVES } else { &SAVE_LIST }, &[("list", Blank::Text(&names.join(", ")))]);
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        for name in &names {
            let source = self.saves.source(name).map(|source| format!("from {source}"));
            let details = self.saves.date(name).into_iter().chain(source);
            let details: String = details.map(|detail| format!(", {detail}")).collect();
            let padded = format!("{name:width$}");
            let mut blanks = vec![("name", Blank::Text(&padded)), ("details", Blank::Text(&details))];
            let save = self.saves.open(name).and_then(|save| save.of(self.world()).ok());
            if let Some(save) = &save {
                blanks.extend([("place", Blank::Text(save.place(self.world()))), ("turn", Blank::Int(save.turns()))]);
            }
            self.tell(if save.is_some() { &SAVE_LINE } else { &BAD_SAVE_LINE }, &blanks);
        }
    }

    fn refuse(&self, message: &Message, name: &str, reason: &str) -> Flow {
        self.tell(message, &[("name", Blank::Text(name)), ("reason", Blank::Text(reason))]);
        Flow::Stop
    }

    /// The whole state of the game, as text that `restore` takes.
    pub fn save(&self) -> String {
        self.to_save().text()
    }

    pub(crate) fn to_save(&self) -> Save {
        let (world, state) = (self.world(), self.stage().state());
        Save::new(world, &state, self.origin.leftovers.set_aside(world, &state))
    }

    /// Returns to a saved state and shows the room, or leaves the game as it is and says why not.
    /// The player's `undo` takes this back.
    pub fn restore(&mut self, save: &str) -> Result<&Output, Diagnostic> {
        let save = self.read_own(save);
        let save = save.map_err(|reason| Diagnostic::error(format!("the save cannot be restored: {reason}")))?;
        Ok(self.resume_and_wait(save, "restore"))
    }

    /// Adds the save in a file to this game's saves, and returns its name there. That is the file's, if it is free.
    pub(crate) fn import_save(&mut self, file: &Path, contents: &[u8]) -> Result<String, Diagnostic> {
        let refuse = |reason| Diagnostic::error(format!("`{}` cannot be restored: {reason}", file.display()));
        let text = decode("", contents).map_err(|_| refuse("it is not text".to_owned()))?.text;
        self.read_own(&text).map_err(refuse)?;
        let (stem, taken) = (imported_name(file), self.saves.list());
        let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let will_do = |name: &String| !taken.contains(name) || self.saves.read(name).is_ok_and(|held| held == text);
        let name = names.find(will_do).expect("some number is free");
        self.saves.write(&name, &text).map_err(|error| refuse(error.to_string()))?;
        Ok(name)
    }

    /// As `restore`, for a save of this world from before an edit, which may have changed even its id.
    pub(crate) fn preview(&mut self, save: &str) -> Result<&Output, String> {
        Ok(self.resume_and_wait(save::read(save)?, "restore"))
    }

    /// Puts the game in a saved state without a word, as `@state` does. `undo` passes through that.
    pub(crate) fn set_state(&mut self, save: &str) -> Result<(), String> {
        let Restored { state, leftovers, .. } = restore(&self.host, save::read(save)?);
        self.replace_state(state, leftovers, None);
        self.regain_footing();
        Ok(())
    }

    fn read_own(&self, text: &str) -> Result<Save, String> {
        save::read(text)?.of(self.world())
    }

    fn resume_and_wait(&mut self, save: Save, command: &str) -> &Output {
        self.respond(|game| {
            game.resume(save, command);
            game.await_input();
        })
    }

    fn resume(&mut self, save: Save, command: &str) {
        let Restored { state, leftovers, notes } = restore(&self.host, save);
        self.replace_state(state, leftovers, Some(command));
        notes.iter().for_each(|note| self.stage().output().write(Style::Aside, |out| out.push_str(note)));
        self.reorient();
    }
}

/// The name that the player means.
fn tidy(typed: &str) -> String {
    typed.trim_end_matches('.').trim_matches(['"', '\'']).to_lowercase()
}

/// `before-troll` for `save-Before Troll.json`: one word, which no parser can take for more than a name.
fn imported_name(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let short: String = stem.strip_prefix("save-").unwrap_or(&stem).chars().take(LONGEST_NAME - 10).collect();
    let words: Vec<_> = short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    // The next turn would write over an autosave.
    if words.is_empty() || words[0] == AUTOSAVE { "imported".to_owned() } else { words.join("-") }
}

fn is_allowed(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
}
