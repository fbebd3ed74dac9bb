//! Guards on Rhai's own functions: those that reach outside the game, and those whose one call can do much work.
//!
//! Other work is counted as it happens: each call of a closure or of `==` is an operation, and so is what is allocated.

use std::any::TypeId;

use rhai::{Array, Dynamic, FnPtr, ImmutableString, Map, NativeCallContext};
use rustc_hash::FxHashMap;

use super::{
    Host, Reply, complaint,
    engine::Registrar,
    handle,
    place::position,
    standard::{self, Signature},
    unknown::is_unknown,
};
use crate::limits;

const TEXT: TypeId = TypeId::of::<ImmutableString>();
const ARRAY: TypeId = TypeId::of::<Array>();
const MAP: TypeId = TypeId::of::<Map>();
const FUNCTION: TypeId = TypeId::of::<FnPtr>();

const FORBIDDEN: [&str; 5] = ["sleep", "parse_json", "get_fn_metadata_list", "tag", "set_tag"];

/// Rhai's own would show an entity as its type, and would not survive a value that holds itself.
const SHOWING: [&str; 4] = ["to_string", "to_debug", "print", "debug"];

/// What a call may take.
#[derive(Default)]
struct Cost {
    operations: usize,
    bytes: usize,
}

type Estimate = fn(&[&mut Dynamic]) -> Cost;

/// For each type of first argument, the functions whose cost grows with it. An operation is about 40 nanoseconds.
#[rustfmt::skip]
const COSTLY: &[(TypeId, &[&str], Estimate)] = &[
    (TEXT, &["len", "get$len"], |args| work(length(args[0]) / 512)),
    (TEXT, &["get", "set", "crop", "sub_string", "pop", "truncate", "trim"], |args| work(length(args[0]) / 256)),
    (TEXT, &["contains", "index_of", "parse_int", "parse_float"], |args| work(length(args[0]) / 64)),
    (TEXT, &["starts_with", "ends_with", "min", "max"], |args| work(comparing(args[0]).min(comparing(args[1])))),
    (TEXT, &["to_lower", "to_upper", "make_lower", "make_upper", "remove"], |args| work(length(args[0]) / 16)),
    (TEXT, &["chars", "get$chars", "to_chars"], |args| Cost { operations: length(args[0]) / 8, bytes: 16 * length(args[0]) }),
    (TEXT, &["split", "split_rev"], |args| {
        let pieces = match args.get(1) {
            Some(at) if at.is_int() => 2,
            Some(separator) => occurrences(args[0], separator),
            None => length(args[0]) / 2,
        };
        Cost { operations: length(args[0]) / 32 + pieces, bytes: 64 * pieces }
    }),
    (TEXT, &["replace"], |args| {
        let found = occurrences(args[0], args[1]);
        Cost { operations: length(args[0]) / 32 + found, bytes: found.saturating_mul(length(args[2])) }
    }),
    (TEXT, &["pad"], |args| Cost { operations: count(args[1]), bytes: count(args[1]).saturating_mul(4) }),
    (ARRAY, &["pad"], |args| Cost { operations: count(args[1]) / 4, bytes: count(args[1]).saturating_mul(size(args[2])) }),
    (ARRAY, &["shift", "chop", "splice", "drain", "retain", "reverse"], |args| work(length(args[0]) / 64)),
    (ARRAY, &["insert", "remove"], |args| {
        let index = args[1].as_int().unwrap_or(0);
        work(length(args[0]).saturating_sub(position(index, length(args[0])).unwrap_or(count(args[1]))) / 64)
    }),
    (ARRAY, &["sort", "sort_desc", "order", "order_desc"], |args| {
        let bytes = size(args[0]);
        Cost { operations: bytes / 64 * length(args[0]).max(1).ilog2() as usize, bytes }
    }),
    (MAP, &["to_json"], |args| Cost { operations: size(args[0]) / 16, bytes: size(args[0]) }),
];

