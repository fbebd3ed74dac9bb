//! A tree of states, each kept as its changes from its parent. The game stands at one of them.

use std::ops::Index;

use crate::state::{Change, Mark, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StepId(u32);

impl StepId {
    pub const ROOT: Self = Self(0);
}

struct Step<T> {
    parent: StepId,
    /// In the order that takes them back.
    changes: Box<[Change]>,
    label: T,
}

pub struct Trail<T> {
    /// A parent comes before its children.
    steps: Vec<Step<T>>,
    current: StepId,
}

impl<T> Trail<T> {
    /// The root is where the game stands now.
    pub fn new(label: T) -> Self {
        Self { steps: vec![Step { parent: StepId::ROOT, changes: Box::default(), label }], current: StepId::ROOT }
    }

    /// Takes back all that was played from the current state since `mark`, and keeps where it led as a child.
    pub fn grow(&mut self, state: &mut State, mark: Mark, label: T) -> StepId {
        self.steps.push(Step { parent: self.current, changes: take_back(state, mark), label });
        StepId(self.steps.len() as u32 - 1)
    }

    /// Brings the game to a state, by way of the last one that both come from.
    pub fn go(&mut self, state: &mut State, target: StepId) {
        let (mut descent, mut above) = (Vec::new(), target);
        while self.current != above {
            if self.current > above {
                let step = &mut self.steps[self.current.0 as usize];
                step.changes.iter_mut().for_each(|change| state.swap(change));
                self.current = step.parent;
            } else {
                descent.push(above);
                above = self.parent(above);
            }
        }
        for id in descent.into_iter().rev() {
            self.steps[id.0 as usize].changes.iter_mut().rev().for_each(|change| state.swap(change));
        }
        self.current = target;
    }

    pub fn parent(&self, id: StepId) -> StepId {
        self.steps[id.0 as usize].parent
    }

    /// The states on the way to one, the root left out.
    pub fn path(&self, id: StepId) -> Vec<StepId> {
        let back = std::iter::successors(Some(id), |&id| Some(self.parent(id)));
        let mut path: Vec<_> = back.take_while(|&id| id != StepId::ROOT).collect();
        path.reverse();
        path
    }
}

impl<T> Index<StepId> for Trail<T> {
    type Output = T;

    fn index(&self, id: StepId) -> &T {
        &self.steps[id.0 as usize].label
    }
}

/// Takes back all since `mark`, and returns what it takes to make it again.
pub fn take_back(state: &mut State, mark: Mark) -> Box<[Change]> {
    let is_kept = |change: &Change| !matches!(change, Change::Memory(_));
    std::iter::from_fn(|| state.take_back(mark)).filter(is_kept).collect()
}
