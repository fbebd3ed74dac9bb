//! The plain values that properties and vars hold.

use std::{
    collections::{BTreeMap, VecDeque},
    hash::{Hash, Hasher},
    sync::Arc,
};

use ecow::EcoString;

use super::{Id, Prop, ProseId};

// With a tag as wide as its payloads a value moves in whole words, which is much quicker.
#[derive(Clone, Debug, Default)]
#[repr(u64)]
pub enum Value {
    #[default]
    Nothing,
    Flag(bool),
    Int(i64),
    /// Always finite.
    Float(f64),
    Thing(Id),
    /// Text with `${…}` in it. Only a world holds these, never a state.
    Prose(ProseId),
    Text(EcoString),
    /// The index of a value that only Rhai can hold, such as a function. Only a script's constants have these.
    Foreign(u32),
    List(Arc<VecDeque<Value>>),
    Map(Arc<BTreeMap<EcoString, Value>>),
}

impl Value {
    pub fn is_true(&self) -> bool {
        matches!(self, Self::Flag(true))
    }

    /// The number held, or the 0 that numbers default to.
    pub fn int(&self) -> i64 {
        if let Self::Int(n) = self { *n } else { 0 }
    }

    pub fn thing(&self) -> Option<Id> {
        if let Self::Thing(id) = self { Some(*id) } else { None }
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn list(&self) -> &VecDeque<Value> {
        static EMPTY: VecDeque<Value> = VecDeque::new();
        if let Self::List(list) = self { list } else { &EMPTY }
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(_))
    }

    /// Roughly the bytes that it owns on the heap.
    #[inline(always)]
    pub fn weight(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::List(list) => weight_of_list(list),
            Self::Map(map) => weight_of_map(map),
            _ => 0,
        }
    }

    pub(super) fn weight_in_list(&self) -> usize {
        size_of::<Self>() + self.weight()
    }

    pub(super) fn weight_in_map(&self, key: &str) -> usize {
        2 * size_of::<Self>() + key.len() + self.weight()
    }

    /// Drops it. Unlike `drop`, this leaves no trace where the value is known to own nothing, so that such a value
    /// can stay in registers.
    #[inline(always)]
    pub fn discard(self) {
        match self {
            Self::Text(text) => drop(text),
            Self::List(list) => drop(list),
            Self::Map(map) => drop(map),
            _ => {}
        }
    }
}

#[inline(never)]
fn weight_of_list(list: &VecDeque<Value>) -> usize {
    list.iter().map(Value::weight_in_list).sum()
}

#[inline(never)]
fn weight_of_map(map: &BTreeMap<EcoString, Value>) -> usize {
    map.iter().map(|(key, value)| value.weight_in_map(key)).sum()
}

// Nearly every comparison is with a value of a known sort, so once inlined this is one or two tests.
impl PartialEq for Value {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Nothing, Self::Nothing) => true,
            (Self::Flag(a), Self::Flag(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            (Self::Thing(a), Self::Thing(b)) => a == b,
            (Self::Prose(a), Self::Prose(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Foreign(a), Self::Foreign(b)) => a == b,
            (Self::List(a), Self::List(b)) => Arc::ptr_eq(a, b) || a == b,
            (Self::Map(a), Self::Map(b)) => Arc::ptr_eq(a, b) || a == b,
            _ => false,
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::mem::discriminant(self).hash(hasher);
        match self {
            Self::Nothing => {}
            Self::Flag(flag) => flag.hash(hasher),
            Self::Int(n) => n.hash(hasher),
            Self::Float(x) => x.to_bits().hash(hasher),
            Self::Thing(id) => id.hash(hasher),
            Self::Prose(prose) => prose.0.hash(hasher),
            Self::Text(text) => text.hash(hasher),
            Self::Foreign(index) => index.hash(hasher),
            Self::List(list) => list.hash(hasher),
            Self::Map(map) => map.hash(hasher),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i64> for Value {
    fn from(n: i64) -> Self {
        Self::Int(n)
    }
}

impl From<Id> for Value {
    fn from(id: Id) -> Self {
        Self::Thing(id)
    }
}

impl From<EcoString> for Value {
    fn from(text: EcoString) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::List(Arc::new(values.into_iter().map(Into::into).collect()))
    }
}

/// One entity's values, ordered by property.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values {
    /// The `Prop::bit` of each that has one. Most reads are of values that are not there.
    present: u64,
    entries: Vec<(Prop, Value)>,
}

impl Values {
    #[inline(always)]
    pub fn get(&self, prop: Prop) -> Option<&Value> {
        if prop.bit() & !self.present != 0 { None } else { self.position(prop).ok().map(|at| &self.entries[at].1) }
    }

    pub fn get_mut(&mut self, prop: Prop) -> Option<&mut Value> {
        self.position(prop).ok().map(|at| &mut self.entries[at].1)
    }

    /// Sets or removes a value, and returns the one that was there.
    #[inline(always)]
    pub fn replace(&mut self, prop: Prop, value: Option<Value>) -> Option<Value> {
        match (self.position(prop), value) {
            (Ok(at), Some(value)) => Some(std::mem::replace(&mut self.entries[at].1, value)),
            (Ok(at), None) => {
                self.present ^= prop.bit();
                Some(self.entries.remove(at).1)
            }
            (Err(at), Some(value)) => {
                self.present ^= prop.bit();
                self.entries.insert(at, (prop, value));
                None
            }
            (Err(_), None) => None,
        }
    }

    pub fn set(&mut self, prop: Prop, value: impl Into<Value>) {
        self.replace(prop, Some(value.into()));
    }

    pub fn iter(&self) -> impl Iterator<Item = (Prop, &Value)> {
        self.entries.iter().map(|(prop, value)| (*prop, value))
    }

    #[inline(always)]
    fn position(&self, prop: Prop) -> Result<usize, usize> {
        let below = (self.present & prop.bit().wrapping_sub(1)).count_ones() as usize;
        match prop.bit() {
            0 => self.search(below, prop),
            bit if self.present & bit == 0 => Err(below),
            _ => Ok(below),
        }
    }

    fn search(&self, from: usize, prop: Prop) -> Result<usize, usize> {
        self.entries[from..].binary_search_by_key(&prop, |(held, _)| *held).map(|at| from + at).map_err(|at| from + at)
    }
}
