//! Chooses the states to judge, and traces each dead end back to the mistake.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    DeadEnd, SHOWN,
    judge::{Judge, Prospect, SLICE},
};
use crate::{
    game::Game,
    tools::search::{NodeId, Search, shorten::shorten},
};

/// The states that await judgement. The first use of each command at each spot comes before any second.
#[derive(Default)]
pub struct Docket {
    cases: BTreeMap<(u32, usize), NodeId>,
    uses: FxHashMap<(u64, Rc<str>), u32>,
    filed: usize,
    pub heard: usize,
    /// The mistakes that have been reported, each with its spot.
    mistakes: FxHashSet<(u64, Rc<str>)>,
    /// The states that follow from one.
    doomed: FxHashSet<NodeId>,
}

impl Docket {
    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    /// Judges some cases, and adds the dead ends among them.
    pub fn hear(&mut self, game: &mut Game, wanderer: &mut Search, judge: &mut Judge, dead_ends: &mut Vec<DeadEnd>) {
        let tree = &mut wanderer.tree;
        for index in std::mem::replace(&mut self.filed, tree.len()).max(1)..tree.len() {
            let node = &tree[NodeId::at(index)];
            let uses = self.uses.entry((tree[node.parent].identity.spot, node.command.clone())).or_default();
            self.cases.insert((*uses, index), NodeId::at(index));
            *uses += 1;
        }
        let last = judge.moves + 2 * SLICE;
        while judge.moves < last
            && dead_ends.len() < SHOWN
            && judge.is_in_time()
            && let Some((_, case)) = self.cases.pop_first()
        {
            self.heard += 1;
            judge.moves += 1;
            let trail = tree.trail(case);
            if trail.iter().any(|id| self.doomed.contains(id)) {
                continue;
            }
            let mut prospect_at = |id| {
                tree.go(&mut game.stage().state_mut(), id);
                judge.prospect(game)
            };
            let mut first_that_is = |test: fn(Prospect) -> bool| {
                test(prospect_at(case)).then(|| {
                    let first = trail[trail[..trail.len() - 1].partition_point(|&id| !test(prospect_at(id)))];
                    (first, prospect_at(first))
                })
            };
            let Some(earliest) = first_that_is(Prospect::is_lost) else { continue };
            // A proof further on is worth more than a suspicion here.
            let (first, prospect) = match earliest {
                (_, Prospect::Dead) => earliest,
                _ => first_that_is(|prospect| prospect == Prospect::Dead).unwrap_or(earliest),
            };
            self.doomed.insert(first);
            let (mistake, spot) = (tree[first].command.clone(), tree[tree[first].parent].identity.spot);
            let parent = tree[first].parent;
            tree.go(&mut game.stage().state_mut(), parent);
            let out_of_time = judge.is_pressed(game);
            let is_new = !(out_of_time && dead_ends.iter().any(|known| known.out_of_time));
            if is_new && self.mistakes.insert((spot, mistake.clone())) {
                tree.go(&mut game.stage().state_mut(), first);
                let key = judge.key(game, prospect);
                tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
                // Each suspicion costs a long search, so only another way to the very same state will do for one.
                let judge = RefCell::new(&mut *judge);
                let mut still = |game: &mut Game, command: &str| {
                    let mut judge = judge.borrow_mut();
                    *command == *mistake
                        && game.ending().is_none()
                        && (judge.key(game, prospect) == key
                            || (prospect == Prospect::Dead && judge.prospect(game) == prospect))
                };
                let commands = shorten(game, tree.path(first), &mut still, &mut || judge.borrow_mut().is_in_time());
                // One mistake can often be made anywhere.
                if dead_ends.iter().all(|known| {
                    known.commands.last() != commands.last() || (known.commands != commands && is_step(&mistake))
                }) {
                    dead_ends.push(DeadEnd { commands, proved: prospect == Prospect::Dead, out_of_time });
                }
            }
        }
        tree.go(&mut game.stage().state_mut(), NodeId::ROOT);
    }
}

fn is_step(command: &str) -> bool {
    crate::world::Direction::standard(command).is_some()
}
