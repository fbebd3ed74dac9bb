//! Which state to try next.
//!
//! While the search makes progress it follows the novel states that have most. When it is stuck, that takes turns with
//! the other states that have most, and with each lesser degree of progress, where an early mistake can be mended.

use std::collections::{BTreeMap, VecDeque};

use super::{moves::Promise, tree::NodeId};

/// Moves for which the best novel states have the search to themselves, after each record.
const GRACE: u64 = 30_000;
/// Moves in one turn. Going to a distant state costs as much as hundreds of them.
const BURST: u64 = 2_000;

/// A walk to every spot from a novel state.
#[derive(Clone, Copy)]
pub struct Expedition {
    pub base: NodeId,
    /// How many expeditions in a row have led to this one without any progress.
    pub stalls: u32,
}

/// What stands against trying a novel state next.
#[derive(Clone, Copy)]
pub enum Drawback {
    None,
    /// Getting there cost time, a thing carried, or this many hit points.
    Cost(i64),
    /// Its likely moves have been tried.
    Stale,
}

pub struct Rank {
    progress: i32,
    /// Only a novel state has one.
    penalty: Option<u32>,
}

impl Rank {
    pub fn new(progress: i32, expedition: Option<Expedition>, drawback: Drawback) -> Self {
        let penalty = match drawback {
            Drawback::None => 0,
            Drawback::Cost(hp) => 1 + hp.saturating_add(1).ilog2().min(10),
            Drawback::Stale => 12,
        };
        // A counter is novel for ever, and must not keep everything else waiting.
        Self { progress, penalty: expedition.map(|expedition| penalty + 4 * (1 + expedition.stalls / 8).ilog2()) }
    }
}

#[derive(Default)]
pub struct Frontier {
    /// The novel states, and the rest.
    shelves: [Shelf; 2],
    grace_ends: u64,
    turn: u64,
}

#[derive(Default)]
struct Shelf {
    queues: BTreeMap<(i32, i32), VecDeque<(NodeId, Promise)>>,
    /// The progress from which the round of lesser ones goes on.
    round: i32,
}

impl Frontier {
    pub fn push(&mut self, id: NodeId, promise: Promise, rank: Rank) {
        let (shelf, key) = (usize::from(rank.penalty.is_none()), (rank.progress, -(rank.penalty.unwrap_or(0) as i32)));
        self.shelves[shelf].queues.entry(key).or_default().push_back((id, promise));
    }

    pub fn encourage(&mut self, moves: u64) {
        self.grace_ends = moves + GRACE;
    }

    pub fn pop(&mut self, moves: u64) -> Option<(NodeId, Promise)> {
        let turn = moves.saturating_sub(self.grace_ends) / BURST;
        let begins = std::mem::replace(&mut self.turn, turn) != turn;
        let (shelf, lesser) = ((turn % 2) as usize, turn % 4 >= 2);
        self.shelves[shelf].pop(lesser, begins).or_else(|| self.shelves[1 - shelf].pop(lesser, begins))
    }
}

impl Shelf {
    fn pop(&mut self, lesser: bool, begins: bool) -> Option<(NodeId, Promise)> {
        let (&best, _) = self.queues.last_key_value()?;
        let mut key = best;
        if lesser {
            let from = self.round.saturating_add(begins.into());
            let next = self.queues.range((from, i32::MIN)..).next().or(self.queues.first_key_value());
            self.round = next?.0.0;
            key = *self.queues.range(..=(self.round, 0)).next_back()?.0;
        }
        let queue = self.queues.get_mut(&key)?;
        let first = queue.pop_front();
        if queue.is_empty() {
            self.queues.remove(&key);
        }
        first
    }
}
