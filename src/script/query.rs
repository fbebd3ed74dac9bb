//! Expressions that only read the game, such as `items.lamp.light && player.has("lamp")`, with their names resolved.
//!
//! Rhai looks up every name, getter and operator each time it runs one. A query is answered straight from the state.
//! It knows only the plain cases, and gives up on any other. Rhai then runs the expression as written, and reports any
//! error.

use std::cmp::Ordering;

use rhai::{Dynamic, ImmutableString, Scope};
use smallvec::SmallVec;

use super::{
    Host,
    api::KindTest,
    changes::Tag,
    globals::is_variable,
    handle,
    place::{self, Place, Root},
    property::{self, Name},
};
use crate::world::{Classes, Id, Key, Value};

/// Work on a longer text or list is left to Rhai, which charges it to the turn's budget.
const LONGEST: usize = 64;

pub enum Query {
    Literal(Value),
    /// A variable, or else a constant.
    Variable(ImmutableString),
    /// A variable whose changes are being watched, which matters unless it holds an entity.
    Watched(ImmutableString),
    /// A constant that a called function names.
    Constant(ImmutableString),
    /// An argument of the called function, by its position.
    Parameter(usize),
    Global(fn(&Host) -> Value),
    /// The one global whose every use a search may have to hear of.
    Verb(fn(&Host) -> Value),
    /// `items[id]` and its like.
    Entity(Classes, Box<Self>),
    Property(Box<Self>, Name),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    /// `&&` stops at `false`, and `||` at `true`.
    Until(bool, Vec<Self>),
    /// `x in [a, b]`.
    Among(Box<Self>, Vec<Self>),
    If(Box<[Self; 3]>),
    /// The body of a function, and its arguments.
    Call(Box<Self>, Vec<Self>),
}

pub enum Unary {
    Not,
    Len,
    IsEmpty,
    IsA(KindTest),
}

#[derive(Clone, Copy)]
pub enum Binary {
    /// `==`, or with `false`, `!=`.
    Equals(bool),
    Compare(fn(Ordering) -> bool),
    Arithmetic(fn(i64, i64) -> Option<i64>),
    Index,
    Contains,
    Has,
}

/// A value, and the tag that a copy of it gets.
type Answer = (Value, Tag);

/// A query, and the globals that it names, which a variable of the same name would hide.
pub struct Shortcut {
    pub query: Query,
    pub globals: Vec<&'static str>,
}

/// `entity.name = value`, for a var or a prop.
pub struct Assignment {
    pub entity: Shortcut,
    pub name: Name,
    /// What `+=` and its like do.
    pub operator: Option<fn(i64, i64) -> Option<i64>>,
    pub value: Shortcut,
}

impl Shortcut {
    pub fn run(&self, host: &Host, scope: &Scope) -> Option<Dynamic> {
        self.answer(host, scope).map(|(value, tag)| host.copy(&value, tag))
    }

    fn answer(&self, host: &Host, scope: &Scope) -> Option<Answer> {
        let has_unknowns = host.stage.state().log().is_some_and(|log| log.has_unknowns());
        let is_hidden = |name: &&str| scope.get(name).is_some_and(is_variable);
        // While constants are being worked out, there is no game to read.
        if has_unknowns || host.program.get().is_none() || self.globals.iter().any(is_hidden) {
            return None;
        }
        Reader { host, scope, arguments: &[] }.answer(&self.query)
    }
}

impl Assignment {
    /// Nothing has changed if it gives up.
    pub fn run(&self, host: &Host, scope: &Scope) -> Option<Dynamic> {
        let (new, _) = self.value.answer(host, scope).filter(|(value, _)| is_plain(value))?;
        let id = self.entity.answer(host, scope)?.0.thing()?;
        let root @ Root::Authored(..) = property::meaning(host, id, &self.name)? else { return None };
        let place = Place::new(root);
        let new = match self.operator {
            Some(operator) => operator(int(&place.value(host).ok()?)?, int(&new)?)?.into(),
            None => new,
        };
        place.put(host, new).ok().map(Dynamic::from)
    }
}

struct Reader<'r> {
    host: &'r Host,
    scope: &'r Scope<'r>,
    arguments: &'r [Answer],
}

