//! The plain values that properties and vars hold.

use std::{
    collections::{BTreeMap, VecDeque},
    hash::{Hash, Hasher},
    sync::Arc,
};

use ecow::EcoString;

use super::{Id, Prop, PropSet, ProseId};

#[derive(Clone, Debug, Default)]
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
    pub fn weight(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::List(list) => list.iter().map(Self::weight_in_list).sum(),
            Self::Map(map) => map.iter().map(|(key, value)| value.weight_in_map(key)).sum(),
            _ => 0,
        }
    }

    pub(super) fn weight_in_list(&self) -> usize {
        size_of::<Self>() + self.weight()
    }

    pub(super) fn weight_in_map(&self, key: &str) -> usize {
        2 * size_of::<Self>() + key.len() + self.weight()
    }
}

impl PartialEq for Value {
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
    /// The built-in properties among them. Most reads are of values that are not there.
    builtins: PropSet,
    entries: Vec<(Prop, Value)>,
}

impl Values {
    pub fn get(&self, prop: Prop) -> Option<&Value> {
        if prop.builtin().is_some() && !self.builtins.has(prop) {
            return None;
        }
        self.position(prop).ok().map(|at| &self.entries[at].1)
    }

    pub fn get_mut(&mut self, prop: Prop) -> Option<&mut Value> {
        self.position(prop).ok().map(|at| &mut self.entries[at].1)
    }

    pub fn is_true(&self, prop: Prop) -> bool {
        self.get(prop).is_some_and(Value::is_true)
    }

    /// Sets or removes a value, and returns the one that was there.
    pub fn replace(&mut self, prop: Prop, value: Option<Value>) -> Option<Value> {
        self.builtins.set(prop, value.is_some());
        match (self.position(prop), value) {
            (Ok(at), Some(value)) => Some(std::mem::replace(&mut self.entries[at].1, value)),
            (Ok(at), None) => Some(self.entries.remove(at).1),
            (Err(at), Some(value)) => {
                self.entries.insert(at, (prop, value));
                None
            }
            (Err(_), None) => None,
        }
    }

    pub fn set(&mut self, prop: Prop, value: impl Into<Value>) {
        self.replace(prop, Some(value.into()));
    }

    /// Sets a value unless there is one.
    pub fn default_to(&mut self, prop: Prop, value: impl Into<Value>) {
        if self.get(prop).is_none() {
            self.set(prop, value);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Prop, &Value)> {
        self.entries.iter().map(|(prop, value)| (*prop, value))
    }

    fn position(&self, prop: Prop) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&prop, |(held, _)| *held)
    }
}
