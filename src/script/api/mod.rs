//! The functions that scripts can call. The checker, the editor definitions and the reference follow these tables.

mod acting;
mod agenda;
mod combat;
mod story;
mod things;
mod words;

use std::ops::RangeInclusive;

use rhai::{Array, Dynamic, FnPtr, ImmutableString, NativeCallContext};

use super::{
    Host, Reply, complaint, complaint_with, convert,
    engine::{ANY, Registrar},
    fault,
    place::Place,
    standard,
    unknown::is_unknown,
};
use crate::{
    limits,
    stage::Stage,
    state::{Handler, entities::Character},
    world::{Classes, Id, Key, Value, words::counted},
};

pub struct Function {
    pub name: &'static str,
    /// A first parameter named `this` makes it a method. One whose name ends in `?` may be left out.
    pub parameters: &'static [(&'static str, Parameter)],
    /// The type of its result, or nothing.
    pub returns: &'static str,
    /// It cannot be used in a condition or a `${…}`.
    pub changes: bool,
    pub doc: &'static str,
    run: fn(&Call) -> Reply,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Parameter {
    Any,
    /// Any value, which is only shown to the player.
    Shown,
    /// Text as a player may have typed it.
    Typed,
    Text,
    Int,
    Array,
    /// An entity of these classes, or its id.
    Entity(Classes),
    /// A character, a location, a container or a supporter, or its id.
    Holder,
    /// The name of a script function with this many parameters.
    Handler(usize),
    Kind,
    Verb,
    /// One of the first argument's topics.
    Topic,
    Dice,
}

impl Parameter {
    /// The classes of the entity that it takes, if it takes one.
    pub fn classes(self) -> Option<Classes> {
        match self {
            Self::Entity(classes) => Some(classes),
            Self::Holder => Some(Classes::PLACES_AND_THINGS),
            _ => None,
        }
    }
}

pub fn functions() -> impl Iterator<Item = &'static Function> {
    [story::FUNCTIONS, acting::FUNCTIONS, agenda::FUNCTIONS, words::FUNCTIONS, things::FUNCTIONS, combat::FUNCTIONS]
        .into_iter()
        .flatten()
}

pub use story::{STYLE_HELP, STYLES};
pub use things::KindTest;

pub const A_HOLDER: &str = "a character, a location, a supporter or a container";

impl Function {
    pub fn arities(&self) -> RangeInclusive<usize> {
        self.parameters.iter().filter(|(name, _)| !name.ends_with('?')).count()..=self.parameters.len()
    }

    pub(super) fn register(&'static self, name: &str, registrar: &mut Registrar) {
        for arity in self.arities() {
            self.register_with(name, arity, registrar);
        }
    }

    pub(super) fn register_with(&'static self, name: &str, arity: usize, registrar: &mut Registrar) {
        registrar.add_for_unknown(name, &[ANY; 4][..arity], |host, context, args| self.call(host, context, args));
    }

    pub(super) fn call(&self, host: &Host, context: &NativeCallContext, args: &mut [&mut Dynamic]) -> Reply {
        // What stands before the dot may be a place, which the chain still needs.
        if let Some((first, rest)) = args.split_first_mut()
            && let Some(place) = Place::of(first)
            && !(standard::takes_place(self.name) && matches!(place.value(host)?, Value::List(_)))
        {
            let mut value = place.read(host)?;
            let mut args: Vec<_> = [&mut value].into_iter().chain(rest.iter_mut().map(|value| &mut **value)).collect();
            return self.call(host, context, &mut args);
        }
        let takes_unknown = |at: usize| matches!(self.parameters[at].1, Parameter::Shown | Parameter::Typed);
        if (0..args.len()).any(|at| is_unknown(args[at]) && !takes_unknown(at)) {
            return host.obscure();
        }
        if host.program.get().is_none() {
            return complaint(format!("a constant cannot depend on `{}`", self.name));
        }
        if self.changes {
            host.may_change(self.name)?;
        }
        (self.run)(&Call { host, stage: &host.stage, context, args, function: self })
    }
}

