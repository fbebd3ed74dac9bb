//! Holds back most of the commands with two nouns, which are too many to try.
//!
//! A command is first tried with its main noun and one partner of each sort. Another partner is tried only once a script
//! has compared something with that very thing, or has looked at the first partner's own properties.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{subjects::Subject, trial::Trace};
use crate::{
    state::Field,
    world::{Id, Prop},
};

/// The place of a subject among its like.
#[derive(Clone, Copy)]
pub struct Pairing {
    /// A hash of the verb, the main noun and the partner's sort.
    pub group: u64,
    pub partner: Id,
}

#[derive(Default)]
struct Group {
    /// Every partner may fare differently.
    is_picky: bool,
    named: FxHashSet<Id>,
    held_back: Vec<Subject>,
}

#[derive(Default)]
pub struct Partners(FxHashMap<u64, Group>);

impl Partners {
    /// Returns a subject if it is worth trying now, and otherwise keeps it.
    pub fn admit(&mut self, subject: Subject) -> Option<Subject> {
        let Some(Pairing { group, partner }) = subject.pairing else { return Some(subject) };
        let is_first = !self.0.contains_key(&group);
        let group = self.0.entry(group).or_default();
        if is_first || group.is_picky || group.named.contains(&partner) {
            return Some(subject);
        }
        group.held_back.push(subject);
        None
    }

    /// Returns the subjects that a run has shown to be worth trying.
    pub fn release(&mut self, Pairing { group, partner }: Pairing, trace: &Trace) -> Vec<Subject> {
        let (group, mut has_grown) = (self.0.entry(group).or_default(), false);
        let is_own = |field| matches!(field, Field::Value(id, prop) if id == partner && (prop.builtin().is_none() || [Prop::ID, Prop::NAME].contains(&prop)));
        let is_changed =
            trace.changes.iter().any(|it| it.field.owner() == partner || it.after.thing() == Some(partner));
        if is_changed || trace.reads.iter().any(|read| is_own(read.field())) {
            has_grown = !std::mem::replace(&mut group.is_picky, true);
        }
        trace.compared.iter().for_each(|&id| has_grown |= group.named.insert(id));
        let is_due = |subject: &mut Subject| {
            group.is_picky || subject.pairing.is_some_and(|it| group.named.contains(&it.partner))
        };
        if has_grown { group.held_back.extract_if(.., is_due).collect() } else { Vec::new() }
    }
}
