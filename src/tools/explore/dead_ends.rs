//! Chooses the states to search for a win, and traces each dead end back to the mistake.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    DeadEnd, SHOWN,
    judge::{Judge, Prospect, SLICE},
};
use crate::{
    game::Game,
    tools::search::{NodeId, Tree, shorten::shorten},
    world::Direction,
};

/// A command, and the spot where it was given.
type Step = (u64, Rc<str>);

#[derive(Default)]
pub struct DeadEnds {
    pub found: Vec<DeadEnd>,
    /// How many states have been taken from the queue.
    pub checked: usize,
    /// The states still to check. The first that each step led to comes before any second.
    queue: BTreeMap<(u32, usize), NodeId>,
    uses: FxHashMap<Step, u32>,
    /// How many of the tree's states have been queued.
    queued: usize,
    /// The mistakes that have been reported.
    mistakes: FxHashSet<Step>,
    /// The states that a mistake led to. Nothing after one needs checking.
    lost: FxHashSet<NodeId>,
}

impl DeadEnds {
    pub fn has_checked_all(&self) -> bool {
        self.queue.is_empty()
    }

    /// Checks some more of the tree's states, and leaves the game at its root.
    pub fn check_some(&mut self, game: &mut Game, tree: &mut Tree, judge: &mut Judge) {
        self.queue_new_states(tree);
        let last = judge.moves + 2 * SLICE;
        while judge.moves < last
            && self.found.len() < SHOWN
            && judge.is_in_time()
            && let Some((_, state)) = self.queue.pop_first()
        {
            self.checked += 1;
            judge.moves += 1;
            let trail = tree.trail(state);
            if trail.iter().all(|id| !self.lost.contains(id))
                && let Some((first, prospect)) = first_lost(game, tree, judge, &trail)
            {
                self.lost.insert(first);
                self.report(game, tree, judge, first, prospect);
            }
        }
        tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    }

    fn queue_new_states(&mut self, tree: &Tree) {
        for index in self.queued.max(1)..tree.len() {
            let uses = self.uses.entry(step_to(tree, NodeId::at(index))).or_default();
            self.queue.insert((*uses, index), NodeId::at(index));
            *uses += 1;
        }
        self.queued = tree.len();
    }

    /// Adds the dead end that begins at a state, unless its like is known.
    fn report(&mut self, game: &mut Game, tree: &mut Tree, judge: &mut Judge, state: NodeId, prospect: Prospect) {
        tree.go(&mut game.stage().state_mut(), tree[state].parent);
        let out_of_time = judge.is_pressed(game);
        let is_listed = out_of_time && self.found.iter().any(|known| known.out_of_time);
        if is_listed || !self.mistakes.insert(step_to(tree, state)) {
            return;
        }
        let commands = short_way_to(game, tree, judge, state, prospect);
        // One mistake can often be made anywhere, but one direction leads to many places.
        let is_walk = Direction::standard(&tree[state].command).is_some();
        let is_same = |known: &DeadEnd| {
            if is_walk { known.commands == commands } else { known.commands.last() == commands.last() }
        };
        if !self.found.iter().any(is_same) {
            self.found.push(DeadEnd { commands, proved: prospect == Prospect::Dead, out_of_time });
        }
    }
}

fn step_to(tree: &Tree, state: NodeId) -> Step {
    (tree[tree[state].parent].identity.spot, tree[state].command.clone())
}

/// If no win is found from the end of a trail, the first state on it of which that is so, by binary search.
fn first_lost(game: &mut Game, tree: &mut Tree, judge: &mut Judge, trail: &[NodeId]) -> Option<(NodeId, Prospect)> {
    let (&last, earlier) = trail.split_last()?;
    let mut prospect_at = |id| {
        tree.go(&mut game.stage().state_mut(), id);
        judge.prospect(game)
    };
    let mut first_that_is = |test: fn(Prospect) -> bool| {
        if !test(prospect_at(last)) {
            return None;
        }
        let first = trail[earlier.partition_point(|&id| !test(prospect_at(id)))];
        Some((first, prospect_at(first)))
    };
    match first_that_is(Prospect::is_lost)? {
        proved @ (_, Prospect::Dead) => Some(proved),
        // A proof further on is worth more than a suspicion here.
        suspected => first_that_is(|prospect| prospect == Prospect::Dead).or(Some(suspected)),
    }
}

/// The commands that lead to a lost state, without those that its mistake does not need.
fn short_way_to(
    game: &mut Game,
    tree: &mut Tree,
    judge: &mut Judge,
    state: NodeId,
    prospect: Prospect,
) -> Vec<Rc<str>> {
    tree.go(&mut game.stage().state_mut(), state);
    let key = judge.key(game, prospect);
    tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    let judge = RefCell::new(judge);
    let mut is_as_lost = |game: &mut Game, command: &str| {
        if *command != *tree[state].command || game.ending().is_some() {
            return false;
        }
        // Each suspicion costs a long search, so only another way to the very same state will do for one.
        let mut judge = judge.borrow_mut();
        judge.key(game, prospect) == key || (prospect == Prospect::Dead && judge.prospect(game) == prospect)
    };
    shorten(game, tree.path(state), &mut is_as_lost, &mut || judge.borrow_mut().is_in_time())
}
