//! A state as a search sees it: only the facts that some rule reads.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use smallvec::SmallVec;

use super::stakes::Stakes;
use crate::{
    script::analysis::Reading,
    state::{Change, Mark, State},
    world::{Classes, Id, Prop, Value, World},
};

/// States with one key have the same future.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

/// The facts that hold on one side of a change only, and the progress that it makes.
#[derive(Default)]
pub struct Difference {
    pub facts: SmallVec<[u64; 8]>,
    pub progress: i32,
}

impl Difference {
    pub fn sum(&self) -> u64 {
        self.facts.iter().fold(0, |sum, fact| sum ^ fact)
    }

    fn add(&mut self, fact: Option<(u64, i32)>, sign: i32) {
        self.facts.extend(fact.map(|(hash, _)| hash));
        self.progress += fact.map_or(0, |(_, worth)| sign * worth);
    }
}

pub struct Lens {
    stakes: Rc<Stakes>,
    /// By property.
    readings: Vec<Reading>,
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Where the player stands, and what the player is being asked. A question's wording is no part of it.
pub fn spot(state: &State) -> u64 {
    let place = hash((state.here(), state.position(Id::PLAYER)));
    state
        .questions()
        .fold(place, |spot, asked| hash((spot, asked.choices, asked.handler.function, asked.handler.owner)))
}

/// The timers, by the turns that they have left.
pub fn timers(state: &State) -> u64 {
    state
        .timers()
        .fold(0, |sum, timer| hash((sum, timer.due - state.turn(), timer.handler.function, timer.handler.owner)))
}

impl Lens {
    pub fn new(world: &World, stakes: Rc<Stakes>) -> Self {
        let props = Prop::builtins().map(|(prop, _)| prop).chain((0..world.props.len()).map(Prop::authored));
        let reading = |prop| match prop {
            Prop::TIMERS | Prop::QUESTIONS => Reading::Never,
            _ => stakes.rules.reading(world, prop),
        };
        Self { readings: props.map(reading).collect(), stakes }
    }

    pub fn key(&self, state: &State, sum: u64) -> Key {
        Key(sum ^ spot(state) ^ timers(state))
    }

    /// How a state differs from the world as written.
    pub fn whole(&self, state: &State) -> Difference {
        let mut whole = Difference::default();
        for id in state.changed() {
            state.changes(id).iter().for_each(|(prop, value)| whole.add(self.fact(state, id, prop, value), 1));
        }
        whole.facts.extend(state.created().map(hash));
        whole
    }

    pub fn since(&self, state: &State, mark: Mark) -> Difference {
        let (mut written, mut created) = (SmallVec::<[_; 16]>::new(), 0);
        for change in state.since(mark) {
            match change {
                Change::Set(id, prop, old) if self.heeds(*id, *prop) => written.push((*id, *prop, old)),
                Change::Set(..) => {}
                Change::Created(_) => created += 1,
            }
        }
        // The first write to each value replaced what held at the mark.
        written.sort_by_key(|&(id, prop, _)| (id, prop));
        written.dedup_by_key(|&mut (id, prop, _)| (id, prop));
        let mut difference = Difference::default();
        for (id, prop, old) in written {
            let [old, new] =
                [old.as_ref(), state.changes(id).get(prop)].map(|value| self.fact(state, id, prop, value?));
            if old != new {
                difference.add(old, -1);
                difference.add(new, 1);
            }
        }
        let kinds = state.ids().rev().take(created).filter_map(|id| Some((id, state.definition(id).kind?)));
        difference.facts.extend(kinds.map(hash));
        difference
    }

    fn heeds(&self, id: Id, prop: Prop) -> bool {
        let in_spot = id == Id::PLAYER && matches!(prop, Prop::AT | Prop::X | Prop::Y);
        self.readings[prop.index()] != Reading::Never && !in_spot && !self.stakes.is_inert(id)
    }

    /// A changed value's hash, and how much progress it stands for.
    fn fact(&self, state: &State, id: Id, prop: Prop, value: &Value) -> Option<(u64, i32)> {
        if !self.heeds(id, prop) {
            return None;
        }
        let worth = match prop {
            // Things can be made without end, and that is no progress.
            _ if self.stakes.is_created(id) && prop != Prop::DISCUSSED => 0,
            Prop::DISCUSSED => {
                let topics =
                    value.list().iter().map(Value::text).filter(|topic| self.stakes.remembers(state, id, topic));
                let topics: SmallVec<[_; 8]> = topics.collect();
                return (!topics.is_empty()).then(|| (hash((id, prop, &topics)), topics.len() as i32));
            }
            Prop::AT if state.is(id, Classes::ITEMS) => {
                let holder = value.thing();
                let gained = holder.is_none_or(|holder| state.is(holder, Classes::CHARACTERS));
                let wanted = holder.is_some_and(|holder| holder != Id::PLAYER && self.stakes.wants(id, holder));
                if wanted { 2 } else { gained.into() }
            }
            Prop::AT | Prop::X | Prop::Y | Prop::HP | Prop::VISITED => 0,
            Prop::TURN | Prop::ROLLS | Prop::FIGHTS | Prop::CREATED => 0,
            _ => 1,
        };
        let hash = match (self.readings[prop.index()], value) {
            (Reading::UpTo(ceiling), Value::Int(n)) => hash((id, prop, ceiling.min(*n))),
            _ => hash((id, prop, value)),
        };
        Some((hash, worth))
    }
}
