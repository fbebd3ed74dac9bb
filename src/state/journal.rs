//! The record of changes by which a failed turn is rolled back and a finished one undone.

use std::{collections::VecDeque, sync::Arc};

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use crate::{
    limits,
    world::{Id, KindId, Prop, Value},
};

#[derive(Debug)]
pub enum Change {
    /// A write, with the difference from the definition that it replaced.
    Set(Id, Prop, Option<Value>),
    /// The making of a thing. While that is taken back, its kind and id wait here.
    Created(Option<(KindId, Arc<str>)>),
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
    turns: VecDeque<(Mark, CompactString)>,
    latest_mark: Mark,
    /// The length of the last turn when it was last rid of repeats.
    compacted: usize,
    weight: usize,
    /// A search is taking back every change itself, so none is forgotten and no turn is kept.
    pub tentative: bool,
}

impl Change {
    #[inline]
    fn weight(&self) -> usize {
        size_of::<Self>() + if let Self::Set(_, _, Some(old)) = self { old.weight() } else { 0 }
    }
}

impl Journal {
    pub fn mark(&mut self) -> Mark {
        self.latest_mark = self.end();
        self.latest_mark
    }

    #[inline(always)]
    pub fn record(&mut self, change: Change) {
        if self.end().0 < self.latest_mark.0 + 32 || !self.repeats(&change) {
            self.weight += change.weight();
            self.changes.push_back(change);
        }
    }

    /// A loop that keeps writing the same few values needs only what they were before it.
    #[cold]
    fn repeats(&self, change: &Change) -> bool {
        let Change::Set(id, prop, _) = *change else { return false };
        self.changes
            .iter()
            .rev()
            .take(4)
            .any(|earlier| matches!(*earlier, Change::Set(i, p, _) if (i, p) == (id, prop)))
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

    pub fn commit(&mut self, mark: Mark, label: Option<&str>) {
        if self.tentative {
            return;
        }
        if let Some(label) = label {
            self.weight += label.len();
            self.turns.push_back((mark, label.into()));
            self.compacted = 0;
        }
        self.compact_last_turn();
        while self.turns.len() > limits::UNDO_TURNS || (self.weight > limits::STORED_BYTES && self.turns.len() > 1) {
            self.weight -= self.turns.pop_front().map_or(0, |(_, label)| label.len());
            self.forget_before_first_turn();
        }
        if self.turns.len() <= 1 {
            self.forget_before_first_turn();
        }
    }

    pub fn pop_turn(&mut self) -> Option<(Mark, CompactString)> {
        self.compacted = 0;
        self.turns.pop_back().inspect(|(_, label)| self.weight -= label.len())
    }

    fn end(&self) -> Mark {
        Mark(self.forgotten + self.changes.len())
    }

    fn forget_before_first_turn(&mut self) {
        let Mark(first) = self.turns.front().map_or(self.end(), |(mark, _)| *mark);
        while self.forgotten < first {
            self.weight -= self.changes.pop_front().map_or(0, |change| change.weight());
            self.forgotten += 1;
        }
    }

    /// Keeps only the first write to each value, so that endless free commands take no more memory.
    fn compact_last_turn(&mut self) {
        let Some(&(Mark(start), _)) = self.turns.back() else { return };
        if self.end().0 - start > 64 + 2 * self.compacted {
            let mut seen = FxHashSet::default();
            for change in self.changes.split_off(start - self.forgotten) {
                match change {
                    Change::Set(id, prop, _) if !seen.insert((id, prop)) => self.weight -= change.weight(),
                    _ => self.changes.push_back(change),
                }
            }
            self.compacted = self.end().0 - start;
        }
    }
}
