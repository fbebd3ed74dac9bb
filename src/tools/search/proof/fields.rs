//! The fields that a proof has met, and the values that each has been found to take.

use rustc_hash::{FxHashMap, FxHashSet};

use super::stand_ins::StandIns;
use crate::{
    script::may_be_unknown,
    state::{Field, State, Test},
    world::{Classes, Id, Prop, Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ValueId(u32);

impl ValueId {
    pub const NOTHING: Self = Self(0);
    /// Any number, text or plain list. Where it is the turn, that is not the first.
    pub const UNKNOWN: Self = Self(1);
    const TRUE: Self = Self(2);
}

/// After this many values, a number, a text or a plain list is taken to be anything.
const FEW_NUMBERS: usize = 10;
/// The same for the author's own, which the engine never needs to know.
const FEW_AUTHORED: usize = 1;
/// After this many, any other value but an entity is worth tracking.
const FEW_VALUES: usize = 48;
/// The same for a field whose values are listed, such as hit points.
const FEW_LISTED: usize = 200;

pub struct Info {
    pub field: Field,
    pub start: ValueId,
    /// The values found so far, with the one that it starts with first.
    pub values: Vec<ValueId>,
    /// Some turn can change it. Until then it is a constant, and no condition mentions it.
    pub varies: bool,
    /// It was not enough to take it for anything, so its values are listed one by one.
    is_listed: bool,
    /// Its position in an abstract state, if it is tracked.
    pub slot: Option<usize>,
}

#[derive(Default)]
struct Interned {
    value: Value,
    /// It is an entity that can be held, as a location is not.
    is_thing: bool,
    has_hooks: bool,
}

pub struct Fields {
    infos: Vec<Info>,
    ids: FxHashMap<Field, FieldId>,
    values: Vec<Interned>,
    value_ids: FxHashMap<Value, ValueId>,
    found: FxHashSet<(FieldId, ValueId)>,
    /// The fields that vary, in the order found.
    pub varying: Vec<FieldId>,
    pub tracked: Vec<FieldId>,
    /// Counts the values that have been found, and so tells whether anything new has been.
    pub growth: u64,
    pub stand_ins: StandIns,
}

impl Fields {
    pub fn new(stand_ins: StandIns) -> Self {
        let values = [Value::Nothing, Value::Nothing, Value::Flag(true)]
            .map(|value| Interned { value, ..Interned::default() })
            .into();
        Self {
            infos: Vec::new(),
            ids: FxHashMap::default(),
            values,
            value_ids: [(Value::Nothing, ValueId::NOTHING), (Value::Flag(true), ValueId::TRUE)].into_iter().collect(),
            found: FxHashSet::default(),
            varying: Vec::new(),
            tracked: Vec::new(),
            growth: 0,
            stand_ins,
        }
    }

    /// A field that has not been met must be as it was at the start.
    pub fn id(&mut self, state: &State, field: Field) -> FieldId {
        if let Some(&id) = self.ids.get(&field) {
            return id;
        }
        let (id, start) = (FieldId(self.infos.len() as u32), self.intern(state, state.field(field)));
        self.infos.push(Info { field, start, values: vec![start], varies: false, is_listed: false, slot: None });
        self.found.insert((id, start));
        self.ids.insert(field, id);
        id
    }

    pub fn find(&self, field: Field) -> Option<&Info> {
        self.ids.get(&field).map(|&id| self.info(id))
    }

    pub fn info(&self, id: FieldId) -> &Info {
        &self.infos[id.0 as usize]
    }

    pub fn all(&self) -> &[Info] {
        &self.infos
    }

    pub fn intern(&mut self, state: &State, value: Value) -> ValueId {
        *self.value_ids.entry(value).or_insert_with_key(|value| {
            self.values.push(Interned {
                value: value.clone(),
                is_thing: value.thing().is_some_and(|id| state.is(id, Classes::THINGS)),
                has_hooks: value.thing().is_some_and(|id| !state.definition(id).hooks.is_empty()),
            });
            ValueId(self.values.len() as u32 - 1)
        })
    }

    pub fn value(&self, id: ValueId) -> &Value {
        &self.values[id.0 as usize].value
    }

    pub fn is_thing(&self, id: ValueId) -> bool {
        self.values[id.0 as usize].is_thing
    }

    /// What a test makes of a value. Values with one result are alike to the turn that made the test.
    pub fn result(&self, test: Test, id: ValueId) -> ValueId {
        let is = |holder: Id| self.value(id).thing() == Some(holder);
        let passes = match test {
            Test::Value => return id,
            Test::Toward(outer) => return if is(outer) || self.is_thing(id) { id } else { ValueId::NOTHING },
            Test::Hooked => {
                return if self.values[id.0 as usize].has_hooks || self.is_thing(id) { id } else { ValueId::NOTHING };
            }
            Test::IsZero => id == ValueId::NOTHING,
            Test::HeldBy(holder) => is(holder),
        };
        if passes { ValueId::TRUE } else { ValueId::NOTHING }
    }

    /// Notes that a field can take a value. Says whether its values are too many not to track.
    pub fn add(&mut self, id: FieldId, value: ValueId) -> bool {
        let is_authored = matches!(self.info(id).field, Field::Value(_, prop) if prop.builtin().is_none());
        let few = if is_authored { FEW_AUTHORED } else { FEW_NUMBERS };
        let is_plain = |value: ValueId| {
            // The engine's own lists are read by the engine, which cannot take an unknown one.
            value == ValueId::UNKNOWN
                || (may_be_unknown(self.value(value)) && (is_authored || !self.value(value).is_collection()))
        };
        let info = self.info(id);
        let can_widen = info.slot.is_none() && is_plain(value);
        let is_covered = can_widen && self.found.contains(&(id, ValueId::UNKNOWN));
        let is_many =
            can_widen && !info.is_listed && info.values.iter().filter(|&&value| is_plain(value)).count() >= few;
        if is_covered || self.found.contains(&(id, value)) {
            return false;
        }
        let value = if is_many { ValueId::UNKNOWN } else { value };
        let is_kept = |&old: &ValueId| value != ValueId::UNKNOWN || info.slot.is_some() || !is_plain(old);
        let kept = (value == ValueId::UNKNOWN).then(|| info.values.iter().copied().filter(is_kept).collect());
        let is_entity = matches!(info.field, Field::Value(_, Prop::AT)) || self.value(value).thing().is_some();
        self.found.insert((id, value));
        let info = &mut self.infos[id.0 as usize];
        if let Some(kept) = kept {
            info.values = kept;
        }
        info.values.push(value);
        if !std::mem::replace(&mut info.varies, true) {
            self.varying.push(id);
        }
        // What is tracked is known state by state, so more of its values make no earlier walk incomplete.
        self.growth += u64::from(info.slot.is_none() || info.values.len() == 2);
        !is_entity && info.values.len() > if info.is_listed { FEW_LISTED } else { FEW_VALUES }
    }

    /// Follows a field one degree more closely, and says whether it could.
    pub fn sharpen(&mut self, id: FieldId) -> bool {
        let info = &mut self.infos[id.0 as usize];
        if info.slot.is_some() || info.is_listed || !info.values.contains(&ValueId::UNKNOWN) {
            return self.track(id);
        }
        info.is_listed = true;
        self.forget_values();
        true
    }

    /// Follows a field exactly from now on, if it can be and is not yet. The others' values are then found afresh.
    pub fn track(&mut self, id: FieldId) -> bool {
        if self.info(id).slot.is_some() || self.stand_ins.has(self.info(id).field.owner()) {
            return false;
        }
        self.infos[id.0 as usize].slot = Some(self.tracked.len());
        self.tracked.push(id);
        self.forget_values();
        true
    }

    pub fn forget_values(&mut self) {
        self.found.clear();
        for (id, info) in (0..).map(FieldId).zip(&mut self.infos) {
            info.values = vec![info.start];
            self.found.insert((id, info.start));
        }
    }
}