/// One call of a function, whose arguments are read by their declared types.
struct Call<'c, 'a> {
    host: &'c Host,
    stage: &'c Stage,
    context: &'c NativeCallContext<'c>,
    args: &'c [&'a mut Dynamic],
    function: &'c Function,
}

impl Call<'_, '_> {
    fn entity(&self, at: usize) -> Reply<Id> {
        let parameter = self.function.parameters[at].1;
        let id = self.host.entity(self.args[at], parameter.classes().unwrap_or(Classes::ENTITIES))?;
        let entity = self.stage.definition(id);
        if parameter == Parameter::Holder && !entity.is_holder() {
            return complaint(format!(
                "`{}` is {}, and this must be {A_HOLDER}",
                self.stage.state().id_name(id),
                entity.a()
            ));
        }
        Ok(id)
    }

    fn character(&self, at: usize) -> Reply<Character> {
        Ok(self.stage.object(self.entity(at)?).character().expect("the parameter is declared to be a character"))
    }

    fn int(&self, at: usize) -> Reply<i64> {
        convert::int(self.args[at])
    }

    /// Any value as it reads. One that was left out is empty.
    fn text(&self, at: usize) -> Reply<ImmutableString> {
        match self.args.get(at) {
            Some(value) if is_unknown(value) && self.function.parameters[at].1 == Parameter::Shown => Ok("…".into()),
            Some(value) => self.host.display(value),
            None => Ok(ImmutableString::new()),
        }
    }

    fn array(&self, at: usize) -> Reply<Array> {
        self.args[at].flatten_clone().into_array().or_else(|_| convert::mismatch("an array", self.args[at]))
    }

    /// The length of an array, which may be a stored list.
    fn len(&self, at: usize) -> Reply<usize> {
        match (Place::of(self.args[at]), self.args[at].as_array_ref()) {
            (Some(list), _) => Ok(list.value(self.host)?.list().len()),
            (_, Ok(array)) => Ok(array.len()),
            _ => convert::mismatch("an array", self.args[at]),
        }
    }

    /// One member of such an array.
    fn member(&self, at: usize, index: usize) -> Reply {
        match Place::of(self.args[at]) {
            Some(list) => list.member(Key::Index(index)).read(self.host),
            None => Ok(self.args[at].as_array_ref().map(|array| array[index].clone()).unwrap_or_default()),
        }
    }

    /// A text that is to be compared with what a player types.
    fn words(&self, at: usize) -> Reply<ImmutableString> {
        let text = self.text(at)?;
        if text.len() > limits::LINE_BYTES {
            return complaint(format!("these words pass the limit of {} bytes in a line", limits::LINE_BYTES));
        }
        Ok(text)
    }

    fn handler(&self, at: usize) -> Reply<Handler> {
        let arity = if let Parameter::Handler(arity) = self.function.parameters[at].1 { arity } else { 0 };
        let pointer = self.args[at].read_lock::<FnPtr>().map(|pointer| pointer.fn_name().into());
        let name = pointer.map_or_else(|| convert::text(self.args[at]), Ok)?;
        if name.starts_with("anon$") {
            return complaint(
                "a closure cannot be saved, so it cannot be a handler\ngive the name of a function in a script file",
            );
        }
        let library = &self.host.program().library;
        match library.spelling(&name, self.host.layer_of(self.context.call_source())) {
            Some(function) if library.find(&function, arity).is_some() => {
                Ok(Handler { function: function.into(), owner: self.stage.me.get() })
            }
            Some(_) => complaint(format!("the handler `{name}` must take {}", counted(arity, "parameter"))),
            None => complaint_with(
                format!("no script file has a function `{}`", fault::clipped(&name)),
                fault::suggest_function(library, &name),
            ),
        }
    }
}
