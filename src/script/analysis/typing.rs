//! Gives each term of a routine its type.

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::{
    Routine,
    term::{Form, Term},
    types::{InferredType, Which, visits_members},
};
use crate::world::{Id, World};

pub struct Typing<'a> {
    pub world: &'a World,
    me: InferredType,
    /// A local has a type only if all that gives it a value agrees.
    locals: FxHashMap<&'a ImmutableString, InferredType>,
}

impl<'a> Typing<'a> {
    pub fn new(world: &'a World, routine: &'a Routine) -> Self {
        let locals = routine.parameters.iter().map(|name| (name, InferredType::Unknown)).collect();
        let mut typing = Self { world, me: routine.me, locals };
        // The second pass corrects what was worked out from a local that is given another value further down.
        for _ in 0..2 {
            routine.body.each(&mut |term| typing.bind_locals_of(term));
        }
        typing
    }

    fn bind_locals_of(&mut self, term: &'a Term) {
        match (&term.form, &term.parts[..]) {
            (Form::Let(name), [value]) => self.bind(name, self.of(value)),
            (Form::Assign(_), [Term { form: Form::Local(name), .. }, _]) => self.bind(name, InferredType::Unknown),
            (Form::For(names), [over, _]) => self.bind_first(names, self.of(over).member()),
            (_, parts) => {
                let visited = parts.first().filter(|_| term.callee().is_some_and(visits_members));
                for part in parts {
                    let Form::Closure(names) = &part.form else { continue };
                    self.bind_first(names, visited.map(|over| self.of(over).member()).unwrap_or_default());
                }
            }
        }
    }

    fn bind(&mut self, name: &'a ImmutableString, value: InferredType) {
        let held = self.locals.entry(name).or_insert(value);
        // A text can be changed without an assignment, as by `make_upper`.
        if *held != value || matches!(value, InferredType::Text(_)) {
            *held = InferredType::Unknown;
        }
    }

    fn bind_first(&mut self, names: &'a [ImmutableString], value: InferredType) {
        for (at, name) in names.iter().enumerate() {
            self.bind(name, if at == 0 { value } else { InferredType::Unknown });
        }
    }

    pub fn of(&self, term: &Term) -> InferredType {
        let (world, first) = (self.world, term.parts.first());
        match &term.form {
            Form::Local(name) => self.locals.get(name).copied().unwrap_or_default(),
            Form::Global(name) => InferredType::of_global(world, name, self.me),
            Form::Get => self.of(&term.parts[0]).get(world, term.parts[1].spelling().as_deref()),
            Form::Method(name) => InferredType::of_call(world, name, first.map(|receiver| self.of(receiver)), None),
            Form::Call(name) => InferredType::of_call(world, name, None, first.and_then(Term::text)),
            _ => InferredType::Unknown,
        }
    }

    /// The one entity that a term is a handle on, or the id of.
    pub fn entity(&self, term: &Term) -> Option<Id> {
        match self.of(term).owner() {
            Some(Which::Exactly(id)) => Some(id),
            _ => self.world.ids.get(term.spelling()?.as_str()).copied(),
        }
    }
}
