//! From typed words to a `Command`. The parser reads the stage and changes only its own memory of the last reply.

pub mod complete;
mod failure;
mod fit;
mod grammar;
mod list;
mod missing;
pub mod nouns;
mod order;
mod places;
mod pronouns;
mod reading;
mod spelling;
mod split;
pub mod unfinished;

use std::{
    cell::{OnceCell, RefCell},
    ops::Range,
};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    stage::{Outcome, Stage, Things},
    state::entities::Character,
    world::{Id, words::Words},
};
pub use failure::{Failure, MESSAGES};
pub use grammar::{Grammar, Rank, Rule};
pub use places::places_named;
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
    /// The most words that any of those things has in its names.
    longest_name: OnceCell<usize>,
    /// The runs of words that have been found to name nothing, each with the part that is to blame.
    unseen: RefCell<FxHashMap<Range<usize>, Range<usize>>>,
}

impl<'a> Parser<'a> {
    pub fn new(stage: &'a Stage, grammar: &'a Grammar, line: &'a str, words: &'a Words) -> Self {
        let (sight, longest_name, unseen) = Default::default();
        Self { stage, grammar, line, words, addressee: None, sight, longest_name, unseen }
    }

    /// Reads the command that starts at a word.
    pub fn command(&self, start: usize) -> Outcome<Reading> {
        let end = self.end_of_command(start)?;
        let (reading, is_librarys) = self.read(start..end)?;
        // "Cook, take the pot" is an order, though the library knows how to cook.
        if (is_librarys || !reading.is_understood())
            && let Some(order) = self.as_order(start..end, reading.is_understood())?
        {
            return Ok(order);
        }
        if reading.is_understood() {
            return Ok(reading);
        }
        // A comma or `and` joins commands only where it cannot be joining nouns.
        let joins = |&at: &usize| self.words.joins(at) && self.continues(at + 1..end);
        match (start + 1..end.min(start + crate::limits::COMMAND_WORDS)).find(joins) {
            Some(at) => Ok(self.read(start..at - usize::from(self.words.word(at - 1) == ","))?.0),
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
