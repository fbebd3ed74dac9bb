//! The commands that are about the game and not in it: `undo`, `save`, `restore` and their like.

use std::io;

use super::{
    AUTOSAVE, Flow, Game,
    line::Author,
    restore::{Restored, restore},
    save::{self, Save},
};
use crate::{
    actions::{perform::Command, session::Session},
    diagnostic::Diagnostic,
    stage::{Blank, Message, Output, Style, messages},
    world::{Id, Prop},
};

messages! {
    NO_AGAIN "nothing_to_repeat" Aside "There is no command to repeat.";
    UNDONE "undone" Aside "Undone: {command}";
    NO_UNDO "nothing_to_undo" Aside "There is nothing to undo.";
    SAVED "saved" Aside "Saved as \"{name}\".";
    NOT_SAVED "not_saved" Aside "The game could not be saved as \"{name}\": {reason}.";
    BAD_NAME "bad_save_name" Aside "A save's name is up to 50 letters, digits, spaces, hyphens and underscores.";
    RESTORED "restored" Aside "Restored \"{name}\".";
    NOT_RESTORED "not_restored" Aside "\"{name}\" cannot be restored: {reason}.";
    NO_SAVE "no_save" Aside "There is no save called \"{name}\".";
    SAVE_LIST "saves" Aside "Saves: {list}";
    NO_SAVES "no_saves" Aside "There are no saves of this game.";
    SEED "seed" Aside "This game's seed is {seed}.";
}

/// The name of a save that the player gives none.
const DEFAULT: &str = "default";

impl Game {
    pub(super) fn session(&mut self, session: Session, command: &Command, typed: &str) -> Flow {
        // Saving is no answer to "which do you mean?", but neither does it drop the question.
        if let Some(mark) = self.begun.filter(|_| session == Session::Save) {
            self.stage().state_mut().roll_back(mark);
        }
        let text = command.text.as_deref();
        match session {
            Session::GoTo => return self.go_to(text.unwrap_or_default(), typed),
            Session::Again => return self.again(),
            Session::Undo => self.undo(),
            Session::Save => return self.with_name(text, Self::save_as),
            Session::Restore => return self.with_name(text, Self::restore_from),
            Session::Saves => self.list_saves(),
            Session::Restart => {
                let seed = self.stage().state().seed();
                self.begin(seed);
                self.stage().output().restarted = true;
            }
            Session::Seed => self.tell(&SEED, &[("seed", Blank::Text(&self.stage().state().seed().to_string()))]),
        }
        Flow::Continue
    }

    fn again(&mut self) -> Flow {
        let last = self.stage().state().get(Id::STORY, Prop::AGAIN).text().to_owned();
        if last.is_empty() {
            self.tell(&NO_AGAIN, &[]);
            return Flow::Stop;
        }
        // What a word means can change from room to room, so the repeated one may have come to mean `again`.
        if std::mem::replace(&mut self.repeating, true) {
            return Flow::Stop;
        }
        let flow = self.commands(&last, Author::Engine);
        self.repeating = false;
        flow
    }

    fn undo(&mut self) {
        let room = self.stage().here();
        let Some(command) = self.host.stage.state_mut().undo() else { return self.tell(&NO_UNDO, &[]) };
        self.begun = None;
        self.tell(&UNDONE, &[("command", Blank::Text(&command))]);
        if self.stage().here() != room || self.stage().state().story_has(Prop::TALKING) {
            self.reorient();
        }
    }

    fn with_name(&mut self, typed: Option<&str>, act: fn(&mut Self, Option<&str>) -> Flow) -> Flow {
        let name = typed.map(|typed| typed.trim_end_matches('.').trim_matches(['"', '\'']).to_lowercase());
        let allowed = |c: char| c.is_alphanumeric() || " -_".contains(c);
        if name.as_ref().is_some_and(|name| !(1..=50).contains(&name.chars().count()) || !name.chars().all(allowed)) {
            self.tell(&BAD_NAME, &[]);
            return Flow::Stop;
        }
        act(self, name.as_deref())
    }

    fn save_as(&mut self, name: Option<&str>) -> Flow {
        let (name, text) = (name.unwrap_or(DEFAULT), self.save());
        match self.saves.write(name, &text) {
            Ok(()) => self.report(&SAVED, name, "", Flow::Continue),
            Err(error) => self.report(&NOT_SAVED, name, &error.to_string(), Flow::Stop),
        }
    }

    fn restore_from(&mut self, name: Option<&str>) -> Flow {
        let kept = |name: &str| self.saves.list().iter().any(|known| known == name);
        let name = name.unwrap_or_else(|| if !kept(DEFAULT) && kept(AUTOSAVE) { AUTOSAVE } else { DEFAULT });
        let text = match self.saves.read(name) {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.report(&NO_SAVE, name, "", Flow::Stop);
                self.list_saves();
                return Flow::Stop;
            }
            Err(error) => return self.report(&NOT_RESTORED, name, &error.to_string(), Flow::Stop),
        };
        match save::read(&text).and_then(|save| save.of(self.world())) {
            Ok(save) => {
                self.report(&RESTORED, name, "", Flow::Continue);
                self.stage().output().restored.push((name.to_owned(), text));
                self.resume(save);
                Flow::Continue
            }
            Err(reason) => self.report(&NOT_RESTORED, name, &reason, Flow::Stop),
        }
    }

    fn list_saves(&self) {
        let mut names = self.saves.list();
        names.sort();
        self.tell(if names.is_empty() { &NO_SAVES } else { &SAVE_LIST }, &[("list", Blank::Text(&names.join(", ")))]);
    }

    fn report(&self, message: &Message, name: &str, reason: &str, flow: Flow) -> Flow {
        self.tell(message, &[("name", Blank::Text(name)), ("reason", Blank::Text(reason))]);
        flow
    }

    /// The whole state of the game, as text that `restore` takes.
    pub fn save(&self) -> String {
        let (world, state) = (self.world(), self.stage().state());
        Save::new(world, &state, self.leftovers.set_aside(world, &state)).text()
    }

    /// Returns to a saved state and shows the room, or leaves the game as it is and says why not.
    pub fn restore(&mut self, save: &str) -> Result<&Output, Diagnostic> {
        let save = save::read(save).and_then(|save| save.of(self.world()));
        Ok(self.resume_and_wait(
            save.map_err(|reason| Diagnostic::error(format!("the save cannot be restored: {reason}")))?,
        ))
    }

    /// As `restore`, for a save of this world from before an edit, which may have changed even its id.
    pub(crate) fn carry_over(&mut self, save: &str) -> Result<&Output, String> {
        Ok(self.resume_and_wait(save::read(save)?))
    }

    fn resume_and_wait(&mut self, save: Save) -> &Output {
        self.respond(|game| {
            game.resume(save);
            game.await_input();
        })
    }

    fn resume(&mut self, save: Save) {
        let Restored { state, leftovers, notes } = restore(&self.host, save);
        self.replace_state(state);
        (self.started, self.leftovers) = (true, leftovers);
        notes.iter().for_each(|note| self.stage().output().write(Style::Aside, |out| out.push_str(note)));
        self.reorient();
    }
}
