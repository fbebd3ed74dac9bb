//! Reading and changing one member of a list or map, however deep it lies, without touching the rest.

use std::sync::Arc;

use ecow::EcoString;
use smallvec::SmallVec;

use super::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Index(usize),
    Name(EcoString),
}

/// The keys that lead from a value to one of its parts.
pub type Path = SmallVec<Key, 2>;

/// A change to the member that a path leads to.
#[derive(Clone, Debug)]
pub struct Edit {
    pub path: Path,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Replaces a member, or adds one to a map.
    Put(Value),
    /// Adds a member to a list, ahead of the one that is there.
    Insert(Value),
    Remove,
    /// Adds to the end of a text, which may be the whole value.
    Append(EcoString),
    /// Cuts a text to this many bytes.
    Shorten(usize),
}

impl Value {
    pub fn member(&self, key: &Key) -> Option<&Value> {
        match (self, key) {
            (Self::List(list), Key::Index(at)) => list.get(*at),
            (Self::Map(map), Key::Name(name)) => map.get(name),
            _ => None,
        }
    }

    pub fn part(&self, path: &[Key]) -> Option<&Value> {
        path.iter().try_fold(self, Self::member)
    }

    /// Copies the list or map first if it is shared, which leaves its members shared.
    fn member_mut(&mut self, key: &Key) -> Option<&mut Value> {
        match (self, key) {
            (Self::List(list), Key::Index(at)) => Arc::make_mut(list).get_mut(*at),
            (Self::Map(map), Key::Name(name)) => Arc::make_mut(map).get_mut(name),
            _ => None,
        }
    }
}

impl Edit {
    /// Changes the value, and becomes the edit that changes it back. Returns the weight that the value gained.
    /// The path must lead to a member, or to a place for a new one.
    pub fn apply(&mut self, value: &mut Value) -> isize {
        if let Action::Append(_) | Action::Shorten(_) = self.action {
            return self.apply_to_text(value);
        }
        let (key, outer) = self.path.split_last().expect("an edit has a path");
        let collection = outer.iter().try_fold(value, Value::member_mut).expect("an edit's path is checked");
        let added = self.action.weight(key);
        self.action = match (collection, key, std::mem::replace(&mut self.action, Action::Remove)) {
            (Value::List(list), &Key::Index(at), action) => {
                let list = Arc::make_mut(list);
                match action {
                    Action::Put(new) => Action::Put(std::mem::replace(&mut list[at], new)),
                    Action::Insert(new) => {
                        list.insert(at, new);
                        Action::Remove
                    }
                    Action::Remove => Action::Insert(list.remove(at).expect("an edit's path is checked")),
                    _ => unreachable!("a list is no text"),
                }
            }
            (Value::Map(map), Key::Name(name), action) => {
                let old = match action {
                    Action::Put(new) | Action::Insert(new) => Arc::make_mut(map).insert(name.clone(), new),
                    Action::Remove => Arc::make_mut(map).remove(name),
                    _ => unreachable!("a map is no text"),
                };
                old.map_or(Action::Remove, Action::Put)
            }
            _ => unreachable!("an edit's path is checked"),
        };
        added as isize - self.action.weight(key) as isize
    }

    fn apply_to_text(&mut self, value: &mut Value) -> isize {
        let Some(Value::Text(text)) = self.path.iter().try_fold(value, Value::member_mut) else {
            unreachable!("an edit's path is checked")
        };
        let before = text.len();
        self.action = match &self.action {
            Action::Append(more) => {
                text.push_str(more);
                Action::Shorten(before)
            }
            &Action::Shorten(len) => {
                let rest = text[len..].into();
                text.truncate(len);
                Action::Append(rest)
            }
            _ => unreachable!("a text has no members"),
        };
        text.len() as isize - before as isize
    }

    /// Roughly the bytes that it owns on the heap.
    pub fn weight(&self) -> usize {
        size_of::<Self>() + self.path.last().map_or(0, |key| self.action.weight(key))
    }
}

impl Action {
    fn weight(&self, key: &Key) -> usize {
        match (self, key) {
            (Self::Remove | Self::Append(_) | Self::Shorten(_), _) => 0,
            (Self::Put(value) | Self::Insert(value), Key::Index(_)) => value.weight_in_list(),
            (Self::Put(value) | Self::Insert(value), Key::Name(name)) => value.weight_in_map(name),
        }
    }
}
