//! What becomes of a change to a loop variable or a parameter: whether the code goes on to pass the changed value on.

use std::{cell::Cell, rc::Rc};

use rhai::ImmutableString;

/// The keys from a variable to a part of it. An index is `None`, and may mean any member.
pub type Keys = Vec<Option<ImmutableString>>;

/// The most that later code does with a changed value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Dropped,
    ReadInPart,
    PassedOn,
}

#[derive(Clone)]
pub enum Access {
    /// The part that these keys lead to, as a whole.
    Whole(Keys),
    /// Only a size, or one member.
    Part,
}

/// The variables in scope, innermost last.
#[derive(Default)]
pub struct Variables(Vec<Variable>);

struct Variable {
    name: ImmutableString,
    /// Rhai made this copy, and the author did not ask for it with `let`.
    is_copy: bool,
    /// Each part that has been changed, or nothing where the variable was given another value.
    changes: Vec<(Option<Keys>, Rc<Cell<Fate>>)>,
    reads: Vec<Access>,
}

impl Variables {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub fn declare(&mut self, name: ImmutableString, is_copy: bool) {
        self.0.push(Variable { name, is_copy, changes: Vec::new(), reads: Vec::new() });
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|variable| variable.name == name)
    }

    /// Notes a change, if it is to a copy. Its fate is settled once the variable's scope has been visited.
    pub fn change(&mut self, name: &str, part: Option<Keys>) -> Option<Rc<Cell<Fate>>> {
        let (variable, fate) = (self.copy(name)?, Rc::new(Cell::new(Fate::Dropped)));
        variable.changes.push((part, fate.clone()));
        Some(fate)
    }

    pub fn read(&mut self, name: &str, access: Access) {
        if let Some(variable) = self.copy(name) {
            variable.reads.push(access);
            variable.settle(variable.reads.len() - 1);
        }
    }

    pub fn begin_loop(&self) -> Vec<usize> {
        self.0.iter().map(|variable| variable.reads.len()).collect()
    }

    /// The next round of a loop reads what this one changed.
    pub fn end_loop(&self, start: &[usize]) {
        self.0.iter().zip(start).for_each(|(variable, &first)| variable.settle(first));
    }

    fn copy(&mut self, name: &str) -> Option<&mut Variable> {
        self.0.iter_mut().rfind(|variable| variable.name == name).filter(|variable| variable.is_copy)
    }
}

impl Variable {
    /// Lets the reads from `first` on see all the changes so far.
    fn settle(&self, first: usize) {
        for read in &self.reads[first..] {
            for (part, fate) in &self.changes {
                let is_whole = match (read, part) {
                    (_, None) => true,
                    (Access::Whole(read), Some(part)) => encloses(read, part),
                    (Access::Part, _) => false,
                };
                fate.set(fate.get().max(if is_whole { Fate::PassedOn } else { Fate::ReadInPart }));
            }
        }
    }
}

fn encloses(outer: &Keys, inner: &Keys) -> bool {
    outer.len() <= inner.len() && outer.iter().zip(inner).all(|(a, b)| a.is_none() || b.is_none() || a == b)
}
