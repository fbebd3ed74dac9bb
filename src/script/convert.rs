//! Between Rhai's values and the plain ones that the state keeps.

use std::{collections::BTreeMap, fmt::Write, sync::Arc};

use ecow::EcoString;
use rhai::{Dynamic, FnPtr, ImmutableString, Map};

use super::{Host, Reply, budget::Limit, changes::Tag, complaint, handle, unknown::is_unknown};
use crate::{
    limits,
    world::{Id, Value},
};

/// A value's type as it stands in a sentence.
pub fn sort_of(value: &Dynamic) -> &'static str {
    match () {
        () if value.is_unit() => "`()`",
        () if value.is_bool() => "true or false",
        () if value.is_int() => "a whole number",
        () if value.is_float() => "a decimal number",
        () if value.is_string() || value.is_char() => "text",
        () if value.is_array() => "an array",
        () if value.is_map() => "a map",
        () if value.is::<FnPtr>() => "a function",
        () if handle::id_of(value).is_some() => "an entity",
        () => "a range or a look-up",
    }
}

pub fn mismatch<T>(expected: &str, value: &Dynamic) -> Reply<T> {
    complaint(format!("this must be {expected}, not {}", sort_of(value)))
}

pub fn too_deep<T>() -> Reply<T> {
    complaint(format!("this value is nested deeper than the limit of {}", limits::NESTING))
}

pub fn flag(value: &Dynamic) -> Reply<bool> {
    value.as_bool().or_else(|_| mismatch("true or false", value))
}

pub fn int(value: &Dynamic) -> Reply<i64> {
    value.as_int().or_else(|_| mismatch("a whole number", value))
}

pub fn text(value: &Dynamic) -> Reply<ImmutableString> {
    value
        .flatten_clone()
        .into_immutable_string()
        .or_else(|_| value.as_char().map(|c| c.to_string().into()))
        .or_else(|_| mismatch("text", value))
}

impl Host {
    pub(super) fn to_script(&self, value: &Value) -> Dynamic {
        self.copy(value, 0)
    }

    /// As `to_script`, with a tag on the copy and on each value inside it.
    pub(super) fn copy(&self, value: &Value, tag: Tag) -> Dynamic {
        let mut copy: Dynamic = match value {
            Value::Nothing | Value::Prose(_) => Dynamic::UNIT,
            Value::Thing(id) => self.handle(*id),
            Value::Foreign(index) => return self.foreign.borrow()[*index as usize].clone(),
            Value::Flag(flag) => (*flag).into(),
            Value::Int(n) => (*n).into(),
            Value::Float(x) => (*x).into(),
            Value::Text(text) => ImmutableString::from(&**text).into(),
            Value::List(list) => {
                self.budget.spend(list.len() as u64 / 2);
                Dynamic::from_array(list.iter().map(|value| self.copy(value, tag)).collect())
            }
            Value::Map(map) => {
                self.budget.spend(map.len() as u64);
                map.iter().map(|(key, value)| ((**key).into(), self.copy(value, tag))).collect::<Map>().into()
            }
        };
        copy.set_tag(tag);
        copy
    }

    pub(super) fn to_stored(&self, value: &Dynamic) -> Reply<Value> {
        self.store_at(value, 0)
    }

    /// As `to_stored`, for a place inside this many lists and maps.
    pub(super) fn store_at(&self, value: &Dynamic, depth: usize) -> Reply<Value> {
        if let Ok(n) = value.as_int() {
            return Ok(Value::Int(n));
        }
        if depth > limits::NESTING {
            return too_deep();
        }
        // Many parts of a value can share one long text, and here each gets its own copy.
        self.budget.afford(0)?;
        Ok(match () {
            () if value.is_unit() => Value::Nothing,
            () if let Ok(flag) = value.as_bool() => Value::Flag(flag),
            () if let Ok(x) = value.as_float() => {
                return if x.is_finite() { Ok(Value::Float(x)) } else { complaint(format!("{x} cannot be stored")) };
            }
            () if value.is_string() || value.is_char() => text(value)?.as_str().into(),
            () if let Some(id) = handle::id_of(value) => Value::Thing(id),
            () if let Ok(array) = value.as_array_ref() => {
                self.budget.charge(array.len() / 2)?;
                array.iter().map(|value| self.store_at(value, depth + 1)).collect::<Reply<_>>()?
            }
            () if let Ok(map) = value.as_map_ref() => {
                self.budget.charge(map.len())?;
                let entries = map
                    .iter()
                    .map(|(key, value)| Ok((EcoString::from(key.as_str()), self.store_at(value, depth + 1)?)));
                Value::Map(Arc::new(entries.collect::<Reply<BTreeMap<_, _>>>()?))
            }
            () => {
                return complaint(format!(
                    "{} cannot be stored\nstore numbers, text, flags, entities, and arrays and maps of those",
                    sort_of(value)
                ));
            }
        })
    }

