//! Places: how a chain such as `vars.rows[i].n` reaches one member of a stored value without copying the rest.
//!
//! Each link of the chain hands the next a `Place`, and the last one reads or writes there. A place outlives
//! its chain only as `this`, or in a parameter that is only looked into. `rewrite` sees to it that all that a script
//! keeps is a plain Rhai value.

use std::rc::Rc;

use ecow::EcoString;
use rhai::{Dynamic, EvalAltResult, Position};

use super::{
    Host, Reply, builtins,
    changes::{self, LINK, Tag},
    complaint, handle,
    hold::Hold,
    unknown::is_unknown,
};
use crate::{
    limits,
    state::Field,
    world::{Action, Edit, Id, Key, Path, Prop, Type, Value},
};

#[derive(Clone)]
pub struct Place {
    pub(super) root: Root,
    pub(super) path: Path,
    pub(super) hold: Option<Rc<Hold>>,
}

#[derive(Clone)]
pub enum Root {
    /// A var, or one of an entity's props.
    Authored(Id, Prop),
    Builtin(Id, Prop),
    /// A constant or one of `data`'s tables, with the name that messages give it.
    Fixed(EcoString, Value),
    /// What was at a place earlier, with the tag of its copies.
    Copy(Tag, Value),
}

impl Root {
    /// Whether it is a text that can hold `${…}`, so that reading it may run a script.
    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Builtin(_, prop) if prop.builtin().is_some_and(|builtin| builtin.holds == Type::Prose))
    }
}

impl Place {
    pub fn new(root: Root) -> Self {
        Self { root, path: Path::new(), hold: None }
    }

    pub fn of(value: &Dynamic) -> Option<Self> {
        if value.is_variant() { value.read_lock::<Self>().map(|place| place.current()) } else { None }
    }

    pub fn member(&self, key: Key) -> Self {
        let mut member = Self { root: self.root.clone(), path: self.path.clone(), hold: None };
        member.path.push(key);
        member
    }

    /// A place that goes on holding a value that was found here.
    pub fn snapshot(&self, value: Value) -> Self {
        Self::new(Root::Copy(self.tag(), value))
    }

    /// The var or prop that this is a part of.
    pub fn field(&self) -> Option<(Id, Prop)> {
        if let Root::Authored(id, prop) | Root::Builtin(id, prop) = self.root { Some((id, prop)) } else { None }
    }

    pub fn tag(&self) -> Tag {
        match self.root {
            Root::Authored(_, prop) | Root::Builtin(_, prop) => changes::tag_of(prop),
            Root::Copy(tag, _) => tag,
            Root::Fixed(..) => 0,
        }
    }

    /// Whether this, or a collection around it, has the value.
    pub fn lies_within(&self, host: &Host, value: &Value) -> bool {
        let whole = Self::new(self.root.clone()).value(host).unwrap_or_default();
        (0..=self.path.len()).any(|depth| whole.part(&self.path[..depth]) == Some(value))
    }

    /// How many lists and maps it lies within.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// What is here now. A place that is gone holds nothing.
    pub fn value(&self, host: &Host) -> Reply<Value> {
        let part = |whole: &Value| whole.part(&self.path).cloned().unwrap_or_default();
        Ok(match &self.root {
            Root::Authored(id, prop) => part(host.stage.state().get(*id, *prop)),
            Root::Builtin(id, prop) if self.path.is_empty() => builtins::read_builtin(host, *id, *prop)?,
            Root::Builtin(id, prop) => part(&builtins::read_builtin(host, *id, *prop)?),
            Root::Fixed(_, whole) | Root::Copy(_, whole) => part(whole),
        })
    }

    /// A copy of what is here, for a script to keep.
    pub fn read(&self, host: &Host) -> Reply {
        match self.unknown(host) {
            Some(unknown) => Ok(unknown),
            None => Ok(self.copy(host, &self.value(host)?)),
        }
    }

    /// As `read`, for a function that only looks into its parameter. A collection is not copied.
    pub fn lend(&self, host: &Host) -> Reply {
        match self.collection(host)? {
            Some(value) => Ok(Dynamic::from(self.snapshot(value))),
            None => self.read(host),
        }
    }

    /// As `read`, for code that tells no collections apart that have more than `len` members.
    pub fn read_up_to(&self, host: &Host, len: usize) -> Reply {
        Ok(match self.collection(host)? {
            Some(Value::List(list)) if list.len() > len => vec![Dynamic::UNIT; len + 1].into(),
            Some(Value::Map(map)) if map.len() > len => {
                map.keys().take(len + 1).map(|key| (key.as_str().into(), Dynamic::UNIT)).collect::<rhai::Map>().into()
            }
            _ => self.read(host)?,
        })
    }

