//! The record of changes by which a failed turn is rolled back and a finished one undone.

use std::collections::VecDeque;

use ecow::EcoString;
use rustc_hash::FxHashSet;

use super::{Handler, Memory, Question, questions::End, timers::Ticket};
use crate::{
    limits,
    world::{Action, Edit, Id, KindId, Prop, Value},
};

/// Turns past the limit of `undo` are dropped this many at a time, which is quicker than one by one.
const SPARE_TURNS: usize = 64;

#[derive(Debug)]
pub enum Change {
    /// A write, with the difference from the definition that it replaced.
    Set(Id, Prop, Option<Value>),
    /// A change to one member of a list or map, as the edit that takes it back.
    Edit(Id, Prop, Box<Edit>),
    /// The setting or removal of a timer, with the one that was there.
    Timer(Ticket, Option<Box<Handler>>),
    /// The adding or removal of a question at one end of the queue, with the one that was removed.
    Question(End, Option<Box<Question>>),
    /// A change to the parser's memory, with how it was.
    Memory(Box<Memory>),
    /// The making of a thing. While that is taken back, its kind and id wait here.
    Created(Option<Box<(KindId, EcoString)>>),
}

/// A moment in a game, counted in changes since its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark(usize);

#[derive(Debug, Default)]
pub struct Journal {
    changes: VecDeque<Change>,
    /// How many changes have been dropped from the front.
    forgotten: usize,
    /// Where each turn that can be undone starts, and its command.
    turns: VecDeque<(Mark, EcoString)>,
    latest_mark: Mark,
    /// The length of the last turn when it was last rid of repeats.
    compacted: usize,
    pub weight: usize,
    /// A search is taking back every change itself, so none is forgotten and no turn is kept.
    pub tentative: bool,
}

impl Change {
    fn weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Set(_, _, Some(old)) => old.weight(),
                Self::Edit(_, _, edit) => edit.weight(),
                Self::Question(_, Some(question)) => question.weight(),
                Self::Memory(memory) => memory.weight(),
                _ => 0,
            }
    }

    /// The value that it writes to, whole or in part.
    fn target(&self) -> Option<(Id, Prop)> {
        if let Self::Set(id, prop, _) | Self::Edit(id, prop, _) = *self { Some((id, prop)) } else { None }
    }

    /// Whether taking back this change also takes back the next one to the same value.
    fn covers(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Edit(_, _, first), Self::Edit(_, _, second)) => {
                matches!((&first.action, &second.action), (Action::Put(_), Action::Put(_))) && first.path == second.path
            }
            _ => matches!(self, Self::Set(..)),
        }
    }
}

impl Journal {
    pub fn mark(&mut self) -> Mark {
        self.latest_mark = self.end();
        self.latest_mark
    }

    pub fn record(&mut self, change: Change) {
        self.weight += change.weight();
        self.changes.push_back(change);
        if self.end().0 > self.latest_mark.0 + 32 {
            self.drop_repeat();
        }
    }

    /// A loop that keeps writing the same few values needs only what they were before it.
    fn drop_repeat(&mut self) {
        let mut latest = self.changes.iter().rev();
        let Some(last) = latest.next().filter(|last| last.target().is_some()) else { return };
        if latest.take(4).find(|earlier| earlier.target() == last.target()).is_some_and(|earlier| earlier.covers(last))
        {
            self.weight -= self.changes.pop_back().map_or(0, |change| change.weight());
        }
    }

    pub fn since(&self, mark: Mark) -> impl Iterator<Item = &Change> {
        self.changes.range(mark.0 - self.forgotten..)
    }

    pub fn pop_after(&mut self, mark: Mark) -> Option<Change> {
        self.latest_mark = mark;
        let change = (self.end().0 > mark.0).then(|| self.changes.pop_back())??;
        self.weight -= change.weight();
        Some(change)
    }

    pub fn commit(&mut self, mark: Mark, label: Option<&EcoString>) {
        if self.tentative {
            return;
        }
        if let Some(label) = label {
            self.weight += label.len();
            self.turns.push_back((mark, label.clone()));
            self.compacted = 0;
        }
        if self.turns.back().is_some_and(|(start, _)| self.end().0 - start.0 > 64 + 2 * self.compacted) {
            self.compact_last_turn();
        }
        if !(2..limits::UNDO_TURNS + SPARE_TURNS).contains(&self.turns.len()) || self.weight > limits::STORED_BYTES {
            self.forget();
        }
    }

    pub fn pop_turn(&mut self) -> Option<(Mark, EcoString)> {
        if self.turns.len() > limits::UNDO_TURNS {
            self.forget();
        }
        self.compacted = 0;
        self.turns.pop_back().inspect(|(_, label)| self.weight -= label.len())
    }

    fn end(&self) -> Mark {
        Mark(self.forgotten + self.changes.len())
    }

    /// Drops all that `undo` cannot reach, and then old turns until the rest is light enough.
    fn forget(&mut self) {
        self.forget_turns(self.turns.len().saturating_sub(limits::UNDO_TURNS));
        while self.weight > limits::STORED_BYTES && self.turns.len() > 1 {
            self.forget_turns(1);
        }
    }

    fn forget_turns(&mut self, count: usize) {
        self.weight -= self.turns.drain(..count).map(|(_, label)| label.len()).sum::<usize>();
        let Mark(first) = self.turns.front().map_or(self.end(), |(mark, _)| *mark);
        self.weight -= self.changes.drain(..first - self.forgotten).map(|change| change.weight()).sum::<usize>();
        self.forgotten = first;
    }

    /// Drops what follows the first whole write to each value, so that endless free commands take no more memory.
    fn compact_last_turn(&mut self) {
        let Some(&(Mark(start), _)) = self.turns.back() else { return };
        let (mut seen, mut has_memory) = (FxHashSet::default(), false);
        for change in self.changes.split_off(start - self.forgotten) {
            match change {
                Change::Set(id, prop, _) if !seen.insert((id, prop)) => self.weight -= change.weight(),
                Change::Edit(id, prop, _) if seen.contains(&(id, prop)) => self.weight -= change.weight(),
                Change::Memory(_) if std::mem::replace(&mut has_memory, true) => self.weight -= change.weight(),
                _ => self.changes.push_back(change),
            }
        }
        self.compacted = self.end().0 - start;
    }
}
