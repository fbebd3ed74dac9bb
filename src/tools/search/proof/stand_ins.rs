//! A few things of each kind that stand for all those that scripts `create`, however many.
//!
//! Their fields are never tracked, and what is written to one of a kind is written to all. That covers any run that
//! meets made things only as a command's nouns, or as it makes them. Any other way to meet one is obscure: by its id,
//! among a holder's contents or all entities, through a value that keeps it, or as an actor.

use std::ops::Range;

use crate::{
    state::{Field, State},
    world::{Classes, Entity, Id, KindId, Prop, Trigger, Value},
};

/// One for each of a command's two nouns, and one for those that it does not name.
const PER_KIND: u32 = 3;

#[derive(Default)]
pub struct StandIns {
    kinds: Vec<KindId>,
    pub ids: Range<u32>,
}

impl StandIns {
    /// For each kind of thing that takes no turns.
    pub fn new(state: &State, prototypes: &[Entity]) -> Self {
        let has_stand_ins = |kind: &KindId| {
            let prototype = &prototypes[kind.0 as usize];
            Classes::ITEMS.and(Classes::OTHERS).has(prototype.class) && !prototype.has_hook(Trigger::Turn)
        };
        let kinds: Vec<_> = (0..prototypes.len() as u32).map(KindId).filter(has_stand_ins).collect();
        let first = state.ids().len() as u32;
        Self { ids: first..first + PER_KIND * kinds.len() as u32, kinds }
    }

    /// Adds them to the state, off stage.
    pub fn create(&self, state: &mut State) {
        for (at, id) in self.ids.clone().enumerate() {
            let made = state.create(self.kinds[at / PER_KIND as usize], format!("#{id}").into());
            state.set(made, Prop::AT, Value::Nothing);
        }
    }

    pub fn has(&self, id: Id) -> bool {
        self.ids.contains(&id.0)
    }

    pub fn can_be_named(&self, id: Id) -> bool {
        !self.has(id) || (id.0 - self.ids.start) % PER_KIND < 2
    }

    /// Whether it is a stand-in, or was made after them.
    pub fn covers(&self, id: Id) -> bool {
        !self.ids.is_empty() && id.0 >= self.ids.start
    }

    /// The stand-ins of a made thing's kind, unless that has none.
    pub fn of(&self, state: &State, made: Id) -> Option<impl Iterator<Item = Id> + use<>> {
        let (_, kind) = state.created().find(|&(id, _)| id == made)?;
        let first = self.ids.start + PER_KIND * self.kinds.iter().position(|&known| known == kind)? as u32;
        Some((first..first + PER_KIND).map(Id))
    }

    /// The fields to which a write to this one goes.
    pub fn sharing(&self, state: &State, field: Field) -> Vec<Field> {
        let alike = |made| self.of(state, made).into_iter().flatten();
        match field {
            Field::Value(id, prop) if self.covers(id) => alike(id).map(|id| Field::Value(id, prop)).collect(),
            Field::Topic(id, topic) if self.covers(id) => alike(id).map(|id| Field::Topic(id, topic)).collect(),
            _ => vec![field],
        }
    }

    pub fn is_kept_in(&self, value: &Value) -> bool {
        match value {
            Value::Thing(id) => self.covers(*id),
            Value::List(list) => list.iter().any(|member| self.is_kept_in(member)),
            Value::Map(map) => map.values().any(|member| self.is_kept_in(member)),
            _ => false,
        }
    }
}
