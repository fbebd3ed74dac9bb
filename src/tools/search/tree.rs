//! The states that a search has met, each kept as its changes from its parent. The game stands at one of them.

use std::{ops::Index, rc::Rc};

use rustc_hash::FxHashSet;

use super::{
    frontier::{Expedition, Standing},
    key::Key,
    relevance::Difference,
};
use crate::state::{Change, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub fn at(index: usize) -> Self {
        Self(index as u32)
    }
}

/// What a state is known by.
#[derive(Clone, Copy)]
pub struct Identity {
    pub key: Key,
    pub spot: u64,
    /// The part of its key that is updated from move to move.
    pub sum: u64,
    /// Its facts, hashed together. States that share these and a spot look alike, but may not be.
    pub facts: u64,
    /// How often the player has waited on the way to it.
    pub waits: u32,
}

pub struct Node {
    pub parent: NodeId,
    pub command: Rc<str>,
    pub identity: Identity,
    pub depth: u32,
    pub progress: i32,
    pub standing: Standing,
    /// In the order that takes them back.
    pub changes: Box<[Change]>,
    /// The facts that hold here or in the parent, but not in both.
    toggles: Box<[u64]>,
    /// The feats that no earlier state on the way has.
    feats: Box<[u64]>,
}

pub struct Tree {
    /// A parent comes before its children.
    nodes: Vec<Node>,
    current: NodeId,
    /// What holds in the current state, and what has been done on the way to it.
    facts: FxHashSet<u64>,
    feats: FxHashSet<u64>,
    commands: FxHashSet<Rc<str>>,
}

impl Tree {
    pub fn new(whole: Difference, identity: Identity) -> Self {
        let root = Node {
            parent: NodeId::ROOT,
            command: "".into(),
            identity,
            depth: 0,
            progress: 0,
            standing: Standing::Novel(Expedition { base: NodeId::ROOT, stalls: 0, idles: false }),
            changes: Box::default(),
            toggles: Box::default(),
            feats: Box::default(),
        };
        Self {
            nodes: vec![root],
            current: NodeId::ROOT,
            facts: whole.facts.into_iter().collect(),
            feats: whole.feats.into_iter().collect(),
            commands: FxHashSet::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn current(&self) -> &Node {
        &self[self.current]
    }

    /// The id that `grow` will give.
    pub fn next(&self) -> NodeId {
        NodeId::at(self.len())
    }

    /// Adds a child of the current state, given the changes that were taken back from it.
    pub fn grow(
        &mut self,
        changes: Box<[Change]>,
        command: &str,
        difference: Difference,
        identity: Identity,
        standing: Standing,
    ) -> NodeId {
        let command = self.commands.get(command).cloned().unwrap_or_else(|| command.into());
        self.commands.insert(command.clone());
        let (id, progress) = (self.next(), self[self.current].progress + difference.feats.len() as i32);
        let [toggles, feats] = [difference.facts, difference.feats].map(|hashes| hashes.as_slice().into());
        let (parent, depth) = (self.current, self[self.current].depth + 1);
        self.nodes.push(Node { parent, command, identity, depth, progress, standing, changes, toggles, feats });
        id
    }

    /// Brings the game to a state, by way of the last one that both come from.
    pub fn go(&mut self, state: &mut State, target: NodeId) {
        let (mut descent, mut above) = (Vec::new(), target);
        while self.current != above {
            if self.current.0 > above.0 {
                let node = &mut self.nodes[self.current.0 as usize];
                node.changes.iter_mut().for_each(|change| state.swap(change));
                toggle(&mut self.facts, &node.toggles);
                toggle(&mut self.feats, &node.feats);
                self.current = node.parent;
            } else {
                descent.push(above);
                above = self[above].parent;
            }
        }
        for id in descent.into_iter().rev() {
            let node = &mut self.nodes[id.0 as usize];
            node.changes.iter_mut().rev().for_each(|change| state.swap(change));
            toggle(&mut self.facts, &node.toggles);
            toggle(&mut self.feats, &node.feats);
        }
        self.current = target;
    }

    pub fn has_done(&self, feat: u64) -> bool {
        self.feats.contains(&feat)
    }

    pub fn facts(&self) -> impl Iterator<Item = u64> {
        self.facts.iter().copied()
    }

    /// Visits each fact of the current state as it would be with some toggled. The loss of one is a fact too.
    pub fn with(&mut self, toggles: &[u64], visit: impl FnMut(u64)) {
        toggle(&mut self.facts, toggles);
        let lost = toggles.iter().filter(|fact| !self.facts.contains(fact)).map(|fact| !fact);
        self.facts().chain(lost).for_each(visit);
        toggle(&mut self.facts, toggles);
    }

    /// The states on the way to one, the root left out.
    pub fn trail(&self, id: NodeId) -> Vec<NodeId> {
        let back = std::iter::successors(Some(id), |&id| Some(self[id].parent));
        let mut trail: Vec<_> = back.take_while(|&id| id != NodeId::ROOT).collect();
        trail.reverse();
        trail
    }

    pub fn path(&self, id: NodeId) -> Vec<Rc<str>> {
        self.trail(id).into_iter().map(|id| self[id].command.clone()).collect()
    }
}

fn toggle(facts: &mut FxHashSet<u64>, toggles: &[u64]) {
    for fact in toggles {
        if !facts.remove(fact) {
            facts.insert(*fact);
        }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}
