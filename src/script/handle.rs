//! The host types as scripts hold them, and the tables that lead to them.

use std::any::TypeId;

use rhai::{Array, Dynamic, Engine, FnPtr, ImmutableString};

use super::{
    Host, Reply, complaint, complaint_with,
    engine::{ANY, Registrar},
    unknown::is_unknown,
};
use crate::{
    diagnostic::did_you_mean,
    state::entities::{Boss, Character, Item, Location, Monster, Object, Player, Quest},
    world::{Class, Classes, Id, Value},
};

macro_rules! host_types {
    ($($name:ident for $classes:pat => $convert:expr,)*) => {
        pub const TYPES: &[TypeId] = &[$(TypeId::of::<$name>()),*];

        fn name_types(engine: &mut Engine) {
            $(engine.register_type_with_name::<$name>(stringify!($name));)*
        }

        fn wrap(object: &Object, class: Class) -> Option<Dynamic> {
            match class {
                $($classes => $convert(object).map(Dynamic::from::<$name>),)*
            }
        }

        /// The entity that a value is a handle on.
        pub fn id_of(value: &Dynamic) -> Option<Id> {
            let held = value.type_id();
            $(if held == TypeId::of::<$name>() {
                return value.read_lock::<$name>().map(|handle| handle.id);
            })*
            None
        }
    };
}

host_types! {
    Player for Class::Player => Object::player,
    Location for Class::Location => Object::as_location,
    Character for Class::Character => Object::character,
    Monster for Class::Monster => Object::monster,
    Boss for Class::Boss => Object::boss,
    Quest for Class::Quest => Object::quest,
    Item for Class::Item | Class::Story => Object::item,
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
                    Ok((host.is_same(host.find(args[0]), host.find(args[1])) == equal).into())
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
        let Some(object) = id.into().map(|id| self.stage.object(id)) else { return Dynamic::UNIT };
        let class = match self.stage.definition(object.id).class {
            _ if object.is_player() => Class::Player,
            Class::Player => Class::Character,
            class => class,
        };
        wrap(&object, class).unwrap_or_default()
    }

    /// What `==` says of two entities. A search is told which they were.
    pub(super) fn is_same(&self, a: Option<Id>, b: Option<Id>) -> bool {
        self.note_compared([a.into(), b.into()]);
        a == b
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
                state.definition(id).a(),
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

    /// The places and things that a value stands for: an array of them, one alone, or `()`.
    pub(super) fn entities(&self, value: Dynamic) -> Reply<Value> {
        let values = value.flatten().try_cast_result::<Array>().unwrap_or_else(|one| vec![one]);
        let given = values.iter().filter(|value| !value.is_unit());
        given.map(|value| self.entity(value, Classes::PLACES_AND_THINGS)).collect()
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
