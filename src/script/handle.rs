//! The host types that scripts hold. Each is a handle on the state, never a copy of it.

use std::any::TypeId;

use rhai::{Array, Dynamic, Engine, FnPtr, ImmutableString};

use super::{
    Host, Reply, complaint, complaint_with,
    engine::{ANY, Registrar},
    unknown::is_unknown,
};
use crate::{
    diagnostic::did_you_mean,
    world::{Class, Classes, Id},
};

macro_rules! host_types {
    ($($name:ident for $class:pat,)*) => {
        $(#[derive(Clone, Copy)] pub struct $name(Id);)*

        pub const TYPES: &[TypeId] = &[$(TypeId::of::<$name>()),*];

        /// The host type that holds a class.
        pub fn type_name(class: Class) -> &'static str {
            match class {
                $($class => stringify!($name),)*
            }
        }

        fn name_types(engine: &mut Engine) {
            $(engine.register_type_with_name::<$name>(stringify!($name));)*
        }

        fn wrap(id: Id, class: Class) -> Dynamic {
            match class {
                $($class => Dynamic::from($name(id)),)*
            }
        }

        /// The entity that a value is a handle on.
        pub fn id_of(value: &Dynamic) -> Option<Id> {
            let held = value.type_id();
            $(if held == TypeId::of::<$name>() {
                return value.read_lock::<$name>().map(|handle| handle.0);
            })*
            None
        }
    };
}

host_types! {
    Player for Class::Player,
    Location for Class::Location,
    Character for Class::Character,
    Monster for Class::Monster,
    Boss for Class::Boss,
    Quest for Class::Quest,
    Item for _,
}

/// A name in scope that leads to values, and is not an entity.
#[derive(Clone, Copy)]
pub enum Table {
    Vars,
    Data,
    Hit,
    Lookup(Classes),
}

const TABLE: TypeId = TypeId::of::<Table>();

pub fn register(registrar: &mut Registrar, engine: &mut Engine) {
    name_types(engine);
    engine.register_type_with_name::<Table>("Table");
    for &handle in TYPES {
        for (operator, equal) in [("==", true), ("!=", false)] {
            for types in [[handle, ANY], [ANY, handle]] {
                registrar.add(operator, &types, move |host, _, args| {
                    let [a, b] = [0, 1].map(|at| host.find(args[at]));
                    host.note_compared([a.into(), b.into()]);
                    Ok(((a == b) == equal).into())
                });
            }
        }
    }
    for &shown in TYPES.iter().chain(&[TABLE]) {
        for name in ["to_string", "to_debug"] {
            registrar.add(name, &[shown], |host, _, args| Ok(host.display(args[0])?.into()));
        }
    }

    let weak = registrar.host.weak.clone();
    registrar.module.set_iter_result(TABLE, move |table| match weak.upgrade().map(|host| host.members(&table)) {
        Some(Ok(members)) => Box::new(members.into_iter().map(Ok)),
        failed => Box::new(failed.into_iter().map(|error| error.map(Dynamic::from))),
    });
    registrar.add("len", &[TABLE], |host, _, args| Ok((host.members(args[0])?.len() as i64).into()));
    registrar
        .add("contains", &[TABLE, ANY], |host, _, args| Ok(super::property::contains(host, args[0], args[1]).into()));
    for name in ["filter", "map", "find", "some", "all"] {
        registrar.add(name, &[TABLE, TypeId::of::<FnPtr>()], move |host, context, args| {
            context.call_native_fn_raw(name, true, &mut [&mut host.members(args[0])?.into(), args[1]])
        });
    }
}

impl Host {
    /// The world itself has no handle, so `me` is `()` in its hooks.
    pub(super) fn handle(&self, id: impl Into<Option<Id>>) -> Dynamic {
        id.into().filter(|&id| id != Id::STORY).map_or(Dynamic::UNIT, |id| wrap(id, self.stage.definition(id).class))
    }

    /// The entity that a handle, or an id in text or as a number, stands for.
    pub(super) fn find(&self, value: &Dynamic) -> Option<Id> {
        id_of(value).or_else(|| match value.read_lock::<ImmutableString>() {
            None if is_unknown(value) => self.obscure().ok(),
            Some(name) => self.stage.state().find(&name),
            None => self.stage.state().find(&value.as_int().ok()?.to_string()),
        })
    }

    /// As `find`, for an entity that must be of one of the classes.
    pub(super) fn entity(&self, value: &Dynamic, classes: Classes) -> Reply<Id> {
        let state = self.stage.state();
        match self.find(value) {
            Some(id) if state.is(id, classes) => Ok(id),
            Some(id) => complaint(format!(
                "`{}` is {}, and this must be {}",
                state.id_name(id),
                state.class(id).a(),
                classes.a()
            )),
            None if value.is_string() || value.is_int() => {
                let name = super::fault::clipped(&value.to_string());
                complaint_with(
                    format!("unknown id `{name}`"),
                    did_you_mean(&name, state.all(classes).map(|id| &**state.id_name(id))),
                )
            }
            None => {
                complaint(format!("this must be {} or its id, not {}", classes.a(), super::convert::sort_of(value)))
            }
        }
    }

    fn members(&self, table: &Dynamic) -> Reply<Array> {
        let Some(Table::Lookup(classes)) = table.read_lock::<Table>().map(|table| *table) else {
            return complaint("`vars`, `data` and `hit` cannot be counted or looped over");
        };
        let members: Array = self.stage.state().all(classes).map(|id| self.handle(id)).collect();
        self.budget.spend(members.len() as u64);
        Ok(members)
    }
}
