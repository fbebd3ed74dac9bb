//! Rhai's own functions that reach outside the game, or that can blow up within one operation.

use std::{any::TypeId, rc::Rc};

use rhai::{Array, Dynamic, Engine, FnPtr, FuncInfo, ImmutableString, Map, Module, NativeCallContext, RhaiFunc};
use rustc_hash::FxHashMap;

use super::{
    complaint,
    engine::{ANY, Registrar, standard_functions},
};
use crate::limits;

const TEXT: TypeId = TypeId::of::<ImmutableString>();
const CHAR: TypeId = TypeId::of::<char>();
const INT: TypeId = TypeId::of::<i64>();
const FLOAT: TypeId = TypeId::of::<f64>();
const ARRAY: TypeId = TypeId::of::<Array>();
const MAP: TypeId = TypeId::of::<Map>();

const FORBIDDEN: [(&str, &[TypeId]); 4] =
    [("sleep", &[INT]), ("sleep", &[FLOAT]), ("parse_json", &[TEXT]), ("set_tag", &[ANY, INT])];

/// The bytes that a call may need.
type Cost = fn(&[&mut Dynamic]) -> usize;

/// Names, signatures, whether the first argument is changed in place, and the cost.
type Costly = (&'static [&'static str], &'static [&'static [TypeId]], bool, Cost);

const COSTLY: [Costly; 7] = [
    (&["replace"], &[&[TEXT, TEXT, TEXT], &[TEXT, CHAR, TEXT]], true, |args| {
        occurrences(args[0], args[1]).saturating_mul(size(args[2]))
    }),
    (&["pad"], &[&[TEXT, INT, CHAR], &[TEXT, INT, TEXT], &[ARRAY, INT, ANY]], true, |args| {
        (args[1].as_int().unwrap_or(0).max(0) as usize).saturating_mul(if args[0].is_string() {
            4
        } else {
            size(args[2])
        })
    }),
    (&["split", "rsplit"], &[&[TEXT, TEXT], &[TEXT, CHAR], &[TEXT, TEXT, INT], &[TEXT, CHAR, INT]], false, |args| {
        64 * occurrences(args[0], args[1])
    }),
    (&["split", "to_chars"], &[&[TEXT]], false, |args| 32 * size(args[0])),
    (&["to_string", "to_debug", "print", "debug"], &[&[ARRAY], &[MAP]], false, |args| size(args[0])),
    (&["to_json"], &[&[MAP]], false, |args| size(args[0])),
    (&["sort", "sort_desc"], &[&[ARRAY]], true, |args| size(args[0])),
];

pub fn register(registrar: &mut Registrar, standard: Rc<Module>) {
    for (name, types) in FORBIDDEN {
        registrar.add(name, types, move |_, _, _| complaint(format!("`{name}` is not available to scripts")));
    }
    let mut unguarded = Engine::new_raw();
    unguarded.register_global_module(standard).set_max_call_levels(usize::MAX);
    let unguarded = Rc::new(unguarded);
    for (names, signatures, in_place, cost) in COSTLY {
        for (&name, types) in names.iter().flat_map(|name| signatures.iter().map(move |types| (name, types))) {
            let unguarded = unguarded.clone();
            let func = registrar.wrap(move |host, context, args| {
                host.budget.afford(cost(args))?;
                if matches!(name, "to_string" | "to_debug" | "print" | "debug") {
                    return Ok(host.display(args[0])?.into());
                }
                // Rhai's `pad` never ends when given nothing to pad with.
                if name == "pad"
                    && args[0].is_string()
                    && args[2].as_immutable_string_ref().is_ok_and(|padding| padding.is_empty())
                {
                    return Ok(Dynamic::UNIT);
                }
                let inner = NativeCallContext::from((
                    &*unguarded,
                    name,
                    None,
                    context.global_runtime_state(),
                    context.call_position(),
                ));
                inner.call_native_fn_raw(name, true, args)
            });
            registrar.add_raw(
                name,
                types,
                RhaiFunc::Method {
                    func,
                    has_context: true,
                    is_pure: !in_place,
                    const_compat: !in_place,
                    is_volatile: true,
                },
            );
        }
    }
}

/// Each of Rhai's own functions and getters that scripts may use, with its numbers of parameters.
pub fn standard_arities() -> FxHashMap<String, Vec<usize>> {
    let mut engine = Engine::new_raw();
    engine.register_global_module(standard_functions().into());
    let signature = |function: FuncInfo| Some((function.metadata.name.to_string(), function.metadata.num_params));
    let mut arities = FxHashMap::<_, Vec<_>>::default();
    for (name, arity) in engine.collect_fn_metadata(None, signature, true) {
        arities.entry(name).or_default().push(arity);
    }
    arities.retain(|name, _| FORBIDDEN.iter().all(|(forbidden, _)| name != forbidden));
    arities
}

fn occurrences(text: &Dynamic, part: &Dynamic) -> usize {
    text.as_immutable_string_ref().map_or(0, |text| text.matches(&part.to_string()).count())
}

/// The bytes that a value would take if nothing in it were shared. Counting stops at the limit.
fn size(value: &Dynamic) -> usize {
    fn add(value: &Dynamic, depth: usize, total: &mut usize) {
        *total += size_of::<Dynamic>() + value.as_immutable_string_ref().map_or(0, |text| text.len());
        if depth > limits::NESTING {
            *total += limits::SCRIPT_BYTES;
        }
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
