//! The variables in scope, and what later code does with a change to a loop variable or a parameter.

use std::rc::Rc;

use rhai::ImmutableString;

use super::step::Step;
use crate::script::changes::{Change, Fate, Tag, Watch};

/// The keys from a variable to a part of it. An index is `None`, and may mean any member.
pub type Keys = Vec<Option<ImmutableString>>;

/// Where the value of an expression goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Nowhere,
    /// Into a condition or a comparison.
    Test,
    /// To a function, a loop or a text.
    Argument,
    /// Into a variable, into a new value that is kept, or into stored data by `push` or its like.
    Kept,
    /// Into stored data, by `=`, with the tag of the var or prop if the code names one.
    Assigned(Option<Tag>),
    Returned,
}

impl Destination {
    /// Where a value goes when another is worked out from it, and that one comes here.
    pub fn of_operand(self) -> Self {
        match self {
            Self::Assigned(_) | Self::Returned => Self::Kept,
            other => other,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The author asked for it with `let`.
    Own,
    LoopVariable,
    Parameter,
    /// A parameter that may hold a place (see `lending`).
    Lent,
}

/// The part of a variable that a change is made to.
pub struct Target {
    pub keys: Keys,
    pub is_assigned: bool,
}

/// The variables in scope, innermost last.
#[derive(Default)]
pub struct Variables(Vec<Variable>);

struct Variable {
    name: ImmutableString,
    kind: Kind,
    watch: Rc<Watch>,
    /// Each with the number of reads that come before it.
    changes: Vec<(Target, Rc<Change>, usize)>,
    reads: Vec<(Keys, Destination)>,
}

impl Variables {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Ends a scope, and gives a step to put around it for each variable that must be watched.
    pub fn truncate(&mut self, len: usize) -> Vec<Step> {
        let is_in_doubt = |variable: &Variable| variable.changes.iter().any(|(_, it, _)| it.fate.get() != Fate::Kept);
        self.0.drain(len..).filter(is_in_doubt).map(|variable| Step::Watch(variable.watch)).collect()
    }

    pub fn declare(&mut self, name: ImmutableString, kind: Kind) {
        let watch = Rc::new(Watch::new(name.clone(), kind == Kind::Parameter));
        self.0.push(Variable { name, kind, watch, changes: Vec::new(), reads: Vec::new() });
    }

    pub fn kind(&self, name: &str) -> Option<Kind> {
        self.0.iter().rfind(|variable| variable.name == name).map(|variable| variable.kind)
    }

    pub fn has(&self, name: &str) -> bool {
        self.kind(name).is_some()
    }

    /// Whether the code so far has changed a loop variable or a parameter.
    pub fn is_changed(&self, name: &str) -> bool {
        self.0.iter().rfind(|variable| variable.name == name).is_some_and(|variable| !variable.changes.is_empty())
    }

    /// Notes a change, if it is to a copy. Its fate is settled once the variable's scope has been visited.
    pub fn change(&mut self, name: &str, target: Target, change: Change) -> Option<Step> {
        let (variable, change) = (self.copy(name)?, Rc::new(change));
        variable.changes.push((target, change.clone(), variable.reads.len()));
        Some(Step::Change(variable.watch.clone(), change))
    }

    /// Notes a read, and gives a step to put around it if it passes on or returns a change.
    pub fn read(&mut self, name: &str, keys: Keys, to: Destination) -> Option<Step> {
        let variable = self.copy(name)?;
        let passed = variable.settle(&keys, to, 0);
        variable.reads.push((keys, to));
        let watch = variable.watch.clone();
        let step = if to == Destination::Returned { Step::Return } else { Step::PassOn };
        (!passed.is_empty()).then(|| step(watch, passed))
    }

    pub fn begin_loop(&self) -> Vec<usize> {
        self.0.iter().map(|variable| variable.reads.len()).collect()
    }

    /// The next round of a loop reads what this one changed. The last round's change is then not in vain either.
    pub fn end_loop(&self, start: &[usize]) {
        for (variable, &first) in self.0.iter().zip(start) {
            for (at, (keys, to)) in variable.reads.iter().enumerate().skip(first) {
                variable.settle(keys, *to, at + 1).iter().for_each(|change| change.fate.set(Fate::Kept));
            }
        }
    }

    fn copy(&mut self, name: &str) -> Option<&mut Variable> {
        let variable = self.0.iter_mut().rfind(|variable| variable.name == name)?;
        matches!(variable.kind, Kind::LoopVariable | Kind::Parameter).then_some(variable)
    }
}

impl Variable {
    /// Lets a read see the changes that come after so many reads, and gives those that it passes on or returns.
    fn settle(&self, read: &Keys, to: Destination, after: usize) -> Vec<Rc<Change>> {
        use Destination::*;
        let mut passed = Vec::new();
        for (Target { keys, is_assigned }, change, _) in self.changes.iter().filter(|it| it.2 >= after) {
            // After `row.n = 1`, `row` is the whole changed value and `row.n` only the new member.
            let is_whole = !is_assigned || keys.is_empty() || read.len() < keys.len();
            let (fate, passes) = match to {
                _ if *is_assigned && keys.is_empty() && !read.is_empty() => (Fate::Kept, false),
                _ if !encloses(read, keys) => (Fate::Read, false),
                Test if is_whole && self.watch.is_parameter => (Fate::Kept, false),
                Kept | Assigned(_) | Returned => (Fate::Offered, is_whole),
                Argument if is_whole => (Fate::Offered, true),
                Nowhere | Test | Argument => (Fate::Read, false),
            };
            if let (Assigned(Some(tag)), Fate::Offered) = (to, fate) {
                change.assigned_to.borrow_mut().push(tag);
            }
            change.fate.set(change.fate.get().max(fate));
            passed.extend(passes.then(|| change.clone()));
        }
        passed
    }
}

fn encloses(outer: &Keys, inner: &Keys) -> bool {
    outer.len() <= inner.len() && outer.iter().zip(inner).all(|(a, b)| a.is_none() || b.is_none() || a == b)
}
