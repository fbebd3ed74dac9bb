//! What a term stands for, as far as its text shows.

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::{
    Routine,
    term::{Form, Term},
};
use crate::{
    script::{api, globals::GLOBALS},
    world::{Classes, Id, Prop, Type, World},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Unknown,
    /// One entity. `vars` is the story.
    Entity(Id),
    /// Any entity of these classes.
    OneOf(Classes),
    /// An array of entities.
    Several(Classes),
    Lookup(Classes),
    Data,
    Hit,
}

impl Sort {
    /// What `me` is in code that was written on this entity or kind.
    pub fn owner(world: &World, name: &str) -> Self {
        match (world.ids.get(name), world.kind_named(name)) {
            (Some(&id), None) => Self::Entity(id),
            (None, Some(kind)) => Self::OneOf(Classes::of(&[world.kind(kind).template.class])),
            _ => Self::Unknown,
        }
    }

    pub fn classes(self, world: &World) -> Option<Classes> {
        match self {
            Self::Entity(id) => Some(Classes::of(&[world.entity(id).class])),
            Self::OneOf(classes) => Some(classes),
            _ => None,
        }
    }

    fn member(self) -> Self {
        if let Self::Several(classes) | Self::Lookup(classes) = self { Self::OneOf(classes) } else { Self::Unknown }
    }
}

/// The sorts of the terms in one routine.
pub struct Sorts<'a> {
    world: &'a World,
    me: Sort,
    /// A local has a sort only if all that gives it a value agrees.
    locals: FxHashMap<&'a ImmutableString, Sort>,
}

impl<'a> Sorts<'a> {
    pub fn new(world: &'a World, routine: &'a Routine) -> Self {
        let locals = routine.parameters.iter().map(|name| (name, Sort::Unknown)).collect();
        let mut sorts = Self { world, me: routine.me, locals };
        // The second pass corrects what was worked out from a local that is given another value further down.
        for _ in 0..2 {
            routine.body.each(&mut |term| match (&term.form, &term.parts[..]) {
                (Form::Let(name), [value]) => sorts.bind(name, sorts.of(value)),
                (Form::Assign(_), [Term { form: Form::Local(name), .. }, _]) => sorts.bind(name, Sort::Unknown),
                (Form::For(names), [over, _]) => sorts.bind_first(names, sorts.of(over).member()),
                (_, parts) => {
                    let selects = term.visits_members();
                    for part in parts {
                        let Form::Closure(names) = &part.form else { continue };
                        sorts.bind_first(names, if selects { sorts.of(&parts[0]).member() } else { Sort::Unknown });
                    }
                }
            });
        }
        sorts
    }

    fn bind(&mut self, name: &'a ImmutableString, sort: Sort) {
        self.locals
            .entry(name)
            .and_modify(|held| *held = if *held == sort { sort } else { Sort::Unknown })
            .or_insert(sort);
    }

    fn bind_first(&mut self, names: &'a [ImmutableString], sort: Sort) {
        for (at, name) in names.iter().enumerate() {
            self.bind(name, if at == 0 { sort } else { Sort::Unknown });
        }
    }

    pub fn of(&self, term: &Term) -> Sort {
        match &term.form {
            Form::Local(name) => self.locals.get(name).copied().unwrap_or(Sort::Unknown),
            Form::Global(name) => self.global(name),
            Form::Get => self.get(self.of(&term.parts[0]), &term.parts[1]),
            Form::Method(name) if name == "filter" => match self.of(&term.parts[0]) {
                Sort::Several(classes) | Sort::Lookup(classes) => Sort::Several(classes),
                _ => Sort::Unknown,
            },
            Form::Call(name) if name == "create" => {
                let kind = term.parts.first().and_then(|kind| self.world.kind_named(kind.text()?));
                kind.map_or(Sort::Unknown, |kind| Sort::OneOf(Classes::of(&[self.world.kind(kind).template.class])))
            }
            _ => Sort::Unknown,
        }
    }

    /// The one entity that a term is a handle on, or the id of.
    pub fn entity(&self, term: &Term) -> Option<Id> {
        match self.of(term) {
            Sort::Entity(id) => Some(id),
            _ => self.world.ids.get(term.spelling()?.as_str()).copied(),
        }
    }

    fn global(&self, name: &str) -> Sort {
        match (name, GLOBALS.iter().find(|global| global.name == name)) {
            ("player", _) if self.world.may_change_player => Sort::OneOf(Classes::CHARACTERS),
            ("player", _) => Sort::Entity(Id::PLAYER),
            ("vars", _) => Sort::Entity(Id::STORY),
            ("me", _) => self.me,
            ("data", _) => Sort::Data,
            ("hit", _) => Sort::Hit,
            (_, Some(global)) if global.holds == "Table" => Sort::Lookup(global.classes),
            (_, Some(global)) if global.classes != Classes::NONE => Sort::OneOf(global.classes),
            _ => Sort::Unknown,
        }
    }

    fn get(&self, of: Sort, key: &Term) -> Sort {
        match (of, key.text()) {
            (Sort::Lookup(_) | Sort::Several(_), Some("len" | "is_empty")) => Sort::Unknown,
            (Sort::Lookup(classes), _) => self.entity(key).map_or(Sort::OneOf(classes), Sort::Entity),
            (Sort::Several(classes), None) => Sort::OneOf(classes),
            (Sort::Hit, Some("attacker" | "target")) => Sort::OneOf(Classes::CHARACTERS),
            (Sort::Hit, Some("weapon")) => Sort::OneOf(Classes::ITEMS),
            (Sort::Entity(_) | Sort::OneOf(_), Some(name)) if !self.world.prop_ids.contains_key(name) => {
                match Prop::builtin_named(name).map(|(_, builtin)| builtin.holds) {
                    Some(Type::Thing(classes)) => Sort::OneOf(classes),
                    Some(Type::Things(classes)) => Sort::Several(classes),
                    _ => Sort::Unknown,
                }
            }
            _ => Sort::Unknown,
        }
    }
}

/// The game's function that a call means, unless the author has one of that name.
pub fn api_function(term: &Term) -> Option<&'static api::Function> {
    let name = term.callee()?;
    api::functions().find(|function| function.name == name && function.arities().contains(&term.parts.len()))
}