    /// A constant's value, which may hold what cannot be stored. A map with a function in it has methods, and so
    /// stays as Rhai has it.
    pub(super) fn to_constant(&self, mut value: Dynamic, depth: usize) -> Value {
        let inner = |value: &mut Dynamic| self.to_constant(value.take().flatten(), depth + 1);
        if depth < limits::NESTING {
            if let Ok(mut array) = value.as_array_mut() {
                return array.iter_mut().map(inner).collect();
            }
            if let Some(mut map) = value.as_map_mut().ok().filter(|map| !map.values().any(Dynamic::is_fnptr)) {
                return Value::Map(Arc::new(
                    map.iter_mut().map(|(key, value)| (key.as_str().into(), inner(value))).collect(),
                ));
            }
        }
        let is_plain = value.is_int() || value.is_bool() || value.is_unit();
        self.to_stored(&value).ok().filter(|_| is_plain).unwrap_or_else(|| {
            self.foreign.borrow_mut().push(value);
            Value::Foreign(self.foreign.borrow().len() as u32 - 1)
        })
    }

    /// A value as the player reads it: an entity by its name, and `()` as nothing.
    pub(super) fn display(&self, value: &Dynamic) -> Reply<ImmutableString> {
        if let Ok(text) = value.as_immutable_string_ref() {
            return Ok(text.clone());
        }
        let mut out = String::new();
        self.write_value(value, 0, &mut out)?;
        Ok(out.into())
    }

    fn write_value(&self, value: &Dynamic, depth: usize, out: &mut String) -> Reply<()> {
        if depth > limits::NESTING {
            return self.budget.exceed(Limit::Memory);
        }
        self.budget.afford(0)?;
        self.budget.charge(1)?;
        let comma = |at: usize| if at == 0 { "" } else { ", " };
        if is_unknown(value) {
            return self.obscure();
        }
        if let Some(id) = handle::id_of(value) {
            out.push_str(self.stage.state().name(id));
        } else if let Ok(array) = value.as_array_ref() {
            out.push('[');
            for (at, value) in array.iter().enumerate() {
                out.push_str(comma(at));
                self.write_value(value, depth + 1, out)?;
            }
            out.push(']');
        } else if let Ok(map) = value.as_map_ref() {
            out.push_str("#{");
            for (at, (key, value)) in map.iter().enumerate() {
                _ = write!(out, "{}{key:?}: ", comma(at));
                self.write_value(value, depth + 1, out)?;
            }
            out.push('}');
        } else if let Some(handle::Table::Vars) = value.read_lock().as_deref() {
            let (world, state) = (&self.stage.world, self.stage.state());
            let vars = world
                .entity(Id::STORY)
                .values
                .iter()
                .filter(|(var, _)| var.builtin().is_none())
                .map(|(var, _)| (world.prop_name(var).into(), self.to_script(state.get(Id::STORY, var))));
            self.write_value(&vars.collect::<Map>().into(), depth, out)?;
        } else if value.is::<FnPtr>() || value.is::<handle::Table>() {
            out.push_str(sort_of(value));
        } else {
            _ = if depth == 0 {
                write!(out, "{}", value.flatten_clone())
            } else {
                write!(out, "{:?}", value.flatten_clone())
            };
        }
        Ok(())
    }
}
