//! Rhai's indexing, functions and `+=` on a place.
//!
//! What concerns one member works on the stored value itself. All else is left to Rhai: it runs on a copy, which is
//! stored if it has changed.

use std::any::TypeId;

use rhai::{Dynamic, Engine, NativeCallContext, Scope};

use super::{
    Host, Reply, complaint, convert,
    engine::{ANY, Registrar},
    handle, lists,
    merge::merge,
    place::{self, Place},
    standard,
    unknown::Unknown,
};
use crate::world::{Action, Key, Value};

const PLACE: TypeId = TypeId::of::<Place>();

pub const ASSIGNMENTS: [&str; 11] = ["+=", "-=", "*=", "/=", "%=", "**=", "<<=", ">>=", "&=", "|=", "^="];

pub fn register(registrar: &mut Registrar, engine: &mut Engine) {
    engine.register_type_with_name::<Place>("stored value");
    let functions = standard::methods().iter().copied();
    for (name, arity) in functions.chain(ASSIGNMENTS.map(|operator| (operator, 2))) {
        registrar.add(name, &[PLACE, ANY, ANY, ANY, ANY][..arity], move |host, context, args| {
            let (place, rest) = split(args);
            apply(host, context, &place, name, rest)
        });
    }
    // These are no places in a chain. Rhai's own `take` would add a missing key, and could leave an entity in its var.
    registrar.add("take", &[TypeId::of::<()>()], |_, _, _| Ok(Dynamic::UNIT));
    for &entity in handle::TYPES {
        registrar.add_changer("take", &[entity], |host, _, args| {
            let taken = host.handle(handle::id_of(args[0]));
            match Place::origin(host, args[0]) {
                Some(place) => place.put(host, Value::Nothing)?,
                None => *args[0] = Dynamic::UNIT,
            }
            Ok(taken)
        });
    }
    if registrar.host.allows_unknowns.get() {
        for operator in ASSIGNMENTS {
            registrar.add_for_unknown(operator, &[PLACE, TypeId::of::<Unknown>()], |host, _, args| {
                let (place, rest) = split(args);
                match place.value(host)? {
                    Value::Int(_) | Value::Text(_) => Ok(place.write(host, rest[0])?.into()),
                    _ => host.obscure(),
                }
            });
        }
    }
    // A function that is defined for one type of `this`, such as `fn int.double()`, is not found for a place.
    let host = registrar.host.weak.clone();
    #[allow(deprecated, reason = "Rhai marks it so only to say that it may change")]
    engine.on_missing_function(move |name, args, is_method, mut context| {
        let Some(host) = host.upgrade().filter(|_| is_method && args[0].is::<Place>()) else { return Ok(None) };
        if standard::methods().contains(&(name, args.len())) {
            return Ok(None);
        }
        let (place, rest) = split(args);
        match on_copy(&host, &place, rest, true, |args| context.call_fn_raw(name, true, true, args)) {
            // Rhai's own error has a position, and this one has none.
            Err(error) if error.position().is_none() => Ok(None),
            result => result.map(Some),
        }
    });
}

fn split<'s, 'a>(args: &'s mut [&'a mut Dynamic]) -> (Place, &'s mut [&'a mut Dynamic]) {
    let (first, rest) = args.split_first_mut().expect("a method has a receiver");
    (Place::of(first).expect("the receiver is a place"), rest)
}

/// Applies one of Rhai's functions or getters to what is at a place.
pub fn apply(host: &Host, context: &NativeCallContext, place: &Place, name: &str, args: &mut [&mut Dynamic]) -> Reply {
    if let Some(result) = on_some_members(host, context, place, name, args)? {
        return Ok(result);
    }
    let is_callback = |value: &&mut Dynamic| value.is_fnptr() || (value.is_string() && standard::calls_back(name));
    let may_change = standard::changes(name) || ASSIGNMENTS.contains(&name) || args.iter().any(is_callback);
    on_copy(host, place, args, may_change, |args| call(context, name, args))
}

/// Calls one of Rhai's functions. As in Rhai, `a -= b` means `a = a - b` where nothing else is defined.
fn call(context: &NativeCallContext, name: &str, args: &mut [&mut Dynamic]) -> Reply {
    let result = context.call_native_fn_raw(name, true, args);
    match (result.as_ref().map_err(|error| &**error), ASSIGNMENTS.contains(&name)) {
        (Err(rhai::EvalAltResult::ErrorFunctionNotFound(..)), true) => {
            *args[0] = context.call_native_fn_raw(name.trim_end_matches('='), true, args)?;
            Ok(Dynamic::UNIT)
        }
        _ => result,
    }
}