impl Reader<'_> {
    fn value(&self, query: &Query) -> Option<Value> {
        self.answer(query).map(|(value, _)| value)
    }

    fn flag(&self, query: &Query) -> Option<bool> {
        if let Value::Flag(flag) = self.value(query)? { Some(flag) } else { None }
    }

    fn answer(&self, query: &Query) -> Option<Answer> {
        let value = match query {
            Query::Literal(value) => value.clone(),
            Query::Variable(name) => {
                let variable = self.scope.get(name).filter(|value| is_variable(value));
                return variable.map_or_else(|| self.constant(name), |value| self.plain(value));
            }
            Query::Watched(name) => return self.plain(self.scope.get(name)?).filter(|(it, _)| it.thing().is_some()),
            Query::Constant(name) => return self.constant(name),
            Query::Parameter(at) => return Some(self.arguments[*at].clone()),
            Query::Verb(_) if self.host.is_verb_watched() => return None,
            Query::Global(read) | Query::Verb(read) => read(self.host),
            Query::Entity(classes, id) => self.entity(&self.value(id)?, *classes)?.into(),
            Query::Property(owner, name) => return self.property(self.answer(owner)?, name),
            Query::Unary(operator, operand) => self.unary(operator, &self.value(operand)?)?,
            Query::Binary(operator, operands) => {
                let (left, right) = (self.answer(&operands[0])?, self.value(&operands[1])?);
                return self.binary(*operator, left, &right);
            }
            Query::Until(last, parts) => {
                let mut flags = parts.iter().map(|part| self.flag(part));
                flags.find(|&flag| flag != Some(!last)).unwrap_or(Some(!last))?.into()
            }
            Query::Among(sought, members) => {
                let members: SmallVec<_, 8> = members.iter().map(|it| self.value(it)).collect::<Option<_>>()?;
                self.is_among(&self.value(sought)?, members.iter())?.into()
            }
            Query::If(parts) => return self.answer(&parts[if self.flag(&parts[0])? { 1 } else { 2 }]),
            Query::Call(body, arguments) => {
                let arguments: SmallVec<_, 3> = arguments.iter().map(|it| self.answer(it)).collect::<Option<_>>()?;
                return Reader { arguments: &arguments, ..*self }.answer(body);
            }
        };
        Some((value, 0))
    }

    fn constant(&self, name: &str) -> Option<Answer> {
        self.plain(self.host.program.get()?.library.constants.borrow().only(name)?)
    }

    /// A script's value, unless it is a collection of its own or something that only Rhai knows.
    fn plain(&self, value: &Dynamic) -> Option<Answer> {
        let plain = match () {
            () if let Ok(n) = value.as_int() => n.into(),
            () if let Some(id) = handle::id_of(value) => id.into(),
            () if let Ok(text) = value.as_immutable_string_ref() => {
                (text.len() <= LONGEST).then(|| text.as_str())?.into()
            }
            () if let Ok(flag) = value.as_bool() => flag.into(),
            () if value.is_unit() => Value::Nothing,
            () => return Place::of(value).and_then(|place| Some((place.value(self.host).ok()?, place.tag()))),
        };
        (!value.is_shared() || plain.thing().is_some()).then(|| (plain, value.tag()))
    }

    fn entity(&self, value: &Value, classes: Classes) -> Option<Id> {
        let state = self.host.stage.state();
        let id = if let Value::Text(name) = value { state.find(name) } else { value.thing() };
        id.filter(|&id| state.is(id, classes))
    }

    fn property(&self, (owner, tag): Answer, name: &Name) -> Option<Answer> {
        match owner {
            Value::Thing(id) => {
                let place = Place::new(property::meaning(self.host, id, name).filter(|root| !root.is_prose())?);
                Some((place.value(self.host).ok()?, place.tag_of_copy(self.host)))
            }
            Value::Map(map) => Some((map.get(&name.text).cloned().unwrap_or_default(), tag)),
            _ => None,
        }
    }

    fn unary(&self, operator: &Unary, operand: &Value) -> Option<Value> {
        let stage = &self.host.stage;
        Some(match (operator, operand) {
            (Unary::Not, Value::Flag(flag)) => (!flag).into(),
            (Unary::Len, Value::List(list)) => (list.len() as i64).into(),
            (Unary::IsEmpty, Value::List(list)) => list.is_empty().into(),
            (Unary::IsA(kind), &Value::Thing(id)) => kind.passes(&stage.world, stage.definition(id)).into(),
            _ => return None,
        })
    }

    fn binary(&self, operator: Binary, (left, tag): Answer, right: &Value) -> Option<Answer> {
        let value = match (operator, &left, right) {
            (Binary::Equals(wanted), ..) => (self.equals(&left, right)? == wanted).into(),
            (Binary::Compare(test), ..) => test(int(&left)?.cmp(&int(right)?)).into(),
            (Binary::Arithmetic(operator), ..) => operator(int(&left)?, int(right)?)?.into(),
            (Binary::Index, Value::Map(map), Value::Text(key)) if is_plain(right) => {
                return Some((map.get(key).cloned().unwrap_or_default(), tag));
            }
            (Binary::Index, Value::List(list), &Value::Int(index)) => {
                return Some((left.member(&Key::Index(place::position(index, list.len())?))?.clone(), tag));
            }
            (Binary::Contains, Value::Map(map), Value::Text(key)) if is_plain(right) => map.contains_key(key).into(),
            (Binary::Contains, Value::List(list), _) if list.len() <= LONGEST => {
                self.is_among(right, list.iter())?.into()
            }
            (Binary::Has, Value::Thing(_), _) => {
                let (holder, thing) =
                    (self.entity(&left, Classes::PLACES_AND_THINGS)?, self.entity(right, Classes::THINGS)?);
                self.host.stage.state().is_within(thing, holder).into()
            }
            _ => return None,
        };
        Some((value, 0))
    }

    fn is_among<'v>(&self, sought: &Value, members: impl Iterator<Item = &'v Value>) -> Option<bool> {
        members.map(|member| self.equals(member, sought)).find(|&is| is != Some(false)).unwrap_or(Some(false))
    }

    fn equals(&self, a: &Value, b: &Value) -> Option<bool> {
        let as_entity = |value: &Value| match value {
            Value::Text(name) => Some(self.host.stage.state().find(name)),
            _ => matches!(value, Value::Thing(_) | Value::Nothing).then(|| value.thing()),
        };
        match (a, b) {
            _ if !is_plain(a) || !is_plain(b) => None,
            (Value::Thing(_), _) | (_, Value::Thing(_)) => Some(self.host.is_same(as_entity(a)?, as_entity(b)?)),
            _ => Some(a == b),
        }
    }
}

fn int(value: &Value) -> Option<i64> {
    if let Value::Int(n) = value { Some(*n) } else { None }
}

/// Whether it is equal only to itself, an entity's id aside, and is quick to compare.
fn is_plain(value: &Value) -> bool {
    match value {
        Value::Text(text) => text.len() <= LONGEST,
        _ => matches!(value, Value::Nothing | Value::Flag(_) | Value::Int(_) | Value::Thing(_)),
    }
}
