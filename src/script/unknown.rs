//! A number, a text or a list that a search leaves open: what the player might type, or a counter that could be at
//! anything. It is never `()`, and nor is any member of it, as `??` and `?.` would not ask.
//!
//! A script runs with one as with any value. What is worked out from it is unknown too, and a test of it is a choice
//! that the search makes both ways. Any other use is noted as obscure, and nothing is then proved from that run.

use std::any::TypeId;

use rhai::{Dynamic, Engine, ImmutableString, Map};

use super::{
    Host, Reply, complaint,
    engine::{ANY, Registrar},
    standard::{self, Signature},
};
use crate::{
    stage::ANY_TEXT,
    state::{Access, Field, Obscurity},
    world::Value,
};

#[derive(Clone)]
pub struct Unknown {
    /// It is the very text that was typed.
    is_typed: bool,
}

const UNKNOWN: TypeId = TypeId::of::<Unknown>();
const TEXT: TypeId = TypeId::of::<ImmutableString>();

const ARITHMETIC: [&str; 11] = ["+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>"];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

/// Functions, with their numbers of parameters, that give a value which is never `()` and change nothing.
#[rustfmt::skip]
const DERIVING: [(&str, usize); 18] = [
    ("-", 1), ("abs", 1), ("sign", 1), ("min", 2), ("max", 2), ("to_int", 1), ("to_float", 1), ("parse_int", 1),
    ("parse_float", 1), ("len", 1), ("get$len", 1), ("to_lower", 1), ("to_upper", 1), ("sub_string", 2),
    ("sub_string", 3), ("index_of", 2), ("split", 2), ("index$get$", 2),
];
const TESTING: [(&str, usize); 5] =
    [("contains", 2), ("starts_with", 2), ("ends_with", 2), ("is_empty", 1), ("get$is_empty", 1)];
const CHANGING: [(&str, usize); 5] =
    [("trim", 1), ("make_lower", 1), ("make_upper", 1), ("replace", 3), ("truncate", 2)];

/// Rhai's functions that take any value, and only keep it or compare it with `==`.
const KEEPING: [&str; 6] = ["push", "insert", "set", "pad", "contains", "index_of"];

pub fn is_unknown(value: &Dynamic) -> bool {
    value.is_variant() && value.is::<Unknown>()
}

/// Whether an unknown value can stand for this one.
pub fn may_be_unknown(value: &Value) -> bool {
    match value {
        Value::Int(_) | Value::Float(_) | Value::Text(_) => true,
        Value::List(members) => members.iter().all(|member| member.thing().is_some() || may_be_unknown(member)),
        _ => false,
    }
}

pub fn register(registrar: &mut Registrar, engine: &mut Engine) {
    engine.register_type_with_name::<Unknown>("unknown value");
    // Any other function that takes any value, such as `to_string`, would treat it as the type that it is in Rust.
    for Signature { name, parameters } in standard::signatures().iter().filter(|it| !KEEPING.contains(&&*it.name)) {
        for at in (0..parameters.len()).filter(|&at| parameters[at] == ANY) {
            let mut parameters = parameters.clone();
            parameters[at] = UNKNOWN;
            registrar.add(name, &parameters, |host, _, _| host.obscure());
        }
    }
    for operands in [[UNKNOWN, ANY], [ANY, UNKNOWN], [TEXT, UNKNOWN], [UNKNOWN, TEXT]] {
        for name in ARITHMETIC {
            registrar.add_for_unknown(name, &operands, |host, _, args| combine(host, args));
        }
        for name in COMPARISONS {
            registrar.add_for_unknown(name, &operands, move |host, _, args| {
                Ok(test(host, args, name.ends_with("=="), name == "!="))
            });
        }
    }
    let change = |host: &Host, args: &mut [&mut Dynamic]| {
        *args[0] = host.derived();
        Ok(Dynamic::UNIT)
    };
    registrar.add_for_unknown("+=", &[TEXT, UNKNOWN], move |host, _, args| change(host, args));
    let on_unknown = |arity: usize| &[UNKNOWN, ANY, ANY][..arity];
    for (name, arity) in CHANGING {
        registrar.add_for_unknown(name, on_unknown(arity), move |host, _, args| change(host, args));
    }
    // A list that is unknown stays so.
    registrar.add_for_unknown("push", &[UNKNOWN, ANY], |host, _, args| combine(host, args).map(|_| Dynamic::UNIT));
    for (name, arity) in DERIVING {
        registrar.add_for_unknown(name, on_unknown(arity), |host, _, _| Ok(host.derived()));
    }
    for name in ["min", "max"] {
        registrar.add_for_unknown(name, &[ANY, UNKNOWN], |host, _, _| Ok(host.derived()));
    }
    for (name, arity) in TESTING {
        registrar.add_for_unknown(name, on_unknown(arity), |host, _, args| Ok(test(host, args, false, false)));
    }
    registrar.add_for_unknown("contains", &[TEXT, UNKNOWN], |host, _, args| Ok(test(host, args, false, false)));
    registrar.add_for_unknown("contains", &[TypeId::of::<Map>(), UNKNOWN], |host, _, args| {
        let keys: Vec<Dynamic> =
            args[0].as_map_ref().iter().flat_map(|map| map.keys()).map(|key| key.as_str().into()).collect();
        Ok(keys.into_iter().any(|mut key| test(host, &[&mut key, args[1]], true, false).as_bool() == Ok(true)).into())
    });
}