pub fn register(registrar: &mut Registrar) {
    for signature @ Signature { name, parameters } in standard::signatures() {
        if is_forbidden(name) {
            registrar.add(name, parameters, move |_, _, _| complaint(format!("`{name}` is not available to scripts")));
        } else if let Some(estimate) = estimate(signature) {
            let run = move |host: &Host, args: &mut [&mut Dynamic]| {
                let Cost { operations, bytes } = estimate(args);
                host.budget.afford(bytes)?;
                host.budget.charge(operations)?;
                if name == "pad" && args[0].is_string() { pad(args) } else { host.standard().call(name, args) }
            };
            // Only an array's `split` changes it.
            match standard::changes(name) && name != "split" {
                true => registrar.add_changer(name, parameters, move |host, _, args| run(host, args)),
                false => registrar.add(name, parameters, move |host, _, args| run(host, args)),
            }
        }
    }
    // These serve Rhai's functions, such as `contains`. An operator in a script goes by `Step::Compare`.
    for (name, when_equal) in [("==", true), ("!=", false)] {
        registrar.add(name, &[TEXT, TEXT], move |host, _, args| {
            host.budget.charge(comparing(args[0]).min(comparing(args[1])))?;
            let [a, b] = [0, 1].map(|at| args[at].as_immutable_string_ref().ok());
            Ok(((a.as_deref() == b.as_deref()) == when_equal).into())
        });
    }
    for parameters in [&[ARRAY, TEXT][..], &[ARRAY, TEXT, TypeId::of::<i64>()]] {
        registrar.add("index_of", parameters, |host, context, args| {
            let found = index_of_text(context, args)?;
            host.budget.charge(found.unwrap_or(length(args[0])) / 8)?;
            Ok(found.map_or(-1, |at| at as i64).into())
        });
    }
    for name in SHOWING {
        for shown in [ARRAY, MAP, FUNCTION] {
            registrar.add(name, &[shown], |host, _, args| Ok(host.display(args[0])?.into()));
        }
    }
}

fn is_forbidden(name: &str) -> bool {
    FORBIDDEN.contains(&name)
}

/// Each of Rhai's own functions and getters that scripts may use, with its numbers of parameters.
pub fn standard_arities() -> FxHashMap<String, Vec<usize>> {
    let mut arities = FxHashMap::<_, Vec<_>>::default();
    for Signature { name, parameters } in standard::signatures().iter().filter(|known| !is_forbidden(&known.name)) {
        arities.entry(name.clone()).or_default().push(parameters.len());
    }
    arities
}

fn estimate(signature @ Signature { name, parameters }: &Signature) -> Option<Estimate> {
    let first = parameters.first().filter(|first| [TEXT, ARRAY, MAP].contains(first) && !signature.calls_back())?;
    COSTLY.iter().find(|(on, names, _)| on == first && names.contains(&name.as_str())).map(|row| row.2)
}

/// Rhai's own takes a fifth of a second for each million characters.
fn pad(args: &mut [&mut Dynamic]) -> Reply {
    let (text, padding) = (args[0].to_string(), args[2].to_string());
    let missing = count(args[1]).saturating_sub(text.chars().count());
    let (copies, rest) = match padding.chars().count() {
        0 => (0, 0),
        each => (missing / each, missing % each),
    };
    *args[0] = [text, padding.repeat(copies), padding.chars().take(rest).collect()].concat().into();
    Ok(Dynamic::UNIT)
}

