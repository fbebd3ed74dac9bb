//! Ranks states for a best-first width search.
//!
//! A state's progress counts the feats on the way to it, such as a thing taken or a var first changed. A state is novel
//! if it holds a fact that no state of equal progress has held. From each novel state the search walks to every spot
//! once.

use rustc_hash::FxHashSet;

use super::{
    frontier::{Drawback, Expedition, Rank, Standing},
    key::{self, hash},
    priority::Priority,
    relevance::Difference,
    tree::{Node, NodeId, Tree},
};
use crate::{
    state::{Change, Mark, State},
    world::{Prop, Value},
};

pub struct Novelty {
    /// The facts and spots that each degree of progress has seen.
    known: FxHashSet<(i32, u64)>,
    /// The spots that each expedition has reached.
    walked: FxHashSet<(NodeId, u64)>,
}

/// How a move bears on novelty.
#[derive(Clone, Copy)]
pub struct Manner {
    pub priority: Priority,
    /// It is a step or a wait.
    pub only_passes_time: bool,
    pub waits: bool,
}

impl Novelty {
    pub fn new(tree: &Tree) -> Self {
        let spot = tree.current().identity.spot;
        Self {
            known: tree.facts().chain([spot]).map(|fact| (0, fact)).collect(),
            walked: [(NodeId::ROOT, spot)].into_iter().collect(),
        }
    }

    /// How a new child of the tree's current state stands, and how soon to try it.
    pub fn appraise(
        &mut self,
        tree: &mut Tree,
        state: &State,
        mark: Mark,
        step: Manner,
        difference: &Difference,
        spot: u64,
    ) -> (Standing, Rank) {
        let &Node { progress: before, standing: so_far, .. } = tree.current();
        let (progress, steady) = (before + difference.feats.len() as i32, difference.feats.is_empty());
        // Of the many unlikely moves that do one feat, the first stands for all.
        let is_echo =
            step.priority == Priority::Last && !self.known.insert((0, hash((spot, progress, &difference.feats))));
        if is_echo && !steady {
            return (Standing::Astray, Rank::new(before, Standing::Astray, Drawback::None));
        }
        let mut novel = self.known.insert((progress, spot)) || !steady;
        let last = if let (Standing::Novel(last), true) = (so_far, steady) { Some(last) } else { None };
        let onward = last.filter(|expedition| self.walked.insert((expedition.base, spot)));
        let tinkered = match so_far {
            _ if step.only_passes_time || step.priority == Priority::Last => None,
            Standing::Novel(_) => Some(difference.sum()),
            Standing::Tinkering(changes) => Some(changes ^ difference.sum()),
            Standing::Astray => None,
        };
        let stalls = last.map_or(0, |last| last.stalls + 1);
        let idles = last.is_some_and(|last| last.idles || step.only_passes_time);
        // What cannot be had back is spent only when there is nothing else to do.
        let (level, drawback) = loss(state, mark).map_or((progress, Drawback::None), |hp| (before, Drawback::Cost(hp)));
        // An unlikely move may do several feats at once, as `take all` does, and must not overtake the plain way.
        let level = if step.priority == Priority::Last { before } else { level };
        let expedition = onward.or_else(|| {
            novel |= self.known.insert((progress, key::timers(state)));
            if !difference.facts.is_empty() {
                tree.with(&difference.facts, |fact| novel |= self.known.insert((progress, fact)));
            }
            let base = tree.next();
            let worthy = novel && (step.priority != Priority::Last || !steady);
            worthy.then(|| self.walked.insert((base, spot))).map(|_| Expedition { base, stalls, idles })
        });
        let standing = expedition.map(Standing::Novel).unwrap_or_else(|| {
            let untried = tinkered.filter(|changes| self.known.insert((progress, hash((spot, changes)))));
            untried.map_or(Standing::Astray, Standing::Tinkering)
        });
        (standing, Rank::new(level, standing, drawback))
    }
}

/// The hit points lost since `mark`, if the player has lost any of those or of the things carried.
fn loss(state: &State, mark: Mark) -> Option<i64> {
    let before = |id, prop, old: &Option<Value>| {
        old.as_ref().or(state.definition(id).values.get(prop)).cloned().unwrap_or_default()
    };
    let lost = state.since(mark).filter_map(|change| match *change {
        Change::Set(id, Prop::HP, ref old) if id == state.player() => {
            Some(before(state.player(), Prop::HP, old).int().saturating_sub(state.int(state.player(), Prop::HP)))
                .filter(|&hp| hp > 0)
        }
        Change::Set(id, Prop::AT, ref old) if id != state.player() => {
            (before(id, Prop::AT, old).thing() == Some(state.player()) && !state.is_within(id, state.player()))
                .then_some(0)
        }
        _ => None,
    });
    lost.max()
}
