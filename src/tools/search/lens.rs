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
    world::{Id, Prop, Value, World},
};

/// States with one key have the same future.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

/// What a change comes to.
#[derive(Default)]
pub struct Difference {
    /// The facts that hold on one side of it only.
    pub facts: SmallVec<[u64; 8]>,
    /// What it does that counts as progress, the first time on the way.
    pub feats: SmallVec<[u64; 8]>,
}

impl Difference {
    pub fn sum(&self) -> u64 {
        self.facts.iter().fold(0, |sum, fact| sum ^ fact)
    }
}

/// Steps of a counter that count as progress, unless the rules compare it with a number up to `LONGEST_COUNT`.
const COUNT: i64 = 8;
const LONGEST_COUNT: i64 = 100;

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
            Prop::QUESTIONS => Reading::Never,
            _ => stakes.rules.reading(world, prop),
        };
        Self { readings: props.map(reading).collect(), stakes }
    }

    /// A state's key and its spot, given the sum of its facts.
    pub fn key(&self, state: &State, sum: u64) -> (Key, u64) {
        let spot = spot(state);
        (Key(sum ^ spot ^ timers(state)), spot)
    }

    /// How a state differs from the world as written.
    pub fn whole(&self, state: &State) -> Difference {
        let mut whole = Difference::default();
        for id in state.changed() {
            for (prop, value) in state.changes(id).iter().filter(|&(prop, _)| self.heeds(id, prop)) {
                whole.facts.extend(self.fact(state, id, prop, value));
                whole.feats.extend(self.feat(state, id, prop, None));
            }
        }
        whole.facts.extend(state.created().map(hash));
        whole
    }

    /// A counter that ticks while the player only walks or waits makes no progress, so `deliberate` says if this did more.
    pub fn since(&self, state: &State, mark: Mark, deliberate: bool) -> Difference {
        let (mut written, mut created) = (SmallVec::<[_; 16]>::new(), 0);
        for change in state.since(mark) {
            match change {
                Change::Set(id, prop, old) if self.heeds(*id, *prop) => written.push((*id, *prop, old)),
                Change::Created(_) => created += 1,
                _ => {}
            }
        }
        // The first write to each value replaced what held at the mark.
        written.sort_by_key(|&(id, prop, _)| (id, prop));
        written.dedup_by_key(|&mut (id, prop, _)| (id, prop));
        let mut difference = Difference::default();
        for (id, prop, old) in written {
            let counted = old.as_ref().filter(|_| deliberate);
            let [old, new] =
                [old.as_ref(), state.changes(id).get(prop)].map(|value| self.fact(state, id, prop, value?));
            if old != new {
                difference.facts.extend(old.into_iter().chain(new));
                difference.feats.extend(new.and_then(|_| self.feat(state, id, prop, counted)));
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

    fn fact(&self, state: &State, id: Id, prop: Prop, value: &Value) -> Option<u64> {
        match (self.readings[prop.index()], value) {
            (Reading::UpTo(ceiling), Value::Int(n)) => Some(hash((id, prop, ceiling.min(*n)))),
            _ if prop == Prop::DISCUSSED => {
                let topics = value.list().iter().map(Value::text);
                let topics: SmallVec<[_; 8]> = topics.filter(|topic| self.stakes.remembers(state, id, topic)).collect();
                (!topics.is_empty()).then(|| hash((id, prop, &topics)))
            }
            _ => Some(hash((id, prop, value))),
        }
    }

    /// What a value that has changed stands for as progress, given any earlier change that it counts on from.
    /// Only so many feats are possible in any world.
    fn feat(&self, state: &State, id: Id, prop: Prop, counted: Option<&Value>) -> Option<u64> {
        let (value, start) = (state.get(id, prop), state.definition(id).values.get(prop).map_or(0, Value::int));
        let counts_on = |n: i64| {
            prop.builtin().is_none() && counted.is_some_and(|from| n.abs_diff(start) > from.int().abs_diff(start))
        };
        match (prop, value) {
            _ if self.stakes.birth_order(id).is_some_and(|order| prop != Prop::AT || order >= COUNT as usize) => None,
            (Prop::AT, &Value::Thing(holder)) if holder == Id::PLAYER || self.stakes.wants(id, holder) => {
                Some(hash((id, holder)))
            }
            (Prop::AT, _) if self.stakes.birth_order(id).is_some() => None,
            (Prop::AT, _) if state.definition(id).values.get(prop).is_none() => Some(hash((id, prop))),
            (Prop::AT | Prop::X | Prop::Y | Prop::HP | Prop::VISITED, _) => None,
            (Prop::TURN | Prop::ROLLS | Prop::FIGHTS | Prop::CREATED, _) => None,
            (Prop::DISCUSSED | Prop::STAGE | Prop::STATUS | Prop::CHANGED_EXITS, _) => {
                self.fact(state, id, prop, value)
            }
            (_, &Value::Int(n)) if counts_on(n) => {
                let most = match self.readings[prop.index()] {
                    Reading::UpTo(ceiling) if ceiling.abs_diff(start) <= LONGEST_COUNT as u64 => LONGEST_COUNT,
                    _ => COUNT,
                };
                Some(hash((id, prop, n.saturating_sub(start).clamp(-COUNT, most))))
            }
            (_, Value::Text(text)) if counted.is_some() => Some(hash((id, prop, hash(text) % COUNT as u64))),
            _ => Some(hash((id, prop))),
        }
    }
}
