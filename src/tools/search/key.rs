//! Telling states apart. Two have one key only if they differ in nothing that any turn has read.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::{
    state::{Access, Change, Field, Log, Mark, State, Test},
    world::{Id, Prop, Value},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

/// The fields that count only since a turn has read them. All others count from the start, which spares starting again.
#[derive(Default)]
pub struct Keys {
    read: Vec<Field>,
    known: FxHashSet<Field>,
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Whether a property is one that the engine keeps changing, and that few rules read.
pub fn is_bookkeeping(prop: Prop) -> bool {
    let counts = [Prop::TURN, Prop::ROLLS, Prop::FIGHTS, Prop::CREATED, Prop::SCORE];
    let records = [Prop::VISITED, Prop::DISCUSSED, Prop::KILLER, Prop::SEEN, Prop::SHOWN, Prop::FOUND_EXITS];
    counts.contains(&prop) || records.contains(&prop)
}

pub fn is_in_spot(id: Id, prop: Prop) -> bool {
    id == Id::PLAYER && matches!(prop, Prop::AT | Prop::X | Prop::Y)
}

/// Where the player stands, and what the player is being asked. A question's wording is no part of it.
pub fn spot(state: &State) -> u64 {
    let place =
        hash((state.here(), state.holder(Id::PLAYER), state.int(Id::PLAYER, Prop::X), state.int(Id::PLAYER, Prop::Y)));
    state
        .questions()
        .fold(place, |spot, asked| hash((spot, &asked.choices, &asked.handler.function, asked.handler.owner)))
}

pub fn timers(state: &State) -> u64 {
    if state.timers().len() == 0 { 0 } else { hash(state.field(Field::Timers)) }
}

/// The timers and the questions, which is 0 with none of either.
pub fn agenda(state: &State) -> u64 {
    timers(state) ^ if state.asking() == 0 { 0 } else { hash(state.field(Field::Questions)) }
}

/// One value that has changed since a mark.
pub struct Changed<'s> {
    pub id: Id,
    pub prop: Prop,
    /// Either is missing if it is as written.
    pub old: Option<&'s Value>,
    pub new: Option<&'s Value>,
}

pub fn changed_since(state: &State, mark: Mark) -> SmallVec<Changed<'_>, 8> {
    let mut changed = SmallVec::<Changed, 8>::new();
    for change in state.since(mark) {
        if let &Change::Set(id, prop, ref old) = change {
            let differs = |value: &&Value| state.definition(id).values.get(prop) != Some(value);
            let [old, new] = [old.as_ref(), state.changes(id).get(prop)].map(|value| value.filter(differs));
            changed.push(Changed { id, prop, old, new });
        }
    }
    // The first write to each value replaced what held at the mark.
    changed.sort_by_key(|change| (change.id, change.prop));
    changed.dedup_by_key(|change| (change.id, change.prop));
    changed.retain(|change| change.old != change.new);
    changed
}

/// The things made since a mark, hashed one by one.
pub fn created_since(state: &State, mark: Mark) -> impl Iterator<Item = u64> {
    let count = state.since(mark).filter(|change| matches!(change, Change::Created(_))).count();
    state.ids().rev().take(count).map(|id| created(state, id))
}

fn created(state: &State, id: Id) -> u64 {
    hash((id, state.id_name(id)))
}

fn counts_from_start(id: Id, prop: Prop) -> bool {
    !is_bookkeeping(prop) && !is_in_spot(id, prop)
}

/// The hashes of all that counts from the start, combined so that `sum_since` can update them.
pub fn sum(state: &State) -> u64 {
    sum_of(state, counts_from_start)
}

fn sum_of(state: &State, counts: impl Fn(Id, Prop) -> bool) -> u64 {
    let values = state.changed().flat_map(|id| state.differences(id).map(move |(prop, value)| (id, prop, value)));
    let values = values.filter(|&(id, prop, _)| counts(id, prop)).map(hash);
    values.chain(state.created().map(|(id, _)| created(state, id))).fold(0, |sum, part| sum ^ part)
}

pub fn sum_since(state: &State, mark: Mark) -> u64 {
    changes_to(state, mark, counts_from_start)
}

fn changes_to(state: &State, mark: Mark, counts: impl Fn(Id, Prop) -> bool) -> u64 {
    let changed = changed_since(state, mark).into_iter().filter(|change| counts(change.id, change.prop));
    let values = changed
        .flat_map(|Changed { id, prop, old, new }| old.into_iter().chain(new).map(move |it| hash((id, prop, it))));
    values.chain(created_since(state, mark)).fold(0, |sum, part| sum ^ part)
}

/// All that has changed since a mark, by which two commands are known to have done the same.
pub fn effect_since(state: &State, mark: Mark) -> u64 {
    changes_to(state, mark, |_, _| true) ^ agenda(state)
}

pub fn whole(state: &State) -> Key {
    Key(hash((sum_of(state, |_, _| true), agenda(state))))
}

impl Keys {
    pub fn learn(&mut self, log: &Log) {
        for entry in &log.entries {
            let field = match entry.access {
                Access::Read(_, Test::IsZero) => continue,
                Access::Read(field @ Field::Value(_, prop), _) if is_bookkeeping(prop) => field,
                Access::Read(field @ Field::Topic(..), _) => field,
                _ => continue,
            };
            if self.known.insert(field) {
                self.read.push(field);
            }
        }
    }

    /// Keys of different editions never match.
    pub fn edition(&self) -> usize {
        self.read.len()
    }

    pub fn key(&self, state: &State, sum: u64, spot: u64) -> Key {
        let mut hasher = DefaultHasher::new();
        (sum, spot, timers(state), state.is_first_turn(), self.edition()).hash(&mut hasher);
        let exists = |field: &Field| {
            let (Field::Value(id, _) | Field::Topic(id, _)) = *field else { return true };
            // A thing made in play may not have been made in this state, or be of another kind.
            let has_topic = || !matches!(field, Field::Topic(_, at) if *at >= state.definition(id).topics.len());
            id.index() < state.ids().len() && has_topic()
        };
        self.read.iter().for_each(|field| exists(field).then(|| state.field(*field)).hash(&mut hasher));
        Key(hasher.finish())
    }
}