/// Rhai's own would call a function that has the text for its name, if there is one.
fn index_of_text(context: &NativeCallContext, args: &[&mut Dynamic]) -> Reply<Option<usize>> {
    let (members, sought) = (args[0].as_array_ref().expect("it is an array"), &*args[1]);
    let start = args.get(2).and_then(|start| start.as_int().ok()).unwrap_or(0);
    let start = position(start, members.len()).unwrap_or(if start < 0 { 0 } else { members.len() });
    for (at, member) in members.iter().enumerate().skip(start) {
        let is_comparable =
            member.is_string() || member.is_char() || handle::id_of(member).is_some() || is_unknown(member);
        if is_comparable
            && context.call_native_fn_raw("==", false, &mut [&mut member.clone(), &mut sought.clone()])?.as_bool()
                == Ok(true)
        {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

/// The most operations that it takes to compare a value with another, if it is a text.
pub fn comparing(value: &Dynamic) -> usize {
    value.as_immutable_string_ref().map_or(0, |text| text.len() / 512)
}

fn work(operations: usize) -> Cost {
    Cost { operations, ..Cost::default() }
}

/// The bytes of a text or a character, or the members of an array.
fn length(value: &Dynamic) -> usize {
    let of_array = || value.as_array_ref().map_or(size_of::<char>(), |array| array.len());
    value.as_immutable_string_ref().map_or_else(|_| of_array(), |text| text.len())
}

fn count(number: &Dynamic) -> usize {
    // Where a `usize` has 32 bits, a huge count must stay huge.
    number.as_int().map_or(0, |number| number.max(0).try_into().unwrap_or(usize::MAX))
}

fn occurrences(text: &Dynamic, part: &Dynamic) -> usize {
    let part = part.to_string();
    let count =
        |text: &str| if part.is_empty() { text.len() } else { text.matches(&part).take(limits::FUEL as usize).count() };
    text.as_immutable_string_ref().map_or(0, |text| count(&text))
}

/// The bytes that a value would take if nothing in it were shared. Counting stops at the limit. A value that holds
/// itself is past that, and so is one that a search has left unknown.
pub fn size(value: &Dynamic) -> usize {
    fn add(value: &Dynamic, depth: usize, total: &mut usize) {
        if depth > limits::NESTING || value.is_locked() || is_unknown(value) {
            *total += limits::SCRIPT_BYTES + 1;
            return;
        }
        *total += size_of::<Dynamic>() + value.as_immutable_string_ref().map_or(0, |text| text.len());
        let mut inner = |value: &Dynamic| {
            if *total <= limits::SCRIPT_BYTES {
                add(value, depth + 1, total);
            }
        };
        value.as_array_ref().iter().for_each(|array| array.iter().for_each(&mut inner));
        value.as_map_ref().iter().for_each(|map| map.values().for_each(&mut inner));
        value.read_lock::<FnPtr>().iter().for_each(|function| function.curry().iter().for_each(&mut inner));
    }
    let mut total = 0;
    add(value, 0, &mut total);
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The functions that take constant time, or whose work is counted as it happens.
    #[rustfmt::skip]
    const UNGUARDED: [(TypeId, &[&str]); 3] = [
        (TEXT, &["append", "bytes", "clear", "get$bytes", "get$is_empty", "is_empty", "to_blob"]),
        (ARRAY, &[
            "append", "clear", "contains", "dedup", "extract", "get", "get$is_empty", "get$len", "index_of", "is_empty",
            "len", "pop", "push", "set", "split", "truncate",
        ]),
        (MAP, &["clear", "contains", "fill_with", "get", "is_empty", "keys", "len", "mixin", "remove", "set", "values"]),
    ];

    #[test]
    fn every_function_that_rhai_registers_on_a_text_or_a_collection_is_guarded_or_known_to_be_cheap() {
        let is_settled = |signature: &Signature| {
            let (name, parameters) = (signature.name.as_str(), &signature.parameters);
            let cheap = UNGUARDED.iter().find(|(on, _)| parameters.first() == Some(on));
            cheap.is_none_or(|(_, names)| names.contains(&name))
                || !name.starts_with(char::is_alphabetic)
                || signature.calls_back()
                || is_forbidden(name)
                || SHOWING.contains(&name)
                || estimate(signature).is_some()
        };
        let open: Vec<_> = standard::signatures().iter().filter(|it| !is_settled(it)).map(|it| &it.name).collect();
        assert!(open.is_empty(), "{open:?}");
    }

    #[test]
    fn every_guard_names_a_function_that_rhai_registers() {
        let exists = |name: &str, on: Option<&TypeId>| {
            standard::signatures().iter().any(|it| it.name == name && on.is_none_or(|_| it.parameters.first() == on))
        };
        for (on, names, _) in COSTLY {
            names.iter().for_each(|name| assert!(exists(name, Some(on)), "{name}"));
        }
        FORBIDDEN.iter().chain(&SHOWING).for_each(|name| assert!(exists(name, None), "{name}"));
    }
}