/// Carries out a function that reads or changes only a part of a value, or gives nothing for any other.
fn on_some_members(
    host: &Host,
    context: &NativeCallContext,
    place: &Place,
    name: &str,
    args: &mut [&mut Dynamic],
) -> Reply<Option<Dynamic>> {
    // The value is let go before any edit, which would otherwise have to copy it.
    let (list_len, map_len, is_text) = match place.value(host)? {
        Value::List(list) => (Some(list.len()), None, false),
        Value::Map(map) => (None, Some(map.len()), false),
        other => (None, None, matches!(other, Value::Text(_))),
    };
    match (list_len.or(map_len), name, args) {
        (None, "+=" | "append", [more]) if is_text && !place.is_builtin() => {
            let mut end = Dynamic::from("");
            _ = call(context, name, &mut [&mut end, more])?;
            Ok(Some(place.append(host, &convert::text(&end)?)?.into()))
        }
        (None, ..) => Ok(None),
        (Some(len), "len" | "get$len", []) => Ok(Some((len as i64).into())),
        (Some(len), "is_empty" | "get$is_empty", []) => Ok(Some((len == 0).into())),
        (Some(len), _, args) if list_len.is_some() => lists::apply(host, context, place, len, name, args),
        (_, _, args) => on_map(host, place, name, args),
    }
}

fn on_map(host: &Host, place: &Place, name: &str, args: &[&mut Dynamic]) -> Reply<Option<Dynamic>> {
    let key = args.first().and_then(|key| key.as_immutable_string_ref().ok());
    let member = key.map(|key| place.member(Key::Name(key.as_str().into())));
    Ok(Some(match (name, member, args) {
        ("contains", Some(_), [key]) => {
            let whole = place.value(host)?;
            place::key(&whole, key)?.is_some_and(|key| whole.member(&key).is_some()).into()
        }
        ("get", Some(member), [_]) => member.read(host)?,
        ("set", Some(member), [_, new]) => member.write(host, new)?.into(),
        ("remove", Some(member), [_]) => take_out(host, &member)?,
        ("mixin" | "+=", _, [more]) if let Ok(more) = more.as_map_ref() => {
            more.iter().try_for_each(|(key, new)| place.member(Key::Name(key.as_str().into())).write(host, new))?.into()
        }
        _ => return Ok(None),
    }))
}

pub fn take_out(host: &Host, member: &Place) -> Reply {
    let old = member.value(host)?;
    member.edit(host, Action::Remove)?;
    Ok(host.to_script(&old))
}

/// Runs a function on a copy of what is at a place, and stores what it changed, even if it then fails or stops.
pub fn on_copy(
    host: &Host,
    place: &Place,
    rest: &mut [&mut Dynamic],
    may_change: bool,
    run: impl FnOnce(&mut [&mut Dynamic]) -> Reply,
) -> Reply {
    let before = place.value(host)?;
    let mut copy = place.copy(host, &before);
    // Rhai itself refuses a change to what is read-only.
    let may_change = may_change && !place.is_fixed();
    if place.is_fixed() {
        copy = copy.into_read_only();
    }
    let run = |copy: &mut Dynamic| {
        run(&mut [copy].into_iter().chain(rest.iter_mut().map(|value| &mut **value)).collect::<Vec<_>>())
    };
    if !may_change {
        return run(&mut copy);
    }
    host.holding(place, |place| {
        let reorders = place.reorders();
        let result = run(&mut copy);
        let changed = host.store_at(&copy, place.depth())?;
        if changed != before {
            // A closure may have written to the stored value meanwhile.
            let (is_in_order, place) = (place.reorders() == reorders, place.current());
            let Some(merged) = merge(&before, &changed, &place.value(host)?).filter(|_| is_in_order) else {
                return complaint(
                    "this changes a stored value while its closure changes it too, and the two clash\nmake one change after the other",
                );
            };
            place.put(host, merged)?;
        }
        result
    })
}

/// `place[index]`, for the next link of its chain.
pub fn get(host: &Host, place: &Place, index: &Dynamic) -> Reply {
    let value = place.value(host)?;
    match place::key(&value, index)? {
        Some(key) => place.member(key).link(host),
        None => index_scalar(host, &mut place.copy(host, &value), index, None),
    }
}

/// `place[index] = new`.
pub fn set(host: &Host, place: &Place, index: &Dynamic, new: &Dynamic) -> Reply {
    if place::is_write_back(new) {
        return Ok(Dynamic::UNIT);
    }
    let key = place::key(&place.value(host)?, index)?;
    match key {
        Some(key) => Ok(place.member(key).write(host, new)?.into()),
        None => on_copy(host, place, &mut [], true, |args| index_scalar(host, args[0], index, Some(new))),
    }
}

/// Has Rhai read or write the characters of a text, or the bits of a number, which only a script can do.
fn index_scalar(host: &Host, value: &mut Dynamic, index: &Dynamic, new: Option<&Dynamic>) -> Reply {
    let mut scope = Scope::new();
    scope.push_dynamic("value", value.take()).push_dynamic("index", index.clone());
    scope.push_dynamic("member", new.cloned().unwrap_or_default());
    let result = host.standard().index(&mut scope, new.is_some());
    *value = scope.get("value").cloned().unwrap_or_default();
    result
}