/// What is made of unknown values and others.
fn combine(host: &Host, args: &[&mut Dynamic]) -> Reply {
    let known: Reply<Value> =
        args.iter().filter(|value| !is_unknown(value)).map(|value| host.to_stored(value)).collect();
    if known.is_ok_and(|known| may_be_unknown(&known)) { Ok(host.derived()) } else { host.obscure() }
}

/// Notes what was compared, and lets the search choose the result. Its first choice is that the two differ.
fn test(host: &Host, args: &[&mut Dynamic], is_equal: bool, is_unequal: bool) -> Dynamic {
    let (unknown, known): (Vec<_>, Vec<_>) = args.iter().partition(|value| is_unknown(value));
    let is_typed = unknown.len() == 1 && unknown[0].read_lock::<Unknown>().is_some_and(|it| it.is_typed);
    let known: Vec<_> = known.into_iter().filter_map(|value| host.to_stored(value).ok()).collect();
    let state = host.stage.state();
    let Some(mut log) = state.log() else { return false.into() };
    log.compared.extend(known);
    log.text_was_worked_on |= !(is_typed && (is_equal || is_unequal));
    ((log.choose(2) == 1) != is_unequal).into()
}

impl Host {
    /// Has scripts run in a form that can take unknown values. This must come before any script has run.
    pub fn allow_unknowns(&self) {
        assert!(self.program.get().is_none(), "no script has been compiled");
        self.allows_unknowns.set(true);
    }

    /// What a script gets for a text that the player typed.
    pub(super) fn typed(&self, text: &str) -> Dynamic {
        if text == ANY_TEXT && self.allows_unknowns.get() { self.unknown(true) } else { text.into() }
    }

    /// A value that was worked out from an unknown one.
    pub(super) fn derived(&self) -> Dynamic {
        self.unknown(false)
    }

    fn unknown(&self, is_typed: bool) -> Dynamic {
        if let Some(mut log) = self.stage.state().log() {
            log.gave_unknown = true;
        }
        Dynamic::from(Unknown { is_typed })
    }

    /// What a script gets for a field, if its value is unknown.
    pub(super) fn read_unknown(&self, field: Field) -> Option<Dynamic> {
        let is_unknown = self.stage.state().read_unknown(field);
        is_unknown.then(|| self.derived())
    }

    pub(super) fn write_unknown(&self, field: Field) -> Reply<()> {
        self.may_change("=")?;
        let state = self.stage.state();
        state.write_unknown(field);
        state.log().iter_mut().for_each(|log| log.text_was_worked_on = true);
        Ok(())
    }

    /// Notes that an unknown value was put to a use that cannot be followed.
    pub(super) fn obscure<T>(&self) -> Reply<T> {
        self.stage.state().note(Access::Obscure(Obscurity::Unknown(None)));
        complaint("this value is unknown")
    }

    /// Notes what an entity, or typed text, was compared with.
    pub(super) fn note_compared(&self, values: impl IntoIterator<Item = Value>) {
        if let Some(mut log) = self.stage.state().log() {
            log.compared.extend(values);
        }
    }
}
