//! From typed words to a `Command`. The parser reads the stage and changes only its own memory of the last reply.

pub mod complete;
mod failure;
mod grammar;
pub mod nouns;
mod reading;
mod split;
pub mod unfinished;

use std::{cell::OnceCell, ops::Range};

use crate::{
    stage::{Outcome, Stage, Things},
    world::{Id, words::Words},
};
pub use failure::{Failure, MESSAGES};
pub use grammar::{Grammar, Rule};
pub use reading::Reading;

/// One line, as seen from where the player now stands.
pub struct Parser<'a> {
    stage: &'a Stage,
    grammar: &'a Grammar,
    line: &'a str,
    words: &'a Words,
    /// Most commands name nothing, so nobody looks around until one does.
    sight: OnceCell<Things>,
}

impl<'a> Parser<'a> {
    pub fn new(stage: &'a Stage, grammar: &'a Grammar, line: &'a str, words: &'a Words) -> Self {
        Self { stage, grammar, line, words, sight: OnceCell::new() }
    }

    /// Reads the command that starts at a word.
    #[inline]
    pub fn command(&self, start: usize, reading: &mut Reading) -> Outcome {
        let end = self.end_of_command(start)?;
        self.read(start..end, reading)?;
        if matches!(reading.failure, None | Some(Failure::Which { .. })) {
            return Ok(());
        }
        // A comma or `and` joins commands only where it cannot be joining nouns.
        let joins = |&at: &usize| self.words.joins(at) && self.starts_command(at + 1);
        match (start + 1..end.min(start + crate::limits::COMMAND_WORDS)).find(joins) {
            Some(at) => self.read(start..at - usize::from(self.words.word(at - 1) == ","), reading),
            None => Ok(()),
        }
    }

    fn sight(&self) -> Outcome<&[Id]> {
        if let Some(sight) = self.sight.get() {
            return Ok(sight);
        }
        let sight = self.stage.in_sight()?;
        Ok(self.sight.get_or_init(|| sight))
    }

    fn typed(&self, range: Range<usize>) -> &'a str {
        self.words.typed(self.line, range)
    }
}
