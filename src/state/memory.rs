//! What the parser remembers from one command to the next. It only shortens what a player types, so no read of it is
//! logged.

use std::sync::Arc;

use ecow::{EcoString, EcoVec};

use super::{Change, State};
use crate::world::{Classes, Id, Prop, Value, english};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub it: Option<Id>,
    pub him: Option<Id>,
    pub her: Option<Id>,
    pub them: EcoVec<Id>,
    /// Whether the things that were named last were several, so that only `them` fits, or one. A plural thing is both.
    pub were_several: Option<bool>,
    /// The command that `again` repeats, and that `oops` mends.
    pub again: EcoString,
    pub unfinished: Option<Arc<Unfinished>>,
    /// The location that `back` returns to.
    pub came_from: Option<Id>,
    pub verbosity: Verbosity,
}

/// A command that waits, in two halves, for the words that go between.
#[derive(Debug, PartialEq)]
pub struct Unfinished {
    pub before: EcoString,
    pub after: EcoString,
    /// The things that the player was asked to choose from, if that was the question.
    pub things: Vec<Id>,
}

/// What is shown of a location that has been visited before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verbosity {
    /// Its `brief` if it has one, and else its description.
    #[default]
    Normal,
    /// At most its `brief`.
    Brief,
    Verbose,
}

impl Memory {
    pub(super) fn weight(&self) -> usize {
        let waiting = self.unfinished.as_ref().map_or(0, |it| it.before.len() + it.after.len());
        size_of::<Self>() + size_of_val(&self.them[..]) + self.again.len() + waiting
    }

    /// Makes the pronouns that fit these things refer to them.
    pub fn mention(&mut self, state: &State, things: &[Id]) {
        let thing = match *things {
            [thing] if thing != state.player() => thing,
            [] | [_] => return,
            _ => {
                (self.them, self.were_several) = (things.into(), Some(true));
                return;
            }
        };
        let is_plural = state.is_plural(thing);
        match state.peek(thing, Prop::PRONOUN).text() {
            "he" => self.him = Some(thing),
            "she" => self.her = Some(thing),
            "they" => (self.them, self.were_several) = (things.into(), None),
            "" if state.is(thing, Classes::PEOPLE) && state.is_proper(thing) => [self.him, self.her] = [Some(thing); 2],
            pronoun => {
                (self.it, self.were_several) = (Some(thing), Some(false));
                if pronoun.is_empty() && state.is(thing, Classes::CHARACTERS) {
                    [self.him, self.her] = [Some(thing); 2];
                }
            }
        }
        if is_plural {
            (self.them, self.were_several) = (things.into(), None);
        }
    }
}

impl State {
    /// Whether a name takes "are" and `them`. Unless the world says, that goes by the name of an item or a creature.
    pub fn is_plural(&self, id: Id) -> bool {
        let name = self.name(id);
        let is_common =
            self.is(id, Classes::ITEMS) || (self.is(id, Classes::THINGS) && name.starts_with(char::is_lowercase));
        match self.get(id, Prop::PLURAL) {
            Value::Flag(is_plural) => *is_plural,
            _ => is_common && !self.get(id, Prop::PROPER).is_true() && english::is_plural(name),
        }
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Memory, &Self)) {
        let mut memory = self.memory.clone();
        change(&mut memory, self);
        if memory != self.memory {
            let old = std::mem::replace(&mut self.memory, memory);
            self.journal.record(Change::Memory(Box::new(old)));
        }
    }
}
