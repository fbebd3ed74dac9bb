//! Which state to try next.
//!
//! While the search makes progress it follows the novel states that have most. When it is stuck, that takes turns with
//! the other states that have most, and with a dive from each lesser degree of progress, which can mend an early mistake.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
};

use super::{priority::Priority, tree::NodeId};

/// Moves for which the best novel states have the search to themselves, after each record.
const GRACE: u64 = 30_000;
/// Moves in one turn. Going to a distant state costs as much as hundreds of them.
const BURST: u64 = 2_000;

/// The shelves: novel states, tinkering ones, those astray, and the remaining moves of them all.
const NOVEL: usize = 0;
const TINKERING: usize = 1;
const ASTRAY: usize = 2;
const LAST: usize = 3;

/// Whose turn it is: which shelf, and whether a lesser degree of progress on it.
#[rustfmt::skip]
const TURNS: [(usize, bool); 12] = [
    (NOVEL, false), (TINKERING, false), (NOVEL, true), (ASTRAY, false), (NOVEL, true), (LAST, false),
    (NOVEL, false), (TINKERING, false), (NOVEL, true), (TINKERING, true), (ASTRAY, true), (LAST, true),
];

#[derive(Clone, Copy)]
pub enum Standing {
    Novel(Expedition),
    /// Since a novel state the player has stayed put and made these changes, which are new together at this spot.
    Tinkering(u64),
    Astray,
}

/// A walk to every spot from a novel state.
#[derive(Clone, Copy)]
pub struct Expedition {
    pub base: NodeId,
    /// How many expeditions in a row have led to this one without any progress.
    pub stalls: u32,
    /// One of those was novel only in that time had passed.
    pub idles: bool,
}

/// What stands against trying a novel state next.
#[derive(Clone, Copy)]
pub enum Drawback {
    None,
    /// Getting there cost a thing carried, or this many hit points.
    Cost(i64),
    /// Its likely moves have been tried.
    Stale,
}

pub struct Rank {
    progress: i32,
    shelf: usize,
    penalty: u32,
}

impl Rank {
    pub fn new(progress: i32, standing: Standing, drawback: Drawback) -> Self {
        let penalty = |Expedition { stalls, idles, .. }| {
            let drawback = match drawback {
                _ if idles => 14,
                Drawback::None => 0,
                Drawback::Cost(hp) => 2 + hp.saturating_add(1).ilog2().min(10),
                Drawback::Stale => 13,
            };
            // A counter is novel for ever, and must not keep everything else waiting.
            drawback + stalls.min(1) + 4 * (1 + stalls / 8).ilog2()
        };
        let (shelf, penalty) = match standing {
            Standing::Novel(expedition) => (NOVEL, penalty(expedition)),
            Standing::Tinkering(_) if !matches!(drawback, Drawback::Stale) => (TINKERING, 0),
            _ => (ASTRAY, 0),
        };
        Self { progress, shelf, penalty }
    }
}

pub struct Frontier {
    shelves: [Shelf; 4],
    /// In a turn of a lesser state, the novel ones that have come of it, and the most progress among them.
    dive: (Shelf, i32),
    turn: usize,
    /// Moves left in this turn.
    left: u64,
    record: i32,
}

#[derive(Default)]
struct Shelf {
    /// By progress, and then by penalty.
    queues: BTreeMap<(i32, Reverse<u32>), VecDeque<Entry>>,
    /// The lesser progress that last had a turn.
    round: i32,
}

type Entry = (NodeId, Priority);

impl Frontier {
    pub fn new() -> Self {
        Self { shelves: Default::default(), dive: Default::default(), turn: 0, left: GRACE, record: 0 }
    }

    /// The most progress that any state has made.
    pub fn record(&self) -> i32 {
        self.record
    }

    pub fn count(&mut self, moves: u64) {
        self.left = self.left.saturating_sub(moves);
    }

    pub fn push(&mut self, id: NodeId, priority: Priority, Rank { progress, shelf, penalty }: Rank) {
        let (shelf, penalty) = if priority == Priority::Last { (LAST, 0) } else { (shelf, penalty) };
        if progress > self.record {
            self.record = progress;
            self.begin(0, GRACE);
        }
        let dives = shelf == NOVEL && TURNS[self.turn].1;
        if dives && progress > self.dive.1 {
            (self.dive.1, self.left) = (progress, BURST);
        }
        let shelf = if dives { &mut self.dive.0 } else { &mut self.shelves[shelf] };
        shelf.queues.entry((progress, Reverse(penalty))).or_default().push_back((id, priority));
    }

    pub fn pop(&mut self) -> Option<Entry> {
        if self.left == 0 {
            self.begin((self.turn + 1) % TURNS.len(), BURST);
        }
        let (shelf, lesser) = TURNS[self.turn];
        let mut shelves = [shelf, NOVEL, TINKERING, ASTRAY, LAST].into_iter();
        self.dive.0.pop(i32::MAX).or_else(|| {
            shelves.find_map(
                |shelf| if lesser { self.shelves[shelf].pop_lesser() } else { self.shelves[shelf].pop(i32::MAX) },
            )
        })
    }

    fn begin(&mut self, turn: usize, moves: u64) {
        (self.turn, self.left) = (turn, moves);
        for (key, mut queue) in std::mem::take(&mut self.dive).0.queues {
            self.shelves[NOVEL].queues.entry(key).or_default().append(&mut queue);
        }
    }
}

impl Shelf {
    /// The best state with no more than this progress.
    fn pop(&mut self, progress: i32) -> Option<Entry> {
        let (&key, queue) = self.queues.range_mut(..=(progress, Reverse(0))).next_back()?;
        let first = queue.pop_front();
        if queue.is_empty() {
            self.queues.remove(&key);
        }
        first
    }

    /// The best state of the next degree of progress, going down and round.
    fn pop_lesser(&mut self) -> Option<Entry> {
        let below = self.queues.range(..=(self.round - 1, Reverse(0))).next_back();
        self.round = below.or(self.queues.last_key_value())?.0.0;
        self.pop(self.round)
    }
}
