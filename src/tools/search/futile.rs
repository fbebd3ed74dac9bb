//! Remembers the moves whose action changed nothing. Such a move stays futile while all that it read stays the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use super::key::hash;
use crate::{
    game::Move,
    state::{Access, Field, Log, State, Test},
    world::Prop,
};

/// For a move in a location: what it read, and a hash of what it found.
#[derive(Default)]
pub struct Futile(FxHashMap<u64, (Box<[Access]>, u64)>);

impl Futile {
    /// The state must be as it was before the move.
    pub fn learn(&mut self, state: &State, step: &Move, log: &Log) {
        let mut reads = Vec::new();
        for entry in &log.entries[log.action()] {
            match entry.access {
                Access::Write(Field::Value(_, Prop::TALKING)) | Access::Command => {}
                Access::Write(Field::Value(_, Prop::SHOWN)) => return,
                _ if entry.for_display => {}
                read @ (Access::Read(..) | Access::Scan(..)) if !reads.contains(&read) => reads.push(read),
                Access::Read(..) | Access::Scan(..) => {}
                _ => return,
            }
            // It would take longer to check than to play.
            if reads.len() > 64 {
                return;
            }
        }
        let found = findings(state, &reads);
        self.0.insert(hash((step, state.here(), state.ids().len())), (reads.into(), found));
    }

    pub fn has(&self, state: &State, step: &Move) -> bool {
        let known = self.0.get(&hash((step, state.here(), state.ids().len())));
        known.is_some_and(|(reads, found)| findings(state, reads) == *found)
    }
}

fn findings(state: &State, reads: &[Access]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for read in reads {
        match *read {
            Access::Read(Field::Value(id, _), Test::HeldBy(holder)) => state.is_held_by(id, holder).hash(&mut hasher),
            Access::Read(Field::Topic(who, _), _) => state.get(who, Prop::DISCUSSED).hash(&mut hasher),
            Access::Read(field, _) => state.field(field).hash(&mut hasher),
            Access::Scan(holder, classes, flag) => {
                let held = state.held(holder, classes).filter(|&id| flag.is_none_or(|flag| state.flag(id, flag)));
                held.for_each(|id| id.hash(&mut hasher));
            }
            _ => {}
        }
    }
    hasher.finish()
}
