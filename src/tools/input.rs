//! The lines of a play file that change the game, kept so that they can be played more than once.

use super::play_file::{Step, escaped};
use crate::{diagnostic::Diagnostic, game::Game, stage::Output};

pub enum Input {
    Command(String),
    Save(String, String),
    State(String),
}

impl Input {
    /// Nothing for a check or for forced rolls.
    pub fn of(step: Step) -> Option<Self> {
        match step {
            Step::Command(command) => Some(Self::Command(command.to_owned())),
            Step::Save(name, text) => Some(Self::Save(name.to_owned(), text.to_owned())),
            Step::State(text) => Some(Self::State(text.to_owned())),
            Step::Expect(..) | Step::Assert(_) | Step::Rolls(_) => None,
        }
    }

    /// What repeats a line that has just been played: any saves that it restored, and then the line.
    pub fn repeating(line: &str, output: &Output) -> Vec<Self> {
        // Of two with one name, it is the first that came from outside the recording.
        let saves = output.restored().iter().rev().map(|(name, text)| Self::Save(name.clone(), text.clone()));
        saves.chain((!line.trim().is_empty()).then(|| Self::Command(line.to_owned()))).collect()
    }

    /// Plays it, and returns any script error.
    pub fn play<'g>(&self, game: &'g mut Game) -> Option<&'g Diagnostic> {
        match self {
            Self::Command(command) => return game.play(command).fault(),
            Self::Save(name, text) => _ = game.saves.write(name, text),
            Self::State(text) => _ = game.set_state(text),
        }
        None
    }

    /// As a play file has it.
    pub fn line(&self) -> String {
        let flat = |save: &str| save.trim().replace(['\r', '\n'], " ");
        match self {
            Self::Command(command) => escaped(command) + "\n",
            Self::Save(name, text) => format!("@save {name} {}\n", flat(text)),
            Self::State(text) => format!("@state {}\n", flat(text)),
        }
    }
}
