//! From typed words to a `Command`. The parser reads the stage and changes only its own memory of the last reply.

pub mod complete;
mod failure;
mod grammar;
pub mod nouns;
mod order;
mod reading;
mod split;
pub mod unfinished;

use std::{cell::OnceCell, ops::Range};

use rustc_hash::FxHashSet;

use crate::{
    stage::{Outcome, Stage, Things},
    state::entities::Character,
    world::{Id, words::Words},
};
pub use failure::{Failure, MESSAGES};
pub use grammar::{Grammar, Rank, Rule};
pub use reading::Reading;

/// One line, as seen from where the player now stands.
pub struct Parser<'a> {
    stage: &'a Stage,
    grammar: &'a Grammar,
    line: &'a str,
    words: &'a Words,
    /// Who is being given an order, if anyone is.
    addressee: Option<Id>,
    /// Most commands name nothing, so nobody looks around until one does.
    sight: OnceCell<Things>,
}

impl<'a> Parser<'a> {
    pub fn new(stage: &'a Stage, grammar: &'a Grammar, line: &'a str, words: &'a Words) -> Self {
        Self { stage, grammar, line, words, addressee: None, sight: OnceCell::new() }
    }

    /// Reads the command that starts at a word.
    pub fn command(&self, start: usize) -> Outcome<Reading> {
        let end = self.end_of_command(start)?;
        let reading = self.read(start..end)?;
        if matches!(reading.failure, None | Some(Failure::Which { .. })) {
            return Ok(reading);
        }
        if let Some((who, first)) = self.find_addressee(start..end)? {
            return self.order(who, first);
        }
        // A comma or `and` joins commands only where it cannot be joining nouns.
        let joins = |&at: &usize| self.words.joins(at) && self.starts_command(at + 1);
        match (start + 1..end.min(start + crate::limits::COMMAND_WORDS)).find(joins) {
            Some(at) => self.read(start..at - usize::from(self.words.word(at - 1) == ",")),
            None => Ok(reading),
        }
    }

    /// Who would carry out the command.
    fn actor(&self) -> Character {
        let actor = self.addressee.unwrap_or_else(|| self.stage.state().player());
        self.stage.object(actor).character().expect("only a character is addressed")
    }

    /// What the player sees and, in an order, what the other does.
    fn sight(&self) -> Outcome<&[Id]> {
        if let Some(sight) = self.sight.get() {
            return Ok(sight);
        }
        let mut sight = self.stage.in_sight(self.stage.player().id)?;
        if let Some(who) = self.addressee {
            let mine: FxHashSet<_> = sight.iter().copied().collect();
            sight.extend(self.stage.in_sight(who)?.into_iter().filter(|id| !mine.contains(id)));
        }
        Ok(self.sight.get_or_init(|| sight))
    }

    fn typed(&self, range: Range<usize>) -> &'a str {
        self.words.typed(self.line, range)
    }
}