    /// The list or map that is here, unless the engine must work it out or a search has left it unknown.
    fn collection(&self, host: &Host) -> Reply<Option<Value>> {
        let value = (!self.is_builtin() && self.unknown(host).is_none()).then(|| self.value(host)).transpose()?;
        Ok(value.filter(Value::is_collection))
    }

    /// The field that this is all of, if that is one that a search can leave unknown.
    fn open_field(&self, host: &Host) -> Option<Field> {
        let is_plain = |id, prop: Prop| {
            let is_simple = prop.builtin().is_some_and(|builtin| matches!(builtin.holds, Type::Int | Type::Text));
            is_simple && builtins::is_writable(host, id, prop) && !matches!(prop, Prop::X | Prop::Y | Prop::STAGE)
        };
        match self.root {
            _ if !host.allows_unknowns.get() || !self.path.is_empty() => None,
            Root::Authored(id, prop) => Some(Field::Value(id, prop)),
            Root::Builtin(id, prop) if is_plain(id, prop) => Some(Field::Value(id, prop)),
            _ => None,
        }
    }

    fn unknown(&self, host: &Host) -> Option<Dynamic> {
        let is_contents = matches!(self.root, Root::Builtin(_, Prop::ITEMS)) && self.path.is_empty();
        if is_contents && host.stage.state().log().is_some_and(|log| log.hides_contents) {
            return Some(host.derived());
        }
        host.read_unknown(self.open_field(host)?)
    }

    /// A copy of a value that was found here.
    pub fn copy(&self, host: &Host, value: &Value) -> Dynamic {
        host.copy(value, self.tag_of_copy(host))
    }

    /// A value that the engine works out is no copy of anything stored.
    pub fn tag_of_copy(&self, host: &Host) -> Tag {
        let is_worked_out = matches!(self.root, Root::Builtin(id, prop) if !builtins::is_writable(host, id, prop));
        if is_worked_out { 0 } else { self.tag() }
    }

    /// What the next link of a chain works on. Rhai must see `()` for `?.` to work, and an entity is a handle already.
    /// So those are given as plain values, and `origin` leads back here.
    pub fn link(self, host: &Host) -> Reply {
        if let Some(unknown) = self.unknown(host) {
            return Ok(unknown);
        }
        let is_worked_out = |prop: Prop| prop.builtin().is_some_and(|builtin| !matches!(builtin.holds, Type::Thing(_)));
        if matches!(self.root, Root::Builtin(_, prop) if is_worked_out(prop)) && self.path.is_empty() {
            return Ok(Dynamic::from(self));
        }
        Ok(match self.value(host)? {
            value @ (Value::Nothing | Value::Thing(_) | Value::Foreign(_)) => {
                let mut link = host.to_script(&value);
                link.set_tag(LINK);
                host.last_link.set(Some(self));
                link
            }
            _ => Dynamic::from(self),
        })
    }

    /// The place of a plain value that `link` has just given.
    pub fn origin(host: &Host, value: &Dynamic) -> Option<Self> {
        if value.tag() == LINK { host.last_link.take() } else { None }
    }

    pub fn is_fixed(&self) -> bool {
        matches!(self.root, Root::Fixed(..))
    }

    pub fn is_builtin(&self) -> bool {
        matches!(self.root, Root::Builtin(..))
    }

    /// A script's value as it would be stored in a member of what is here.
    pub fn admit(&self, host: &Host, value: &Dynamic) -> Reply<Value> {
        host.store_at(value, self.path.len() + 1)
    }

    /// Replaces what is here.
    pub fn write(&self, host: &Host, new: &Dynamic) -> Reply<()> {
        match self.root {
            _ if is_write_back(new) => Ok(()),
            _ if is_unknown(new) => match self.open_field(host) {
                // Hit points can kill.
                None | Some(Field::Value(_, Prop::HP)) => host.obscure(),
                Some(field) => host.write_unknown(field),
            },
            Root::Builtin(id, prop) if self.path.is_empty() => builtins::write_builtin(host, id, prop, new),
            _ => self.put(host, host.store_at(new, self.path.len())?),
        }
    }

    pub fn put(&self, host: &Host, new: Value) -> Reply<()> {
        if !self.path.is_empty() {
            return self.edit(host, Action::Put(new));
        }
        let action = Action::Put(new.clone());
        self.notify_holds(host, &action)?;
        self.put_whole(host, new)?;
        if may_drop_collection(&action) {
            host.note_write(self, true);
        }
        Ok(())
    }

    /// Changes this member of the list or map that holds it.
    pub fn edit(&self, host: &Host, action: Action) -> Reply<()> {
        let (key, outer) = self.path.split_last().expect("only a member is edited");
        let holder = Self { root: self.root.clone(), path: outer.into(), hold: None };
        let is_there = match (holder.value(host)?, key) {
            (Value::Map(_), Key::Name(_)) => true,
            (Value::List(list), &Key::Index(at)) => {
                if !matches!(action, Action::Put(_)) {
                    // The shorter side of the list moves.
                    host.budget.charge_bytes(at.min(list.len().saturating_sub(at)) * size_of::<Value>() / 4)?;
                }
                at < list.len() + usize::from(matches!(action, Action::Insert(_)))
            }
            _ => false,
        };
        if !is_there {
            return complaint("the value that this would change has been removed meanwhile");
        }
        if self.path.len() > limits::NESTING {
            return super::convert::too_deep();
        }
        let replaces_collection = may_drop_collection(&action);
        self.notify_holds(host, &action)?;
        self.apply(host, action)?;
        host.note_write(self, replaces_collection);
        Ok(())
    }

    /// Adds to the end of the text that is here.
    pub fn append(&self, host: &Host, more: &str) -> Reply<()> {
        self.apply(host, Action::Append(more.into()))
    }

    fn apply(&self, host: &Host, action: Action) -> Reply<()> {
        let mut edit = Edit { path: self.path.clone(), action };
        if let Root::Authored(id, prop) = self.root {
            host.may_change("=")?;
            host.stage.state_mut().edit(id, prop, edit);
            return Ok(());
        }
        let mut whole = Self::new(self.root.clone()).value(host)?;
        edit.apply(&mut whole);
        self.put_whole(host, whole)
    }

    fn put_whole(&self, host: &Host, new: Value) -> Reply<()> {
        match &self.root {
            Root::Authored(id, prop) => {
                host.may_change("=")?;
                host.stage.state_mut().set(*id, *prop, new);
                Ok(())
            }
            Root::Builtin(id, prop) => builtins::write_builtin(host, *id, *prop, &host.to_script(&new)),
            Root::Fixed(name, _) => complaint(format!("`{name}` cannot be changed\nput what changes under `vars`")),
            Root::Copy(..) => complaint(
                "this changes a stored value that has been moved, removed or passed to a function meanwhile, and the two clash\nmake one change after the other, to the var or prop itself",
            ),
        }
    }
}

/// Whether a change looks like one that does away with a list or a map. Reading the old value would mislead a search.
fn may_drop_collection(action: &Action) -> bool {
    matches!(action, Action::Remove | Action::Put(Value::List(_) | Value::Map(_) | Value::Nothing))
}

/// After a change to an entity at the end of a chain, Rhai writes the entity back to the link before it. A hook may
/// have put something else there meanwhile.
pub fn is_write_back(new: &Dynamic) -> bool {
    new.tag() == LINK && handle::id_of(new).is_some()
}

/// The position in a list that Rhai means by an index, which counts from the end if it is negative.
pub fn position(index: i64, len: usize) -> Option<usize> {
    let from_start = if index < 0 { index.checked_add(len as i64)? } else { index };
    usize::try_from(from_start).ok().filter(|&at| at < len)
}

/// The key that `[index]` means in a list or a map, or the error that Rhai gives. Anything else has no keys.
pub fn key(collection: &Value, index: &Dynamic) -> Reply<Option<Key>> {
    let mismatch = |wanted: &str| {
        EvalAltResult::ErrorMismatchDataType(wanted.to_owned(), index.type_name().to_owned(), Position::NONE)
    };
    Ok(match collection {
        Value::List(list) => {
            let index = index.as_int().map_err(|_| mismatch("i64"))?;
            let outside = || EvalAltResult::ErrorArrayBounds(list.len(), index, Position::NONE);
            Some(Key::Index(position(index, list.len()).ok_or_else(outside)?))
        }
        Value::Map(_) => {
            Some(Key::Name(index.as_immutable_string_ref().map_err(|_| mismatch("string"))?.as_str().into()))
        }
        _ => None,
    })
}
